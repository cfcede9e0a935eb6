import { fileKinds, files, isUnderWay, jobs } from '@talad/contract';
import { bangkokDay, bangkokTime } from '@talad/thai';
import { FileSpreadsheet, Landmark } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useApi } from '@/kit/api/queries';
import { useRefreshOn } from '@/kit/api/use-refresh-on';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { JobProgress } from '@/kit/page/job-progress';
import { Page } from '@/kit/page/page';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Card } from '@/kit/ui/card';
import { ScheduleTroubles } from '../schedules/troubles';
import { DownloadButton } from './download-button';
import { text } from './text';

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(2)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;
}

/** A period within one year does not repeat it. */
function periodText(from: string | null, to: string | null): string | null {
  if (from === to) return from;
  return `${from ?? '…'} – ${to?.replace(from?.slice(0, 5) ?? '', '') ?? '…'}`;
}

export default function FileList(): ReactElement {
  const t = useText();
  return (
    <Page title={files.list.title}>
      <ScheduleTroubles />
      <OpenJobs />
      <DataTable
        operation={files.list}
        filters={
          <>
            <SearchFilter label={text.search} />
            <SelectFilter name="kind" label={text.kind} options={fileKinds} />
            <SelectFilter
              name="state"
              label={text.state}
              options={{ new: text.new, downloaded: text.downloaded }}
            />
          </>
        }
        emptyHint={text.emptyHint}
        cells={{
          name: ({ name, kind }) => (
            <span className="flex max-w-64 items-center gap-2.5 font-medium" title={name}>
              {kind === 'bank' ? (
                <Landmark className="text-warning" />
              ) : (
                <FileSpreadsheet className="text-primary" />
              )}
              <span className="truncate">{name}</span>
            </span>
          ),
          periodFrom: ({ periodFrom, periodTo }) => periodText(periodFrom, periodTo),
          size: ({ size }) => sizeText(size),
          createdAt: ({ createdAt }) => `${bangkokDay(createdAt)} ${bangkokTime(createdAt)}`,
          expiresAt: ({ expiresAt }) => expiresAt && bangkokDay(expiresAt),
          downloadedBy: ({ downloadedBy }) =>
            downloadedBy.length === 0 ? <Badge tone="good">{t(text.new)}</Badge> : undefined,
          sha256: ({ sha256 }) => (
            <span
              title={sha256}
              className="block w-[9ch] truncate font-mono text-xs text-muted-foreground select-all"
            >
              {sha256}
            </span>
          ),
        }}
        actions={({ id, name }) => (
          <DownloadButton id={id} variant="outline" size="icon-sm" title={t(text.download, { name })} />
        )}
      />
    </Page>
  );
}

/** Files on their way, and those that failed lately. */
function OpenJobs(): ReactNode {
  const { data } = useApi(
    jobs.open,
    {},
    {
      meta: { quiet: true },
      refetchInterval: ({ state }) => (state.data?.items.some(isUnderWay) ? 750 : 10_000),
    },
  );
  useRefreshOn(
    data?.items
      .filter(isUnderWay)
      .map((job) => job.id)
      .join(),
    files.list,
  );
  return (
    data &&
    data.items.length > 0 && (
      <Card tabIndex={0} className="max-h-56 shrink-0 divide-y overflow-y-auto *:px-4 *:py-2.5">
        {data.items.map((job) => (
          <JobProgress key={job.id} job={job} />
        ))}
      </Card>
    )
  );
}
