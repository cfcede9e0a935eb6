import { compiled, fieldErrorsOf, type ImportColumn, type RowError } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type * as z from 'zod';
import type { ReadRow, SheetShape } from '../../core/sheets/read-sheet';
import { quoted } from '../../core/sheets/reading/table';

export function shapeOf<Field extends string>(
  columns: Record<Field, ImportColumn>,
  required: NoInfer<Field>[][],
): SheetShape<Field> {
  const entries = Object.entries<ImportColumn>(columns).map(([field, { label, also, kind }]) => [
    field,
    { headers: [label.en, label.th, ...also], kind },
  ]);
  return { columns: Object.fromEntries(entries), required };
}

/** Checks a row's values by the schema of the form for the same thing, and adds what is wrong to the row's errors. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  values: object,
  { cells, errors }: ReadRow<string>,
): z.output<Schema> | undefined {
  const parsed = compiled(schema).safeParse(values, { reportInput: true });
  if (parsed.success) return parsed.data;
  for (const error of fieldErrorsOf(parsed.error)) {
    // The schema's categoryId and roleIds are the file's category and roles.
    const field = error.field.replace(/Id(s?)$/, '$1');
    if (!errors.some((earlier) => earlier.field === field))
      errors.push({ ...error, field, value: cells[field] && quoted(cells[field]) });
  }
  return undefined;
}

/** Finds one of a short list by any of its names, or by its id. */
export function chooser<Choice extends { id: string }>(
  choices: Choice[],
  namesOf: (choice: Choice) => string[],
): (
  typed: string | undefined,
  field: string,
  errors: RowError[],
  among?: (choice: Choice) => boolean,
) => Choice | undefined {
  const byName = groupedBy(choices, (choice) => namesOf(choice).map(foldForMatching));
  const byId = groupedBy(choices, ({ id }) => [id]);
  return (typed, field, errors, among = () => true) => {
    if (!typed) return undefined;
    const matches = (byName.get(foldForMatching(typed)) ?? byId.get(typed) ?? []).filter(among);
    if (matches.length === 1) return matches[0];
    errors.push({
      code: matches.length > 1 ? 'ambiguous-choice' : 'unknown-choice',
      field,
      value: quoted(typed),
    });
    return undefined;
  };
}

export function groupedBy<Row>(rows: Row[], keysOf: (row: Row) => (string | null)[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) if (key && !groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

/** Gives a check that refuses a row if an earlier one had any of its keys. */
export function repeatCheck(): (
  row: Pick<ReadRow<string>, 'line' | 'errors'>,
  ...keys: (string | null | undefined)[]
) => void {
  const lines = new Map<string, number>();
  return ({ line, errors }, ...given) => {
    const keys = given.filter((key): key is string => Boolean(key));
    const earlier = keys.map((key) => lines.get(key)).find(Boolean);
    if (earlier) errors.push({ code: 'repeated-row', limit: earlier });
    else for (const key of keys) lines.set(key, line);
  };
}
