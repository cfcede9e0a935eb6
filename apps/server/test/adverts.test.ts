import { adverts } from '@talad/contract';
import { advertCalls } from '@talad/upstream';
import supertest from 'supertest';
import { daysAhead } from './support/marketing';
import { type Client, eventually, faults, useTalad } from './support/talad';

const advertApps = {
  GC: { name: { en: 'Shop <app>', th: 'แอปร้านค้า' }, googlePlay: 'https://store.example/app?id=1&"x' },
  SP: { name: { en: 'Supplier app', th: 'แอปซัพพลายเออร์' } },
};
const talad = useTalad({ upstream: { advertApps, largestPage: 200 } });
let client: Client;
beforeAll(async () => (client = await talad.signIn('marketing')));

const logged = () => talad.upstream.received(advertCalls.addVisit).map(({ body }) => body.TypeAdv);
const count = async (where = 'true') =>
  (await talad.sql(`SELECT count(*)::int FROM sandbox.advert_visit WHERE ${where}`))[0].count;
const between = (from, to) => `created_at >= '${from} 00:00+07' AND created_at < '${to} 24:00+07'`;

/** A server of its own, so that its limits start afresh. */
async function visitorOf(settings = {}) {
  const usual = { ...talad.config.upstream.settings };
  Object.assign(talad.config.upstream.settings, settings);
  const { origin } = await talad.startInstance();
  Object.assign(talad.config.upstream.settings, usual);
  return (query, headers = {}, method = 'get') => supertest(origin)[method](`/Adv${query}`).set(headers);
}

describe('the public page', () => {
  test('it links only to configured addresses, loads nothing, and logs only a person’s visit to a known source', async () => {
    const visit = await visitorOf();
    const rows = await talad.db.auditEntry.count();
    for (const query of [
      '?app=XX&channel=LINE',
      '?app=GC',
      '?app=constructor&channel=LINE',
      '?app=GC&channel=<b>',
      '?app=GC&app=SP&channel=LINE',
    ]) {
      const { status, text } = await visit(query);
      expect([query, status, text.match(/(?<=<a href=")[^"]*|<b>/g)]).toEqual([query, 404, ['/Adv']]);
    }
    expect((await visit('')).text).toContain('Supplier app');
    await visit('?app=GC&channel=POSTER', {}, 'head');
    await visit('?app=GC&channel=POSTER', { 'user-agent': 'facebookexternalhit/1.1' });
    await visit('?app=GC&channel=POSTER', { 'sec-purpose': 'prefetch' });

    const query = '?app=GC&channel=LINE&next=https://elsewhere.example';
    const { status, text, headers } = await visit(query);
    await visit(query);
    await visit('?app=SP&channel=FLYER');
    expect([status, headers['set-cookie'], text.length < 2000]).toEqual([200, undefined, true]);
    expect(text.match(/(?<=(href|src)=")[^"]*|<script|<app>/g)).toEqual([
      'data:,',
      'https://store.example/app?id=1&#38;&#34;x',
    ]);
    await eventually(
      () => count(`created_at > now() - interval '1 hour' AND id > 2400`),
      (visits) => visits >= 2,
    );
    expect([logged().sort(), await talad.db.auditEntry.count()]).toEqual([['FLYER', 'LINE'], rows]);
  });

  test('a flood is refused, and causes no more than the capped number of upstream calls', async () => {
    const visit = await visitorOf({ advertPagesPerMinute: 8, advertLogsPerMinute: 3 });
    const before = await count();
    const replies = await Promise.all(
      Array.from({ length: 12 }, (_, n) => visit('?app=GC&channel=LINE', { 'user-agent': `phone ${n}` })),
    );
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(4);
    await eventually(count, (visits) => visits >= before + 3);
    expect(logged()).toHaveLength(3);
  });

  test('it still shows the links while upstream is down', async () => {
    talad.upstream.always(advertCalls.addVisit, faults.down);
    expect((await supertest(talad.origin).get('/Adv?app=GC&channel=LINE')).text).toContain('store.example');
    await eventually(() => talad.logLines.some((line) => line.includes('visits are not being logged')));
  });
});

test('a first reading that broke off gives no figure, and the next one completes it', async () => {
  talad.upstream.always(advertCalls.visits, (request, apply) =>
    Number(request.query.page) > 4 ? faults.down() : apply(),
  );
  expect((await client.fails(adverts.summary)).code).toBe('upstream-down');
  talad.upstream.reset();
  expect((await client.ok(adverts.summary, { from: daysAhead(-200) })).visits).toBe(await count());
});

test('the dashboard equals a count of upstream’s rows by Bangkok day, and then needs one call', async () => {
  const [from, to] = [daysAhead(-9), daysAhead(-3)];
  await talad.sql(
    `INSERT INTO sandbox.advert_visit ("TypeApp", "TypeAdv", created_at)
     SELECT 'GC', 'RADIO', at::timestamptz FROM unnest($1::text[]) at, generate_series(1, 100)`,
    [[`${daysAhead(-10)} 23:59:59+07`, `${from} 00:00+07`, `${to} 23:59:59+07`]],
  );
  const summary = await client.ok(adverts.summary, { from, to, app: 'GC' });
  expect(summary).toMatchObject({
    visits: await count(`"TypeApp" = 'GC' AND ${between(from, to)}`),
    visitsBefore: await count(`"TypeApp" = 'GC' AND ${between(daysAhead(-16), daysAhead(-10))}`),
  });
  expect([summary.byChannel[0], summary.byDay.length]).toEqual([{ key: 'RADIO', visits: 200 }, 7]);
  expect(summary.byDay[0]).toEqual({
    key: from,
    visits: await count(`"TypeApp" = 'GC' AND ${between(from, from)}`),
  });
  talad.upstream.reset();
  expect((await client.ok(adverts.visits, { channel: 'RADIO', from, to })).total).toBe(200);
  expect(talad.upstream.received(advertCalls.visits)).toHaveLength(1);
  expect((await client.fails(adverts.summary, { from: '2001-01-01' })).fields).toMatchObject([
    { code: 'over-two-years' },
  ]);
});

test('a campaign counts its own source and days, and the total counts a shared visit once', async () => {
  const [start, end] = [daysAhead(-20), daysAhead(5)];
  await talad.sql('DELETE FROM sandbox.campaign');
  const fields = { app: 'GC', channel: 'TIKTOK', budget: '1000', start, end };
  for (const name of ['A', 'B']) await client.ok(adverts.createCampaign, { name, ...fields });
  expect(
    (await client.fails(adverts.createCampaign, { name: 'C', ...fields, app: 'XX' })).fields,
  ).toMatchObject([{ field: 'app' }]);
  const visits = await count(`"TypeApp" = 'GC' AND "TypeAdv" = 'TIKTOK' AND ${between(start, end)}`);
  const costPerVisit = (Math.round(100_000 / visits) / 100).toFixed(2);
  expect((await client.ok(adverts.results)).items).toMatchObject([{ visits, costPerVisit }, { visits }]);
  expect(await client.ok(adverts.campaignSummary)).toMatchObject({
    campaigns: 2,
    running: 2,
    budget: '2000.00',
    visits,
  });

  talad.upstream.once(advertCalls.campaigns, faults.answer({ count: 1, data: [{ id: 1 }] }));
  expect(await client.ok(adverts.campaignSummary)).toMatchObject({
    campaigns: 1,
    budget: null,
    visits: null,
  });
});
