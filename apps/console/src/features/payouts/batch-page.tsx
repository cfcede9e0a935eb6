import {
  accountChanges,
  bankLayouts,
  type ExceptionReason,
  exceptionReasons,
  itemStates,
  type PayoutBatchDetail,
  type PayoutItem,
  payouts,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { useRefreshOn } from '@/kit/api/use-refresh-on';
import { useHistoryTab } from '@/kit/audit/history-tab';
import { CodeBadge } from '@/kit/list/code-badge';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import type { Selection } from '@/kit/list/use-selection';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { Tabs } from '@/kit/page/tabs';
import { useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { type Phrase, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Card } from '@/kit/ui/card';
import { cn } from '@/kit/ui/cn';
import { BatchActions, SettleButton } from './batch-actions';
import { PayoutNotices } from './notices';
import { baht, BatchState, NextStep, NoteButton } from './parts';
import { payoutPaths } from './paths';
import { text } from './text';

type Props = { batch: PayoutBatchDetail };

export default function BatchPage(): ReactElement {
  const id = useRecordId();
  const query = useApi(
    payouts.batch,
    { id },
    { refetchInterval: ({ state }) => (state.data?.next === 'working' ? 400 : 10_000) },
  );
  const history = useHistoryTab('batch', id);
  useRefreshOn(query.data && `${query.data.next} ${query.data.revision}`);
  return (
    <Page
      title={text.batch}
      back={payoutPaths.list}
      actions={query.data && <BatchActions batch={query.data} />}
    >
      <PayoutNotices />
      <Loaded query={query}>
        {(batch) => (
          <>
            <Standing batch={batch} />
            <Warnings batch={batch} />
            <Tabs
              tabs={[
                { id: 'suppliers', label: payouts.payees.title, content: <PayeeTable batch={batch} /> },
                { id: 'items', label: payouts.items.title, content: <ItemTable batch={batch} /> },
                history,
              ]}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Standing({ batch }: Props): ReactElement {
  const t = useText();
  const { state, next, count, accounts, effectiveDay } = batch;
  const settled = state === 'settled';
  const marked = ['exporting', 'blocked', 'released', 'settled'].includes(state);
  const sent = count - (batch.items.listed?.count ?? 0);
  const steps: [label: Phrase, done: boolean, note?: string | null][] = [
    [text.stepPrepared, true, batch.maker],
    [text.stepApproved, batch.approver !== null, batch.approver],
    [text.stepMarked, marked, state === 'marking' ? t(text.progress, { done: sent, count }) : null],
    [text.stepFile, batch.fileId !== null],
    [text.stepCollected, settled || next === 'settle'],
    [text.stepSettled, settled, batch.bankReference],
  ];
  const facts = [
    t(bankLayouts[batch.layout]),
    t(text.transactions, { count }),
    t(text.payees, { count: accounts.changed + accounts.first + accounts.same }),
    t(text.upTo, { when: bangkokDateTime(batch.cutOff) }),
    effectiveDay && t(text.effectiveOn, { day: effectiveDay }),
  ];
  return (
    <Card className="grid gap-3 px-4 py-3">
      <div className="flex flex-wrap items-center justify-between gap-x-6">
        <div>
          <h2 className="flex items-center gap-2.5 text-base font-semibold">
            {batch.reference} <BatchState batch={batch} />
          </h2>
          <p className="text-muted-foreground tabular-nums">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <div className="sm:text-right">
          <p className="text-xl font-semibold tabular-nums">฿{baht(batch.total)}</p>
          <p role="status" className="text-muted-foreground">
            <NextStep batch={batch} />
          </p>
        </div>
      </div>
      <ol className="grid grid-cols-3 gap-2 text-xs md:grid-cols-6">
        {steps.map(([label, done, note]) => (
          <li
            key={label.en}
            className={cn(
              'flex min-w-0 items-center gap-1 border-t-2 pt-1.5',
              done ? 'border-primary' : 'text-muted-foreground',
            )}
          >
            {done && <Check className="size-3.5! text-primary" />}
            <span className="font-medium whitespace-nowrap">{t(label)}</span>
            <span className="truncate text-muted-foreground">{note}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** What an approver should know before approving, and whatever has gone wrong since. */
function Warnings({ batch: { next, mine, failure, accounts, items } }: Props): ReactElement {
  const t = useText();
  const reasons = Object.entries(useApi(payouts.summary, {}).data?.reasons ?? {});
  return (
    <>
      {failure && <Alert>{explain(failure)}</Alert>}
      {next === 'unknown' && <Alert tone="warning">{t(text.unknown, { count: items.unknown?.count })}</Alert>}
      {next === 'approve' && accounts.changed > 0 && (
        <Alert tone="warning">{t(text.changedAccounts, { count: accounts.changed })}</Alert>
      )}
      {next === 'approve' && (
        <Alert tone="note">
          {mine && <b className="font-medium text-foreground">{t(text.ownBatch)} </b>}
          {accounts.changed === 0 && t(text.noChangedAccounts)}{' '}
          {accounts.first > 0 && t(text.firstAccounts, { count: accounts.first })}
          {reasons.length > 0 && (
            <p className="flex flex-wrap items-center gap-x-3">
              {t(text.leftOut)}
              {reasons.map(([reason, { count }]) => (
                <Link
                  key={reason}
                  to={`${payoutPaths.exceptions}&reason=${reason}`}
                  className="py-0.5 underline decoration-input underline-offset-4 hover:text-primary"
                >
                  {t(exceptionReasons[reason as ExceptionReason])} ({count})
                </Link>
              ))}
            </p>
          )}
        </Alert>
      )}
    </>
  );
}

function PayeeTable({ batch }: Props): ReactElement {
  const t = useText();
  return (
    <DataTable
      operation={payouts.payees}
      fixed={{ batchId: batch.id }}
      filters={<SearchFilter label={text.searchSuppliers} />}
      cells={{
        accountChange: ({ accountChange, previousAccount }) => (
          <span className="text-muted-foreground">
            <CodeBadge
              code={accountChange}
              labels={accountChanges}
              tones={{ changed: 'bad', same: 'good' }}
            />{' '}
            {previousAccount && t(text.was, { account: previousAccount })}
          </span>
        ),
      }}
    />
  );
}

function ItemTable({ batch }: Props): ReactElement {
  const t = useText();
  const editable = batch.state === 'awaiting' || batch.state === 'approved';
  const selectable = useCan()(payouts.holdItems) && (editable || batch.state === 'released');
  const bulk = ({ rows, clear }: Selection<PayoutItem>): ReactElement => {
    const ids = rows.map((row) => row.id);
    return editable ? (
      <NoteButton
        operation={payouts.holdItems}
        input={{ ids }}
        size="sm"
        label={text.hold}
        description={t(text.holdHint)}
        onDone={clear}
      />
    ) : (
      <SettleButton batch={batch} rejected={rows} onDone={clear} />
    );
  };
  return (
    <DataTable
      operation={payouts.items}
      fixed={{ batchId: batch.id }}
      filters={
        <>
          <SearchFilter label={text.searchItems} />
          <SelectFilter name="state" label={text.state} options={itemStates} />
        </>
      }
      cells={{
        state: ({ state, reason }) => (
          <CodeBadge
            code={state}
            labels={{ ...itemStates, ...(reason && { exception: exceptionReasons[reason] }) }}
            tones={{ unknown: 'bad', exception: 'warning', paid: 'good' }}
          />
        ),
      }}
      bulk={selectable ? bulk : undefined}
      // A batch is settled once, so every line that the bank rejected has to be found first.
      gathers={batch.state === 'released'}
    />
  );
}
