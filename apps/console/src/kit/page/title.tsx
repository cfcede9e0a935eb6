import type { Bilingual } from '@talad/contract';
import type { ReactElement } from 'react';

/** Titles read the same in either language setting: the English line over a 12px Thai one. */
export function Title({ title }: { title: Bilingual }): ReactElement {
  return (
    <>
      <span lang="en">{title.en}</span> <br />
      <span lang="th" className="block text-xs font-normal tracking-normal text-muted-foreground">
        {title.th}
      </span>
    </>
  );
}
