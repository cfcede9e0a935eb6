import { addressOf, files, isUnderWay, type Job, jobs } from '@talad/contract';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { explain } from '../api/client';
import { useApi } from '../api/queries';
import { useAction } from '../api/use-action';
import { defineText, translate, useText } from '../text';
import { Alert } from '../ui/alert';
import { Button } from '../ui/button';
import { cn } from '../ui/cn';

const text = defineText('job', {
  queued: ['Waiting for a worker…', 'กำลังรอคิว…'],
  counted: ['{{done, number}} of {{total, number}} rows', '{{done, number}} จาก {{total, number}} แถว'],
  rows: ['{{count, number}} rows', '{{count, number}} แถว', '{{count, number}} row'],
  seconds: ['about {{count}} s left', 'เหลือประมาณ {{count}} วินาที'],
  minutes: ['about {{count}} min left', 'เหลือประมาณ {{count}} นาที'],
  cancelled: ['Cancelled', 'ยกเลิกแล้ว'],
  cancel: ['Cancel {{name}}', 'ยกเลิก {{name}}'],
  cancelFailed: ['Failed to cancel the job', 'ยกเลิกงานไม่สำเร็จ'],
  noWorker: [
    'No worker is running, so jobs will wait. Nothing is lost: they start when the operator starts one.',
    'ขณะนี้ไม่มีตัวประมวลผลงานทำงานอยู่ งานจึงต้องรอ งานจะไม่สูญหาย และจะเริ่มเมื่อผู้ดูแลระบบเปิดตัวประมวลผล',
  ],
});

export function fileAddress(id: string): string {
  return addressOf(files.content, { id }).url;
}

export function JobProgress({ job }: { job: Job }): ReactElement {
  const t = useText();
  return (
    <div className="flex items-center gap-3">
      <div className="grid min-w-0 flex-1 gap-1.5">
        <div className="flex flex-wrap justify-between gap-x-4">
          <span className="font-medium">{t(job.title)}</span>
          <span role="status">
            <JobStatus job={job} />
          </span>
        </div>
        {(isUnderWay(job) || job.state === 'done') && <JobBar job={job} />}
      </div>
      <CancelJob job={job} />
    </div>
  );
}

function statusOf({ state, done, total, failure, secondsLeft }: Job): string {
  if (failure) return explain(failure);
  if (state === 'queued' || state === 'cancelled') return translate(text[state]);
  if (total === null || state === 'done') return translate(text.rows, { count: done });
  const counted = translate(text.counted, { done, total });
  if (!secondsLeft) return counted;
  const left =
    secondsLeft < 90
      ? translate(text.seconds, { count: secondsLeft })
      : translate(text.minutes, { count: Math.round(secondsLeft / 60) });
  return `${counted} · ${left}`;
}

export function JobStatus({ job }: { job: Job }): ReactElement {
  useText();
  return (
    <span className={cn('tabular-nums', job.failure ? 'text-destructive' : 'text-muted-foreground')}>
      {statusOf(job)}
    </span>
  );
}

export function JobBar({ job: { state, done, total, title } }: { job: Job }): ReactElement {
  const t = useText();
  const share = state === 'done' ? 1 : total ? done / total : undefined;
  return (
    <div
      role="progressbar"
      aria-label={t(title)}
      aria-valuenow={share && Math.round(share * 100)}
      className="h-1.5 overflow-hidden rounded-full bg-muted"
    >
      <div
        className={cn('h-full bg-primary transition-[width]', share === undefined && 'animate-pulse')}
        style={{ width: `${(share ?? 0.08) * 100}%` }}
      />
    </div>
  );
}

export function CancelJob({ job }: { job: Job }): ReactNode {
  const t = useText();
  const cancel = useAction(jobs.cancel, { failure: text.cancelFailed });
  return (
    isUnderWay(job) && (
      <Button
        variant="ghost"
        size="icon-sm"
        aria-label={t(text.cancel, { name: t(job.title) })}
        onClick={() => cancel.mutate({ id: job.id })}
      >
        <X />
      </Button>
    )
  );
}

export function NoWorkerNotice(): ReactNode {
  const t = useText();
  const { data } = useApi(jobs.workers, {}, { refetchInterval: 5000, meta: { quiet: true } });
  return data?.running === 0 && <Alert tone="warning">{t(text.noWorker)}</Alert>;
}
