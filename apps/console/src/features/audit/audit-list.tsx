import { audit, auditActions, outcomes, recordLists } from '@talad/contract';
import { compareThai } from '@talad/thai';
import type { ReactElement } from 'react';
import { AuditTable } from '@/kit/audit/audit-table';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { SearchFilter, SelectFilter, TextFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { Page } from '@/kit/page/page';
import { defineText, useText } from '@/kit/text';
import { words } from '@/kit/words';
import { VerifyButton } from './verify-button';

const text = defineText('audit', {
  search: ['Search by record name', 'ค้นหาจากชื่อรายการ'],
  actor: ['Username', 'ชื่อผู้ใช้'],
  action: ['Action', 'การกระทำ'],
  recordType: ['Record', 'ประเภทรายการ'],
  recordId: ['Record id', 'รหัสรายการ'],
  outcome: ['Outcome', 'ผลลัพธ์'],
});

export default function AuditList(): ReactElement {
  const t = useText();
  const actions = [...auditActions]
    .map(([id, action]) => ({ id, name: t(action).replace(/^./, (first) => first.toUpperCase()) }))
    .sort((a, b) => compareThai(a.name, b.name));
  const recordTypes = [...recordLists]
    .map(([id, { title }]) => ({ id, name: t(title) }))
    .sort((a, b) => compareThai(a.name, b.name));
  return (
    <Page title={audit.list.title} actions={<VerifyButton />}>
      <AuditTable
        filters={
          <>
            <SearchFilter label={text.search} />
            <TextFilter name="actor" label={text.actor} />
            <PickerFilter name="action" label={text.action} options={actions} />
            <PickerFilter name="recordType" label={text.recordType} options={recordTypes} />
            <SelectFilter name="outcome" label={text.outcome} options={outcomes} />
            <DayRangeFilter />
            <TextFilter name="recordId" label={text.recordId} />
            <TextFilter name="requestId" label={words.requestId} />
          </>
        }
      />
    </Page>
  );
}
