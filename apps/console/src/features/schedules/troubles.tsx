import { type Schedule, schedules } from '@talad/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { schedulePaths } from './paths';
import { text } from './text';

export function isRunning({ lastRun }: Schedule): boolean {
  return lastRun === 'queued' || lastRun === 'running';
}

/** Kept fresh, and empty for those who may not see schedules. */
export function useSchedules(): Schedule[] | undefined {
  return useApi(
    schedules.list,
    { pageSize: 200 },
    {
      enabled: useCan()(schedules.list),
      meta: { quiet: true },
      refetchInterval: ({ state }) => (state.data?.items.some(isRunning) ? 750 : 30_000),
    },
  ).data?.items;
}

export function Trouble({ schedule: { id, name, state, failure } }: { schedule: Schedule }): ReactNode {
  const t = useText();
  return (
    failure && (
      <Alert>
        <Link to={recordLink(schedulePaths.detail, id)} className="font-medium underline underline-offset-4">
          {t(state === 'stopped' ? text.stopped : text.lastFailed, { name })}
        </Link>{' '}
        {explain(failure)}
      </Alert>
    )
  );
}

/** Shown wherever someone would otherwise wait for a file or a batch that is not coming. */
export function ScheduleTroubles(): ReactNode {
  return useSchedules()?.map((schedule) => <Trouble key={schedule.id} schedule={schedule} />);
}
