import type { Column, ListOperation } from '@talad/contract';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useText } from '../text';
import { cn } from '../ui/cn';
import { words } from '../words';
import { formatValue, isNumeric } from './cell';
import { text } from './text';
import type { ListTable, Row } from './use-list-table';
import type { Selection } from './use-selection';

export type { Row };

/** How a screen shows its rows, where the columns' kinds are not enough. */
export interface RowViews<Item> {
  cells?: { [Name in keyof Item]?: (row: Item) => ReactNode };
  actions?: (row: Item) => ReactNode;
}

const rowOpener = 'rounded-sm text-left font-medium hover:text-primary hover:underline';

/** The link that opens a row. A click anywhere else on the row follows it too. */
export function RowLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link data-opens-row to={to} className={rowOpener}>
      {children}
    </Link>
  );
}

export function RowButton({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactElement {
  return (
    <button
      data-opens-row
      type="button"
      onClick={onClick}
      className={cn(rowOpener, 'max-w-full truncate align-bottom font-normal')}
    >
      {children}
    </button>
  );
}

function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  // Not for a click on a control, in a dialog that the row opened, or that ends a selection of text.
  if (
    !currentTarget.contains(target as Node) ||
    (target as Element).closest('a, button, input, select, label') ||
    !getSelection()?.isCollapsed
  )
    return;
  currentTarget.querySelector<HTMLElement>('[data-opens-row]')?.click();
}

const sortIcons = { asc: ArrowUp, desc: ArrowDown, none: ChevronsUpDown };
const ariaSort = { asc: 'ascending', desc: 'descending', none: undefined } as const;

export function Rows({
  operation,
  table,
  stale,
  cells,
  actions,
  selection,
}: RowViews<Row> & {
  operation: ListOperation;
  table: ListTable;
  stale: boolean;
  selection?: Selection;
}): ReactElement {
  const t = useText();
  const { search } = useLocation();
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [search]);
  const columns = table
    .getVisibleLeafColumns()
    .map((column) => ({ column, facts: operation.columns[column.id] as Column }));
  const rows = table.getRowModel().rows.map((row) => row.original);
  const heading = 'sticky top-0 z-10 h-8 bg-muted px-3 text-left text-xs font-medium text-muted-foreground';

  return (
    <div
      ref={scroller}
      role="region"
      aria-label={t(operation.title)}
      aria-busy={stale}
      tabIndex={0}
      className="relative min-h-0 scroll-pt-8 overflow-auto -outline-offset-2"
    >
      <table
        className={cn(
          'w-full whitespace-nowrap tabular-nums transition-opacity',
          stale && 'opacity-60 delay-200',
        )}
      >
        <thead>
          <tr>
            {selection && (
              <th scope="col" className={cn(heading, 'w-px pr-0')}>
                <input
                  type="checkbox"
                  className="block"
                  aria-label={t(text.selectPage)}
                  checked={rows.every(selection.has)}
                  onChange={({ target }) => selection.set(rows, target.checked)}
                />
              </th>
            )}
            {columns.map(({ column, facts }) => {
              const order = column.getIsSorted() || 'none';
              const Icon = sortIcons[order];
              return (
                <th
                  key={column.id}
                  scope="col"
                  aria-sort={ariaSort[order]}
                  className={cn(heading, isNumeric(facts) && 'text-right', facts.kind === 'image' && 'w-px')}
                >
                  {column.getCanSort() ? (
                    <button
                      type="button"
                      className="inline-flex h-6 items-center gap-1 hover:text-foreground"
                      onClick={column.getToggleSortingHandler()}
                    >
                      {t(facts.label)}
                      <Icon className="size-3!" />
                    </button>
                  ) : (
                    t(facts.label)
                  )}
                </th>
              );
            })}
            {actions && (
              <th scope="col" className={cn(heading, 'w-px md:right-0')}>
                <span className="sr-only">{t(words.actions)}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.id}
              onClick={openRow}
              className="h-9.5 border-t bg-card hover:bg-[color-mix(in_oklab,var(--muted)_60%,var(--card))] has-data-opens-row:cursor-pointer"
            >
              {selection && (
                <td className="pl-3">
                  <input
                    type="checkbox"
                    className="block"
                    aria-label={t(text.selectRow, { name: (row.name as string | undefined) ?? row.id })}
                    checked={selection.has(row)}
                    onChange={({ target }) => selection.set([row], target.checked)}
                  />
                </td>
              )}
              {columns.map(({ column, facts }) => (
                <td
                  key={column.id}
                  className={cn('max-w-sm truncate px-3', isNumeric(facts) && 'text-right')}
                >
                  {cells?.[column.id]?.(row) ?? formatValue(row[column.id], facts)}
                </td>
              ))}
              {actions && (
                // Kept in sight when the columns scroll sideways.
                <td className="right-0 bg-inherit px-2 md:sticky">
                  <div className="flex justify-end gap-0.5">{actions(row)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
