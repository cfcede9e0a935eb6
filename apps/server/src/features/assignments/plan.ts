import {
  type BatchKind,
  type Bilingual,
  both,
  describeFailure,
  describeRowErrors,
  type Failure,
  type RowState,
  labelsOf,
  type ProductFields,
  type RowError,
  type StockEdit,
  type StockFields,
  stockStatuses,
} from '@talad/contract';

/** What an item is, and at most one write. */
export interface Plan {
  supplier?: string;
  productId?: string;
  name?: string;
  barcode?: string | null;
  errors?: RowError[];
  add?: Omit<StockFields, 'status'>;
  edit?: StockEdit;
  create?: ProductFields;
}

export interface Item {
  position: number;
  state: RowState;
  supplierId: string | null;
  plan: Plan;
  sent?: boolean;
  failure?: Failure | null;
}

/** A planned item is to be sent if it has a write and no errors. */
export function planned(position: number, supplierId: string | null, plan: Plan): Item {
  const state = plan.errors?.length
    ? 'invalid'
    : (plan.add ?? plan.edit ?? plan.create)
      ? 'pending'
      : 'skipped';
  return { position, state, supplierId, plan };
}

const nothingToDo: Record<BatchKind, Bilingual> = {
  assignment: both('Already carried', 'มีสินค้านี้อยู่แล้ว'),
  'stock-import': both('No change', 'ไม่มีการเปลี่ยนแปลง'),
  'product-import': both('Already in the catalogue, and left as it is', 'มีในแคตตาล็อกแล้ว และไม่ถูกแก้ไข'),
};

function inBoth(write: (language: 'en' | 'th') => string): Bilingual {
  return both(write('en'), write('th'));
}

export function noteOn({ state, plan, failure }: Item, kind: BatchKind): Bilingual {
  const labels = labelsOf(kind === 'product-import' ? 'products' : 'stock');
  const { errors = [], add, edit } = plan;
  if (state === 'invalid') return describeRowErrors(errors, labels);
  if (state === 'skipped') return nothingToDo[add ? 'assignment' : kind];
  if (failure)
    return inBoth(
      (language) => describeFailure(failure, language) + (failure.detail ? ` (${failure.detail})` : ''),
    );
  if (add)
    return both(
      `Add ${add.quantity} at ฿${add.unitPrice}`,
      `เพิ่ม ${add.quantity} หน่วย ราคา ฿${add.unitPrice}`,
    );
  if (!edit) return both('New product', 'สินค้าใหม่');
  return inBoth((language) => {
    const shown = (value: unknown): string =>
      stockStatuses[value as StockFields['status']]?.[language] ?? String(value);
    return Object.entries(edit.to)
      .map(([field, value]) => `${labels[field]?.[language]} ${shown(edit.from[field])} → ${shown(value)}`)
      .join(', ');
  });
}
