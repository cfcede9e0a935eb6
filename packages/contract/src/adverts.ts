import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { day, instant, requiredText } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { moneyBetween } from './core/money-between';
import { get, post } from './core/operation';
import {
  checkNewPeriod,
  periodColumns,
  periodFields,
  periodRow,
  periodState,
  periodStateColumn,
} from './core/period';
import { menuEntryOf } from './core/resource';

/** An app or a channel. Which ones exist is a setting. */
export const advertCode = z.string().regex(/^[\w-]{1,40}$/);
const source = { app: advertCode, channel: advertCode };
export type AdvertSource = Record<keyof typeof source, string>;

const sourceFilters = { app: advertCode.optional(), channel: advertCode.optional() };
const sourceColumns = { app: column('App', 'แอป'), channel: column('Channel', 'ช่องทาง') };
const days = { from: day.optional(), to: day.optional() };
const optional = z.string().nullable();

const visit = z.object({ id: z.string(), app: z.string(), channel: z.string(), at: instant.nullable() });
export type Visit = z.infer<typeof visit>;

const campaign = z.object({
  id: z.string(),
  name: z.string(),
  app: optional,
  channel: optional,
  budget: optional,
  ...periodRow,
  state: periodState.nullable(),
});
export type Campaign = z.infer<typeof campaign>;

const campaignColumns = {
  name: column('Name', 'ชื่อ', { sortable: true }),
  state: periodStateColumn,
  ...sourceColumns,
  ...periodColumns,
  budget: column('Budget', 'งบประมาณ', { kind: 'money' }),
};

const campaignFields = z
  .strictObject({ name: requiredText(200), ...source, budget: moneyBetween(0, 100_000_000), ...periodFields })
  .superRefine(checkNewPeriod);
export type CampaignFields = z.infer<typeof campaignFields>;

/** Visits to a campaign's app through its channel, on its days. Null where upstream does not say enough. */
const result = campaign.extend({ visits: z.number().nullable(), costPerVisit: optional });
export type CampaignResult = z.infer<typeof result>;

const tally = z.array(z.object({ key: z.string(), visits: z.number() }));
export type VisitTally = z.infer<typeof tally>;

const permission = 'adverts.read';
const named = z.record(z.string(), bilingual);

export const adverts = {
  options: get('/adverts/options', {
    permission,
    reply: z.object({
      apps: named,
      channels: named,
      appsWithoutLinks: z.array(z.string()),
      pageUrl: z.string(),
    }),
  }),
  visits: list('/advert-visits', {
    record: 'visit',
    title: both('Advertise log', 'บันทึกโฆษณา'),
    permission,
    row: visit,
    filters: { ...sourceFilters, ...days },
    columns: { at: column('When', 'เวลา', { kind: 'instant' }), ...sourceColumns, id: column('Id', 'รหัส') },
  }),
  /** By default, the last 30 days. */
  summary: get('/adverts/summary', {
    permission,
    input: z.object({ ...sourceFilters, ...days }),
    reply: z.object({
      from: z.string(),
      to: z.string(),
      visits: z.number(),
      /** In as many days just before. */
      visitsBefore: z.number(),
      /** Those that upstream gives no time for, which are in no figure. */
      undated: z.number(),
      byDay: tally,
      byApp: tally,
      byChannel: tally,
    }),
  }),
  qrCode: get('/adverts/qr-code', {
    permission,
    input: z.object({ ...source, format: z.enum(['png', 'svg']) }),
    download: true,
  }),
  campaigns: list('/campaigns', {
    record: 'campaign',
    title: both('Campaigns', 'แคมเปญ'),
    permission,
    row: campaign,
    filters: { ...sourceFilters, state: periodState.optional() },
    columns: campaignColumns,
  }),
  createCampaign: post('/campaigns', {
    permission: 'adverts.write',
    audit: audited('campaign.create', 'add the campaign', 'เพิ่มแคมเปญ'),
    input: campaignFields,
    reply: campaign,
  }),
  results: list('/campaign-results', {
    record: 'campaign-result',
    title: both('Campaign dashboard', 'แดชบอร์ดแคมเปญ'),
    permission,
    row: result,
    filters: { state: periodState.optional() },
    columns: {
      ...campaignColumns,
      app: { ...sourceColumns.app, hidden: true },
      visits: column('Visits', 'การเข้าชม', { kind: 'integer', sortable: true }),
      costPerVisit: column('Budget per visit', 'งบต่อการเข้าชม', { kind: 'money' }),
    },
  }),
  campaignSummary: get('/campaigns/summary', {
    permission,
    input: z.object({ state: periodState.optional() }),
    reply: z.object({
      campaigns: z.number(),
      running: z.number(),
      budget: optional,
      /** A visit that falls in several campaigns counts once. */
      visits: z.number().nullable(),
      best: z.array(result),
    }),
  }),
};

/** The address that a QR code holds. */
export function advertLink(pageUrl: string, { app, channel }: AdvertSource): string {
  return `${pageUrl}?app=${app}&channel=${channel}`;
}

export const advertTitles = {
  dashboard: both('Advertising dashboard', 'แดชบอร์ดโฆษณา'),
  qrCode: both('QR code maker', 'สร้างคิวอาร์โค้ด'),
};

const parent = sections.advertising;

export const advertFeature: Feature = {
  operations: adverts,
  menu: [
    {
      id: 'advert-dashboard',
      title: advertTitles.dashboard,
      permission,
      parent,
      order: 10,
      icon: 'dashboard',
      link: '/advertise/dashboard',
    },
    menuEntryOf(adverts.visits, { parent, order: 20, icon: 'scroll', link: '/advertise' }),
    menuEntryOf(adverts.results, { parent, order: 30, icon: 'chart', link: '/advertise/campaigndashboard' }),
    menuEntryOf(adverts.campaigns, { parent, order: 40, icon: 'megaphone', link: '/advertise/newcampaign' }),
    {
      id: 'advert-qr-code',
      title: advertTitles.qrCode,
      permission,
      parent,
      order: 50,
      icon: 'tag',
      link: '/advertise/genqrcode',
    },
  ],
};
