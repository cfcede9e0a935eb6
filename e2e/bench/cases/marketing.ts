import { adverts, coupons, groceries, help } from '@talad/contract';
import { assignCoupon, couponFields } from '../../../apps/server/test/support/marketing';
import type { Bench } from '../bench';

// Otherwise the public page would refuse the one address that loads it.
export const settings = { advertPagesPerMinute: 100_000_000 };

export async function measure(bench: Bench) {
  const client = await bench.talad.client('admin');
  await bench.load('coupon-list', client, coupons.list);
  await bench.load('help-search', client, help.contents, () => ({ audience: 'employees', q: 'coupon' }));
  await bench.loadUrl('public-advert-page', client.origin, {
    method: 'GET',
    path: '/Adv?app=GC&channel=LINE',
  });

  // Until the whole log is read, the dashboard answers only how far it is.
  const readLog = async () => {
    while ((await client.call(adverts.summary)).body.code === 'visits-loading');
  };
  await bench.time('advert-first-reading', readLog, {
    doneBy: 'server',
    before: () => bench.talad.db.query('TRUNCATE "AdvertVisit", "AdvertDay"'),
  });
  await readLog();
  await bench.load('advert-dashboard', client, adverts.summary);
  await bench.load('campaign-dashboard', client, adverts.campaignSummary);

  const count = Math.min(20_000, (await client.ok(groceries.list)).total);
  const shopIds = Array.from({ length: count }, (_, index) => String(index + 1));
  const file = Buffer.from(`id\n${shopIds.join('\n')}`);
  await bench.time('coupon-shop-file', () => client.ok(coupons.readShops, {}, { file }), {
    doneBy: 'server',
  });
  await bench.time(
    'coupon-assignment',
    async (id: string) => {
      const job = await assignCoupon(client, id, shopIds);
      if (job.state !== 'done') throw new Error(JSON.stringify(job));
    },
    { before: async () => (await client.ok(coupons.create, couponFields())).id },
  );
}
