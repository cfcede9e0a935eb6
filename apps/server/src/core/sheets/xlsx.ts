import type { Column, ColumnKind, Language } from '@talad/contract';
import { bangkokWallClock } from '@talad/thai';
import { cellText, type Sheet, type SheetRow } from './sheet';
import { writeZip, type ZipEntry } from './zip';

// Excel's own limits.
const ROWS_PER_SHEET = 1_048_575;
const CELL_CHARACTERS = 32_767;
const NAME_CHARACTERS = 28;

const DAY_MS = 24 * 3_600_000;
/** Excel counts days from 1899-12-30. */
const EPOCH_DAY = 25_569;

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Places in the list of cell formats in STYLES. */
const [TEXT, HEADING] = [1, 2];
const numberStyles: Partial<Record<ColumnKind, number>> = { integer: 3, money: 4, instant: 5 };

const format = (number: number, font = 0): string =>
  `<xf numFmtId="${number}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
const STYLES = `${XML}<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6">${format(0)}${format(49)}${format(49, 1)}${format(3)}${format(4)}${format(164)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** Text is written as inline strings, which are never formulas and need no table held in memory. */
export function writeXlsx(sheet: Sheet, rowsPerSheet = ROWS_PER_SHEET): AsyncGenerator<Uint8Array> {
  return writeZip(partsOf(sheet, rowsPerSheet));
}

async function* partsOf(
  { title, columns, language, batches }: Sheet,
  rowsPerSheet: number,
): AsyncGenerator<ZipEntry> {
  const cells = columns.map(([name, column], index) => ({ name, column, letters: lettersOf(index) }));
  const source = batches[Symbol.asyncIterator]();
  let waiting: SheetRow[] = [];
  const hasRows = async (): Promise<boolean> => {
    while (waiting.length === 0) {
      const next = await source.next();
      if (next.done) return false;
      waiting = [...next.value];
    }
    return true;
  };

  async function* worksheet(): AsyncGenerator<string> {
    const widths = cells.map(({ column: { kind } }, index) => {
      const width = kind === 'integer' || kind === 'money' ? 14 : 24;
      return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
    });
    const headings = cells.map(({ letters, column }) =>
      textCell(`${letters}1`, column.label[language], HEADING),
    );
    yield `${XML}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData><row r="1">${headings.join('')}</row>`;
    for (let line = 1; line <= rowsPerSheet && (await hasRows());) {
      let xml = '';
      for (const row of waiting.splice(0, rowsPerSheet + 1 - line)) {
        xml += `<row r="${++line}">`;
        for (const { name, column, letters } of cells)
          xml += cell(letters + line, row[name], column, language);
        xml += '</row>';
      }
      yield xml;
    }
    yield '</sheetData></worksheet>';
  }

  const numbers: number[] = [];
  do yield [`xl/worksheets/sheet${numbers.push(numbers.length + 1)}.xml`, worksheet()];
  while (await hasRows());
  yield* Object.entries(workbookParts(title, numbers)).map(([name, xml]): ZipEntry => [name, [xml]]);
}

function workbookParts(title: string, numbers: number[]): Record<string, string> {
  const name = escaped(title.replace(/[*?:\\/[\]']/g, ' ').slice(0, NAME_CHARACTERS));
  const each = (write: (number: number) => string): string => numbers.map(write).join('');
  const typed = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const relation = (id: number, type: string, target: string): string =>
    `<Relationship Id="rId${id}" Type="${RELATIONS}/${type}" Target="${target}.xml"/>`;
  const relations = (listed: string): string =>
    `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed}</Relationships>`;
  return {
    '[Content_Types].xml': `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${typed('workbook', 'sheet.main')}${typed('styles', 'styles')}${each((n) => typed(`worksheets/sheet${n}`, 'worksheet'))}</Types>`,
    '_rels/.rels': relations(relation(1, 'officeDocument', 'xl/workbook')),
    'xl/workbook.xml': `${XML}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${each((n) => `<sheet name="${name}${n > 1 ? ` ${n}` : ''}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      each((n) => relation(n, 'worksheet', `worksheets/sheet${n}`)) +
        relation(numbers.length + 1, 'styles', 'styles'),
    ),
    'xl/styles.xml': STYLES,
  };
}

function lettersOf(index: number): string {
  return (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function cell(place: string, value: unknown, column: Column, language: Language): string {
  if (value === null || value === undefined) return '';
  const style = column.kind && numberStyles[column.kind];
  if (!style) return textCell(place, cellText(value, column, language).slice(0, CELL_CHARACTERS), TEXT);
  const number =
    column.kind === 'instant'
      ? bangkokWallClock(value as string).getTime() / DAY_MS + EPOCH_DAY
      : Number(value);
  return `<c r="${place}" s="${style}"><v>${number}</v></c>`;
}

function textCell(place: string, text: string, style: number): string {
  return (
    text &&
    `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is></c>`
  );
}

/** Markup, what XML cannot hold, and text that Excel would take for its own _xHHHH_ escape. */
const SPECIAL = /[&<>"\p{Cc}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4}_)/gu;

function escaped(text: string): string {
  return text.replace(SPECIAL, (character) => {
    const code = character.charCodeAt(0);
    return '&<>"\t\n\r'.includes(character)
      ? `&#${code};`
      : `_x${code.toString(16).toUpperCase().padStart(4, '0')}_`;
  });
}
