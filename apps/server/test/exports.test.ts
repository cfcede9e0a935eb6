import { hash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { audit, brands, files, jobs, suppliers } from '@talad/contract';
import { supplierCalls } from '@talad/upstream';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { readSheet } from 'read-excel-file/node';
import { FileStore } from '../src/core/files/file-store';
import { Pace } from '../src/core/pace';
import { type Client, eventually, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true, upstream: { largestPage: 25 } });
let admin: Client;
const RISKY = ['=1+1', '+66', '-2+3', '@SUM(A1)', 'a;=1+1', '<b>"น้ำดื่ม", & ที่</b>'];

beforeAll(async () => {
  admin = await talad.signIn('admin');
  await talad.sql(
    `UPDATE sandbox.supplier SET "SupplierName" = 'ร้านส่งออก', "TaxId" = '0105556000017' WHERE "SupplierId" = 7`,
  );
  for (const name of RISKY) await admin.ok(brands.create, { name: `${name} risky` });
});

const records = (bytes) => parse(bytes, { bom: true, columns: true });
const start = (client = admin, request = {}) =>
  client.ok(suppliers.list.export, { format: 'csv', ...request });

describe('the file', () => {
  test('holds every page once, masked, with a byte order mark for Excel', async () => {
    const bytes = await admin.export(suppliers.list, { format: 'csv' });
    const rows = records(bytes);
    expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
    expect(rows.map((row) => Number(row.Id))).toEqual(Array.from({ length: 140 }, (_, index) => index + 1));
    expect(rows[6]).toMatchObject({ Name: 'ร้านส่งออก', 'Tax id': '•••••••••0017' });
  });

  test('keeps the list’s filter, the chosen columns and the language, and an id stays text', async () => {
    const request = {
      filters: { q: 'ส่งออก' },
      columns: ['name', 'taxId', 'id'],
      language: 'th',
      unmasked: true,
    };
    expect(await readSheet(await admin.export(suppliers.list, { ...request, format: 'xlsx' }))).toEqual([
      ['ชื่อ', 'เลขผู้เสียภาษี', 'รหัส'],
      ['ร้านส่งออก', '0105556000017', '7'],
    ]);
    expect(records(await admin.export(suppliers.list, { ...request, format: 'csv' }))).toEqual([
      { ชื่อ: 'ร้านส่งออก', เลขผู้เสียภาษี: '0-1055-56000-01-7', รหัส: '7' },
    ]);
  });

  test('has only its header when nothing matches', async () => {
    expect(
      await readSheet(await admin.export(brands.list, { format: 'xlsx', filters: { q: 'no such brand' } })),
    ).toEqual([['Image', 'Name', 'Id']]);
  });

  test('never has a formula', async () => {
    const request = { filters: { q: 'risky' }, columns: ['name'] };
    const workbook = await new excel.Workbook().xlsx.load(
      await admin.export(brands.list, { ...request, format: 'xlsx' }),
    );
    expect(workbook.worksheets[0].getColumn(1).values.slice(2).reverse()).toEqual(
      RISKY.map((name) => `${name} risky`),
    );
    const lines = (await admin.export(brands.list, { ...request, format: 'csv' })).toString().split('\r\n');
    expect(lines.slice(1, -1).reverse()).toEqual([
      "'=1+1 risky",
      "'+66 risky",
      "'-2+3 risky",
      "'@SUM(A1) risky",
      '"a;=1+1 risky"',
      '"<b>""น้ำดื่ม"", & ที่</b> risky"',
    ]);
  });

  test('gives times on Bangkok’s clock, and a day filter means a Bangkok day', async () => {
    await talad.sql(
      `INSERT INTO "AuditEntry" (at, action, "recordType", outcome, changes, facts, "requestId")
      SELECT at, 'brand.create', 'brand', 'done', '[]', '{}', 'old' FROM unnest($1::timestamptz[]) at`,
      [['2020-04-14T16:59:59Z', '2020-04-14T17:30:00Z', '2020-04-15T16:59:59Z', '2020-04-15T17:00:00Z']],
    );
    const request = { filters: { from: '15/04/2563', to: '2020-04-15' }, columns: ['at'] };
    expect(records(await admin.export(audit.list, { ...request, format: 'csv' }))).toEqual([
      { When: '2020-04-15 23:59:59' },
      { When: '2020-04-15 00:30:00' },
    ]);
    const sheet = await readSheet(await admin.export(audit.list, { ...request, format: 'xlsx' }));
    expect(Math.round(sheet[2][0] / 1000)).toBe(Date.parse('2020-04-15T00:30:00Z') / 1000);
  });

  test('is refused for a filter or a column that the list lacks', async () => {
    expect(
      (await admin.fails(suppliers.list.export, { format: 'csv', filters: { name: 'x' } })).fields,
    ).toEqual([{ field: 'filters.name', code: 'unknown-field' }]);
    expect((await admin.fails(suppliers.list.export, { format: 'csv', columns: ['email'] })).status).toBe(
      400,
    );
  });
});

