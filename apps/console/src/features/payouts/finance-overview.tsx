import { bankLayouts, files, payouts, type PayoutSum, type PayoutSummary } from '@talad/contract';
import { bahtText, bangkokDateTime, parseBaht } from '@talad/thai';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { recordLink } from '@/kit/route';
import { type Phrase, useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { DownloadButton } from '../files/download-button';
import { ScheduleTroubles } from '../schedules/troubles';
import { PrepareButton } from './job-buttons';
import { PayoutNotices } from './notices';
import { baht, NextStep } from './parts';
import { payoutPaths } from './paths';
import { text } from './text';

const SHOWN = 8;

export default function FinanceOverview(): ReactElement {
  const t = useText();
  const summary = useApi(payouts.summary, {});
  const batches = useApi(payouts.batches, { state: 'open', pageSize: SHOWN }).data?.items;
  const newFiles = useApi(files.list, { state: 'new', pageSize: SHOWN }).data?.items;
  return (
    <Page title={text.overview} actions={<PrepareButton />}>
      <PayoutNotices />
      <ScheduleTroubles />
      <Loaded query={summary}>
        {(figures) => (
          <>
            <Tiles summary={figures} />
            <div className="grid items-start gap-3 lg:grid-cols-2">
              <Waiting title={text.openBatches} to={`${payoutPaths.list}?state=open`}>
                {batches?.map((batch) => (
                  <li key={batch.id}>
                    <div className="min-w-0 flex-1">
                      <Link
                        to={recordLink(payoutPaths.batch, batch.id)}
                        className="font-medium hover:text-primary hover:underline"
                      >
                        {batch.reference} · {t(bankLayouts[batch.layout])}
                      </Link>
                      <p className="text-xs text-muted-foreground">
                        <NextStep batch={batch} />
                      </p>
                    </div>
                    <span className="tabular-nums">{baht(batch.total)}</span>
                  </li>
                ))}
              </Waiting>
              <Waiting title={text.newFiles} to="/files">
                {newFiles?.map(({ id, name, createdAt, total }) => (
                  <li key={id}>
                    <div className="min-w-0 flex-1">
                      <p className="truncate font-medium">{name}</p>
                      <p className="text-xs text-muted-foreground tabular-nums">
                        {bangkokDateTime(createdAt)}
                      </p>
                    </div>
                    <span className="tabular-nums">{total && baht(total)}</span>
                    <DownloadButton id={id} variant="outline" size="sm" />
                  </li>
                ))}
              </Waiting>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Tiles({
  summary: { open, exceptions, paid, proposals, findings, reconciliation },
}: {
  summary: PayoutSummary;
}): ReactElement {
  const t = useText();
  const sums = Object.values(findings);
  const flagged = {
    count: sums.reduce((count, sum) => count + sum.count, 0),
    total: bahtText(sums.reduce((satang, sum) => satang + (parseBaht(sum.total) ?? 0), 0)),
  };
  const failed =
    reconciliation?.failure && t(text.reconcileFailed, { when: bangkokDateTime(reconciliation.finishedAt) });
  return (
    <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
      <Tile label={text.open} sum={open} to={`${payoutPaths.list}?state=open`} />
      <Tile
        label={payouts.exceptions.title}
        sum={exceptions}
        to={payoutPaths.exceptions}
        note={proposals > 0 && t(text.toApprove, { count: proposals })}
      />
      <Tile label={text.paid} sum={paid} to={`${payoutPaths.list}?state=settled`} />
      <Tile
        label={text.flagged}
        sum={reconciliation && flagged}
        to={payoutPaths.findings}
        note={reconciliation ? failed : t(text.neverReconciled)}
      />
    </div>
  );
}

function Tile({
  label,
  sum,
  to,
  note,
}: {
  label: Phrase;
  sum: PayoutSum | null;
  to: string;
  note?: ReactNode;
}): ReactElement {
  const t = useText();
  return (
    <Link
      to={to}
      className="grid content-start gap-0.5 rounded-lg border bg-card px-4 py-3 shadow-xs hover:border-primary"
    >
      <span className="text-muted-foreground">{t(label)}</span>
      <span className="text-xl font-semibold tabular-nums">{sum ? `฿${baht(sum.total)}` : '–'}</span>
      <span className="text-xs text-muted-foreground">
        {sum && t(text.transactions, { count: sum.count })} <span className="text-warning">{note}</span>
      </span>
    </Link>
  );
}

function Waiting({
  title,
  to,
  children,
}: {
  title: Phrase;
  to: string;
  children: ReactElement[] | undefined;
}): ReactElement {
  const t = useText();
  return (
    <Card className="min-w-0">
      <CardHeader title={t(title)}>
        <Link to={to} className="text-primary hover:underline">
          {t(text.seeAll)}
        </Link>
      </CardHeader>
      {children?.length === 0 && <p className="p-4 text-muted-foreground">{t(text.nothingWaits)}</p>}
      <ul className="divide-y *:flex *:items-center *:gap-4 *:px-4 *:py-2">{children}</ul>
    </Card>
  );
}
