import { type Change, isPersonal, type Operation, sameValue } from '@talad/contract';
import * as z from 'zod';

/** The fields that differ. A create has no `before`, and a delete no `after`. */
export function changesBetween(before: object | null, after: object | null): Change[] {
  const [from, to] = [{ ...before }, { ...after }] as Record<string, unknown>[];
  return Object.keys(after ?? before ?? {})
    .filter((field) => field !== 'id' && !sameValue(from?.[field], to?.[field]))
    .map((field) => ({ field, from: from?.[field] ?? null, to: to?.[field] ?? null }));
}

/** Masks a value wherever the operation's own reply would mask that field. */
export function maskedAsIn(operation: Operation | undefined, field: string, value: unknown): unknown {
  const schema: z.ZodType | undefined =
    operation?.reply instanceof z.ZodObject ? operation.reply.shape[field] : undefined;
  return schema && isPersonal(schema) ? schema.parse(value ?? null) : value;
}
