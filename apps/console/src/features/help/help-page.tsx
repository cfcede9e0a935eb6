import {
  addressOf,
  help,
  type HelpAudience,
  helpAudiences,
  type HelpHeading,
  type HelpLevel,
  helpLevel,
} from '@talad/contract';
import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useMatches } from 'react-router-dom';
import { Page } from '@/kit/page/page';
import { TabLinks } from '@/kit/page/tabs';
import type { PageHandle } from '@/kit/route';
import { useCan } from '@/kit/session';
import { currentLanguage, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { text } from './text';

const suffixes = { title: '-title', sub: '-sub', article: '-detail' };

export function editorPath(audience: HelpAudience, level: HelpLevel): string {
  return helpAudiences[audience].link + suffixes[level];
}

/** One screen serves every audience and level, and its address says which. The reader has no level. */
export function useHelpPlace(): { audience: HelpAudience; level: HelpLevel | undefined } {
  const { handle, pathname = '' } = useMatches().at(-1) ?? {};
  const audience = (Object.keys(helpAudiences) as HelpAudience[]).find(
    (name) => helpAudiences[name].link === (handle as PageHandle).under,
  ) as HelpAudience;
  return {
    audience,
    level: helpLevel.options.find((level) => pathname.toLowerCase().includes(suffixes[level])),
  };
}

export function titleOf({ titleEn, titleTh }: Pick<HelpHeading, 'titleEn' | 'titleTh'>): string {
  return currentLanguage() === 'th' ? titleTh : titleEn;
}

/** Readers see the title alone. Editors also get the download, and a tab for each level. */
export function HelpPage({ action, children }: { action?: ReactNode; children: ReactNode }): ReactElement {
  const t = useText();
  const { audience, level } = useHelpPlace();
  const { title, link } = helpAudiences[audience];
  if (!useCan()(help.list)) return <Page title={title}>{children}</Page>;
  return (
    <Page
      title={title}
      actions={
        <>
          <Button asChild variant="outline">
            <a href={addressOf(help.download, { audience }).url} download>
              <Download />
              {t(text.download)}
            </a>
          </Button>
          {action}
        </>
      }
    >
      <TabLinks
        links={[
          { to: link, label: text.read, isOpen: !level },
          ...helpLevel.options.map((tab) => ({
            to: editorPath(audience, tab),
            label: text[tab],
            isOpen: tab === level,
          })),
        ]}
      />
      {children}
    </Page>
  );
}
