import type { Bilingual, Column, ListOperation } from '@talad/contract';
import { bangkokDateTime, formatId, formatPhone } from '@talad/thai';
import type { ReactNode } from 'react';
import { Blank } from '../page/facts';
import { translate } from '../text';
import { Thumbnail } from '../ui/thumbnail';

const integers = new Intl.NumberFormat('en-US');
const amounts = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function isNumeric({ kind }: Pick<Column, 'kind'>): boolean {
  return kind === 'integer' || kind === 'money';
}

/** A value as its column's kind says to show it. */
export function formatValue(value: unknown, { kind, values }: Pick<Column, 'kind' | 'values'>): ReactNode {
  if (kind === 'image') return <Thumbnail url={value as string | null} />;
  if (value === null || value === undefined || value === '') return <Blank />;
  const given = value as string;
  switch (kind) {
    case 'integer':
      return integers.format(value as number);
    case 'money':
      return amounts.format(given as `${number}`);
    case 'instant':
      return bangkokDateTime(given);
    case 'citizen-id':
      return formatId(given);
    case 'phone':
      return formatPhone(given);
    case 'bilingual':
      return translate(value as Bilingual);
    case 'json':
      return Object.keys(value).length > 0 ? JSON.stringify(value) : <Blank />;
    default:
      return values?.[given] ? translate(values[given]) : [given].flat().join(', ');
  }
}

/** Some fields of a record as a list labels and shows them, for `Facts`. */
export function factsFrom<Item>(
  list: ListOperation,
  record: Item,
  names: (keyof Item & string)[],
): [Bilingual, ReactNode][] {
  return names.map((name) => {
    const column = list.columns[name] as Column;
    return [column.label, formatValue(record[name], column)];
  });
}
