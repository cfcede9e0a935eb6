import { type CursorPage, isProblem, type ListOperation, type Page, type RowOf } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import { Inbox, SearchX, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useApi } from '../api/queries';
import { LoadError, Notice, RetryButton, Skeleton } from '../page/states';
import { type Phrase, useText } from '../text';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { SavedViews } from '../views/saved-views';
import { ColumnChooser } from './column-chooser';
import { ExportButton } from './export-button';
import { copyDate, OutageNotice, untilLive } from './outage';
import { Pager } from './pager';
import { FRESH_MS, inputFrom } from './prefetch-list';
import { type Row, Rows, type RowViews } from './rows';
import { text } from './text';
import { useListQuery } from './use-list-query';
import { useListTable } from './use-list-table';
import { useNextPage } from './use-next-page';
import { type Selection, useSelection } from './use-selection';

interface DataTableProps<List extends ListOperation> extends RowViews<RowOf<List>> {
  operation: List;
  /** Filter boxes. Each keeps its own value in the address. */
  filters?: ReactNode;
  /** Filters that the screen sets and the user cannot change. */
  fixed?: Record<string, string>;
  /** How rows come to be here, shown while there are none. */
  emptyHint?: Phrase;
  /** Makes rows selectable, and gives what can be done with those that are. */
  bulk?: (selection: Selection<RowOf<List>>) => ReactNode;
  /** Keeps rows ticked from one search to the next. The action must then name them all. */
  gathers?: boolean;
}

const NO_ROWS: Row[] = [];

/** A list operation as a table. Its columns, sorting, paging and export come from the contract. */
export function DataTable<List extends ListOperation>({
  operation,
  filters,
  fixed,
  emptyHint,
  bulk,
  gathers,
  ...views
}: DataTableProps<List>): ReactElement {
  const t = useText();
  const { values, set } = useListQuery();
  const given = inputFrom(operation, values);
  const { page: _page, cursor: _cursor, pageSize: _size, sort, ...chosen } = given;
  const query = useApi(
    operation as ListOperation,
    { ...given, ...fixed },
    { placeholderData: keepPreviousData, staleTime: FRESH_MS, refetchInterval: untilLive },
  );
  const result = query.isError ? undefined : (query.data as Page<Row> | CursorPage<Row> | undefined);
  const asOf = copyDate(result);
  const prefetch = useNextPage(
    operation,
    { ...given, ...fixed },
    query.isPlaceholderData ? undefined : result,
  );
  const table = useListTable(operation, result?.items ?? NO_ROWS);
  const selection = useSelection({ ...(!gathers && chosen), ...fixed });

  const filtered = Object.keys(chosen).length > 0;
  const clear = (
    <Button
      variant="ghost"
      onClick={() => set(Object.fromEntries(Object.keys(given).map((name) => [name, undefined])))}
    >
      <X />
      {t(text.clearFilters)}
    </Button>
  );
  if (isProblem(query.error, 'forbidden'))
    return (
      <Card>
        <LoadError error={query.error} action={null} />
      </Card>
    );

  return (
    <Card className="flex min-h-64 flex-col overflow-hidden">
      <div className="flex items-start gap-2 border-b p-2.5 max-sm:flex-col">
        <div role="search" className="flex flex-1 flex-wrap items-center gap-2 max-sm:w-full">
          {filters}
          {filtered && clear}
        </div>
        <div className="flex gap-2">
          <SavedViews operation={operation} table={table} filters={{ ...chosen, sort }} fixed={fixed} />
          <ColumnChooser operation={operation} table={table} />
          {!asOf && (
            <ExportButton
              operation={operation}
              filters={{ ...chosen, ...fixed, sort }}
              shownColumns={table.getVisibleLeafColumns().map((column) => column.id)}
            />
          )}
        </div>
      </div>
      {asOf && <OutageNotice asOf={asOf} />}
      {!asOf && bulk && selection.rows.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 border-b bg-accent px-3 py-1.5">
          <span role="status" className="font-medium">
            {t(text.selected, { count: selection.rows.length })}
          </span>
          <Button variant="link" className="mr-auto" onClick={selection.clear}>
            {t(text.clearSelection)}
          </Button>
          {bulk(selection as unknown as Selection<RowOf<List>>)}
        </div>
      )}
      {query.isPending && <Skeleton lines={8} />}
      {query.isError && (
        <LoadError
          error={query.error}
          action={isProblem(query.error, 'invalid-input') ? clear : <RetryButton query={query} />}
        />
      )}
      {result?.items.length === 0 && (
        <Notice icon={filtered ? SearchX : Inbox} title={t(filtered ? text.noMatch : text.empty)}>
          {!filtered && emptyHint && t(emptyHint)}
        </Notice>
      )}
      {result && result.items.length > 0 && (
        <Rows
          operation={operation}
          selection={asOf ? undefined : bulk && selection}
          table={table}
          stale={query.isPlaceholderData}
          {...(views as RowViews<Row>)}
          actions={asOf ? undefined : (views as RowViews<Row>).actions}
        />
      )}
      {result && (
        <div className="mt-auto" onPointerEnter={prefetch} onFocus={prefetch}>
          <Pager result={result} stale={query.isPlaceholderData} />
        </div>
      )}
    </Card>
  );
}
