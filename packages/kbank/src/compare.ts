import { bahtText } from '@talad/thai';
import { type BankFile, type Payment, totalOf } from './layouts';

export interface Difference {
  /** A header field, `total`, `count`, or an account by its last four digits. */
  what: string;
  expected: string;
  found: string;
}

const MUST_AGREE = ['layout', 'debitAccount', 'effectiveDay', 'feePayer'] as const;

/** The first way in which a file would move money otherwise than expected. One payee's lines may be merged. */
export function differenceBetween(expected: BankFile, found: BankFile): Difference | undefined {
  const field = MUST_AGREE.find((name) => expected[name] !== found[name]);
  if (field) return { what: field, expected: expected[field], found: found[field] };

  const differing = (what: string, ours = 0, theirs = 0): Difference | undefined =>
    ours === theirs ? undefined : { what, expected: bahtText(ours), found: bahtText(theirs) };
  const total = differing('total', totalOf(expected.payments), totalOf(found.payments));
  if (total) return total;

  const [ours, theirs] = [byAccount(expected), byAccount(found)];
  for (const account of new Set([...ours.keys(), ...theirs.keys()])) {
    const difference = differing(`account …${account.slice(-4)}`, ours.get(account), theirs.get(account));
    if (difference) return difference;
  }
  if (found.payments.length > expected.payments.length || found.payments.some(({ satang }) => satang === 0))
    return {
      what: 'count',
      expected: String(expected.payments.length),
      found: String(found.payments.length),
    };
  return undefined;
}

function byAccount({ layout, payments }: BankFile): Map<string, number> {
  const keyOf = ({ bank, account }: Payment): string =>
    `${layout === 'MCL' ? bank : ''} ${account.padStart(20, '0')}`;
  const totals = new Map<string, number>();
  for (const payment of payments)
    totals.set(keyOf(payment), (totals.get(keyOf(payment)) ?? 0) + payment.satang);
  return totals;
}
