import type { RowError } from '@talad/contract';
import { arabicDigits, foldForMatching } from '@talad/thai';
import { type Cell, type Grid, gridsOf, HEADER_WITHIN, isBlank, type Limits, SheetError } from './grid';
import { type DecimalMark, markShownBy, readingsOf } from './numbers';

export interface SheetShape<Field extends string> {
  /** A `number` is read as plain decimal text, and a `code` is an id or barcode. The first header names it in messages. */
  columns: Record<Field, { headers: string[]; kind?: 'number' | 'code' }>;
  /** The file must have a column from each of these groups. */
  required: Field[][];
  /** What a file of one column and no header holds. */
  headerless?: Field;
}

export interface ReadRow<Field extends string> {
  line: number;
  /** Empty cells, and those named in `errors`, are left out. */
  cells: Partial<Record<Field, string>>;
  errors: RowError[];
}

interface Header<Field> {
  index: number;
  places: [field: Field, column: number][];
}

const LONGEST_CELL = 10_000;
const FORMULA_ERROR = /^#(N\/A|NAME\?|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC)!)$/;

/** Finds the wanted columns in a file as people save it, and reads each row under them as it is asked for. */
export async function readTable<Field extends string>(
  bytes: Buffer,
  shape: SheetShape<Field>,
  limits: Limits,
): Promise<Iterable<ReadRow<Field>>> {
  if (bytes.length === 0) throw new SheetError('sheet-empty');
  const fields = new Map(
    (Object.keys(shape.columns) as Field[]).flatMap((field) =>
      shape.columns[field].headers.map((header) => [headerKey(header), field] as const),
    ),
  );
  const headerOf = (rows: Cell[][]): Header<Field> =>
    rows
      .slice(0, HEADER_WITHIN)
      .map((row, index) => ({
        index,
        places: row.flatMap((cell, column): Header<Field>['places'] => {
          const field = typeof cell === 'string' && fields.get(headerKey(cell));
          return field ? [[field, column]] : [];
        }),
      }))
      .reduce((best, row) => (row.places.length > best.places.length ? row : best), {
        index: -1,
        places: [],
      });

  const sheets = (await gridsOf(bytes, limits, (rows) => headerOf(rows).places.length))
    .map((grid) => ({ grid, header: headerOf(grid.rows) }))
    .filter(({ grid, header }) => grid.rows.some((row, index) => index > header.index && !row.every(isBlank)))
    .sort((a, b) => b.header.places.length - a.header.places.length);
  if (!sheets[0]) throw new SheetError('sheet-empty');
  const lacking = ({ places }: Header<Field>): Field[] | undefined =>
    shape.required.find((group) => !places.some(([field]) => group.includes(field)));
  const usable = sheets.filter(({ header }) => !lacking(header));
  if (usable.length > 1) throw new SheetError('sheet-several');

  const { grid, header } = usable[0] ?? sheets[0];
  const nameOf = (field: Field): string => shape.columns[field].headers.slice(0, 2).join(' / ');
  if (shape.headerless && header.index < 0 && grid.rows.every((row) => row.slice(1).every(isBlank)))
    header.places.push([shape.headerless, 0]);
  const missing = lacking(header);
  if (missing) throw new SheetError('sheet-lacks-column', { columns: missing.map(nameOf).join(', ') });
  const twice = header.places.find(
    ([field], index) => header.places.findIndex(([other]) => other === field) < index,
  );
  if (twice) throw new SheetError('sheet-repeats-column', { column: nameOf(twice[0]) });
  return rowsUnder(header, grid, shape, limits);
}

/** Without case, spaces, punctuation or a unit in brackets. */
function headerKey(header: string): string {
  return foldForMatching(header.slice(0, 200)).replace(/\(.*\)|[^\p{L}\p{M}\d]/gu, '');
}

