import type { Bilingual, Column, Language } from '@talad/contract';

export type SheetRow = Record<string, unknown>;

export interface Sheet {
  title: string;
  language: Language;
  columns: [name: string, column: Column][];
  batches: AsyncIterable<SheetRow[]>;
}

/** A value that a format has no better way to hold, as the text that a screen would show. */
export function cellText(value: unknown, { kind, values }: Column, language: Language): string {
  if (kind === 'bilingual') return (value as Bilingual)[language];
  if (kind === 'json') return Object.keys(value as object).length > 0 ? JSON.stringify(value) : '';
  const text = Array.isArray(value) ? value.join(', ') : String(value);
  return values && Object.hasOwn(values, text) ? (values[text] as Bilingual)[language] : text;
}
