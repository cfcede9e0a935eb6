import type { Area, AreaLevel } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall, type UpstreamCall } from './core/call';
import { assumedWrites, type PlainWrites, queryName } from './core/plain-writes';
import * as wire from './core/wire';

const service = 'supplier';

interface AreaCalls extends PlainWrites<Area> {
  /** The areas in one parent. Regions have none. */
  list: UpstreamCall<string | undefined, z.ZodType<Record<string, unknown>>, z.ZodType<Area[]>>;
}

/** `name` and `parent` are levels as upstream spells them. */
function areaCalls(name: string, parent?: string): AreaCalls {
  const path = `/supplier/api/v1/MasterData/${name}s`;
  const [key, nameKey, parentKey] = [`${name}Id`, `${name}Name`, `${parent}Id`];
  const within = parent ? queryName(parentKey) : 'countryCode';
  const hasPostcode = name === 'SubDistrict';
  const row = z.object({ [key]: wire.id, [nameKey]: wire.name, ZipCode: wire.optionalText });
  return {
    list: upstreamCall({
      service,
      method: 'GET',
      path,
      request: z.strictObject({
        [within]: parent ? z.string().min(1) : z.literal('TH'),
        languageCode: z.literal('TH'),
      }),
      toWire: (parentId: string | undefined) => ({ [within]: parentId ?? 'TH', languageCode: 'TH' }),
      reply: wire.listOf(
        row.transform((area: Record<string, unknown>): Area => ({
          id: area[key] as string,
          name: area[nameKey] as string,
          ...(hasPostcode && { postcode: area.ZipCode as string | null }),
        })),
      ),
      assumes: parent && `Rows hold \`${key}\` and \`${nameKey}\`${hasPostcode ? ', and `ZipCode`' : ''}.`,
    }),
    ...assumedWrites<Area>({
      service,
      path,
      key,
      fields: {
        [nameKey]: z.string(),
        ...(parent && { [parentKey]: wire.anyId }),
        ...(hasPostcode && { ZipCode: z.string().nullable() }),
      },
      toWire: (area) => ({
        [nameKey]: area.name,
        ...(area.parentId && { [parentKey]: wire.wireId(area.parentId) }),
        ...(hasPostcode && { ZipCode: area.postcode }),
      }),
    }),
  };
}

const region = areaCalls('Region');

export const geographyCalls: Record<AreaLevel, AreaCalls> = {
  // Adding a region is the one write that upstream describes.
  region: { ...region, create: { ...region.create, assumedCall: undefined } },
  province: areaCalls('Province', 'Region'),
  district: areaCalls('District', 'Province'),
  subDistrict: areaCalls('SubDistrict', 'District'),
};
