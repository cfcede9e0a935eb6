import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { defineText, type Phrase, useText } from '../text';

export interface Tab {
  id: string;
  label: Phrase;
  /** Only the open tab's content is rendered, so only it loads data. */
  content: ReactNode;
}

const text = defineText('tabs', { label: ['Sections of this page', 'ส่วนต่าง ๆ ของหน้านี้'] });

/** The open tab is in the address. Moving to another keeps the record's id and drops the last tab's filters. */
export function Tabs({ tabs: given }: { tabs: (Tab | false | undefined)[] }): ReactElement {
  const [params] = useSearchParams();
  const tabs = given.filter((tab): tab is Tab => Boolean(tab));
  const open = tabs.find((tab) => tab.id === params.get('tab')) ?? tabs[0];
  const id = params.get('id');
  return (
    <>
      {tabs.length > 1 && (
        <TabLinks
          links={tabs.map((tab) => ({
            to: `?${new URLSearchParams({ ...(id && { id }), tab: tab.id }).toString()}`,
            label: tab.label,
            isOpen: tab === open,
          }))}
        />
      )}
      <Fragment key={open?.id}>{open?.content}</Fragment>
    </>
  );
}

/** The strip alone, for tabs that are pages of their own. */
export function TabLinks({
  links,
}: {
  links: { to: string; label: Phrase; isOpen: boolean }[];
}): ReactElement {
  const t = useText();
  return (
    <nav
      aria-label={t(text.label)}
      className="flex shrink-0 gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--border)]"
    >
      {links.map(({ to, label, isOpen }) => (
        <Link
          key={to}
          to={to}
          aria-current={isOpen ? 'page' : undefined}
          className="border-b-2 border-transparent px-3 py-1.5 font-medium whitespace-nowrap text-muted-foreground -outline-offset-2 hover:text-foreground aria-[current=page]:border-primary aria-[current=page]:text-foreground"
        >
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}