describe('a list that shifts', () => {
  const repeatARow = async (request, apply) => {
    const answer = await apply();
    if (request.query.page === '2') answer.body.Data.Data[0].SupplierId = 1;
    return answer;
  };

  test('once is read again, with no rests', async () => {
    const paced = jest.spyOn(Pace.prototype, 'steps');
    for (let page = 0; page < 6; page++) talad.upstream.once(supplierCalls.list, repeatARow);
    expect(
      new Set(records(await admin.export(suppliers.list, { format: 'csv' })).map((row) => row.Id)).size,
    ).toBe(140);
    expect(talad.upstream.received(supplierCalls.list)).toHaveLength(12);
    expect(paced).toHaveBeenCalledTimes(1);
    paced.mockRestore();
  });

  test.each(['csv', 'xlsx'])('twice fails the %s job, which says why and leaves no file', async (format) => {
    const client = await talad.signIn('sales');
    talad.upstream.always(supplierCalls.list, repeatARow);
    const job = await client.finished((await start(client, { format })).id);
    expect(job).toMatchObject({
      state: 'failed',
      fileId: null,
      failure: { code: 'incomplete-list', values: { expected: 140, found: 139 } },
    });
    expect((await client.ok(jobs.open)).items).toEqual([job]);
    expect(await talad.db.file.count({ where: { ownerId: client.account.id } })).toBe(0);
  });
});

describe('a running export', () => {
  async function stalled(client) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    talad.upstream.once(supplierCalls.list, faults.slow(0));
    talad.upstream.always(supplierCalls.list, faults.hold(released));
    const { id } = await start(client);
    const job = await eventually(
      () => client.ok(jobs.get, { id }),
      ({ done }) => done > 0,
    );
    return { job, release };
  }
  const drafts = (client) => talad.db.file.count({ where: { ownerId: client.account.id } });

  test('shows its progress, and can be cancelled by its owner but not by a colleague', async () => {
    const client = await talad.signIn('sales');
    const { job, release } = await stalled(client);
    expect(job).toMatchObject({ state: 'running', done: 25, total: 140 });
    const colleague = await talad.signIn('sales');
    expect((await colleague.fails(jobs.cancel, { id: job.id })).status).toBe(404);
    await client.ok(jobs.cancel, { id: job.id });
    release();
    await eventually(
      () => drafts(client),
      (count) => count === 0,
    );
    expect(await client.ok(jobs.get, { id: job.id })).toMatchObject({ state: 'cancelled', fileId: null });
    expect((await client.fails(jobs.cancel, { id: job.id })).code).toBe('job-finished');
  });

  test('stops when its owner loses the permission', async () => {
    const client = await talad.signIn('sales');
    const { job, release } = await stalled(client);
    await talad.db.staffRole.deleteMany({ where: { staffId: client.account.id } });
    release();
    expect(await client.finished(job.id)).toMatchObject({ state: 'failed', failure: { code: 'forbidden' } });
    expect(await drafts(client)).toBe(0);
  });
});

