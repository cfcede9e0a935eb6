import { both, failureOf, type Permission, permissions } from '@talad/contract';
import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, Lock, type LucideIcon, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ApiProblem, explain } from '../api/client';
import { defineText, useText } from '../text';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { words } from '../words';

const text = defineText('states', {
  noAccess: ['No access', 'ไม่มีสิทธิ์เข้าถึง'],
  askAdmin: ['Ask an admin for the permission “{{permission}}”.', 'กรุณาขอสิทธิ์ “{{permission}}” จากผู้ดูแลระบบ'],
  failed: ['This could not be loaded', 'ไม่สามารถโหลดข้อมูลได้'],
});

/** What stands in the place of content that is absent. */
export function Notice({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 px-4 py-14 text-center text-muted-foreground">
      <span className="mb-1 grid size-11 place-items-center rounded-full bg-muted">
        <Icon className="size-5!" />
      </span>
      <div className="text-base font-medium text-foreground">{title}</div>
      {children}
    </div>
  );
}

export function NoAccess({ permission }: { permission: unknown }): ReactElement {
  const t = useText();
  const name = permissions[permission as Permission] ?? both(String(permission), String(permission));
  return (
    <Notice icon={Lock} title={t(text.noAccess)}>
      {t(text.askAdmin, { permission: t(name) })}
    </Notice>
  );
}

export function LoadError({ error, action }: { error: unknown; action: ReactNode }): ReactElement {
  const t = useText();
  const failure = failureOf(error);
  if (failure.code === 'forbidden') return <NoAccess permission={failure.values?.permission} />;
  if (failure.code === 'not-found') return <Notice icon={SearchX} title={explain(failure)} />;
  return (
    <Notice icon={CloudOff} title={t(text.failed)}>
      <p role="alert" className="wrap-anywhere">
        {explain(failure)}
      </p>
      <div className="my-1 text-foreground">{action}</div>
      {error instanceof ApiProblem && error.requestId && (
        <p className="text-xs">
          {t(words.requestId)} <span className="font-mono select-all">{error.requestId}</span>
        </p>
      )}
    </Notice>
  );
}

export function RetryButton({ query }: { query: UseQueryResult }): ReactElement {
  const t = useText();
  return (
    <Button variant="outline" busy={query.isFetching} onClick={() => query.refetch()}>
      {t(words.tryAgain)}
    </Button>
  );
}

export function Skeleton({ lines }: { lines: number }): ReactElement {
  const t = useText();
  return (
    <div role="status" aria-label={t(words.loading)} className="grid animate-pulse gap-5 p-4">
      {Array.from({ length: lines }, (_, line) => (
        <div key={line} className="h-4 rounded bg-muted odd:w-4/5" />
      ))}
    </div>
  );
}

/** Shows a query's data once it has some, and until then its loading or error state. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return (
    <Card>
      {query.isError ? (
        <LoadError error={query.error} action={<RetryButton query={query} />} />
      ) : (
        <Skeleton lines={5} />
      )}
    </Card>
  );
}
