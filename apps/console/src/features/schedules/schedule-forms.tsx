import {
  both,
  cadences,
  payouts,
  relativePeriods,
  runAfter,
  scheduleFields,
  scheduleKinds,
  schedules,
  views,
} from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { PickerField, SelectField } from '@/kit/form/choice-fields';
import { EditForm, FRESH, PageForm } from '@/kit/form/record-forms';
import { RoleField } from '@/kit/form/role-field';
import { NumberField, TextField } from '@/kit/form/text-field';
import { text as listText } from '@/kit/list/text';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { currentLanguage, useText } from '@/kit/text';
import { schedulePaths } from './paths';
import { NextRuns } from './schedule-parts';
import { text, weekdays } from './text';

const messages = { success: text.saved, failure: text.failed };
const timing = scheduleFields
  .pick({ cadence: true, weekday: true, monthDay: true, time: true, period: true })
  .strip();

export function AddSchedule(): ReactElement {
  const viewId = useSearchParams()[0].get('view');
  const initial = {
    name: '',
    kind: 'export',
    viewId,
    format: 'xlsx',
    language: currentLanguage(),
    period: 'yesterday',
    roleId: null,
    cadence: 'daily',
    weekday: 1,
    monthDay: 1,
    time: '07:00',
  };
  return (
    <Page title={text.add} back={schedulePaths.list}>
      <PageForm operation={schedules.create} initial={initial} list={schedulePaths.list} messages={messages}>
        <ScheduleInputs />
      </PageForm>
    </Page>
  );
}

export function EditSchedule(): ReactElement {
  const query = useApi(schedules.get, { id: useRecordId() }, FRESH);
  return (
    <Page title={text.edit} back={schedulePaths.list}>
      <Loaded query={query}>
        {(schedule) => (
          <EditForm
            operation={schedules.update}
            record={schedule}
            list={schedulePaths.list}
            messages={messages}
          >
            <ScheduleInputs />
          </EditForm>
        )}
      </Loaded>
    </Page>
  );
}

function ScheduleInputs(): ReactElement {
  const t = useText();
  const values = useWatch();
  const [now] = useState(() => new Date());
  const saved = useApi(views.list, {}).data?.items ?? [];
  const kinds = useCan()(payouts.prepare) ? scheduleKinds : { export: scheduleKinds.export };
  const exporting = values.kind === 'export';
  const { data: timed } = timing.safeParse(values);
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField name="name" label={text.name} autoFocus />
      <SelectField name="kind" label={text.kind} options={kinds} />
      {exporting && (
        <>
          <PickerField name="viewId" label={text.view} hint={t(text.viewHint)} options={saved} />
          <RoleField name="roleId" label={text.role} />
          <SelectField
            name="format"
            label={text.format}
            options={{ xlsx: listText.xlsx, csv: listText.csv }}
          />
          <SelectField
            name="language"
            label={text.language}
            options={{ en: both('English', 'อังกฤษ'), th: both('Thai', 'ไทย') }}
          />
        </>
      )}
      <SelectField name="cadence" label={text.cadence} options={cadences} />
      <TextField name="time" label={text.time} inputMode="decimal" />
      {values.cadence === 'weekly' && <SelectField name="weekday" label={text.weekday} options={weekdays} />}
      {values.cadence === 'monthly' && (
        <NumberField name="monthDay" label={text.monthDay} hint={t(text.monthDayHint)} />
      )}
      <SelectField
        name="period"
        label={text.period}
        hint={t(exporting ? text.periodHint : text.cutOffHint)}
        options={relativePeriods}
      />
      {timed && (
        <div className="grid gap-1.5 rounded-md bg-muted px-3 py-2 sm:col-span-2">
          <h2 className="font-medium">{t(text.nextRuns)}</h2>
          <NextRuns schedule={timed} first={runAfter(timed, now)} />
        </div>
      )}
    </div>
  );
}
