import type { PayoutSum } from '@talad/contract';
import { bahtText } from '@talad/thai';

type Group = { _count: number; _sum: { satang: bigint | null } };

/** The arguments of a `groupBy` whose groups these functions add up. */
export const SUMMED = { _count: true, _sum: { satang: true } } as const;

export function sumOf(groups: Group[]): PayoutSum {
  return {
    count: groups.reduce((count, group) => count + group._count, 0),
    total: bahtText(groups.reduce((satang, group) => satang + Number(group._sum.satang), 0)),
  };
}

export function sumsBy<Key extends string>(
  key: Key,
  groups: (Group & Record<Key, string | null>)[],
): Record<string, PayoutSum> {
  return Object.fromEntries(groups.map((group) => [group[key], sumOf([group])]));
}
