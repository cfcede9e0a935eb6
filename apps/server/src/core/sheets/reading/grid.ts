import type { ErrorCode } from '@talad/contract';

export type Cell = string | number | boolean | Date | null;

/** One sheet's cells. A row's index is its line less one. */
export interface Grid {
  rows: Cell[][];
  /** Of a CSV file. */
  separator?: string;
}

export interface Limits {
  rows: number;
  unpackedMegabytes: number;
}

export class SheetError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly values: Record<string, string | number> = {},
  ) {
    super(code);
  }
}

/** How far down the header may be. */
export const HEADER_WITHIN = 50;
const EXCEL_ROWS = 1_048_576;
const SEPARATORS = [',', ';', '\t', '|'];
const PACKED_STEP = 16_384;

export function isBlank(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** `fit` says how well the first rows suit the wanted columns, which decides a CSV file's separator. */
export async function gridsOf(
  bytes: Buffer,
  limits: Limits,
  fit: (rows: Cell[][]) => number,
): Promise<Grid[]> {
  return bytes.toString('hex', 0, 4) === '504b0304'
    ? workbook(bytes, limits)
    : [await csv(bytes, limits, fit)];
}

async function csv(bytes: Buffer, limits: Limits, fit: (rows: Cell[][]) => number): Promise<Grid> {
  const [{ chardet }, { default: iconv }, { parse, CsvError }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
    import('csv-parse/sync'),
  ]);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-16', 'cp874'],
    maxBytes: bytes.length,
  });
  const text = encoding ? iconv.decode(bytes, encoding) : '\0';
  if (text.includes('\0') || text.includes('\uFFFD')) throw new SheetError('sheet-unreadable');

  const options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };
  const beginning = text.slice(0, 65_536);
  const fits = SEPARATORS.map((delimiter) =>
    fit(parse(beginning, { ...options, delimiter, to: HEADER_WITHIN, skip_records_with_error: true })),
  );
  const separator = SEPARATORS[fits.indexOf(Math.max(...fits))] as string;
  try {
    const read = (to: number): string[][] => parse(text, { ...options, delimiter: separator, to });
    const most = limits.rows + HEADER_WITHIN;
    // A long file is refused without reading the rest, unless it is empty rows that make it long.
    let rows = read(most + 1);
    if (rows.length > most && rows.filter((row) => !row.every(isBlank)).length <= limits.rows + 1)
      rows = read(EXCEL_ROWS + 1);
    else if (rows.length > most) throw new SheetError('sheet-too-long', { limit: limits.rows });
    if (rows.length > EXCEL_ROWS) throw new SheetError('sheet-too-long', { limit: limits.rows });
    return { rows, separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new SheetError('sheet-open-quote', { line: Number(error.records) + 1 });
  }
}

async function workbook(bytes: Buffer, { rows, unpackedMegabytes }: Limits): Promise<Grid[]> {
  const [{ Unzip, UnzipInflate, zipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/node'),
  ]);
  // Counted as it unpacks, since the sizes that an archive declares can be false.
  let unpacked = 0;
  const parts = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    if (/\.(xml|rels)$/.test(file.name)) parts.set(file.name, pieces);
    file.ondata = (error, data) => {
      if (error) throw error;
      unpacked += data.length;
      pieces.push(data);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += PACKED_STEP) {
      archive.push(bytes.subarray(start, start + PACKED_STEP));
      if (unpacked > unpackedMegabytes * 2 ** 20)
        throw new SheetError('sheet-too-big', { limit: unpackedMegabytes });
    }
    const shown = Object.fromEntries(
      [...parts].map(([name, pieces]) => [name, withFormulaFaultsAsText(Buffer.concat(pieces.splice(0)))]),
    );
    // A long sheet is refused without parsing it, unless another may be the wanted one.
    const sheets = Object.values(shown).filter((part) => part.includes('</row>'));
    if (sheets.length > 0 && sheets.every((sheet) => surelyFilledRows(sheet) > rows + HEADER_WITHIN))
      throw new SheetError('sheet-too-long', { limit: rows });
    const { buffer, byteOffset, length } = zipSync(shown, { level: 0 });
    return (await readWorkbook(Buffer.from(buffer, byteOffset, length))).map(({ data }) => ({
      rows: data as Cell[][],
    }));
  } catch (error) {
    throw error instanceof SheetError ? error : new SheetError('sheet-unreadable');
  }
}

/** The workbook reader gives a failed formula, or one saved without its result, as an empty cell, which would pass for "no change". */
function withFormulaFaultsAsText(part: Buffer): Buffer {
  if (!part.includes('t="e"') && !part.includes('</f>')) return part;
  const xml = part
    .toString('latin1')
    .replace(/(<(?:\w{1,9}:)?c [^<>]{0,200}?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?: s="\d+"| t="n"){0,2}><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    );
  return Buffer.from(xml, 'latin1');
}

/** Those that end in a cell with a value. */
function surelyFilledRows(sheet: Buffer): number {
  return sheet.toString('latin1').match(/<\/c><\/row>(?<=[^>]<\/(?:v|t><\/is)><\/c><\/row>)/g)?.length ?? 0;
}
