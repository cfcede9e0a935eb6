import {
  addresses,
  auth,
  categories,
  fixedLists,
  geography,
  lookups,
  restrictedContent,
  routeOf,
  subCategories,
  units,
} from '@talad/contract';
import * as upstream from '@talad/upstream';
import { tryReads } from '../../cli/src/try-reads';
import { Upstream } from '../src/core/upstream/upstream';
import { type Client, faults, useTalad } from './support/talad';

const { categoryCalls, geographyCalls, subCategoryCalls, unitCalls } = upstream;
const talad = useTalad();
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('catalogue');
});

const names = ({ items }) => items.map((item) => item.name);

describe.each([
  ['a category', categories, categoryCalls, 'categories', {}],
  ['a sub-category', subCategories, subCategoryCalls, 'sub-categories', { categoryId: '2' }],
])('%s', (_, operations, calls, lookup, fields) => {
  const add = (name) => staff.ok(operations.create, { ...fields, name, code: ' ' });

  test('with a Thai-only name and no code is saved active, and found by part of it', async () => {
    const made = await add('ซีอิ๊วที่ปี่น้ำ');
    expect(made).toMatchObject({ code: null, active: true });
    expect((await staff.ok(operations.list, { q: 'ปี่น\u0E4D\u0E49\u0E32' })).items).toMatchObject([made]);
  });

  test('is flipped once by two requests for the same state, and stays so through an edit', async () => {
    const { id } = await add('ปิด');
    await Promise.all([1, 2].map(() => staff.ok(operations.setActive, { id, active: false })));
    expect(talad.upstream.received(calls.toggle)).toHaveLength(1);
    await staff.ok(operations.update, { id, from: { name: 'ปิด' }, to: { name: 'ปิดแล้ว' } });
    expect(names(await staff.ok(operations.list, { active: 'false' }))).toEqual(['ปิดแล้ว']);
    expect((await staff.ok(lookups.get, { name: lookup })).items).toContainEqual(
      expect.objectContaining({ id, name: 'ปิดแล้ว', active: false }),
    );
  });

  test('is switched only if reading it back says so', async () => {
    const { id } = await add('สลับ');
    talad.upstream.once(calls.toggle, faults.answer({ ResponseCode: '200' }));
    expect((await staff.fails(operations.setActive, { id, active: false })).code).toBe('not-switched');
    talad.upstream.once(calls.toggle, faults.dropReply);
    expect((await staff.ok(operations.setActive, { id, active: false })).active).toBe(false);
  });
});

test('a category’s image must be on an image host', async () => {
  const { fields } = await staff.fails(categories.update, {
    id: '1',
    from: { iconUrl: null },
    to: { iconUrl: 'https://elsewhere.example/a.png' },
  });
  expect(fields).toEqual([{ field: 'to.iconUrl', code: 'foreign-image' }]);
});

test('a whole list is sorted as Thai is, before it is paged', async () => {
  for (const name of ['~ฮอลล์', '~ไข่', '~เกลือ', '~ขนม', '~กุ้ง'])
    await staff.ok(restrictedContent.create, { name });
  const page = await staff.ok(restrictedContent.list, { q: '~', sort: 'name', pageSize: 3 });
  expect([names(page), page.total]).toEqual([['~กุ้ง', '~เกลือ', '~ขนม'], 5]);
  expect((await staff.ok(fixedLists.banks)).total).toBe(18);
});

test('a unit that products use is not deleted', async () => {
  expect((await staff.fails(units.delete, { id: '1' })).code).toBe('upstream-refused');
});

