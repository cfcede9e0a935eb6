import {
  ADMIN_ROLE,
  cadences,
  periodOfRun,
  runsFrom,
  type Schedule,
  type ScheduleFields,
  schedules,
  type Timing,
} from '@talad/contract';
import { bangkokDay, bangkokTime } from '@talad/thai';
import { Pause, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useAction } from '@/kit/api/use-action';
import { CodeBadge } from '@/kit/list/code-badge';
import { DeleteButton, EditButton } from '@/kit/page/buttons';
import { recordLink } from '@/kit/route';
import { useMe } from '@/kit/session';
import { translate, useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { schedulePaths } from './paths';
import { text, weekdays } from './text';

const tones = {
  active: 'good',
  done: 'good',
  paused: 'warning',
  cancelled: 'warning',
  stopped: 'bad',
  failed: 'bad',
} as const;
const labels = { ...schedules.list.columns.state?.values, ...schedules.list.columns.lastRun?.values };

/** The state of a schedule or of a run. */
export function State({ code }: { code: string | null }): ReactElement {
  return <CodeBadge code={code} labels={labels} tones={tones} />;
}

export function describeTiming({ cadence, weekday, monthDay, time }: Timing): string {
  const when =
    cadence === 'weekly'
      ? translate(text.everyWeekday, { day: translate(weekdays[weekday as 1]) })
      : cadence === 'monthly'
        ? translate(text.everyMonthDay, { day: monthDay })
        : translate(cadences[cadence]);
  return translate(text.at, { when, time });
}

export function NextRuns({
  schedule,
  first,
}: {
  schedule: Timing & Pick<ScheduleFields, 'period'>;
  first: Date;
}): ReactElement {
  return (
    <ul className="grid gap-1 tabular-nums">
      {runsFrom(schedule, first, 3).map((at) => {
        const period = periodOfRun(schedule, at);
        return (
          <li key={at.getTime()}>
            {bangkokDay(at)} {bangkokTime(at)}
            {period && (
              <span className="ml-3 text-muted-foreground">
                {translate(text.covers, { days: [...new Set([period.from, period.to])].join(' – ') })}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Only its owner may start or change it. An admin may also pause or delete it. */
export function ScheduleActions({
  schedule: { id, name, state, mine },
  deletable,
}: {
  schedule: Schedule;
  deletable?: boolean;
}): ReactNode {
  const t = useText();
  const mayEnd = useMe().roles.some((role) => role.id === ADMIN_ROLE) || mine;
  const run = useAction(schedules.run, { success: text.started, failure: text.runFailed });
  const toggle = useAction(state === 'active' ? schedules.pause : schedules.resume, {
    success: text.saved,
    failure: text.failed,
  });
  return (
    <span className="flex items-center gap-1">
      {mine && (
        <Button variant="outline" size="sm" busy={run.isPending} onClick={() => run.mutate({ id })}>
          {t(text.run)}
        </Button>
      )}
      {(state === 'active' ? mayEnd : mine) && (
        <Button
          variant="ghost"
          size="icon-sm"
          title={t(state === 'active' ? text.pause : text.resume)}
          onClick={() => toggle.mutate({ id })}
        >
          {state === 'active' ? <Pause /> : <Play />}
        </Button>
      )}
      {mine && (
        <EditButton operation={schedules.update} to={recordLink(schedulePaths.edit, id)} name={name} />
      )}
      {mayEnd && deletable && (
        <DeleteButton
          operation={schedules.delete}
          input={{ id }}
          name={name}
          warning={text.deleteWarning}
          messages={{ success: text.deleted, failure: text.failed }}
        />
      )}
    </span>
  );
}