function* rowsUnder<Field extends string>(
  { index: top, places }: Header<Field>,
  { rows, separator }: Grid,
  { columns }: SheetShape<Field>,
  limits: Limits,
): Generator<ReadRow<Field>> {
  const header = rows[top] ?? [];
  const isData = (row: Cell[]): boolean =>
    !row.every(isBlank) && !places.every(([, column]) => row[column] === header[column] && top >= 0);
  const indexes = [...rows.keys()].filter((index) => index > top && isData(rows[index] as Cell[]));
  if (indexes.length > limits.rows) throw new SheetError('sheet-too-long', { limit: limits.rows });

  // 1,200 and 1.200 can each mean two things, so the file's other numbers decide.
  const marks = new Set<DecimalMark | undefined>();
  for (const [, column] of places.filter(([field]) => columns[field].kind === 'number')) {
    for (const cell of new Set(indexes.map((index) => rows[index]?.[column])))
      if (typeof cell === 'string') marks.add(markShownBy(tidy(cell)));
  }
  const shown = [...marks].filter(Boolean);
  const markFor = (typed: string): DecimalMark | undefined => {
    if (shown.length > 0) return shown.length === 1 ? shown[0] : undefined;
    // Thai usage, unless semicolons hint at a spreadsheet set to decimal commas.
    return typed.includes(',') && separator !== ';' ? '.' : undefined;
  };
  const width = top < 0 ? 1 : header.findLastIndex((cell) => !isBlank(cell)) + 1;

  for (const index of indexes) {
    const row = rows[index] as Cell[];
    const read: ReadRow<Field> = { line: index + 1, cells: {}, errors: [] };
    // An unquoted 1,200 pushes every later value one column along.
    if (separator && !row.slice(width).every(isBlank)) read.errors.push({ code: 'extra-cells' });
    for (const [field, column] of places) {
      if (isBlank(row[column])) continue;
      const value = valueOf(row[column] as NonNullable<Cell>, columns[field].kind, markFor);
      if (typeof value !== 'string')
        read.errors.push({ ...value, field, value: quoted(textOf(row[column] as NonNullable<Cell>)) });
      else if (value) read.cells[field] = value;
    }
    yield read;
  }
}

function textOf(cell: NonNullable<Cell>): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits, which hides the noise of its binary fractions.
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : tidy(String(cell));
}

/** Undoes the two ways in which a CSV file tells a spreadsheet that a cell is text. */
function tidy(text: string): string {
  return text
    .replaceAll('\u200B', '')
    .trim()
    .replace(/^="(.*)"$|^'(?=[=+\-@])/, '$1');
}

function valueOf(
  cell: NonNullable<Cell>,
  kind: 'number' | 'code' | undefined,
  markFor: (typed: string) => DecimalMark | undefined,
): string | RowError {
  const text = textOf(cell);
  if (text.length > LONGEST_CELL) return { code: 'too-long', limit: LONGEST_CELL };
  // Postgres can store neither of these.
  if (/[\0\p{Cs}]/u.test(text)) return { code: 'control-character' };
  if (FORMULA_ERROR.test(text)) return { code: 'formula-error' };
  if (!kind) return text;
  if (cell instanceof Date) return { code: 'became-a-date' };
  if (kind === 'code') {
    const code = arabicDigits(text).replace(/^'|\s/g, '');
    if (/^\d([.,]\d+)?e\+?\d\d$/i.test(code) && /[.,+]/.test(code)) return { code: 'lost-digits' };
    if (typeof cell === 'number' && cell >= 1e15) return { code: 'lost-digits' };
    return /^(\d+|\d{1,3}(,\d{3})+)([.,]00?)?$/.test(code) ? code.replace(/[.,]00?$|,/g, '') : code;
  }
  if (typeof cell === 'number') return text;
  const readings = readingsOf(text);
  const [dot, comma] = [readings['.'], readings[',']];
  if (!dot || !comma || dot === comma) return dot ?? comma ?? { code: 'not-a-number' };
  const mark = markFor(text);
  return mark ? (readings[mark] as string) : { code: 'ambiguous-number' };
}

/** The start of a cell, safe to store and show in a message. */
export function quoted(text: string): string {
  return text.slice(0, 40).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}
