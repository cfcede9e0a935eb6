import { type Area, areaFacts, type AreaLevel, levelsAbove, type LookupItem } from '@talad/contract';
import { geographyCalls, type Trace } from '@talad/upstream';
import pLimit from 'p-limit';
import type { LookupCache } from '../../core/lookups/lookup-cache';
import type { Source } from '../../core/upstream/resource-controller';
import type { Upstream } from '../../core/upstream/upstream';

/** Leaves most of the service's turns to people while a whole level loads. */
const CALLS_AT_ONCE = 12;

/** An area with the names and ids of those that hold it, such as `province` and `provinceId`. */
export type Placed = Area & Partial<Record<AreaLevel | `${AreaLevel}Id`, string | null>>;

export function toArea({ code, ...item }: LookupItem): Area {
  return { ...item, postcode: code };
}

/** `wider` holds the look-ups of the levels above, the widest first. */
export function placeAll(areas: Area[], level: AreaLevel, wider: LookupItem[][]): Placed[] {
  const ladder = levelsAbove(level)
    .map((name, index) => ({ name, byId: new Map(wider[index]?.map((item) => [item.id, item])) }))
    .reverse();
  return areas.map((area) => {
    const placed: Placed = { ...area };
    let id = area.parentId;
    for (const { name, byId } of ladder) {
      const parent = id === undefined ? undefined : byId.get(id);
      placed[name] = parent?.name ?? null;
      placed[`${name}Id`] = id;
      id = parent?.parentId;
    }
    return placed;
  });
}

/**
 * Upstream lists a level only within one parent, which for all sub-districts is over 900 calls. So a list
 * within one parent is read live, and brings the look-up up to date; any wider list reads the look-up.
 */
export function areaSource(level: AreaLevel, upstream: Upstream, lookups: LookupCache): Source<Area> {
  const { lookup } = areaFacts[level];
  const above = levelsAbove(level);
  const parent = above.at(-1);
  const cached = (name: AreaLevel, trace: Trace): Promise<LookupItem[]> =>
    lookups.get(areaFacts[name].lookup, trace);
  const asItems = (areas: Area[]): (Area & { code?: string | null })[] =>
    areas.map((area) => ({ ...area, code: area.postcode }));

  const fetch = async (parentId: string | undefined, trace: Trace): Promise<Area[]> =>
    (await upstream.send(geographyCalls[level].list, parentId, trace)).map((area) => ({ ...area, parentId }));

  async function live(parentId: string | undefined, trace: Trace): Promise<Area[]> {
    const areas = await fetch(parentId, trace);
    await lookups.replaceChildren(lookup, parentId, asItems(areas));
    return areas;
  }

  lookups.define(
    lookup,
    async (trace) => {
      const parentIds = parent ? (await cached(parent, trace)).map((item) => item.id) : [undefined];
      const limit = pLimit(CALLS_AT_ONCE);
      try {
        return asItems((await limit.map(parentIds, (id) => fetch(id, trace))).flat());
      } finally {
        limit.clearQueue();
      }
    },
    { costly: above.length > 1 },
  );

  return {
    async rows(filters, call) {
      const parentId = parent && filters[`${parent}Id`];
      const [areas, wider] = await Promise.all([
        parentId || !parent ? live(parentId, call) : cached(level, call).then((items) => items.map(toArea)),
        Promise.all(above.map((name) => cached(name, call))),
      ]);
      const keys = above.map((name) => `${name}Id` as const).filter((key) => filters[key]);
      return placeAll(areas, level, wider).filter((area) => keys.every((key) => area[key] === filters[key]));
    },

    /** The look-up only says where to look. */
    async find(id, call) {
      const parentId = parent && (await cached(level, call)).find((item) => item.id === id)?.parentId;
      if (parent && !parentId) return undefined;
      return (await live(parentId, call)).find((area) => area.id === id);
    },

    siblings: ({ parentId }, call) => live(parentId, call),
    async written({ parentId }, call) {
      const followed = await fetch(parentId, call)
        .then((areas) => lookups.replaceChildren(lookup, parentId, asItems(areas)))
        .catch(() => false);
      // Also when a first load is under way, which may have read this parent before the write.
      if (!followed) await lookups.invalidate(lookup);
    },
  };
}
