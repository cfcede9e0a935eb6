import type { MenuItem } from '@talad/contract';
import { ChevronRight, LogOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { Title } from '../page/title';
import { useLogOut, useMe } from '../session';
import { useText } from '../text';
import { cn } from '../ui/cn';
import { words } from '../words';
import { Wordmark } from './layouts';
import { MenuIcon } from './menu-icon';
import { usePlace } from './place';
import { text } from './text';
import { useListAhead } from './use-list-ahead';

const row =
  'flex w-full items-center gap-3 rounded-md px-2.5 py-1 text-left leading-4.5 font-medium -outline-offset-2 hover:bg-muted';
/** A menu this short fits with every section open. */
const SHORT_MENU = 12;

export function Drawer({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const t = useText();
  const { menu } = useMe();
  const { main, sub } = usePlace();
  const logOut = useLogOut();
  const listAhead = useListAhead();
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const short = menu.flatMap((item) => [item, ...item.children]).length <= SHORT_MENU;

  const link = ({ id, link: to, list, icon, title }: MenuItem['children'][number]): ReactElement => (
    <li key={id}>
      <Link
        to={to ?? '/'}
        {...listAhead(list)}
        onClick={onNavigate}
        aria-current={id === (sub ?? main)?.id ? 'page' : undefined}
        className={cn(row, 'aria-[current=page]:bg-accent aria-[current=page]:text-primary')}
      >
        <MenuIcon name={icon} />
        <span>
          <Title title={title} />
        </span>
      </Link>
    </li>
  );

  const section = ({ id, icon, title, children }: MenuItem): ReactElement => {
    const open = toggled[id] ?? (short || id === main?.id);
    return (
      <li key={id}>
        <button
          type="button"
          aria-expanded={open}
          className={row}
          onClick={() => setToggled({ ...toggled, [id]: !open })}
        >
          <MenuIcon name={icon} />
          <span className="flex-1">
            <Title title={title} />
          </span>
          <ChevronRight className={cn('text-muted-foreground transition-transform', open && 'rotate-90')} />
        </button>
        {open && <ul className="my-0.5 ml-4.5 grid gap-0.5 border-l pl-2">{children.map(link)}</ul>}
      </li>
    );
  };

  return (
    <nav aria-label={t(text.menu)} className="flex h-full w-70 flex-col border-r bg-card">
      <Link
        to="/"
        onClick={onNavigate}
        className="flex h-13 shrink-0 items-center border-b px-4 -outline-offset-2"
      >
        <Wordmark />
      </Link>
      <ul className="grid flex-1 content-start gap-0.5 overflow-y-auto p-2">
        {menu.map((item) => (item.children.length > 0 ? section(item) : link(item)))}
      </ul>
      <div className="border-t p-2">
        <button type="button" className={row} onClick={logOut}>
          <LogOut className="text-muted-foreground" />
          <span>
            <Title title={words.logOut} />
          </span>
        </button>
      </div>
    </nav>
  );
}
