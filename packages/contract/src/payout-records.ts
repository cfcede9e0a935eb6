import * as z from 'zod';
import type { Failure } from './core/errors';
import { instant, oneOf } from './core/fields';
import { personal } from './core/personal';
import {
  accountChanges,
  bankLayouts,
  batchStates,
  batchSteps,
  exceptionReasons,
  findingKinds,
  itemStates,
  resolutions,
} from './payout-states';

const optional = z.string().nullable();
const failure = z.custom<Failure>().nullable();
const sum = z.object({ count: z.number(), total: z.string() });
export type PayoutSum = z.infer<typeof sum>;

export const batch = sum.extend({
  id: z.string(),
  reference: z.string(),
  layout: oneOf(bankLayouts),
  state: oneOf(batchStates),
  next: oneOf(batchSteps).nullable(),
  cutOff: instant,
  createdAt: instant,
  maker: z.string(),
  approver: optional,
  approvedAt: instant.nullable(),
  effectiveDay: optional,
  fileId: optional,
  bankReference: optional,
  settledBy: optional,
  settledAt: instant.nullable(),
});
export type PayoutBatch = z.infer<typeof batch>;

export const batchDetail = batch.extend({
  revision: z.number(),
  /** Whether the caller prepared it. */
  mine: z.boolean(),
  items: z.partialRecord(oneOf(itemStates), sum),
  accounts: z.record(oneOf(accountChanges), z.number()),
  /** Why the work stopped, or why the file was not released. */
  failure,
  /** Only while no bytes have come from upstream. */
  mayExportAgain: z.boolean(),
});
export type PayoutBatchDetail = z.infer<typeof batchDetail>;

const account = {
  supplierId: optional,
  supplier: optional,
  bank: optional,
  accountNumber: personal.digits,
  accountName: optional,
};
export const payee = sum.extend({
  id: z.string(),
  ...account,
  accountChange: oneOf(accountChanges),
  previousAccount: optional,
});
export type PayoutPayee = z.infer<typeof payee>;

const ofTransaction = z.object({
  id: z.string(),
  transactionNo: optional,
  orderNo: optional,
  supplier: optional,
  startedAt: instant,
  amount: z.string(),
});
export const finding = ofTransaction.extend({ kind: oneOf(findingKinds) });
export type PayoutFinding = z.infer<typeof finding>;

export const item = ofTransaction.extend({
  ...account,
  transactionId: z.string(),
  batchId: optional,
  state: oneOf(itemStates),
  reason: oneOf(exceptionReasons).nullable(),
  note: optional,
  proposal: oneOf(resolutions).nullable(),
  proposedBy: optional,
});
export type PayoutItem = z.infer<typeof item>;

export const hold = z.object({
  id: z.string(),
  supplier: optional,
  note: z.string(),
  heldBy: z.string(),
  createdAt: instant,
});
export type PayoutHold = z.infer<typeof hold>;

export const summary = z.object({
  enabled: z.boolean(),
  /** After a restore, until it has been reconciled and an approver lifts it. */
  frozen: z.boolean(),
  mayThaw: z.boolean(),
  paid: sum,
  open: sum,
  exceptions: sum,
  reasons: z.partialRecord(oneOf(exceptionReasons), sum),
  proposals: z.number(),
  findings: z.partialRecord(oneOf(findingKinds), sum),
  reconciliation: z.object({ finishedAt: instant, checked: z.number(), failure }).nullable(),
});
export type PayoutSummary = z.infer<typeof summary>;
