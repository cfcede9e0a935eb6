import { type Batch, batches, type RowState, rowStates, isUnderWay } from '@talad/contract';
import { Play, RotateCw } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { queryClient, useApi } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { formatValue } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { useListQuery } from '@/kit/list/use-list-query';
import { JobProgress, NoWorkerNotice } from '@/kit/page/job-progress';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { showPopup } from '@/kit/popups';
import { useRecordId } from '@/kit/route';
import { type Phrase, translate, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Badge, type Tone } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { words } from '@/kit/words';
import { jobPaths } from '../jobs/paths';
import { text } from './text';

const tones: Partial<Record<RowState, Tone>> = {
  done: 'good',
  invalid: 'bad',
  failed: 'bad',
  unknown: 'warning',
  sending: 'warning',
};

/** Calls that were in flight when it was cancelled settle a moment later. */
function refreshMs(batch: Batch | undefined): number | false {
  if (!batch?.job) return false;
  return isUnderWay(batch.job) ? 500 : batch.counts.sending > 0 && 2000;
}

/** The preview of an assignment or import, then its progress, and then its report. */
const { supplier: _name, supplierId: _id, ...productColumns } = batches.items.columns;
const withoutSuppliers = { ...batches.items, columns: productColumns };

export default function BatchPage(): ReactElement {
  const query = useApi(
    batches.get,
    { id: useRecordId() },
    { refetchInterval: ({ state }) => refreshMs(state.data) },
  );
  return (
    <Page
      title={query.data?.job ? text.result : text.preview}
      back={query.data?.job ? jobPaths.list : undefined}
    >
      <Loaded query={query}>{(batch) => <Report batch={batch} />}</Loaded>
    </Page>
  );
}

function Report({ batch }: { batch: Batch }): ReactElement {
  const t = useText();
  const { id, job, counts, mine } = batch;
  const { values, set } = useListQuery();
  const navigate = useNavigate();
  const start = useAction(batches.start, { failure: text.startFailed });
  const retry = useAction(batches.retry, { failure: text.startFailed });
  const ended = job && !isUnderWay(job);
  const troubled = counts.failed + counts.unknown + counts.sending;
  const labelOf = (state: RowState): Phrase =>
    state === 'pending' && !ended ? text.toSend : rowStates[state];
  useEndOf(batch);

  return (
    <>
      <Card className="grid shrink-0 gap-3 p-3">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <div className="min-w-60 flex-1">
            {job ? (
              <JobProgress job={job} />
            ) : (
              <>
                <h2 className="font-medium">{t(batch.title)}</h2>
                <p className="text-muted-foreground">
                  {t(counts.pending > 0 ? text.nothingSent : text.nothingToSend)}
                </p>
              </>
            )}
          </div>
          {!job && (
            <Button variant="outline" onClick={() => void navigate(-1)}>
              {t(words.back)}
            </Button>
          )}
          {mine && !job && counts.pending > 0 && (
            <Button busy={start.isPending} onClick={() => start.mutate({ id })}>
              <Play />
              {t(text.start, { count: counts.pending })}
            </Button>
          )}
          {mine && ended && troubled + counts.pending > 0 && (
            <Button busy={retry.isPending} onClick={() => retry.mutate({ id })}>
              <RotateCw />
              {t(troubled > 0 ? text.retry : text.resume)}
            </Button>
          )}
        </div>
        <div className="flex flex-wrap gap-2">
          {(Object.keys(rowStates) as RowState[])
            .filter((state) => counts[state] > 0)
            .map((state) => (
              <button
                key={state}
                type="button"
                aria-pressed={values.state === state}
                onClick={() => set({ state: values.state === state ? undefined : state })}
                className="flex items-center gap-2 rounded-md border px-3 py-1.5 hover:bg-muted/50 aria-pressed:border-primary"
              >
                <span className="text-base font-semibold tabular-nums">
                  {formatValue(counts[state], { kind: 'integer' })}
                </span>
                <Badge tone={tones[state]}>{t(labelOf(state))}</Badge>
              </button>
            ))}
        </div>
      </Card>
      {job && isUnderWay(job) && <NoWorkerNotice />}
      {ended && counts.unknown > 0 && <Alert tone="warning">{t(text.unconfirmed)}</Alert>}
      <DataTable
        operation={batch.kind === 'product-import' ? withoutSuppliers : batches.items}
        fixed={{ batchId: id }}
        filters={<SearchFilter label={text.search} />}
        cells={{
          name: ({ name, barcode }) => name ?? barcode,
          state: ({ state }) => <Badge tone={tones[state]}>{t(labelOf(state))}</Badge>,
          note: ({ note }) => <span className="block min-w-56 py-1 whitespace-pre-line">{t(note)}</span>,
        }}
      />
    </>
  );
}

/** Keeps the rows in step with the counts, and says how it went if it ends while the page is open. */
function useEndOf({ job, counts, kind }: Batch): void {
  const tally = JSON.stringify(counts);
  const last = useRef({ tally, underWay: false });
  useEffect(() => {
    if (tally !== last.current.tally) void queryClient.invalidateQueries({ queryKey: [batches.items.path] });
    if (last.current.underWay && job?.state === 'done' && kind === 'assignment') {
      const failed = counts.failed + counts.unknown > 0;
      showPopup({
        tone: failed ? 'error' : 'success',
        title: translate(failed ? text.addFailed : text.added),
      });
    }
    last.current = { tally, underWay: Boolean(job && isUnderWay(job)) };
  });
}
