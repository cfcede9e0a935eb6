/** Maps in order, and takes the next item while the work on `ahead` before it is still under way. */
export async function* overlapped<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  ahead = 2,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    result.catch(() => {}); // It is awaited in its turn, unless the items fail first.
    if (underWay.push(result) > ahead) yield await (underWay.shift() as Promise<Result>);
  }
  for (const result of underWay) yield await result;
}
