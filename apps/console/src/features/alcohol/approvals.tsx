import {
  alcohol,
  type AlcoholRequest,
  alcoholStatuses,
  type BusinessKind,
  type Column,
  type Page as Rows,
} from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { queryClient, useLookup } from '@/kit/api/queries';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { RowButton } from '@/kit/list/rows';
import { Page } from '@/kit/page/page';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { kinds } from '../suppliers/kinds';
import { text as businessText } from '../suppliers/text';
import { DecideSeveral, Review, StatusBadge } from './review';
import { text } from './text';

export const SupplierApprovals = (): ReactElement => <Approvals kind="supplier" />;
export const GroceryApprovals = (): ReactElement => <Approvals kind="grocery" />;

function Approvals({ kind }: { kind: BusinessKind }): ReactElement {
  const t = useText();
  const { list } = alcohol[kind];
  const [dialog, setDialog] = useState<ReactElement>();
  const close = (): void => setDialog(undefined);
  const review = (request: AlcoholRequest): void => {
    // The page as it is now, so that next and previous hold still while decided rows leave the list.
    const shown = queryClient.getQueriesData<Rows<AlcoholRequest>>({
      queryKey: [list.path],
      type: 'active',
    })[0]?.[1];
    const requests = shown?.items.includes(request) ? shown.items : [request];
    setDialog(<Review kind={kind} requests={requests} first={requests.indexOf(request)} onClose={close} />);
  };
  return (
    <Page title={list.title}>
      <DataTable
        operation={list}
        filters={
          <>
            <SearchFilter label={businessText.search} />
            <PickerFilter
              name="businessTypeCode"
              label={businessText.businessType}
              options={useLookup(kinds[kind].businessTypes)}
            />
            <SelectFilter
              name="status"
              label={(list.columns.status as Column).label}
              options={alcoholStatuses}
            />
          </>
        }
        cells={{
          name: (request) => (
            <RowButton onClick={() => review(request)}>
              <span className="block truncate font-medium max-sm:max-w-44">{request.name}</span>
            </RowButton>
          ),
          status: ({ status }) => <StatusBadge status={status} />,
        }}
        bulk={({ rows, clear }) => (
          <Button
            size="sm"
            onClick={() =>
              setDialog(<DecideSeveral kind={kind} requests={rows} onDecided={clear} onClose={close} />)
            }
          >
            {t(text.decide)}
          </Button>
        )}
      />
      {dialog}
    </Page>
  );
}
