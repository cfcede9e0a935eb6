import type { Bilingual, ListOperation } from '@talad/contract';

/** A list's column labels by field, so that its filters and its form use the same words. */
export function labelsOf<List extends ListOperation>({
  columns,
}: List): Record<keyof List['row']['shape'], Bilingual> {
  return Object.fromEntries(Object.entries(columns).map(([name, { label }]) => [name, label])) as never;
}
