import type { ReactElement, ReactNode } from 'react';
import { type Phrase, useText } from '../text';

export function Blank(): ReactElement {
  return <span className="text-muted-foreground">–</span>;
}

/** The labelled values of one record. */
export function Facts({ items }: { items: [label: Phrase, value: ReactNode][] }): ReactElement {
  const t = useText();
  return (
    <dl className="grid grid-cols-[minmax(7rem,max-content)_1fr] gap-x-6 gap-y-2">
      {items.map(([label, value]) => (
        <div key={label.en} className="contents">
          <dt className="text-muted-foreground">{t(label)}</dt>
          <dd className="tabular-nums wrap-anywhere">{value ?? <Blank />}</dd>
        </div>
      ))}
    </dl>
  );
}
