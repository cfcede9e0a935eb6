/** Maps in order, and takes the next item while the last one's work is still under way. */
export async function* overlapped<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  let last: Promise<Result> | undefined;
  for await (const item of items) {
    if (last) yield await last;
    last = work(item);
    last.catch(() => {}); // It is awaited in its turn, unless the items fail first.
  }
  if (last) yield await last;
}
