import { type Column, imports, stock, type StockItem, stockStatuses } from '@talad/contract';
import { PackagePlus } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { LeaveGuard } from '@/kit/form/unsaved-guard';
import { formatValue } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { recordLink } from '@/kit/route';
import { useCan } from '@/kit/session';
import { translate, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { cn } from '@/kit/ui/cn';
import { Input, NativeSelect } from '@/kit/ui/input';
import { Thumbnail } from '@/kit/ui/thumbnail';
import { words } from '@/kit/words';
import { ImportButton } from '../imports/import-button';
import { ProductFilters } from '../products/product-filters';
import { stockPaths } from './paths';
import { text } from './text';
import { readTyped } from './typed-amounts';
import { type Draft, errorsIn, type StockEdits, type StockField, useStockEdits } from './use-stock-edits';

const columnOf = (field: string): Column => stock.list.columns[field] as Column;

export function StockTable({ supplierId }: { supplierId: string }): ReactElement {
  const t = useText();
  const editable = useCan()(stock.save);
  const edits = useStockEdits(supplierId);
  const cell = (field: StockField) => (row: StockItem) => <Editor row={row} field={field} edits={edits} />;
  const troubles = edits.changed
    .map((draft) => [draft, troublesOf(draft)] as const)
    .filter(([, trouble]) => trouble);
  return (
    <>
      {editable && <Toolbar supplierId={supplierId} edits={edits} />}
      <DataTable
        operation={stock.list}
        fixed={{ supplierId }}
        filters={<ProductFilters />}
        emptyHint={text.empty}
        cells={{
          name: ({ name, imageUrl }) => (
            <span className="flex items-center gap-2.5 font-medium">
              <Thumbnail url={imageUrl} />
              {name || t(text.unknownProduct)}
            </span>
          ),
          ...(editable && {
            status: cell('status'),
            quantity: cell('quantity'),
            unitPrice: cell('unitPrice'),
          }),
        }}
      />
      {troubles.length > 0 && (
        <Alert>
          <ul tabIndex={0} className="max-h-24 overflow-y-auto">
            {troubles.map(([{ id, name }, trouble]) => (
              <li key={id}>
                <b className="font-medium">{name}</b>: {trouble}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      <LeaveGuard dirty={edits.changed.length > 0} scope={['id', 'tab']} />
    </>
  );
}

function troublesOf(draft: Draft): string {
  const conflicts = draft.failure?.conflicts?.map(({ field, theirs }) =>
    translate(text.nowIs, {
      field: translate(columnOf(field).label),
      value: formatValue(theirs, columnOf(field)) as string,
    }),
  );
  return [...errorsIn(draft), draft.failure && explain(draft.failure), ...(conflicts ?? [])]
    .filter(Boolean)
    .join(' ');
}

function Toolbar({ supplierId, edits }: { supplierId: string; edits: StockEdits }): ReactElement {
  const t = useText();
  const count = edits.changed.length;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p role="status" className={cn('mr-auto', count > 0 ? 'font-medium' : 'text-muted-foreground')}>
        {count > 0 ? t(text.changed, { count }) : t(text.keys)}
      </p>
      {count > 0 ? (
        <>
          <Button variant="outline" onClick={edits.discard}>
            {t(text.discard)}
          </Button>
          <Button busy={edits.saving} onClick={edits.save}>
            {t(words.save)}
          </Button>
        </>
      ) : (
        <>
          <ImportButton operation={imports.previewStock} to={recordLink(stockPaths.import, supplierId)} />
          <Button asChild variant="outline">
            <Link to={recordLink(stockPaths.assign, supplierId)}>
              <PackagePlus />
              {t(text.assign)}
            </Link>
          </Button>
        </>
      )}
    </div>
  );
}

function Editor({
  row,
  field,
  edits,
}: {
  row: StockItem;
  field: StockField;
  edits: StockEdits;
}): ReactElement {
  const t = useText();
  const cell = edits.drafts.get(row.id)?.cells[field];
  const read = cell && readTyped(field, cell.typed);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const { key, ctrlKey, metaKey, shiftKey, currentTarget } = event;
    const arrow = field !== 'status' && (key === 'ArrowUp' || key === 'ArrowDown');
    if (key !== 'Enter' && key !== 'Escape' && !arrow) return;
    event.preventDefault();
    if (key === 'Escape') return edits.type(row, field);
    if (key === 'Enter' && (ctrlKey || metaKey)) return edits.save();
    const line = currentTarget.closest('tr');
    const next = key === 'ArrowUp' || shiftKey ? line?.previousElementSibling : line?.nextElementSibling;
    next?.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  };
  const control = {
    name: field,
    'aria-label': t(text.cell, { field: t(columnOf(field).label), name: row.name }),
    'aria-invalid': Boolean(read?.error),
    value: cell?.typed ?? row[field],
    onChange: ({ target }: { target: { value: string } }) => edits.type(row, field, target.value),
    onKeyDown,
  };
  const look = cn(
    'h-7 w-28 shadow-none',
    cell && read?.value !== cell.from ? 'border-primary bg-accent' : 'border-border bg-transparent',
  );
  if (field !== 'status') {
    return (
      <Input
        {...control}
        inputMode="decimal"
        autoComplete="off"
        onFocus={({ target }) => target.select()}
        className={cn(look, 'text-right')}
      />
    );
  }
  return (
    <NativeSelect
      {...control}
      className={cn(look, '*:bg-card', control.value !== 'active' && 'text-muted-foreground')}
    >
      {!(row.status in stockStatuses) && <option>{row.status}</option>}
      {Object.entries(stockStatuses).map(([value, label]) => (
        <option key={value} value={value}>
          {t(label)}
        </option>
      ))}
    </NativeSelect>
  );
}
