import {
  assignments,
  type BusinessOption,
  failureOf,
  products,
  type RawInput,
  suppliers,
} from '@talad/contract';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { explain } from '@/kit/api/client';
import { useApi } from '@/kit/api/queries';
import { useAction } from '@/kit/api/use-action';
import { DataTable } from '@/kit/list/data-table';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { useRecordId } from '@/kit/route';
import { type Phrase, useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Card } from '@/kit/ui/card';
import { Input } from '@/kit/ui/input';
import { FileButton, useSheetUpload } from '../imports/sheet-upload';
import { useOpenBatch } from '../jobs/paths';
import { ProductFilters } from '../products/product-filters';
import { readTyped } from '../stock/typed-amounts';
import { Permitted } from '../suppliers/addressed-business';
import { BusinessesPicker } from '../suppliers/business-picker';
import { text } from './text';

/** Kept in the browser's history, for coming back from a preview. */
interface Choices {
  picked: BusinessOption[] | undefined;
  amounts: Record<'quantity' | 'unitPrice', string>;
}

export default function AssignProducts(): ReactElement {
  return (
    <Page title={text.title}>
      <Permitted operation={assignments.preview}>
        <Chooser />
      </Permitted>
    </Page>
  );
}

function Chooser(): ReactElement {
  const t = useText();
  const id = useRecordId();
  const { values, set } = useListQuery();
  const { q, categoryId, subCategoryId, page } = values;
  const earlier = useLocation().state as Partial<Choices> | null;
  const addressed = useApi(suppliers.options, { id }, { enabled: Boolean(id) }).data?.items;
  const [picked, setPicked] = useState(earlier?.picked);
  const [typed, setTyped] = useState(earlier?.amounts ?? { quantity: '', unitPrice: '' });
  /** What was last asked for. A file may bring its own quantities and prices. */
  const [tried, setTried] = useState<'list' | 'file'>();
  const preview = useAction(assignments.preview, { failure: text.previewFailed, refresh: false });
  const upload = useSheetUpload(assignments.previewFile);

  const chosen = picked ?? addressed ?? [];
  const supplierIds = chosen.map((supplier) => supplier.id);
  const read = {
    quantity: readTyped('quantity', typed.quantity),
    unitPrice: readTyped('unitPrice', typed.unitPrice),
  };
  const amounts = { quantity: read.quantity.value as number, unitPrice: read.unitPrice.value as string };
  const errorOf = (field: keyof typeof typed, source = tried): string | undefined =>
    source === 'list' || (source && typed[field]) ? read[field].error : undefined;
  const ready = (source: 'list' | 'file'): boolean => {
    setTried(source);
    set({ page }, { replace: true, state: { picked, amounts: typed } satisfies Choices });
    return chosen.length > 0 && !errorOf('quantity', source) && !errorOf('unitPrice', source);
  };
  const open = { onSuccess: useOpenBatch() };
  const previewOf = (wanted: RawInput<typeof assignments.preview>['products']): void => {
    if (ready('list')) preview.mutate({ supplierIds, products: wanted, ...amounts }, open);
  };
  const error = tried === 'file' ? upload.error : preview.error;

  return (
    <>
      <Card className="grid shrink-0 items-start gap-3 p-3 sm:grid-cols-[1fr_9rem_9rem]">
        <Labelled
          label={text.suppliers}
          error={tried && chosen.length === 0 ? t(text.noSupplier) : undefined}
        >
          {(control) => (
            <BusinessesPicker
              {...control}
              aria-label={t(text.suppliers)}
              kind="supplier"
              value={chosen}
              onChange={setPicked}
            />
          )}
        </Labelled>
        {(['quantity', 'unitPrice'] as const).map((field) => (
          <Labelled key={field} label={text[field]} error={errorOf(field)}>
            {(control) => (
              <Input
                {...control}
                inputMode="decimal"
                placeholder="100"
                className="text-right tabular-nums"
                value={typed[field]}
                onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
              />
            )}
          </Labelled>
        ))}
        <div className="col-span-full flex flex-wrap items-center gap-2">
          <p className="min-w-60 flex-1 text-muted-foreground">{t(text.how)}</p>
          <FileButton
            variant="outline"
            label={text.fromFile}
            busy={upload.isPending}
            mayOpen={() => ready('file')}
            onFile={(file) =>
              upload.mutate({ file, input: { supplierIds: supplierIds.join(), ...amounts } }, open)
            }
          />
          <Button
            variant="outline"
            busy={preview.isPending}
            onClick={() => previewOf({ q, categoryId, subCategoryId })}
          >
            {t(text.matching)}
          </Button>
        </div>
      </Card>
      {error && <Alert>{explain(failureOf(error))}</Alert>}
      <DataTable
        operation={products.list}
        // Only the filters that "all that match" honours may narrow the list.
        fixed={{ barcode: '' }}
        filters={<ProductFilters />}
        bulk={({ rows }) => (
          <Button
            size="sm"
            busy={preview.isPending}
            onClick={() => previewOf(rows.map((row) => ({ id: row.id, name: row.name })))}
          >
            {t(text.ticked)}
          </Button>
        )}
      />
    </>
  );
}

function Labelled({
  label,
  error,
  children,
}: {
  label: Phrase;
  error?: string;
  children: (control: { id: string; 'aria-invalid': boolean; 'aria-describedby': string }) => ReactNode;
}): ReactElement {
  const t = useText();
  const id = useId();
  return (
    <div className="grid min-w-0 gap-1.5">
      <label htmlFor={id} className="font-medium">
        {t(label)}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error` })}
      <p id={`${id}-error`} role="alert" className="text-xs text-destructive empty:hidden">
        {error}
      </p>
    </div>
  );
}
