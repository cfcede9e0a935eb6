import {
  type ExceptionReason,
  exceptionReasons,
  guardedReasons,
  liftableReasons,
  type PayoutItem,
  payouts,
  resolutions,
} from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import type { Selection } from '@/kit/list/use-selection';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { messages, NoteButton, totalOf } from './parts';
import { text } from './text';

export function ExceptionTable(): ReactElement {
  const t = useText();
  const reasons = Object.entries(exceptionReasons).map(([id, label]) => ({ id, name: t(label) }));
  return (
    <DataTable
      operation={payouts.exceptions}
      emptyHint={text.noExceptions}
      filters={
        <>
          <SearchFilter label={text.searchItems} />
          <PickerFilter name="reason" label={text.reason} options={reasons} />
          <SelectFilter name="proposal" label={text.proposal} options={resolutions} />
        </>
      }
      cells={{
        proposal: ({ proposal, proposedBy }) =>
          proposal && (
            <Badge tone="warning">
              {t(text.proposedBy, { what: t(resolutions[proposal]), who: proposedBy ?? '' })}
            </Badge>
          ),
      }}
      bulk={(selection) => <Remedies selection={selection} />}
    />
  );
}

/** Offers what can be done with every one of the chosen exceptions. */
function Remedies({ selection: { rows, clear } }: { selection: Selection<PayoutItem> }): ReactElement {
  const t = useText();
  const [ids, count] = [rows.map((row) => row.id), rows.length];
  const total = totalOf(rows);
  const allAre = (reasons: ExceptionReason[]): boolean =>
    rows.every(({ reason }) => reason && reasons.includes(reason));
  const shared = { size: 'sm', onDone: clear } as const;
  const proposal = rows[0]?.proposal;

  if (rows.some((row) => row.proposal !== proposal))
    return <span className="text-muted-foreground">{t(text.mixed)}</span>;
  if (proposal)
    return (
      <>
        {[false, true].map((accept) => (
          <ConfirmedButton
            key={String(accept)}
            {...shared}
            operation={payouts.decide}
            input={{ ids, resolution: proposal, accept }}
            label={t(accept ? text.approve : text.decline)}
            question={t(resolutions[proposal])}
            warning={t(text.decideHint, { count, total })}
            messages={messages}
          />
        ))}
      </>
    );
  return (
    <>
      {allAre(liftableReasons) && (
        <ConfirmedButton
          {...shared}
          operation={payouts.liftItems}
          input={{ ids }}
          label={t(text.lift)}
          question={t(text.lift)}
          warning={t(text.decideHint, { count, total })}
          messages={messages}
        />
      )}
      {(allAre(guardedReasons)
        ? (['pay-again', 'paid-elsewhere'] as const)
        : (['paid-elsewhere'] as const)
      ).map((resolution) => (
        <NoteButton
          key={resolution}
          {...shared}
          operation={payouts.propose}
          input={{ ids, resolution }}
          label={resolutions[resolution]}
          description={t(text.proposeHint, { count })}
          noteLabel={text.evidence}
        />
      ))}
    </>
  );
}