describe('geography', () => {
  const search = async (q) => (await staff.ok(addresses.search, { q })).items;

  test('covers the whole country', async () => {
    const totals = [];
    for (const { list } of Object.values(geography)) totals.push((await staff.ok(list)).total);
    // The sandbox's source lists 39 more sub-districts than the official 7,436.
    expect(totals).toEqual([6, 77, 928, 7475]);
    const { items } = await staff.ok(geography.subDistrict.list, { q: 'สุเทพ', regionId: '1' });
    expect(items).toMatchObject([
      { postcode: '50200', district: 'เมืองเชียงใหม่', province: 'เชียงใหม่', region: 'ภาคเหนือ' },
    ]);
  });

  test('finds an address by postcode, or by words as people write them', async () => {
    const suthep = {
      subDistrict: 'สุเทพ',
      district: 'เมืองเชียงใหม่',
      province: 'เชียงใหม่',
      region: 'ภาคเหนือ',
      postcode: '50200',
    };
    expect(await search('๕๐๒๐๐')).toContainEqual(suthep);
    expect(await search('ต.สุเทพ อ. เมือง จ.เชียงใหม่ 50200')).toEqual([suthep]);
    expect((await search('แขวงสีลม กทม.'))[0]).toMatchObject({ subDistrict: 'สีลม', postcode: '10500' });
    const common = await staff.ok(addresses.search, { q: 'หนอง' });
    expect([common.items.length, common.total > 100, await search('ตำบล')]).toEqual([100, true, []]);
    expect(new Set((await search('หนองบัว')).slice(0, 20).map((found) => found.subDistrict))).toEqual(
      new Set(['หนองบัว']),
    );
  });

  test('follows each write without loading the country again', async () => {
    await search('10110');
    talad.upstream.reset();
    const district = await staff.ok(geography.district.create, { name: 'อำเภอทดลอง', parentId: '1' });
    expect(await search('ทดลอง')).toEqual([
      { subDistrict: null, district: 'อำเภอทดลอง', province: 'เชียงใหม่', region: 'ภาคเหนือ', postcode: null },
    ]);
    const { id } = await staff.ok(geography.subDistrict.create, {
      name: 'ทดลองใต้',
      parentId: district.id,
      postcode: '๕๐๙๙๙',
    });
    expect(await search('ทดลอง')).toMatchObject([{ subDistrict: 'ทดลองใต้', postcode: '50999' }]);
    await staff.ok(geography.subDistrict.update, {
      id,
      from: { parentId: district.id },
      to: { parentId: '1' },
    });
    expect(names(await staff.ok(lookups.get, { name: 'sub-districts', parentId: district.id }))).toEqual([]);
    expect(await staff.ok(geography.subDistrict.get, { id })).toEqual({
      id,
      name: 'ทดลองใต้',
      parentId: '1',
      postcode: '50999',
    });
    await staff.ok(geography.subDistrict.delete, { id });
    expect(await search('50999')).toEqual([]);
    expect(talad.upstream.requests.length).toBeLessThan(20);
  });

  test('learns of a change made elsewhere when its parent is listed', async () => {
    await talad.sql(`INSERT INTO sandbox.sub_district VALUES (DEFAULT, 'นอกระบบ', '50998', 2)`);
    expect(names(await staff.ok(geography.subDistrict.list, { districtId: '2' }))).toContain('นอกระบบ');
    expect(await search('50998')).toHaveLength(1);
  });

  test('settles a move whose reply was dropped', async () => {
    const { id } = await staff.ok(geography.province.create, { name: 'ย้าย', parentId: '1' });
    talad.upstream.once(geographyCalls.province.update, faults.dropReply);
    expect(
      (await staff.ok(geography.province.update, { id, from: { parentId: '1' }, to: { parentId: '2' } }))
        .parentId,
    ).toBe('2');
  });
});

test('with assumed calls off, their writes are refused unsent, and a region can still be added', async () => {
  const { settings } = talad.config.upstream;
  settings.enabledCalls = [routeOf(unitCalls.update)];
  try {
    const { disabled } = await staff.ok(auth.me);
    expect(
      [units.create, units.update, geography.region.create, geography.region.update].map(
        (operation) => routeOf(operation) in disabled,
      ),
    ).toEqual([true, false, false, true]);
    expect((await staff.fails(geography.province.create, { name: 'ก', parentId: '1' })).code).toBe(
      'call-disabled',
    );
    expect(talad.upstream.received(geographyCalls.province.create)).toEqual([]);
    await staff.ok(geography.region.create, { name: 'ภาคใหม่' });
  } finally {
    settings.enabledCalls = 'all';
  }
});

test('the doctor sends only reads, finds ids for them, and names the field that does not fit', async () => {
  talad.upstream.always(unitCalls.list, faults.answer({ Data: [{ UnitId: 1, Title: 'ขวด' }] }));
  talad.upstream.always(upstream.restrictedContentCalls.list, faults.answer({ Data: { Data: [] } }));
  const findings = await tryReads(talad.app.get(Upstream), upstream.callsIn(upstream));
  const verdictOn = (call) => findings.find((finding) => finding.call === call).verdict;
  expect(findings.filter(({ verdict }) => verdict === 'FAILS')).toEqual([
    { call: unitCalls.list, verdict: 'FAILS', reason: expect.stringContaining('Data.0.UnitTitle') },
  ]);
  expect(
    [
      geographyCalls.subDistrict.list,
      upstream.productImageCalls.get,
      upstream.restrictedContentCalls.list,
    ].map(verdictOn),
  ).toEqual(['fits', 'fits', 'empty']);
  expect(
    talad.upstream.requests.filter(({ method, url }) => method !== 'GET' && !url.startsWith('/auth/')),
  ).toEqual([]);
});
