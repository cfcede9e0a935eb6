import type { ReactElement, ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import logo from './logo.svg';
import { LanguageSwitch } from './switches';

export function Wordmark(): ReactElement {
  return (
    <span className="flex items-center gap-2.5 text-base font-semibold tracking-tight">
      <img src={logo} alt="" className="size-7" />
      Talad
      <span lang="th" className="text-sm font-normal text-muted-foreground">
        ตลาด
      </span>
    </span>
  );
}

export function EmptyLayout({ children }: { children?: ReactNode }): ReactElement {
  return <main className="h-dvh">{children}</main>;
}

/** Dark in either theme, so that nobody mistakes it for the console. */
export function SessionLayout(): ReactElement {
  return (
    <div className="dark min-h-dvh bg-background bg-radial-[at_50%_0%] from-accent to-60% text-foreground">
      <main className="mx-auto flex max-w-md flex-col gap-5 px-4 pt-[min(12vh,6rem)] pb-8">
        <div className="flex items-center justify-between">
          <Wordmark />
          <LanguageSwitch />
        </div>
        <Outlet />
      </main>
    </div>
  );
}
