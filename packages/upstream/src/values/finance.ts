import * as z from 'zod';

const code = z.string().min(1);

/** Assumed values, as fields of the settings file. */
export const financeValues = {
  /** Assumed: each order state's code, in `Select` and in `OrderStatusCode`. */
  orderStatuses: z
    .strictObject({
      unpaid: code.default('WAIT_PAYMENT'),
      preparing: code.default('PREPARING'),
      shipping: code.default('SHIPPING'),
      delivered: code.default('DELIVERED'),
      cancelled: code.default('CANCELLED'),
    })
    .prefault({}),
  /** Giving this confirms its assumed values. Outside a trial, pay-out batches are off without it. */
  payouts: z
    .strictObject({
      /** Assumed: the status of a PO transaction that should be paid. */
      payableStatus: code,
      /** Assumed: the status that `withdraw` gives it. */
      withdrawnStatus: code,
      /** Assumed: the field that says how much to pay. */
      payableAmount: z.enum(['GrandtotalAmount', 'Amount']),
      debitAccount: z.string().regex(/^\d{10}$/, 'must be a KBank account of 10 digits'),
      payerName: z.string().min(1).max(50),
      feePayer: z.enum(['N', 'Y']).default('N'),
      /** The reconciliation looks at transactions from this day on. By default, that of the oldest one claimed. */
      goLive: z.iso.date().optional(),
    })
    .refine((given) => given.payableStatus !== given.withdrawnStatus, 'needs two different statuses')
    .optional(),
};

export type PayoutSettings = NonNullable<z.infer<typeof financeValues.payouts>>;

/** What holds for the sandbox. The account and the name are made up. */
export const sandboxPayouts: PayoutSettings = {
  payableStatus: 'READY',
  withdrawnStatus: 'WITHDRAWN',
  payableAmount: 'GrandtotalAmount',
  debitAccount: '0001234567',
  payerName: 'บริษัท ตลาดตัวอย่าง จำกัด',
  feePayer: 'N',
};
