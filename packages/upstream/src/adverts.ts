import type { AdvertSource, Campaign, CampaignFields, Visit } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as terms from './core/terms';
import * as wire from './core/wire';

const host = { service: 'back-office', bare: true } as const;
const base = '/kk-bo-api/api';
const source = { TypeApp: z.string(), TypeAdv: z.string() };

const visit = z
  .object({ id: wire.id, TypeApp: wire.optionalText, TypeAdv: wire.optionalText, created_at: terms.instant })
  .transform((row): Visit => ({
    id: row.id,
    app: row.TypeApp ?? '',
    channel: row.TypeAdv ?? '',
    at: row.created_at,
  }));

const campaign = z
  .object({
    id: wire.id,
    CampaignName: wire.optionalText,
    TypeApp: wire.optionalText,
    TypeAdv: wire.optionalText,
    Budget: terms.baht,
    StartDate: terms.day,
    EndDate: terms.day,
  })
  .transform((row): Omit<Campaign, 'state'> => ({
    id: row.id,
    name: row.CampaignName ?? row.id,
    app: row.TypeApp,
    channel: row.TypeAdv,
    budget: row.Budget,
    start: row.StartDate,
    end: row.EndDate,
  }));

export const advertCalls = {
  visits: upstreamCall({
    ...host,
    method: 'GET',
    path: `${base}/Advertise/WithPage`,
    ...wire.pageAndTake,
    reply: wire.metaPageOf(visit),
    assumes: 'Rows have `id`, `TypeApp`, `TypeAdv` and `created_at`, come newest first, and never change.',
  }),
  addVisit: upstreamCall({
    ...host,
    method: 'PUT',
    path: `${base}/Advertise/AddLog`,
    request: z.strictObject(source),
    toWire: ({ app, channel }: AdvertSource) => ({ TypeApp: app, TypeAdv: channel }),
    reply: wire.ignored,
  }),
  campaigns: upstreamCall({
    ...host,
    method: 'GET',
    path: `${base}/NewCampaign/NewCampaignWithPage`,
    ...wire.pageAndTake,
    reply: z
      .object({ count: z.int().min(0), data: wire.listOf(campaign) })
      .transform(({ data, count }) => ({ items: data, total: count })),
    assumes:
      '`count` is the total, and rows have `id`, `CampaignName`, `TypeApp`, `TypeAdv`, `Budget`, `StartDate` and `EndDate`.',
  }),
  createCampaign: upstreamCall({
    ...host,
    method: 'POST',
    path: `${base}/NewCampaign`,
    request: z.strictObject({
      CampaignName: z.string(),
      ...source,
      Budget: z.number(),
      StartDate: terms.moment,
      EndDate: terms.moment,
    }),
    toWire: (fields: CampaignFields) => ({
      CampaignName: fields.name,
      TypeApp: fields.app,
      TypeAdv: fields.channel,
      Budget: Number(fields.budget),
      StartDate: terms.firstMoment(fields.start),
      EndDate: terms.lastMoment(fields.end),
    }),
    reply: z.object({ id: wire.id }).transform((created) => created.id),
    assumedCall: true,
    assumes: 'The body has the fields of a row, and the reply holds `id`.',
  }),
};
