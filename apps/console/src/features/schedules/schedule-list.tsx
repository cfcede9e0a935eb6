import { scheduleKinds, schedules } from '@talad/contract';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { useRefreshOn } from '@/kit/api/use-refresh-on';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { AddButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useText } from '@/kit/text';
import { schedulePaths } from './paths';
import { describeTiming, isRunning, ScheduleActions, State, Trouble } from './schedule-parts';
import { text } from './text';

export default function ScheduleList(): ReactElement {
  const t = useText();
  const all = useApi(
    schedules.list,
    { pageSize: 200 },
    {
      meta: { quiet: true },
      refetchInterval: ({ state }) => (state.data?.items.some(isRunning) ? 750 : 30_000),
    },
  ).data?.items;
  useRefreshOn(all?.map(({ lastRun, nextRunAt }) => `${lastRun} ${nextRunAt}`).join(), schedules.list);
  return (
    <Page
      title={schedules.list.title}
      actions={<AddButton operation={schedules.create} to={schedulePaths.add} label={text.add} />}
    >
      {all?.map((schedule) => (
        <Trouble key={schedule.id} schedule={schedule} />
      ))}
      <DataTable
        operation={schedules.list}
        filters={<SearchFilter label={text.search} />}
        emptyHint={text.emptyHint}
        cells={{
          name: ({ id, name }) => <RowLink to={recordLink(schedulePaths.detail, id)}>{name}</RowLink>,
          kind: ({ kind, view, format }) =>
            kind === 'export' && view ? `${view} · ${format.toUpperCase()}` : t(scheduleKinds[kind]),
          cadence: describeTiming,
          state: ({ state }) => <State code={state} />,
          lastRun: ({ lastRun }) => <State code={lastRun} />,
        }}
        actions={(schedule) => <ScheduleActions schedule={schedule} deletable />}
      />
    </Page>
  );
}
