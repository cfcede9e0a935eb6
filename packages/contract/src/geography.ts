import { arabicDigits } from '@talad/thai';
import * as z from 'zod';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { requiredText, text, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get } from './core/operation';
import { type Deletable, deletableResource, menuEntryOf, operationsOf, type Resource } from './core/resource';

/** From the widest to the narrowest. */
export const areaLevels = ['region', 'province', 'district', 'subDistrict'] as const;
export type AreaLevel = (typeof areaLevels)[number];

export const areaFacts = {
  region: { lookup: 'regions', noun: both('Region', 'ภาค') },
  province: { lookup: 'provinces', noun: both('Province', 'จังหวัด') },
  district: { lookup: 'districts', noun: both('District', 'อำเภอ/เขต') },
  subDistrict: { lookup: 'sub-districts', noun: both('Sub-district', 'ตำบล/แขวง') },
} as const;

/** The levels that hold this one, the widest first. */
export function levelsAbove(level: AreaLevel): AreaLevel[] {
  return areaLevels.slice(0, areaLevels.indexOf(level));
}

/** A region has no parent, and only a sub-district has a postcode. */
const area = z.object({
  id: z.string(),
  name: z.string(),
  parentId: z.string().optional(),
  postcode: z.string().nullish(),
});
export type Area = z.infer<typeof area>;

const optional = z.string().nullable();
const address = z.object({
  region: optional,
  province: optional,
  district: optional,
  subDistrict: optional,
  postcode: optional,
});
export type Address = z.infer<typeof address>;

export const postcodeField = text(20)
  .overwrite(arabicDigits)
  .regex(/^\d{5}$/, 'not-a-postcode');

function areaResource(level: AreaLevel): Resource & Deletable {
  const { lookup, noun } = areaFacts[level];
  const above = levelsAbove(level);
  const lowest = level === 'subDistrict';
  const operation = list(`/${lookup}`, {
    record: noun.en.toLowerCase(),
    title: both(`${noun.en}s`, noun.th),
    permission: 'master-data.read',
    row: area.extend(Object.fromEntries(above.map((wider) => [wider, optional]))),
    filters: Object.fromEntries(above.map((wider) => [`${wider}Id`, upstreamId.optional()])),
    columns: {
      name: column('Name', 'ชื่อ', { sortable: true }),
      ...(lowest && { postcode: column('Postcode', 'รหัสไปรษณีย์', { sortable: true }) }),
      ...Object.fromEntries(
        above.toReversed().map((wider) => [wider, { label: areaFacts[wider].noun, sortable: true }]),
      ),
      id: column('Id', 'รหัส'),
    },
  });
  return deletableResource(operation, {
    noun: both(noun.en.toLowerCase(), noun.th),
    write: 'master-data.write',
    item: area,
    fields: z.strictObject<z.ZodRawShape>({
      name: requiredText(100),
      ...(above.length > 0 && { parentId: upstreamId }),
      ...(lowest && { postcode: postcodeField }),
    }),
  });
}

export const geography = {
  region: areaResource('region'),
  province: areaResource('province'),
  district: areaResource('district'),
  subDistrict: areaResource('subDistrict'),
};

export const MOST_ADDRESSES = 100;

export const addresses = {
  /** The best matches for some words of an address, or the start of a postcode. */
  search: get('/addresses', {
    permission: 'signed-in',
    input: z.object({ q: requiredText(200) }),
    reply: z.object({ items: z.array(address), total: z.number() }),
  }),
};

export function areaLink(level: AreaLevel): string {
  return `/master-data/address/${geography[level].list.record}`;
}

export const geographyFeature: Feature = {
  operations: { ...operationsOf(geography), ...addresses },
  menu: areaLevels.map((level, index) =>
    menuEntryOf(geography[level].list, {
      parent: sections.masterData,
      order: 40 + index * 10,
      link: areaLink(level),
    }),
  ),
};
