import * as z from 'zod';

/** Fields of the settings file for the index and its reports. */
export const ledgerValues = {
  /** How often the index reads upstream again. */
  index: z
    .strictObject({
      /** Stops the periodic passes, to spare a struggling upstream. Whatever reads the index says how old it is. */
      paused: z.boolean().default(false),
      todayMinutes: z.number().min(0).default(2),
      /** For the last `recentDays` of orders and transactions, whose states still change. */
      recentMinutes: z.number().min(0).default(30),
      recentDays: z.int().min(1).max(90).default(7),
      fullHours: z.number().min(0).default(24),
    })
    .prefault({}),
  /** Assumed: the statuses of transactions that came to nothing, which reports leave out. */
  uncountedStatuses: z.array(z.string()).default(['PENDING', 'REFUNDED']),
};
