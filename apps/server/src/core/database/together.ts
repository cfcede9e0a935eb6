import DataLoader from 'dataloader';

/** Calls made in one turn of the event loop share a statement, which starts only after the last of them was made. */
export function together<Item, Result>(
  run: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const loader = new DataLoader(run, { cache: false, batchScheduleFn: (dispatch) => setImmediate(dispatch) });
  return (item) => loader.load(item);
}

/** The same, for a read that takes no input. */
export function shared<Result>(read: () => Promise<Result>): () => Promise<Result> {
  const load = together(async (callers: readonly boolean[]) =>
    Array<Result>(callers.length).fill(await read()),
  );
  return () => load(true);
}
