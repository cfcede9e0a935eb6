import type { HelpHeading } from '@talad/contract';

export interface Placed<Entry> {
  entry: Entry;
  number: string;
  /** Its title, and then its sub-title. */
  above: Entry[];
  isFirst: boolean;
  isLast: boolean;
}

/** Entries that come sorted among their siblings, in reading order and numbered. */
export function outline<Entry extends HelpHeading & { audience: string }>(entries: Entry[]): Placed<Entry>[] {
  const families = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = entry.parentId ?? entry.audience;
    (families.get(key) ?? families.set(key, []).get(key))?.push(entry);
  }
  const under = (key: string, prefix: string, above: Entry[]): Placed<Entry>[] =>
    (families.get(key) ?? []).flatMap((entry, index, siblings) => {
      const number = `${prefix}${index + 1}`;
      return [
        { entry, number, above, isFirst: index === 0, isLast: index === siblings.length - 1 },
        ...under(entry.id, `${number}.`, [...above, entry]),
      ];
    });
  return [...new Set(entries.map(({ audience }) => audience))]
    .sort()
    .flatMap((audience) => under(audience, '', []));
}

/** The chosen articles, each after the headings above it. Headings with none of them are left out. */
export function withHeadings<Entry extends HelpHeading>(
  placed: Placed<Entry>[],
  isChosen: (article: Entry) => boolean,
): Entry[] {
  const chosen = placed.filter(({ entry }) => entry.level === 'article' && isChosen(entry));
  return [...new Set(chosen.flatMap(({ above, entry }) => [...above, entry]))];
}
