const collator = new Intl.Collator('th');
const words = new Intl.Segmenter('th', { granularity: 'word' });
const graphemes = new Intl.Segmenter('th', { granularity: 'grapheme' });

/** Respells key sequences that look right on screen but are not the standard ones. NFC does not. */
export function mendThai(text: string): string {
  return text
    .replaceAll('\u200B', '')
    .replaceAll('เเ', 'แ')
    .replace(/\u0E4D([\u0E48-\u0E4B]*)\u0E32/g, '$1\u0E33')
    .replace(/[\u0E31\u0E34-\u0E39\u0E48-\u0E4B]{2,}/g, (marks) => [...new Set(marks)].sort().join(''));
}

export function arabicDigits(text: string): string {
  return text.replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - 0x0e50));
}

/** The form in which two texts are compared. Marks stay, since they carry meaning. */
export function foldForMatching(text: string): string {
  return arabicDigits(mendThai(text.normalize('NFC')))
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

export function compareThai(a: string, b: string): number {
  return collator.compare(a, b);
}

/** Cuts between graphemes, so that no letter loses its marks. */
export function firstGraphemes(text: string, count: number): string {
  let seen = 0;
  for (const { index } of graphemes.segment(text)) {
    if (seen++ === count) return text.slice(0, index);
  }
  return text;
}

/** The pieces between which a line may break. Thai has no spaces, so a dictionary finds its words; punctuation stays with its own. */
export function unbreakable(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words.segment(text)) {
    const last = pieces.at(-1) ?? '';
    const clings = /^[\s.,:;!?%ๆฯ\p{Pe}\p{Pf}]/u.test(segment) || /[฿\p{Ps}\p{Pi}]$/u.test(last);
    pieces.push(clings ? (pieces.pop() ?? '') + segment : segment);
  }
  return pieces;
}
