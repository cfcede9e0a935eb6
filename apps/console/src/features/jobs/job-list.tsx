import {
  type Column,
  isUnderWay,
  type Job,
  jobs,
  jobStates,
  type ListedJob,
  type Page as Rows,
} from '@talad/contract';
import { Download, RotateCw } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { queryClient } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { useListQuery } from '@/kit/list/use-list-query';
import { CancelJob, fileAddress, JobBar, JobStatus, NoWorkerNotice } from '@/kit/page/job-progress';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useCan, useMe } from '@/kit/session';
import { defineText, useText } from '@/kit/text';
import { Badge, type Tone } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Choice } from '@/kit/ui/input';
import { words } from '@/kit/words';
import { jobPaths } from './paths';

const text = defineText('jobs', {
  everyone: ['Everyone’s', 'ของทุกคน'],
  empty: [
    'Exports, imports and assignments run here, and go on if you close the page.',
    'งานส่งออก นำเข้า และเพิ่มสินค้าจะแสดงที่นี่ และทำงานต่อแม้คุณปิดหน้านี้',
  ],
  retryFailed: ['Failed to retry the job', 'ลองทำงานอีกครั้งไม่สำเร็จ'],
});

const tones: Partial<Record<Job['state'], Tone>> = { running: 'warning', done: 'good', failed: 'bad' };
const REFRESH_MS = 1000;
const shown = { queryKey: [jobs.list.path], type: 'active' } as const;

export default function JobList(): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  useEffect(() => {
    const timer = setInterval(() => {
      const busy = queryClient
        .getQueriesData<Rows<Job>>(shown)
        .some(([, page]) => page?.items.some(isUnderWay));
      if (busy && !document.hidden) void queryClient.refetchQueries(shown, { cancelRefetch: false });
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Page title={jobs.list.title}>
      <NoWorkerNotice />
      <DataTable
        operation={jobs.list}
        emptyHint={text.empty}
        filters={
          <>
            <SearchFilter label={words.search} />
            <SelectFilter
              name="state"
              label={(jobs.list.columns.state as Column).label}
              options={jobStates}
            />
            {useCan()('jobs.oversee') && (
              <Choice
                type="checkbox"
                checked={values.whose === 'everyone'}
                onChange={({ target }) => set({ whose: target.checked ? 'everyone' : undefined })}
              >
                {t(text.everyone)}
              </Choice>
            )}
          </>
        }
        cells={{
          title: ({ title, batchId }) =>
            batchId && <RowLink to={recordLink(jobPaths.batch, batchId)}>{t(title)}</RowLink>,
          state: ({ state }) => <Badge tone={tones[state]}>{t(jobStates[state])}</Badge>,
          done: (job) => (
            <div className="grid gap-0.5 py-1 whitespace-normal">
              <JobStatus job={job} />
              {isUnderWay(job) && <JobBar job={job} />}
            </div>
          ),
        }}
        actions={(job) => <Actions job={job} />}
      />
    </Page>
  );
}

function Actions({ job }: { job: ListedJob }): ReactElement {
  const t = useText();
  const mine = useMe().username === job.owner;
  const retry = useAction(jobs.retry, { failure: text.retryFailed });
  return (
    <>
      <CancelJob job={job} />
      {job.retryable && (
        <Button
          variant="outline"
          size="sm"
          busy={retry.isPending}
          onClick={() => retry.mutate({ id: job.id })}
        >
          <RotateCw />
          {t(words.tryAgain)}
        </Button>
      )}
      {mine && job.fileId && (
        <Button asChild variant="outline" size="sm">
          <a href={fileAddress(job.fileId)} download>
            <Download />
            {t(words.download)}
          </a>
        </Button>
      )}
    </>
  );
}
