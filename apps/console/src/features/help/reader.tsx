import { help, type HelpHeading } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { keepPreviousData } from '@tanstack/react-query';
import { BookOpen, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { SearchFilter } from '@/kit/list/filters';
import { useListQuery } from '@/kit/list/use-list-query';
import { EditButton } from '@/kit/page/buttons';
import { Loaded, Notice } from '@/kit/page/states';
import { recordLink } from '@/kit/route';
import { currentLanguage, useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { editorPath, HelpPage, titleOf, useHelpPlace } from './help-page';
import { Markdown } from './markdown';
import { text } from './text';

export default function Reader(): ReactElement {
  const { audience } = useHelpPlace();
  return (
    <HelpPage>
      <Book key={audience} />
    </HelpPage>
  );
}

function Book(): ReactElement {
  const t = useText();
  const { audience } = useHelpPlace();
  const { q, id } = useListQuery().values;
  const contents = useApi(help.contents, { audience, q }, { placeholderData: keepPreviousData });
  return (
    <Loaded query={contents}>
      {({ items }) => {
        const articles = items.filter(({ level }) => level === 'article');
        // While searching, only a match is shown.
        const open = !q && id ? id : (articles.find((article) => article.id === id) ?? articles[0])?.id;
        return (
          <div className="grid gap-3 md:min-h-0 md:flex-1 md:grid-cols-[18rem_minmax(0,1fr)]">
            <Card className="flex min-h-0 flex-col">
              <div role="search" className="flex border-b p-2.5 *:flex-1">
                <SearchFilter label={text.search} />
              </div>
              <nav aria-label={t(text.contents)} className="overflow-y-auto p-2">
                {items.map((heading) => (
                  <ContentsLine key={heading.id} heading={heading} isOpen={heading.id === open} q={q} />
                ))}
              </nav>
            </Card>
            {open ? (
              <Article key={open} id={open} />
            ) : (
              <Card>
                <Notice icon={q ? SearchX : BookOpen} title={t(q ? text.noMatch : text.nothingPublished)} />
              </Card>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function ContentsLine({
  heading,
  isOpen,
  q,
}: {
  heading: HelpHeading;
  isOpen: boolean;
  q?: string;
}): ReactElement {
  const title = titleOf(heading);
  if (heading.level === 'title')
    return <p className="px-2 pt-3 font-semibold wrap-anywhere first:pt-1">{title}</p>;
  if (heading.level === 'sub')
    return <p className="px-2 pt-1.5 text-xs wrap-anywhere text-muted-foreground">{title}</p>;
  return (
    <Link
      to={`?${new URLSearchParams({ ...(q && { q }), id: heading.id }).toString()}`}
      aria-current={isOpen ? 'page' : undefined}
      className="ml-2 block rounded-md px-2 py-1 wrap-anywhere -outline-offset-2 hover:bg-muted aria-[current=page]:bg-accent aria-[current=page]:text-primary"
    >
      {title}
    </Link>
  );
}

function Article({ id }: { id: string }): ReactElement {
  const t = useText();
  const language = currentLanguage();
  return (
    <Loaded query={useApi(help.read, { id })}>
      {(article) => (
        <Card tabIndex={0} className="overflow-y-auto px-4 py-5 -outline-offset-2 sm:px-8">
          <article className="max-w-2xl">
            <div className="flex items-start justify-between gap-3">
              <h2 className="text-xl font-semibold tracking-tight wrap-anywhere">{titleOf(article)}</h2>
              <EditButton
                operation={help.update}
                to={recordLink(editorPath(article.audience, 'article'), id)}
                name={titleOf(article)}
              />
            </div>
            <p className="mb-4 text-xs text-muted-foreground">
              {t(text.changed, { day: bangkokDay(article.updatedAt) })}
            </p>
            <Markdown lang={language} source={language === 'th' ? article.bodyTh : article.bodyEn} />
          </article>
        </Card>
      )}
    </Loaded>
  );
}
