import {
  both,
  type Column,
  dimensions,
  type Figures,
  fill,
  type Language,
  type Report,
  type ReportFilters,
  type Summary,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { body, colors, Pdf, type TextStyle } from '../../core/pdf/pdf';
import type { ReportRow } from './report-figures';

interface Content {
  report: Report;
  language: Language;
  filters: ReportFilters;
  summary: Summary;
  rows: ReportRow[];
}

const words = {
  asOf: both('as of {{at}}', 'ข้อมูล ณ {{at}}'),
  total: both('Whole period', 'รวมทั้งช่วง'),
  before: both('Period before', 'ช่วงก่อนหน้า'),
  unavailable: both('unavailable', 'ไม่มีข้อมูล'),
};
const LINE = 17;
const CHART_HEIGHT = 96;
const integers = new Intl.NumberFormat('en-US');
const amounts = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });

export async function* reportPdf({
  report,
  language,
  filters,
  summary,
  rows,
}: Content): AsyncGenerator<Buffer> {
  const { from, to, by = report.by[0], q } = filters;
  const asOf = fill(words.asOf[language], { at: bangkokDateTime(summary.index.asOf ?? 0) });
  const subtitle = [`${from} – ${to}`, q && `“${q}”`, asOf].filter(Boolean).join(' · ');
  const pdf = new Pdf({ title: report.title[language], subtitle, language });
  const columns = report.measures.map((name) => ({ name, ...(report.list.columns[name] as Column) }));
  const width = Math.min(78, (body.width - 110) / columns.length);
  const nameWidth = body.width - width * columns.length;
  let y = body.top;

  const line = (name: string, cells: string[], style: Partial<TextStyle> = {}): void => {
    pdf.text(name, body.left + 3, y + 2, nameWidth - 6, { size: 8, ...style });
    for (const [index, cell] of cells.entries())
      pdf.text(cell, body.left + nameWidth + index * width, y + 2, width - 3, {
        size: 8,
        align: 'right',
        ...style,
      });
    y += LINE;
    pdf.document.rect(body.left, y, body.width, 0.4).fill(colors.rule);
  };
  const heading = (name: string): void => {
    pdf.document.rect(body.left, y, body.width, LINE).fill(colors.wash);
    line(
      name,
      columns.map(({ label }) => label[language]),
      { size: 7, bold: true, color: colors.quiet },
    );
  };
  const shown = (figures: Figures): string[] =>
    columns.map(({ name, kind }) => {
      const value = figures[name] as number | null;
      return value === null
        ? words.unavailable[language]
        : (kind === 'money' ? amounts : integers).format(value);
    });

  pdf.addPage();
  y += pdf.text(report.about[language], body.left, y - 6, body.width, {
    size: 8,
    color: colors.quiet,
    lines: 2,
  });
  heading('');
  if (summary.totals) line(words.total[language], shown(summary.totals), { bold: true });
  if (summary.before) line(words.before[language], shown(summary.before), { color: colors.quiet });
  y = drawChart(pdf, y + 12, report, summary, language);
  heading(dimensions[by][language]);
  for (const row of rows) {
    if (y + LINE > body.top + body.height) {
      yield* pdf.drain();
      pdf.addPage();
      y = body.top;
      heading(dimensions[by][language]);
    }
    line(row.name ?? '–', shown(row));
  }
  yield* pdf.end();
}

/** The headline figure for each day. Gives where the page goes on. */
function drawChart(
  pdf: Pdf,
  top: number,
  { list, headline }: Report,
  { days }: Summary,
  language: Language,
): number {
  const values = days.map(({ figures }) => Math.max(0, Number(figures[headline])));
  const most = Math.max(0, ...values);
  if (days.length < 2 || most === 0) return top;
  const quiet = { size: 7, color: colors.quiet };
  const [floor, step] = [top + 16 + CHART_HEIGHT, body.width / days.length];
  pdf.text(
    `${list.columns[headline]?.label[language]} · ${dimensions.day[language]}`,
    body.left,
    top,
    body.width,
    { size: 8, bold: true },
  );
  pdf.text(integers.format(Math.round(most)), body.left, top + 4, body.width, { ...quiet, align: 'right' });
  for (const y of [floor - CHART_HEIGHT, floor])
    pdf.document.rect(body.left, y, body.width, 0.4).fill(colors.rule);
  for (const [index, value] of values.entries()) {
    const height = (value / most) * CHART_HEIGHT;
    pdf.document
      .rect(body.left + (index + 0.15) * step, floor - height, step * 0.7, height)
      .fill(colors.accent);
  }
  pdf.text(days[0]?.day ?? '', body.left, floor + 2, body.width, quiet);
  pdf.text(days.at(-1)?.day ?? '', body.left, floor + 2, body.width, { ...quiet, align: 'right' });
  return floor + 26;
}
