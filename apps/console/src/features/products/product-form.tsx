import {
  barcodeCheckDigit,
  brands,
  type Failure,
  isProblem,
  type LookupItem,
  type Operation,
  productFields,
  products,
} from '@talad/contract';
import { type ReactElement, useState } from 'react';
import { type FieldValues, useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { useApi, useLookup } from '@/kit/api/queries';
import { usePaused } from '@/kit/api/use-paused';
import { PickerField } from '@/kit/form/choice-fields';
import type { FormProps } from '@/kit/form/form';
import { ImageField } from '@/kit/form/image-field';
import { PageForm } from '@/kit/form/record-forms';
import { NumberField, TextAreaField, TextField } from '@/kit/form/text-field';
import { SAVED } from '@/kit/form/unsaved-guard';
import { lastAddressOf } from '@/kit/list/use-list-query';
import { useText } from '@/kit/text';
import { BrokenChain } from './chains';
import { productPaths } from './paths';
import { chainMessages, text } from './text';

/** With an id it edits that product, and without one it adds a product. */
export function ProductForm<Op extends Operation, Values extends FieldValues>({
  id,
  onError,
  ...form
}: Pick<FormProps<Op, Values>, 'operation' | 'initial' | 'toInput' | 'onError'> & {
  id?: string;
}): ReactElement {
  const [broken, setBroken] = useState<Failure>();
  const kind = id ? 'update' : 'create';
  const afterSaving = id ? lastAddressOf(productPaths.list) : productPaths.list;
  return (
    <PageForm
      {...form}
      list={productPaths.list}
      afterSaving={afterSaving}
      messages={chainMessages(kind)}
      onError={(error) => {
        if (!isProblem(error, 'product-incomplete')) return onError?.(error);
        setBroken(error.failure);
        return true;
      }}
    >
      <ProductInputs id={id} />
      {broken && (
        <Broken kind={kind} failure={broken} list={afterSaving} onDiscarded={() => setBroken(undefined)} />
      )}
    </PageForm>
  );
}

function Broken({
  list,
  ...chain
}: {
  kind: 'create' | 'update';
  failure: Failure;
  list: string;
  onDiscarded: () => void;
}): ReactElement {
  const navigate = useNavigate();
  return (
    <BrokenChain
      {...chain}
      name={useWatch({ name: 'name' })}
      onLeave={() => void navigate(list, { state: SAVED })}
    />
  );
}

/** An inactive one is offered only to the product that already has it. */
function offered(items: LookupItem[], current: unknown): LookupItem[] {
  return items.filter((item) => item.active !== false || item.id === current);
}

function ProductInputs({ id }: { id?: string }): ReactElement {
  const { setValue, formState } = useFormContext();
  const { defaultValues: first, isSubmitted } = formState;
  const categoryId = useWatch({ name: 'categoryId' });
  const subCategories = useLookup('sub-categories').filter((item) => item.parentId === categoryId);
  return (
    <>
      <TextField name="name" label={text.name} autoFocus />
      <div className="grid gap-4 sm:grid-cols-2">
        <PickerField
          name="categoryId"
          label={text.category}
          options={offered(useLookup('categories'), first?.categoryId)}
          onPicked={(picked) =>
            picked !== categoryId &&
            setValue('subCategoryId', null, { shouldDirty: true, shouldValidate: isSubmitted })
          }
        />
        <PickerField
          name="subCategoryId"
          label={text.subCategory}
          options={offered(subCategories, first?.subCategoryId)}
          disabled={!categoryId}
        />
        <PickerField name="brandId" label={text.brand} optional options={useLookup('brands')} />
        <BarcodeField id={id} />
      </div>
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-5">
        <PickerField name="unitId" label={text.unit} options={useLookup('units')} />
        <NumberField name="measure" label={text.measure} />
        <NumberField name="width" label={text.width} optional />
        <NumberField name="length" label={text.length} optional />
        <NumberField name="height" label={text.height} optional />
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="summary" label={text.summary} optional />
        <TextAreaField name="description" label={text.description} optional rows={2} />
      </div>
      <ImageField name="imageUrl" label={text.image} optional operation={brands.uploadImage} />
    </>
  );
}

/** Warns, and never refuses: shops do print codes that break the rules, and share one between packs. */
function BarcodeField({ id }: { id?: string }): ReactElement {
  const t = useText();
  const barcode = productFields.shape.barcode.safeParse(usePaused(useWatch({ name: 'barcode' }))).data ?? '';
  const sharing = useApi(
    products.list,
    { barcode, pageSize: 2 },
    { enabled: barcode !== '', meta: { quiet: true } },
  );
  const twin = sharing.data?.items.find((product) => product.id !== id);
  const digit = barcodeCheckDigit(barcode);
  const warnings = [
    digit && !barcode.endsWith(digit) && t(text.checkDigit, { digit }),
    twin && t(text.duplicate, { name: twin.name }),
    sharing.isError && t(text.unchecked),
  ].filter(Boolean);
  return (
    <TextField
      name="barcode"
      label={text.barcode}
      optional
      spellCheck={false}
      // A scanner ends with Enter, which would save a form that is half filled in.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      hint={
        warnings.length > 0 && (
          <span role="status" className="text-warning">
            {warnings.join(' ')}
          </span>
        )
      }
    />
  );
}
