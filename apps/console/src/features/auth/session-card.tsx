import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Title } from '@/kit/page/title';
import { type Phrase, useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';

export function SessionCard({ title, children }: { title: Phrase; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <Card className="grid gap-5 rounded-xl p-6 shadow-xl [&_input]:h-10 [&_input]:text-base">
      <title>{`${t(title)} · Talad`}</title>
      <h1 className="text-xl font-semibold tracking-tight">
        <Title title={title} />
      </h1>
      {children}
    </Card>
  );
}

/** The page that was wanted before signing in. Only one of our own is followed. */
export function useReturnTo(): string {
  const next = useSearchParams()[0].get('next') ?? '/';
  return /^\/(?![/\\])\S*$/.test(next) ? next : '/';
}
