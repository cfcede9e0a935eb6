import * as z from 'zod';

const kept = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema as generated code, for those that parse many rows. Not for the console, whose policy forbids that. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!kept.has(schema)) kept.set(schema, z.compile(schema));
  return kept.get(schema) as Schema;
}
