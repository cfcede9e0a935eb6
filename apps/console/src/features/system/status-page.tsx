import { both, type Reply, type Service, services, statusTitle, system } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { explain } from '@/kit/api/client';
import { queryClient, useApi } from '@/kit/api/queries';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { indexNames, text } from './text';

type Status = Reply<typeof system.status>;

const SEALING_PATIENCE_MS = 60_000;

export default function StatusPage(): ReactElement {
  const t = useText();
  const query = useApi(system.status, {}, { refetchInterval: 5000, meta: { quiet: true } });
  const again = query.data && (
    <Button variant="outline" onClick={() => queryClient.invalidateQueries()}>
      <RefreshCw />
      {t(text.checkAgain)}
    </Button>
  );
  return (
    <Page title={statusTitle} actions={again}>
      <Loaded query={query}>
        {(status) => (
          <div className="grid items-start gap-3 xl:grid-cols-[3fr_2fr]">
            <div className="grid gap-3">
              <Own status={status} now={query.dataUpdatedAt} />
              <Index {...status} />
            </div>
            <Section title={t(text.upstream)}>
              {(Object.keys(services) as Service[]).map((service) => (
                <Probe key={service} service={service} />
              ))}
            </Section>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Section({
  title,
  badge,
  children,
}: {
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Card>
      <CardHeader title={title}>{badge}</CardHeader>
      <ul className="divide-y">{children}</ul>
    </Card>
  );
}

/** `fine` is undefined while there is no telling. */
function Line({ name, fine, children }: { name: string; fine?: boolean; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <li className="flex items-baseline gap-3 px-4 py-1.5">
      <span className="w-40 shrink-0 font-medium first-letter:uppercase">{name}</span>
      <span className="min-w-0 flex-1 text-muted-foreground tabular-nums">{children}</span>
      {fine !== undefined && <Badge tone={fine ? 'good' : 'bad'}>{t(fine ? text.fine : text.trouble)}</Badge>}
    </li>
  );
}

function Own({ status, now }: { status: Status; now: number }): ReactElement {
  const t = useText();
  const { version, bytes, queue, queued, running, workers, failed, sealedAt, unsealed, unsealedSince } =
    status;
  return (
    <Section title={t(text.own)}>
      <Line name={t(text.database)} fine>
        {t(text.databaseFacts, { version, size: Math.round(bytes / 1e6) })}
      </Line>
      <Line name={t(text.queue)} fine={queue.reachable}>
        {t(text.queueFacts, { backend: queue.backend, queued, running })}
      </Line>
      <Line name={t(text.workers)} fine={workers > 0}>
        {t(text.workerFacts, { workers, failed })}
      </Line>
      <Line
        name={t(text.sealing)}
        fine={!unsealedSince || now - Date.parse(unsealedSince) < SEALING_PATIENCE_MS}
      >
        {t(text.sealingFacts, { at: sealedAt ? bangkokDateTime(sealedAt) : '–', unsealed })}
      </Line>
    </Section>
  );
}

function Index({ index, indexPaused }: Status): ReactElement {
  const t = useText();
  return (
    <Section title={t(text.index)} badge={indexPaused && <Badge tone="warning">{t(text.paused)}</Badge>}>
      {index.map(({ name, reach, asOf, done, total, failure }) => {
        const title = t(indexNames[name as keyof typeof indexNames] ?? both(name, name));
        const notes = [
          asOf ? t(text.asOf, { at: bangkokDateTime(asOf) }) : t(text.never),
          done !== null && total !== null && t(text.reading, { done, total }),
          failure && explain(failure),
        ];
        return (
          <Line
            key={name + reach}
            name={reach === 'today' ? t(text.today, { name: title }) : title}
            fine={failure ? false : asOf ? true : undefined}
          >
            {notes.filter(Boolean).join(' · ')}
          </Line>
        );
      })}
    </Section>
  );
}

function Probe({ service }: { service: Service }): ReactElement {
  const t = useText();
  const { data } = useApi(system.probe, { service }, { meta: { quiet: true }, refetchOnWindowFocus: false });
  const ms = data?.ms ?? undefined;
  return (
    <Line name={t(services[service])} fine={ms === undefined ? undefined : !data?.failure}>
      {!data
        ? t(text.checking)
        : data.failure
          ? explain(data.failure)
          : t(ms === undefined ? text.notProbed : text.answered, { ms })}
    </Line>
  );
}
