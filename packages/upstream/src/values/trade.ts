import * as z from 'zod';

const code = z.union([z.string().min(1), z.int()]);

/** Assumed values, as fields of the settings file. */
export const tradeValues = {
  /** Assumed: the codes of `ApprovedStatus`. */
  alcoholStatuses: z
    .strictObject({ pending: code, approved: code, refused: code })
    .default({ pending: 'PENDING', approved: 'APPROVED', refused: 'REJECTED' }),
  /** Assumed: the codes of `ProductStatus`. */
  stockStatuses: z
    .strictObject({ active: code, inactive: code })
    .default({ active: 'ACTIVE', inactive: 'INACTIVE' }),
  /** Assumed: the codes of a survey's `storetype`. */
  storeTypes: z.strictObject({ grocery: code, wholesale: code }).default({ grocery: 'GC', wholesale: 'WS' }),
  /** Assumed: the most products that one assignment call may carry. */
  largestAssignment: z.int().min(1).max(1000).default(250),
};
