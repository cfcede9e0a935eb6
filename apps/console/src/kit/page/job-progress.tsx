import { addressOf, files, isUnderWay, type Job, jobs } from '@talad/contract';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { explain } from '../api/client';
import { useAction } from '../api/use-action';
import { defineText, useText } from '../text';
import { Button } from '../ui/button';
import { cn } from '../ui/cn';

const text = defineText('job', {
  queued: ['Waiting for a worker…', 'กำลังรอคิว…'],
  counted: ['{{done, number}} of {{total, number}} rows', '{{done, number}} จาก {{total, number}} แถว'],
  rows: ['{{count, number}} rows', '{{count, number}} แถว', '{{count, number}} row'],
  cancelled: ['Cancelled', 'ยกเลิกแล้ว'],
  cancel: ['Cancel {{name}}', 'ยกเลิก {{name}}'],
  cancelFailed: ['Failed to cancel the job', 'ยกเลิกงานไม่สำเร็จ'],
});

export function fileAddress(id: string): string {
  return addressOf(files.content, { id }).url;
}

export function JobProgress({ job }: { job: Job }): ReactElement {
  const t = useText();
  const cancel = useAction(jobs.cancel, { failure: text.cancelFailed });
  const { state, done, total, failure } = job;
  const share = state === 'done' ? 1 : total ? done / total : undefined;
  const counted =
    total === null || state === 'done' ? t(text.rows, { count: done }) : t(text.counted, { done, total });
  const status = failure
    ? explain(failure)
    : state === 'queued' || state === 'cancelled'
      ? t(text[state])
      : counted;
  return (
    <div className="flex items-center gap-3">
      <div className="grid min-w-0 flex-1 gap-1.5">
        <div className="flex flex-wrap justify-between gap-x-4">
          <span className="font-medium">{t(job.title)}</span>
          <span
            role="status"
            className={cn('tabular-nums', failure ? 'text-destructive' : 'text-muted-foreground')}
          >
            {status}
          </span>
        </div>
        {(isUnderWay(job) || state === 'done') && (
          <div
            role="progressbar"
            aria-label={t(job.title)}
            aria-valuenow={share && Math.round(share * 100)}
            className="h-1.5 overflow-hidden rounded-full bg-muted"
          >
            <div
              className={cn('h-full bg-primary transition-[width]', share === undefined && 'animate-pulse')}
              style={{ width: `${(share ?? 0.08) * 100}%` }}
            />
          </div>
        )}
      </div>
      {isUnderWay(job) && (
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label={t(text.cancel, { name: t(job.title) })}
          onClick={() => cancel.mutate({ id: job.id })}
        >
          <X />
        </Button>
      )}
    </div>
  );
}
