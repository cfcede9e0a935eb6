import { brands, IDEMPOTENCY_HEADER, lookups } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import sharp from 'sharp';
import { picture } from './support/images';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ upstream: { largestPage: 40 } });
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('catalogue');
});

const upload = (file: Buffer) => staff.call(brands.uploadImage, {}, { file });
const fetchImage = async (url) => sharp(Buffer.from(await (await fetch(url)).arrayBuffer())).metadata();

describe('a brand', () => {
  test('is added, found by part of its name, edited and deleted', async () => {
    const {
      body: { url },
    } = await upload(await picture().png().toBuffer());
    const brand = await staff.ok(brands.create, { name: ' น้ำดื่มตราสิงโต ', imageUrl: url });
    expect(await staff.ok(brands.list, { q: 'สิงโต' })).toEqual({
      items: [{ id: brand.id, name: 'น้ำดื่มตราสิงโต', imageUrl: url }],
      total: 1,
    });

    const edit = await staff.call(brands.update, {
      id: brand.id,
      from: { name: brand.name },
      to: { name: 'สิงโตทอง' },
    });
    expect(await staff.ok(brands.get, brand)).toEqual({ id: brand.id, name: 'สิงโตทอง', imageUrl: url });
    expect((await talad.auditOf(edit))[1].changes).toEqual([
      { field: 'name', from: 'น้ำดื่มตราสิงโต', to: 'สิงโตทอง' },
    ]);

    expect((await staff.call(brands.delete, { id: brand.id })).status).toBe(204);
    expect((await staff.fails(brands.get, { id: brand.id })).status).toBe(404);
    expect((await staff.fails(brands.delete, { id: brand.id })).status).toBe(404);
  });

  test('is found whichever look-alike spelling was typed', async () => {
    await staff.ok(brands.create, { name: 'กาเเฟน\u0E4D\u0E49\u0E32ผึ้ง' });
    for (const q of ['กาแฟน้ำ', 'กาเเฟ\u200Bน\u0E49\u0E4D\u0E32'])
      expect((await staff.ok(brands.list, { q })).total).toBe(1);
  });

  test('keeps symbols as text in a search', async () => {
    await staff.ok(brands.create, { name: '100% A&B=C+D_#' });
    for (const q of ['%', 'A&B=C+D_#'])
      expect((await staff.ok(brands.list, { q })).items).toMatchObject([{ name: '100% A&B=C+D_#' }]);
  });

  test('is found by id beyond the first page', async () => {
    expect((await staff.ok(brands.get, { id: '1' })).id).toBe('1');
    expect(talad.upstream.received(brandCalls.list).length).toBeGreaterThan(2);
  });

  test.each([
    [{}, 'name', 'required'],
    [{ name: ' \u200B ' }, 'name', 'required'],
    [{ name: 'x'.repeat(201) }, 'name', 'too-long'],
    [{ name: 'a\0b' }, 'name', 'control-character'],
    [{ name: 5 }, 'name', 'invalid'],
    [{ name: 'a', nmae: 'b' }, 'nmae', 'unknown-field'],
    [{ name: 'a', imageUrl: 'javascript:alert(1)' }, 'imageUrl', 'invalid'],
    [{ name: 'a', imageUrl: 'https://elsewhere.example/a.png' }, 'imageUrl', 'foreign-image'],
  ])('is refused as %j', async (input, field, code) => {
    expect((await staff.fails(brands.create, input)).fields).toMatchObject([{ field, code }]);
    expect(talad.upstream.received(brandCalls.create)).toEqual([]);
  });

  test('is made once by a double click', async () => {
    const headers = { [IDEMPOTENCY_HEADER]: 'double-click' };
    const [first, second] = await Promise.all(
      [1, 2].map(() => staff.ok(brands.create, { name: 'Twice' }, { headers })),
    );
    expect(second).toEqual(first);
    expect(talad.upstream.received(brandCalls.create)).toHaveLength(1);
    expect((await staff.fails(brands.create, { name: 'Other' }, { headers })).code).toBe('key-reused');
  });
});

