import { arabicDigits } from '@talad/thai';

export type DecimalMark = '.' | ',';

const spellings: Record<DecimalMark, RegExp> = {
  '.': /^(-?)(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:\.(\d+))?$/,
  ',': /^(-?)(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:,(\d+))?$/,
};

/** A typed number as plain decimal text, under each decimal mark that could have been meant. */
export function readingsOf(typed: string): Record<DecimalMark, string | undefined> {
  if (/^\d+$/.test(typed)) return { '.': typed, ',': typed };
  const bare = arabicDigits(typed.normalize('NFKC'))
    .replace(/฿|บาท|thb|baht|\.-$|^[+']/gi, '')
    .trim()
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^[-−–]\s*/, '-');
  const under = (mark: DecimalMark): string | undefined => {
    const [, sign, whole = '', fraction = ''] = spellings[mark].exec(bare) ?? [];
    if (!whole && !fraction) return undefined;
    return `${sign}${whole.replace(/\D/g, '') || '0'}${`.${fraction}`.replace(/\.?0*$/, '')}`;
  };
  return { '.': under('.'), ',': under(',') };
}

/** The mark that this number can only have been written with, if there is one. */
export function markShownBy(typed: string): DecimalMark | undefined {
  const readings = readingsOf(typed);
  if (readings['.'] && readings[',']) return undefined;
  return (['.', ','] as const).find((mark) => readings[mark]);
}
