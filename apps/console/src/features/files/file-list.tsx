import { files, isUnderWay, jobs } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { Download, FileSpreadsheet } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { queryClient, useApi } from '@/kit/api/queries';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { fileAddress, JobProgress } from '@/kit/page/job-progress';
import { Page } from '@/kit/page/page';
import { defineText, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { words } from '@/kit/words';

const text = defineText('files', {
  search: ['Search by file name', 'ค้นหาจากชื่อไฟล์'],
  emptyHint: [
    'Choose Export on any list, and its file will arrive here.',
    'กดส่งออกในรายการใดก็ได้ แล้วไฟล์จะมาอยู่ที่นี่',
  ],
  download: ['Download {{name}}', 'ดาวน์โหลด {{name}}'],
});

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(2)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;
}

export default function FileList(): ReactElement {
  const t = useText();
  return (
    <Page title={files.list.title}>
      <OpenJobs />
      <DataTable
        operation={files.list}
        filters={<SearchFilter label={text.search} />}
        emptyHint={text.emptyHint}
        cells={{
          name: ({ name }) => (
            <span className="flex items-center gap-2.5 font-medium">
              <FileSpreadsheet className="text-primary" />
              {name}
            </span>
          ),
          size: ({ size }) => sizeText(size),
          expiresAt: ({ expiresAt }) => expiresAt && bangkokDay(expiresAt),
        }}
        actions={({ id, name }) => (
          <Button asChild variant="outline" size="sm">
            <a href={fileAddress(id)} download aria-label={t(text.download, { name })}>
              <Download />
              {t(words.download)}
            </a>
          </Button>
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
  const underWay = data?.items
    .filter(isUnderWay)
    .map((job) => job.id)
    .join();
  useEffect(() => {
    if (underWay !== undefined) void queryClient.invalidateQueries({ queryKey: [files.list.path] });
  }, [underWay]);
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
