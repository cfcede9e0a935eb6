import { adverts } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { Page } from '@/kit/page/page';
import { SourceFilters, useSources } from './sources';
import { text } from './text';

export default function VisitList(): ReactElement {
  return (
    <Page title={adverts.visits.title}>
      <DataTable
        operation={adverts.visits}
        emptyHint={text.noVisits}
        filters={
          <>
            <SourceFilters />
            <DayRangeFilter />
          </>
        }
        cells={useSources().names}
      />
    </Page>
  );
}
