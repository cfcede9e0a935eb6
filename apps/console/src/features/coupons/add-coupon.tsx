import { type Coupon, couponFields, coupons, couponTypes } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useApi } from '@/kit/api/queries';
import { SelectField } from '@/kit/form/choice-fields';
import { PageForm } from '@/kit/form/record-forms';
import { NumberField, TextField } from '@/kit/form/text-field';
import { labelsOf } from '@/kit/list/labels';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { PeriodFields } from '@/kit/period';
import { useRecordId } from '@/kit/route';
import { useText } from '@/kit/text';
import { couponInWords } from './in-words';
import { couponPaths } from './paths';
import { text } from './text';

const labels = labelsOf(coupons.list);
const amount = { inputMode: 'decimal', className: 'text-right tabular-nums' } as const;

/** With `?id=`, it starts as a copy of that coupon. */
export default function AddCoupon(): ReactElement {
  const id = useRecordId();
  const original = useApi(coupons.get, { id }, { enabled: Boolean(id) });
  return (
    <Page title={text.add} back={couponPaths.list}>
      {id ? <Loaded query={original}>{(coupon) => <CouponForm original={coupon} />}</Loaded> : <CouponForm />}
    </Page>
  );
}

function CouponForm({ original }: { original?: Coupon }): ReactElement {
  const [today] = useState(() => bangkokDay(Date.now()));
  return (
    <PageForm
      operation={coupons.create}
      initial={{
        name: original?.name ?? '',
        type: original?.type ?? 'product',
        discount: original?.discount ?? '',
        minSpend: original?.minSpend ?? '0',
        limit: original?.limit ?? null,
        limitPerShop: original?.limitPerShop ?? 1,
        start: original?.start ?? today,
        end: original?.end ?? '',
      }}
      list={couponPaths.list}
      messages={{ success: text.added, failure: text.addFailed }}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="name" label={labels.name} autoFocus />
        <SelectField name="type" label={labels.type} options={couponTypes} />
        <TextField name="discount" label={labels.discount} hint={<Hint name="baht" />} {...amount} />
        <TextField name="minSpend" label={labels.minSpend} hint={<Hint name="noMinimum" />} {...amount} />
        <NumberField name="limit" label={labels.limit} />
        <NumberField name="limitPerShop" label={labels.limitPerShop} />
      </div>
      <PeriodFields />
      <InWords />
    </PageForm>
  );
}

function Hint({ name }: { name: 'baht' | 'noMinimum' }): string {
  return useText()(text[name]);
}

function InWords(): ReactElement {
  const t = useText();
  const { data } = couponFields.safeParse({ ...useWatch(), name: '-' });
  return (
    <output aria-label={t(text.inWords)} className="min-h-15 rounded-md bg-accent px-3 py-2">
      {data ? couponInWords(data) : <span className="text-muted-foreground">{t(text.incomplete)}</span>}
    </output>
  );
}