describe('two people editing', () => {
  test('the same field get a conflict that shows both values', async () => {
    const { id } = await staff.ok(brands.create, { name: 'Start' });
    await staff.ok(brands.update, { id, from: { name: 'Start' }, to: { name: 'Theirs' } });
    expect(
      await staff.fails(brands.update, { id, from: { name: 'Start' }, to: { name: 'Mine' } }),
    ).toMatchObject({
      status: 409,
      conflicts: [{ field: 'name', theirs: 'Theirs', yours: 'Mine' }],
    });
  });

  test('different fields at the same moment both keep their change', async () => {
    const { id } = await staff.ok(brands.create, { name: 'Start' });
    const imageUrl = `${talad.sandbox.url}/images/made-up/a.png`;
    talad.upstream.always(brandCalls.update, faults.slow(150));
    await Promise.all([
      staff.ok(brands.update, { id, from: { name: 'Start' }, to: { name: 'Renamed' } }),
      staff.ok(brands.update, { id, from: { imageUrl: null }, to: { imageUrl } }),
    ]);
    expect(await staff.ok(brands.get, { id })).toEqual({ id, name: 'Renamed', imageUrl });
  });

  test('must say what they started from', async () => {
    expect((await staff.fails(brands.update, { id: '1', from: {}, to: { name: 'Blind' } })).fields).toEqual([
      { field: 'from.name', code: 'required' },
    ]);
  });
});

describe('an image', () => {
  test.each(['jpeg', 'png', 'webp'] as const)(
    'in %s is judged by its content, not its stated type',
    async (format) => {
      const file = await picture().toFormat(format).toBuffer();
      const { url } = await staff.ok(
        brands.uploadImage,
        {},
        { file, headers: { 'content-type': 'text/html' } },
      );
      expect(await fetchImage(url)).toMatchObject({ format, width: 40, height: 30 });
    },
  );

  test('is turned upright, bounded in size and stripped of everything else', async () => {
    const photo = await picture(3000, 1500)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'secret' } })
      .jpeg()
      .toBuffer();
    const {
      body: { url },
    } = await upload(Buffer.concat([photo, Buffer.from('<script>')]));
    const stored = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect(await sharp(stored).metadata()).toMatchObject({ width: 1000, height: 2000 });
    expect([stored.includes('secret'), stored.includes('<script>')]).toEqual([false, false]);
  });

  test.each([
    [
      'SVG',
      async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      'not-an-image',
    ],
    ['GIF', () => picture().gif().toBuffer(), 'not-an-image'],
    ['nothing', async () => Buffer.alloc(0), 'not-an-image'],
    ['half a PNG', async () => (await picture(900, 900).png().toBuffer()).subarray(0, 900), 'not-an-image'],
    ['64 million pixels', () => picture(8000, 8000).png().toBuffer(), 'too-many-pixels'],
    ['over 5 MB', async () => Buffer.alloc(5 * 2 ** 20 + 1), 'too-large'],
  ])('is refused when it is %s', async (_, make, code) => {
    expect((await upload(await make())).body.code).toBe(code);
    expect(talad.upstream.received(brandCalls.upload)).toEqual([]);
  });

  test('has failed when upstream gives no address', async () => {
    talad.upstream.once(brandCalls.upload, faults.answer({}));
    expect((await upload(await picture().png().toBuffer())).body.code).toBe('upload-failed');
  });
});

describe('the brand look-up', () => {
  const names = async (client = staff) =>
    (await client.ok(lookups.get, { name: 'brands' })).items.map((item) => item.name);

  test('serves any role from the cache, in Thai order, and shows our own writes at once', async () => {
    await names();
    for (const name of ['ฮอลล์', 'ไข่', 'กุ้ง']) await staff.ok(brands.create, { name });
    expect((await names()).filter((name) => ['ฮอลล์', 'ไข่', 'กุ้ง'].includes(name))).toEqual([
      'กุ้ง',
      'ไข่',
      'ฮอลล์',
    ]);
    talad.upstream.reset();
    expect(await names(await talad.signIn())).toContain('ไข่');
    expect(talad.upstream.requests).toEqual([]);
  });

  test('outlasts an outage', async () => {
    const before = await names();
    await staff.ok(brands.create, { name: 'Made just before the outage' });
    talad.upstream.always(brandCalls.list, faults.down);
    expect(await names()).toEqual(before);
  });
});
