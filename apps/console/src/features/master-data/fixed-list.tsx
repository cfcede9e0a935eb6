import type { ListOperation } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { Page } from '@/kit/page/page';
import { defineText } from '@/kit/text';

const text = defineText('fixedList', { search: ['Search by name or code', 'ค้นหาจากชื่อหรือรหัส'] });

export function FixedList({ operation }: { operation: ListOperation }): ReactElement {
  return (
    <Page title={operation.title}>
      <DataTable operation={operation} filters={<SearchFilter label={text.search} />} />
    </Page>
  );
}
