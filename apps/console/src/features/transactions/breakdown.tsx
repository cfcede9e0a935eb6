import type { ListOperation } from '@talad/contract';
import type { ReactElement } from 'react';
import { factsFrom } from '@/kit/list/cell';
import { useText } from '@/kit/text';

interface BreakdownProps<Item> {
  list: ListOperation;
  record: Item;
  /** The last is the total. */
  names: (keyof Item & string)[];
  missing?: string;
}

/** A record's amounts, set out like a receipt. */
export function Breakdown<Item>({ list, record, names, missing }: BreakdownProps<Item>): ReactElement {
  const t = useText();
  return (
    <dl className="grid gap-2 p-4 tabular-nums">
      {factsFrom(list, record, names).map(([label, value], index) => (
        <div
          key={label.en}
          className="flex justify-between gap-4 not-last:*:first:text-muted-foreground last:border-t last:pt-2 last:font-semibold"
        >
          <dt>{t(label)}</dt>
          <dd>{record[names[index] as keyof Item] === null ? missing : value}</dd>
        </div>
      ))}
    </dl>
  );
}
