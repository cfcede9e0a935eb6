import type { ListOperation } from '@talad/contract';
import {
  columnVisibilityFeature,
  functionalUpdate,
  type ReactTable,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import { setPreferences, usePreferences } from '../preferences';
import { useListQuery } from './use-list-query';

export type Row = { id: string } & Record<string, unknown>;

const features = tableFeatures({ columnVisibilityFeature, rowSortingFeature });
export type ListTable = ReactTable<typeof features, Row>;

/** The table's state: its sort is in the address and done by the server, and its columns are a preference. */
export function useListTable({ path, columns: declared }: ListOperation, data: Row[]): ListTable {
  const { values, set } = useListQuery();
  const preferred = usePreferences().columns;
  const chosen = preferred[path];
  const { sort } = values;

  const columns = useMemo(
    () =>
      Object.entries(declared).map(([id, { sortable }]) => ({
        id,
        accessorFn: (row: Row) => row[id],
        enableSorting: Boolean(sortable),
        sortDescFirst: false,
      })),
    [declared],
  );
  const columnVisibility = useMemo(
    () =>
      Object.fromEntries(Object.entries(declared).map(([id, { hidden }]) => [id, chosen?.[id] ?? !hidden])),
    [declared, chosen],
  );
  const sorting = useMemo(
    () => (sort ? [{ id: sort.replace('-', ''), desc: sort.startsWith('-') }] : []),
    [sort],
  );

  return useTable({
    features,
    columns,
    data,
    getRowId: (row) => row.id,
    manualSorting: true,
    enableMultiSort: false,
    state: { columnVisibility, sorting },
    onColumnVisibilityChange: (change) =>
      setPreferences({ columns: { ...preferred, [path]: functionalUpdate(change, columnVisibility) } }),
    onSortingChange(change) {
      const [first] = functionalUpdate(change, sorting);
      set({ sort: first && `${first.desc ? '-' : ''}${first.id}` });
    },
  });
}
