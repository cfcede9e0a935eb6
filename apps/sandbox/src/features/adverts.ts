import { startOfDay } from '@talad/thai';
import { advertCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { madeUpPeriod, occasions } from '../core/periods';
import { Table } from '../core/table';

type Source = { id: number; TypeApp: string; TypeAdv: string };
type Campaign = Source & { CampaignName: string; Budget: number; StartDate: string; EndDate: string };

const visits = new Table<Source & { created_at: string }>('advert_visit', 'id', { order: 'id DESC' });
const campaigns = new Table<Campaign>('campaign', 'id', { order: 'id DESC' });

// Repeats make some more common than others.
const apps = ['GC', 'GC', 'GC', 'SP'];
const channels =
  'FACEBOOK FACEBOOK FACEBOOK FACEBOOK LINE LINE LINE TIKTOK TIKTOK POSTER POSTER FLYER SALES'.split(' ');
const DAYS_LOGGED = 120;

export const adverts: Feature = {
  name: 'adverts',
  schema: `
    CREATE TABLE sandbox.advert_visit (id serial PRIMARY KEY, "TypeApp" text NOT NULL, "TypeAdv" text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now());
    CREATE TABLE sandbox.campaign (id serial PRIMARY KEY, "CampaignName" text NOT NULL CHECK ("CampaignName" <> ''),
      "TypeApp" text NOT NULL, "TypeAdv" text NOT NULL, "Budget" numeric(12, 2) NOT NULL CHECK ("Budget" >= 0),
      "StartDate" timestamptz NOT NULL, "EndDate" timestamptz NOT NULL CHECK ("EndDate" > "StartDate"))`,

  async seed(seeding) {
    const { db, size, random, today } = seeding;
    // Hashes stand in for chance, and the power makes recent days busier.
    await db.query(
      `INSERT INTO sandbox.advert_visit ("TypeApp", "TypeAdv", created_at)
       SELECT ($1::text[])[1 + (hashtext('app' || n) & 65535) % ${apps.length}],
         ($2::text[])[1 + (hashtext('channel' || n) & 65535) % ${channels.length}],
         $3::timestamptz - interval '${DAYS_LOGGED} days' * ((1 + (hashtext('time' || n) & 16777215)) / 16777216.0::float8) ^ 1.1 AS at
       FROM generate_series(1, $4::int) n ORDER BY at`,
      [apps, channels, startOfDay(today).toISOString(), size === 'small' ? 2400 : 200_000],
    );
    await campaigns.insertAll(
      db,
      Array.from({ length: size === 'small' ? 18 : 500 }, (_, index) => {
        const [StartDate, EndDate] = madeUpPeriod(seeding);
        const TypeApp = random.pick(apps);
        const CampaignName = `${TypeApp === 'GC' ? 'ชวนร้านค้า' : 'ชวนร้านค้าส่ง'} ${random.pick(occasions)} ${index + 1}`;
        return {
          CampaignName,
          TypeApp,
          TypeAdv: random.pick(channels),
          Budget: random.between(2, 30) * 500,
          StartDate,
          EndDate,
        };
      }),
    );
  },

  serve(api) {
    const { db } = api;
    api.serve(advertCalls.visits, (query) => visits.metaPage(db, query));
    api.serve(advertCalls.addVisit, (visit) => visits.insert(db, visit));
    api.serve(advertCalls.campaigns, async (query) => {
      const { meta, data } = await campaigns.metaPage(db, query);
      return { count: meta.itemCount, data };
    });
    api.serve(advertCalls.createCampaign, (campaign) => campaigns.insert(db, campaign));
  },
};
