import { type Schedule, schedules } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import type { ReactElement } from 'react';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { useRefreshOn } from '@/kit/api/use-refresh-on';
import { factsFrom } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { Facts } from '@/kit/page/facts';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { useMe } from '@/kit/session';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { DownloadButton } from '../files/download-button';
import { schedulePaths } from './paths';
import { describeTiming, NextRuns, ScheduleActions, State } from './schedule-parts';
import { text } from './text';
import { isRunning, Trouble } from './troubles';

export default function ScheduleDetail(): ReactElement {
  const query = useApi(
    schedules.get,
    { id: useRecordId() },
    { refetchInterval: ({ state }) => (state.data && isRunning(state.data) ? 500 : 30_000) },
  );
  useRefreshOn(query.data && `${query.data.lastRun} ${query.data.nextRunAt}`, schedules.runs);
  return (
    <Page
      title={text.detail}
      back={schedulePaths.list}
      actions={query.data && <ScheduleActions schedule={query.data} />}
    >
      <Loaded query={query}>{(schedule) => <Overview schedule={schedule} />}</Loaded>
    </Page>
  );
}

function Overview({ schedule }: { schedule: Schedule }): ReactElement {
  const t = useText();
  const { id, mine, nextRunAt } = schedule;
  const mayCollect = useMe().roles.some((role) => role.id === schedule.roleId) || mine;
  const run = useAction(schedules.run, { success: text.started, failure: text.runFailed });
  return (
    <>
      <Trouble schedule={schedule} />
      <div className="grid gap-3 md:grid-cols-2">
        <Card>
          <CardHeader title={schedule.name}>
            <State code={schedule.state} />
          </CardHeader>
          <div className="p-4">
            <Facts
              items={[
                ...factsFrom(schedules.list, schedule, [
                  schedule.kind === 'export' ? 'view' : 'kind',
                  'period',
                  'owner',
                ]),
                [text.cadence, describeTiming(schedule)],
              ]}
            />
          </div>
        </Card>
        <Card>
          <CardHeader title={t(text.nextRuns)} />
          <div className="p-4">
            {nextRunAt ? <NextRuns schedule={schedule} first={new Date(nextRunAt)} /> : t(text.noRuns)}
          </div>
        </Card>
      </div>
      <DataTable
        operation={schedules.runs}
        fixed={{ scheduleId: id }}
        filters={<h2 className="px-1.5 py-1 font-semibold">{t(schedules.runs.title)}</h2>}
        emptyHint={text.noHistory}
        cells={{
          dueAt: ({ dueAt, manual }) => (
            <>
              {bangkokDateTime(dueAt)} {manual && <Badge>{t(text.byHand)}</Badge>}
            </>
          ),
          state: ({ state, failure }) => (
            <span className="whitespace-normal text-destructive">
              <State code={state} /> {failure && explain(failure)}
            </span>
          ),
        }}
        actions={({ id: repeat, state, fileId }) =>
          fileId
            ? mayCollect && <DownloadButton id={fileId} variant="outline" size="sm" />
            : mine &&
              (state === 'failed' || state === 'cancelled') && (
                <Button variant="outline" size="sm" onClick={() => run.mutate({ id, repeat })}>
                  {t(text.repeat)}
                </Button>
              )
        }
      />
    </>
  );
}
