import { scheduleKinds, schedules } from '@talad/contract';
import { bangkokDay, bangkokTime } from '@talad/thai';
import type { ReactElement } from 'react';
import { useRefreshOn } from '@/kit/api/use-refresh-on';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { RowLink } from '@/kit/list/rows';
import { AddButton } from '@/kit/page/buttons';
import { Page } from '@/kit/page/page';
import { recordLink } from '@/kit/route';
import { useText } from '@/kit/text';
import { schedulePaths } from './paths';
import { describeTiming, ScheduleActions, State } from './schedule-parts';
import { text } from './text';
import { ScheduleTroubles, useSchedules } from './troubles';

export default function ScheduleList(): ReactElement {
  const t = useText();
  const all = useSchedules();
  useRefreshOn(all?.map(({ lastRun, nextRunAt }) => `${lastRun} ${nextRunAt}`).join(), schedules.list);
  return (
    <Page
      title={schedules.list.title}
      actions={<AddButton operation={schedules.create} to={schedulePaths.add} label={text.add} />}
    >
      <ScheduleTroubles />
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
          nextRunAt: ({ nextRunAt }) => nextRunAt && `${bangkokDay(nextRunAt)} ${bangkokTime(nextRunAt)}`,
          lastRun: ({ lastRun }) => <State code={lastRun} />,
        }}
        actions={(schedule) => <ScheduleActions schedule={schedule} deletable />}
      />
    </Page>
  );
}
