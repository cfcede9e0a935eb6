import { bangkokDay, bangkokTime, firstGraphemes } from '@talad/thai';
import { ChevronRight, KeyRound, LogOut, Menu, ShieldCheck } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { SearchButton } from '../search/search-button';
import { useLogOut, useMe } from '../session';
import { useText } from '../text';
import { Button } from '../ui/button';
import { Popover, PopoverClose, PopoverContent, PopoverTrigger } from '../ui/popover';
import { words } from '../words';
import { usePlace } from './place';
import { LanguageSwitch, ThemeSwitch } from './switches';
import { text } from './text';

export function TopBar({ onMenu }: { onMenu: () => void }): ReactElement {
  const t = useText();
  const { main, sub } = usePlace();
  return (
    <header className="flex h-13 shrink-0 items-center gap-1 border-b bg-card px-3 sm:px-5">
      <Button variant="ghost" size="icon" className="lg:hidden" aria-label={t(text.menu)} onClick={onMenu}>
        <Menu />
      </Button>
      <p className="flex min-w-0 flex-1 items-center gap-1.5 text-muted-foreground *:truncate *:last:font-medium *:last:text-foreground">
        {main && <span>{t(main.title)}</span>}
        {sub && <ChevronRight className="size-3.5!" />}
        {sub && <span>{t(sub.title)}</span>}
      </p>
      <SearchButton />
      <Clock />
      <LanguageSwitch />
      <ThemeSwitch />
      <UserCard />
    </header>
  );
}

function Clock(): ReactElement {
  const t = useText();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), 60_000 - (now % 60_000));
    return () => clearTimeout(timer);
  }, [now]);
  return (
    <time title={t(text.bangkokTime)} className="mr-2 text-muted-foreground tabular-nums max-md:hidden">
      {bangkokDay(now)} <span className="ml-1 font-medium text-foreground">{bangkokTime(now)}</span>
    </time>
  );
}

function UserCard(): ReactElement {
  const t = useText();
  const { name, username, roles } = useMe();
  const logOut = useLogOut();
  const roleNames = roles.map((role) => t(role.name)).join(', ');
  const item =
    'flex items-center gap-2.5 rounded-md px-2 py-1.5 text-left hover:bg-muted *:text-muted-foreground';
  return (
    <Popover>
      <PopoverTrigger
        title={t(text.account)}
        className="ml-1 flex items-center gap-2 rounded-md px-1.5 py-1 text-left hover:bg-muted"
      >
        <span
          aria-hidden
          className="grid size-8 place-items-center rounded-full bg-accent font-semibold text-primary uppercase"
        >
          {firstGraphemes(name.replace(/^[เแโใไ]/, ''), 1)}
        </span>
        <span className="grid max-w-40 leading-4.5 *:truncate max-sm:sr-only">
          <span className="font-medium">{name}</span>
          <span className="text-xs text-muted-foreground">{roleNames}</span>
        </span>
      </PopoverTrigger>
      <PopoverContent aria-label={t(text.account)} className="grid w-60">
        <p className="mb-1.5 border-b px-2 pt-1 pb-2 wrap-anywhere">
          <span className="block font-medium">{username}</span>
          <span className="text-xs text-muted-foreground">{roleNames}</span>
        </p>
        <PopoverClose asChild>
          <Link to="/account" className={item}>
            <ShieldCheck />
            {t(text.security)}
          </Link>
        </PopoverClose>
        <PopoverClose asChild>
          <Link to="/changepassword" className={item}>
            <KeyRound />
            {t(words.changePassword)}
          </Link>
        </PopoverClose>
        <button type="button" className={item} onClick={logOut}>
          <LogOut />
          {t(words.logOut)}
        </button>
      </PopoverContent>
    </Popover>
  );
}
