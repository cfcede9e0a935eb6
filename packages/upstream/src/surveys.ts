import type { PageQuery, Survey } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import { moment } from './core/figures';
import * as wire from './core/wire';

const common = { service: 'back-office', bare: true } as const;
const path = '/api/Storesurvey';

const flag = z.boolean().nullish().transform(Boolean);
const survey = z
  .object({
    id: wire.id,
    storename: wire.name,
    storetype: wire.optionalText,
    contactname: wire.optionalText,
    contactphoneNo: wire.optionalText,
    address: wire.optionalText,
    subdistrict: wire.optionalText,
    district: wire.optionalText,
    province: wire.optionalText,
    region: wire.optionalText,
    zipcode: wire.optionalText,
    isinterested: flag,
    isDownloaded: flag,
    isLearned: flag,
    reason: wire.optionalText,
    operator: wire.optionalText,
    ImageUrl: wire.optionalText,
    created_at: moment.nullable().catch(null),
  })
  .transform((row): Survey => ({
    id: row.id,
    name: row.storename,
    storeType: row.storetype,
    contactName: row.contactname,
    phone: row.contactphoneNo,
    address: row.address,
    subDistrict: row.subdistrict,
    district: row.district,
    province: row.province,
    region: row.region,
    postcode: row.zipcode,
    interested: row.isinterested,
    downloaded: row.isDownloaded,
    learned: row.isLearned,
    reason: row.reason,
    operator: row.operator,
    imageUrl: row.ImageUrl,
    createdAt: row.created_at,
  }));

const text = z.string().nullable();
const body = z.strictObject({
  storename: z.string(),
  storetype: wire.anyId.nullable(),
  contactname: text,
  contactphoneNo: text,
  address: text,
  subdistrict: text,
  district: text,
  region: text,
  province: text,
  zipcode: text,
  isinterested: z.boolean(),
  isDownloaded: z.boolean(),
  isLearned: z.boolean(),
  reason: text,
  operator: text,
  ImageUrl: text,
});

type Values = Omit<Survey, 'id' | 'storeType'> & { storeType: string | number | null };

function toBody(values: Values): z.input<typeof body> {
  return {
    storename: values.name,
    storetype: values.storeType,
    contactname: values.contactName,
    contactphoneNo: values.phone,
    address: values.address,
    subdistrict: values.subDistrict,
    district: values.district,
    region: values.region,
    province: values.province,
    zipcode: values.postcode,
    isinterested: values.interested,
    isDownloaded: values.downloaded,
    isLearned: values.learned,
    reason: values.reason,
    operator: values.operator,
    ImageUrl: values.imageUrl,
  };
}

const photo = wire.imageUpload('file', 'imageUrl');

export const surveyCalls = {
  list: upstreamCall({
    ...common,
    method: 'GET',
    path: `${path}/WithPage`,
    request: z.strictObject({
      storename: z.string().optional(),
      page: wire.paging.page,
      take: wire.paging.pageSize,
    }),
    toWire: ({ q, page, pageSize }: PageQuery) => ({ storename: q || undefined, page, take: pageSize }),
    reply: z
      .object({ data: wire.listOf(survey), meta: z.object({ itemCount: z.int().min(0) }) })
      .transform(({ data, meta }) => ({ items: data, total: meta.itemCount })),
    assumes:
      'It pages like the advertise list, `storename` matches any part of a name, and a row has `id` and may have `created_at`.',
  }),
  create: upstreamCall({
    ...common,
    method: 'POST',
    path,
    request: body,
    toWire: toBody,
    reply: z.object({ id: wire.id }).transform((created) => created.id),
    assumes: 'The reply holds `id`; without it, the survey is read back. Places are sent by name.',
  }),
  update: upstreamCall({
    ...common,
    method: 'PUT',
    path: `${path}/:id`,
    request: body.extend({ id: z.string() }),
    toWire: (values: Values & { id: string }) => ({ id: values.id, ...toBody(values) }),
    reply: wire.ignored,
  }),
  delete: upstreamCall({
    ...common,
    method: 'DELETE',
    path: `${path}/:id`,
    request: z.strictObject({ id: z.string() }),
    toWire: (id: string) => ({ id }),
    reply: wire.ignored,
  }),
  groceryPhoto: upstreamCall({
    ...photo,
    service: 'grocery',
    path: '/grocery/api/v1/BackOfficeGrocery/UploadStoreSurvey',
  }),
  wholesalePhoto: upstreamCall({
    ...photo,
    service: 'supplier',
    path: '/supplier/api/v1/BackOfficeSupplier/UploadStoreSurvey',
  }),
};
