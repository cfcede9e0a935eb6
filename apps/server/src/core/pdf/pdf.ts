import { createRequire } from 'node:module';
import { both, type Language } from '@talad/contract';
import { bangkokDateTime, unbreakable } from '@talad/thai';
import PDFDocument from 'pdfkit';

// pdfkit is slow to load, so import this file only when a PDF is wanted.

export interface Frame {
  title: string;
  subtitle: string;
  language: Language;
}

export interface TextStyle {
  size: number;
  bold?: boolean;
  color?: string;
  align?: 'left' | 'right';
  /** What does not fit in this many lines ends in an ellipsis. By default one. */
  lines?: number;
}

export const colors = {
  text: '#1b2420',
  quiet: '#5b6661',
  rule: '#dde3e0',
  wash: '#f1f4f2',
  accent: '#0b6b50',
};

const PAGE = { width: 595.28, height: 841.89, margin: 36 };
/** Where content may go on each A4 page, in points. */
export const body = {
  left: PAGE.margin,
  top: 88,
  width: PAGE.width - 2 * PAGE.margin,
  height: PAGE.height - 88 - 48,
};
/** Room for a vowel and a tone mark above a line, and a vowel below the one before. */
export const LEADING = 1.5;

const graphemes = new Intl.Segmenter('th', { granularity: 'grapheme' });
const pageLabel = both('Page', 'หน้า');

function fontFile(weight: string): string {
  return createRequire(import.meta.url).resolve(`@expo-google-fonts/sarabun/${weight}/Sarabun_${weight}.ttf`);
}

/** A4 pages with a heading and a footer, and text that sets Thai properly. */
export class Pdf {
  readonly document: PDFKit.PDFDocument;
  private readonly madeAt = bangkokDateTime(Date.now());
  private readonly pictures = new WeakMap<Buffer, unknown>();
  private pages = 0;

  constructor(private readonly frame: Frame) {
    this.document = new PDFDocument({
      autoFirstPage: false,
      size: 'A4',
      margin: 0,
      lang: frame.language,
      displayTitle: true,
      info: { Title: frame.title, Creator: 'Talad' },
    })
      .registerFont('regular', fontFile('400Regular'))
      .registerFont('bold', fontFile('600SemiBold'));
  }

  addPage(): void {
    const { title, subtitle, language } = this.frame;
    const { left, width } = body;
    const footer = PAGE.height - 36;
    this.document.addPage();
    this.text(title, left, 28, width, { size: 16, bold: true, color: colors.accent });
    this.text(subtitle, left, 53, width, { size: 9, color: colors.quiet });
    this.document.rect(left, 74, width, 0.75).fill(colors.rule);
    this.text(`Talad · ${this.madeAt}`, left, footer, width, { size: 8, color: colors.quiet });
    this.text(`${pageLabel[language]} ${++this.pages}`, left, footer, width, {
      size: 8,
      color: colors.quiet,
      align: 'right',
    });
  }

  /** Gives the height that it took. */
  text(text: string, x: number, y: number, width: number, style: TextStyle): number {
    const { size, bold, color = colors.text, align, lines: most = 1 } = style;
    const { document } = this;
    document
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(color);
    const lines = this.wrap(text.replace(/\s+/g, ' ').trim(), width, most);
    for (const [index, line] of lines.entries()) {
      const shaped = shape(line);
      const left = align === 'right' ? x + width - document.widthOfString(shaped) : x;
      // Copying and searching get the text as it was typed, and not as it is drawn.
      document.markContent('Span', { actual: line });
      document.text(shaped, left, y + index * size * LEADING, { lineBreak: false });
      document.endMarkedContent();
    }
    return lines.length * size * LEADING;
  }

  /** Fits a picture in a square. The file holds it once, however often the same bytes are drawn. */
  picture(bytes: Buffer, x: number, y: number, side: number): void {
    // pdfkit's types lack this method.
    const document = this.document as PDFKit.PDFDocument & { openImage(bytes: Buffer): unknown };
    if (!this.pictures.has(bytes)) this.pictures.set(bytes, document.openImage(bytes));
    document.image(this.pictures.get(bytes) as Buffer, x, y, {
      fit: [side, side],
      align: 'center',
      valign: 'center',
    });
  }

  /** What has been drawn so far, so that a long document need not be held in memory. */
  *drain(): Generator<Buffer> {
    for (let chunk = this.document.read(); chunk !== null; chunk = this.document.read())
      yield chunk as Buffer;
  }

  async *end(): AsyncGenerator<Buffer> {
    this.document.end();
    yield* this.document as AsyncIterable<Buffer>;
  }

  private wrap(text: string, width: number, most: number): string[] {
    const fits = (line: string): boolean => this.document.widthOfString(shape(line)) <= width;
    if (fits(text)) return text ? [text] : [];
    const lines = [''];
    for (const word of unbreakable(text)) {
      for (const piece of fits(word) ? [word] : clusters(word)) {
        const line = lines.pop() as string;
        if (fits((line + piece).trimEnd())) lines.push(line + piece);
        else if (lines.length + 1 < most) lines.push(line.trimEnd(), piece);
        else {
          const kept = clusters(line.trimEnd());
          while (kept.length > 0 && !fits(`${kept.join('')}…`)) kept.pop();
          return [...lines, `${kept.join('')}…`];
        }
      }
    }
    return lines;
  }
}

function clusters(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/**
 * Splits ำ into its ring and its vowel, with the ring below any tone mark. A text engine for Thai does this
 * before it applies the font's rules, and pdfkit's has no such step.
 */
function shape(text: string): string {
  return text.replace(/([\u0E48-\u0E4B]*)\u0E33/g, '\u0E4D$1\u0E32');
}
