import { failureOf, isUnderWay, type Job, payouts } from '@talad/contract';
import { CalendarDays, ListChecks, Scale } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { explain, request } from '@/kit/api/client';
import { queryClient, useApi } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { useJob } from '@/kit/api/use-job';
import { DayField } from '@/kit/form/day-field';
import { DialogForm } from '@/kit/form/record-forms';
import { showPopup } from '@/kit/popups';
import { useCan } from '@/kit/session';
import { translate, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { text } from './text';

/** Follows a job to its end, then refreshes the screen and says how it went. */
function useFollowedJob(describe?: (job: Job) => Promise<string>): {
  busy: boolean;
  follow: (job: { id: string }) => void;
} {
  const [id, setId] = useState('');
  const job = useJob(id);
  const ended = job && !isUnderWay(job) && job.id;
  const report = useEffectEvent(async () => {
    void queryClient.invalidateQueries();
    if (job?.failure)
      showPopup({ tone: 'error', title: translate(text.failed), detail: explain(job.failure) });
    if (job?.state === 'done' && describe) showPopup({ tone: 'success', title: await describe(job) });
  });
  useEffect(() => {
    if (ended)
      report().catch((error: unknown) => showPopup({ tone: 'error', title: explain(failureOf(error)) }));
  }, [ended]);
  return { busy: id !== '' && !ended, follow: (started) => setId(started.id) };
}

export function PrepareButton(): ReactNode {
  const t = useText();
  const [choosing, setChoosing] = useState(false);
  const summary = useApi(payouts.summary, {}).data;
  const prepare = useAction(payouts.prepare, { failure: text.failed, refresh: false });
  const { busy, follow } = useFollowedJob(async ({ id }) => {
    const { total } = await request(payouts.batches, { prepareJobId: id });
    return translate(total > 0 ? text.prepared : text.nothingToPay, { count: total });
  });
  if (!useCan()(payouts.prepare) || summary?.enabled === false || summary?.frozen) return null;
  return (
    <span className="flex gap-1.5">
      <Button busy={busy || prepare.isPending} onClick={() => prepare.mutate({}, { onSuccess: follow })}>
        <ListChecks />
        {t(text.prepare)}
      </Button>
      <Button variant="outline" size="icon" title={t(text.prepareUpTo)} onClick={() => setChoosing(true)}>
        <CalendarDays />
      </Button>
      {choosing && (
        <DialogForm
          title={t(text.prepareUpTo)}
          operation={payouts.prepare}
          initial={{ to: '' }}
          submit={text.prepare}
          onDone={(job) => {
            follow(job);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        >
          <DayField name="to" label={text.lastDay} />
        </DialogForm>
      )}
    </span>
  );
}

export function ReconcileButton(): ReactNode {
  const t = useText();
  const reconcile = useAction(payouts.reconcile, { failure: text.failed, refresh: false });
  const { busy, follow } = useFollowedJob();
  return (
    useCan()(payouts.reconcile) && (
      <Button
        variant="outline"
        className="text-foreground"
        busy={busy || reconcile.isPending}
        onClick={() => reconcile.mutate({}, { onSuccess: follow })}
      >
        <Scale />
        {t(text.reconcile)}
      </Button>
    )
  );
}