describe('the inbox', () => {
  test('lists the file with its checksum, and records each download', async () => {
    const client = await talad.signIn('sales');
    const bytes = await client.export(suppliers.list, { format: 'csv', language: 'th' });
    const { items } = await client.ok(files.list);
    expect(items).toMatchObject([
      {
        name: expect.stringMatching(/^ซัพพลายเออร์_.*\.csv$/),
        rows: 140,
        size: bytes.length,
        sha256: hash('sha256', bytes),
      },
    ]);
    const reply = await client.call(files.content, { id: items[0].id });
    expect(reply.get('content-disposition')).toMatch(/^attachment; .*filename\*=UTF-8''%E0%B8%8B/);
    expect(await talad.auditOf(reply)).toMatchObject([
      { action: 'file.download', recordName: items[0].name },
    ]);
    expect((await client.ok(files.list, { kind: 'bank' })).total).toBe(0);
  });

  test('opens a file only to its owner, and only while they may see its data', async () => {
    const client = await talad.signIn('sales');
    const { fileId: id } = await client.finished((await start(client)).id);
    expect((await admin.fails(files.content, { id })).status).toBe(404);
    await talad.db.staffRole.deleteMany({ where: { staffId: client.account.id } });
    expect([(await client.fails(files.content, { id })).status, (await client.ok(files.list)).total]).toEqual(
      [403, 0],
    );
  });

  test('sorts the whole list, and drops a file after 30 days', async () => {
    const client = await talad.signIn('sales');
    for (const q of ['', 'ส่งออก']) await client.export(suppliers.list, { format: 'csv', filters: { q } });
    expect((await client.ok(files.list, { sort: '-rows', pageSize: 1 })).items).toMatchObject([
      { rows: 140 },
    ]);
    await talad.sql(
      `UPDATE "File" SET "expiresAt" = "expiresAt" - interval '720 hours 1 second' WHERE "ownerId" = $1 AND rows = 1`,
      [client.account.id],
    );
    expect((await client.ok(files.list)).items).toMatchObject([{ rows: 140 }]);
    await talad.app.get(FileStore).deleteExpired();
    expect(await talad.db.file.count({ where: { ownerId: client.account.id } })).toBe(1);
  });
});

describe('a large file', () => {
  const parts = Array.from({ length: 30 }, (_, index) => Buffer.alloc(100_000, `ข้อความ text ${index}`));
  const whole = hash('sha256', Buffer.concat(parts));

  async function stored(contentType) {
    const file = { ownerId: admin.account.id, kind: 'export', name: 'a', permissions: [], expiresAt: null };
    const id = await talad.app.get(FileStore).write({ ...file, contentType }, parts);
    return talad.db.file.update({ where: { id }, data: { ready: true }, include: { chunks: true } });
  }

  test('is stored in encrypted chunks, and comes back whole', async () => {
    const { id, chunks } = await stored('application/pdf');
    expect(chunks.map((chunk) => Buffer.from(chunk.bytes).includes('text'))).toEqual(Array(10).fill(false));
    const { headers, bytes } = await admin.content(id, 'gzip');
    expect([headers['content-length'], hash('sha256', bytes)]).toEqual(['3000000', whole]);
  });

  test('of text is sent in gzip only to those who take it', async () => {
    const { id } = await stored('text/csv');
    const packed = await admin.content(id, 'br, gzip');
    expect(packed.headers['content-encoding']).toBe('gzip');
    expect(hash('sha256', gunzipSync(packed.bytes))).toBe(whole);
    for (const accepted of ['', 'identity', 'gzip;q=0'])
      expect(hash('sha256', (await admin.content(id, accepted)).bytes)).toBe(whole);
  });

  test('that has lost its last chunk is never given as if it were whole', async () => {
    const { id } = await stored('text/csv');
    await talad.db.fileChunk.deleteMany({ where: { fileId: id, index: 9 } });
    for (const accepted of ['gzip', '']) await expect(admin.content(id, accepted)).rejects.toThrow('closed');
  });
});
