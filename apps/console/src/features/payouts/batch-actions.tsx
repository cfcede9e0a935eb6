import { nextWeekday, type PayoutBatchDetail, type PayoutItem, payouts } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { type ReactElement, useState } from 'react';
import { CheckboxField, SelectField } from '@/kit/form/choice-fields';
import { DayField } from '@/kit/form/day-field';
import { TextField } from '@/kit/form/text-field';
import { ConfirmedButton } from '@/kit/page/confirmed-button';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { DownloadButton } from '../files/download-button';
import { baht, FormButton, messages, NoteButton, totalOf } from './parts';
import { text } from './text';

/** The steps open to this person now. */
export function BatchActions({ batch }: { batch: PayoutBatchDetail }): ReactElement {
  const t = useText();
  const can = useCan();
  const [today] = useState(() => bangkokDay(Date.now()));
  const { id, reference, revision, count, state, next, mine, fileId } = batch;
  const effectiveDay =
    batch.effectiveDay && batch.effectiveDay >= today ? batch.effectiveDay : nextWeekday(today);
  const dayField = <DayField name="effectiveDay" label={text.effectiveDay} hint={t(text.effectiveHint)} />;
  return (
    <span className="flex flex-wrap gap-2">
      {(state === 'awaiting' || state === 'approved') && (
        <ConfirmedButton
          destructive
          operation={payouts.cancel}
          input={{ id }}
          label={t(text.cancel)}
          question={t(text.cancelTitle, { reference })}
          warning={t(text.cancelWarning)}
          messages={messages}
        />
      )}
      {next === 'approve' && !mine && (
        <FormButton
          variant="default"
          operation={payouts.approve}
          label={text.approve}
          title={t(text.approveTitle, { reference })}
          description={t(text.approveHint, { count, total: baht(batch.total) })}
          initial={{ effectiveDay }}
          toInput={(values) => ({ id, revision, ...values })}
          success={text.approved}
        >
          {dayField}
        </FormButton>
      )}
      {next === 'resume' && !mine && (
        <ConfirmedButton
          operation={payouts.resume}
          input={{ id }}
          label={t(text.resume)}
          question={`${t(text.resume)}: ${reference}`}
          warning={t(text.resumeWarning)}
          messages={messages}
        />
      )}
      {next === 'unknown' && (
        <NoteButton
          operation={payouts.leaveOutUnknown}
          input={{ id }}
          label={text.leaveOut}
          description={t(text.leaveOutHint)}
        />
      )}
      {next === 'export' && !mine && (
        <FormButton
          variant="default"
          operation={payouts.remakeFile}
          label={text.remake}
          description={t(text.remakeHint)}
          initial={{
            source: batch.mayExportAgain ? ('upstream' as const) : ('talad' as const),
            effectiveDay,
          }}
          toInput={(values) => ({ id, ...values })}
        >
          <SelectField
            name="source"
            label={text.source}
            options={{ ...(batch.mayExportAgain && { upstream: text.fromUpstream }), talad: text.fromTalad }}
          />
          {dayField}
        </FormButton>
      )}
      {fileId && can('payouts.download') && (
        <DownloadButton id={fileId} variant={next === 'collect' ? 'default' : 'outline'} />
      )}
      {state === 'released' && <SettleButton batch={batch} />}
    </span>
  );
}

/** With `rejected`, for the lines that were ticked. */
export function SettleButton({
  batch: { id, next, total },
  rejected,
  onDone,
}: {
  batch: PayoutBatchDetail;
  rejected?: PayoutItem[];
  onDone?: () => void;
}): ReactElement {
  const t = useText();
  return (
    <FormButton
      operation={payouts.settle}
      variant={next === 'settle' && !rejected ? 'default' : 'outline'}
      size={rejected && 'sm'}
      label={rejected ? text.settleRejected : text.settle}
      description={
        rejected
          ? t(text.settleSome, { count: rejected.length, total: totalOf(rejected) })
          : t(text.settleAll, { total: baht(total) })
      }
      initial={{ bankReference: '', wholeFile: false }}
      toInput={({ bankReference, wholeFile }) => ({
        id,
        bankReference,
        rejected: wholeFile ? ('all' as const) : (rejected ?? []).map((item) => item.id),
      })}
      onDone={onDone}
    >
      <TextField name="bankReference" label={text.bankReference} />
      {rejected && (
        <ul tabIndex={0} className="max-h-48 divide-y overflow-y-auto rounded-md border tabular-nums">
          {rejected.map((item) => (
            <li key={item.id} className="flex gap-3 px-3 py-1.5">
              {item.transactionNo}
              <span className="w-0 flex-1 truncate">{item.supplier}</span>
              {baht(item.amount)}
            </li>
          ))}
        </ul>
      )}
      {!rejected && <CheckboxField name="wholeFile" label={text.wholeFile} />}
    </FormButton>
  );
}
