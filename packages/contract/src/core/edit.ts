import * as z from 'zod';

/** The edited fields as the person found them, and as they want them. Other fields are left alone. */
export interface Edit<Values> {
  from: Partial<Record<keyof Values, unknown>>;
  to: Partial<Values>;
}

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const startingValues = z.record(z.string().max(64), z.union([scalar, z.array(scalar)]));

type EditSchema<Shape extends z.ZodRawShape> = z.ZodObject<{
  id: z.ZodType<string, string>;
  from: typeof startingValues;
  to: z.ZodObject<{ [Field in keyof Shape]: z.ZodOptional<Shape[Field]> }>;
}>;

export function editOf<Shape extends z.ZodRawShape>(
  id: z.ZodType<string, string>,
  fields: z.ZodObject<Shape>,
): EditSchema<Shape> {
  // A default would turn a field that was not edited into one that was.
  const optional = Object.entries(fields.shape).map(([name, field]) => [
    name,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  const to = z.strictObject(Object.fromEntries(optional));
  return z.strictObject({ id, from: startingValues, to }).superRefine((edit, context) => {
    for (const field of Object.keys(edit.to).filter((name) => !(name in edit.from))) {
      context.addIssue({ code: 'custom', path: ['from', field], message: 'required' });
    }
  }) as unknown as EditSchema<Shape>;
}

export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

export function editBetween<Values extends object>(before: Values, after: Values): Edit<Values> {
  const fields = (Object.keys(after) as (keyof Values)[]).filter(
    (field) => !sameValue(before[field], after[field]),
  );
  const pick = (values: Values): Partial<Values> =>
    Object.fromEntries(fields.map((field) => [field, values[field] ?? null])) as Partial<Values>;
  return { from: pick(before), to: pick(after) };
}
