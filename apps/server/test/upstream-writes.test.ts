import { audit, auth, brands, IDEMPOTENCY_HEADER } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import { WriteClaims } from '../src/core/upstream/write-claims';
import { type Client, eventually, faults, useTalad } from './support/talad';

const talad = useTalad();
let staff: Client;
beforeAll(async () => {
  staff = await talad.signIn('admin');
});

const outcomes = async (reply) => (await talad.auditOf(reply)).map((row) => row.outcome);
const count = async (q) => (await staff.ok(brands.list, { q })).total;

async function withAuditFailing(condition, run) {
  await talad.sql(`ALTER TABLE "AuditEntry" ADD CONSTRAINT broken CHECK (NOT (${condition})) NOT VALID`);
  return run().finally(() => talad.sql('ALTER TABLE "AuditEntry" DROP CONSTRAINT broken'));
}

test('the intent is committed before the call, and the outcome points to it', async () => {
  let recordedBefore;
  talad.upstream.once(brandCalls.create, async (request, apply) => {
    recordedBefore = await outcomes({ requestId: request.headers['x-request-id'] });
    return apply();
  });
  const reply = await staff.call(brands.create, { name: 'In order' });
  const [intent, outcome] = await talad.auditOf(reply);
  expect(recordedBefore).toEqual(['intent']);
  expect(outcome).toMatchObject({
    outcome: 'done',
    intentId: intent.id,
    recordId: reply.body.id,
    recordName: 'In order',
  });
});

test('one request id joins the reply, the log lines and the upstream call', async () => {
  talad.upstream.once(brandCalls.create, faults.down);
  const { requestId } = await staff.fails(brands.create, { name: 'Traced' });
  const lines = await eventually(
    () => talad.logLines.map((line) => JSON.parse(line)).filter((line) => line.requestId === requestId),
    (found) => found.some((line) => line.status),
  );
  expect([lines, talad.upstream.received(brandCalls.create)]).toMatchObject([
    [{ level: 50 }, { method: 'POST', route: '/api/brands', staff: staff.account.username }],
    [{ headers: { 'x-request-id': requestId } }],
  ]);
});

test('when the intent cannot be stored, no call is made', async () => {
  const problem = await withAuditFailing('true', () => staff.fails(brands.create, { name: 'Unrecorded' }));
  expect(problem.code).toBe('internal');
  expect(talad.upstream.received(brandCalls.create)).toEqual([]);
});

test('an outcome that was never stored is settled as unknown', async () => {
  const reply = await withAuditFailing(`outcome = 'done'`, () =>
    staff.call(brands.create, { name: 'Half recorded' }),
  );
  expect([reply.status, await outcomes(reply)]).toEqual([200, ['intent']]);
  await talad.sql(`UPDATE "WriteClaim" SET "expiresAt" = now() - interval '1 second'`);
  for (let round = 0; round < 2; round++) await talad.app.get(WriteClaims).settleAbandoned();
  expect(await outcomes(reply)).toEqual(['intent', 'unknown']);
});

test('a refusal on HTTP 200 is a refusal, shown in upstream’s words, and may be tried again', async () => {
  const headers = { [IDEMPOTENCY_HEADER]: 'refused' };
  talad.upstream.once(brandCalls.create, faults.refuse('ชื่อซ้ำ <b>'));
  const problem = await staff.fails(brands.create, { name: 'Refused' }, { headers });
  expect(problem).toMatchObject({
    status: 422,
    code: 'upstream-refused',
    detail: 'ชื่อซ้ำ <b>',
    service: 'product',
  });
  expect(await outcomes(problem)).toEqual(['intent', 'refused']);
  await staff.ok(brands.create, { name: 'Refused' }, { headers });
});

test('a create whose reply is lost is read back, not sent again, and not confused with an older twin', async () => {
  const older = await staff.ok(brands.create, { name: 'Twin' });
  talad.upstream.once(brandCalls.create, faults.dropReply);
  const reply = await staff.call(brands.create, { name: 'Twin' });
  expect(Number(reply.body.id)).toBe(Number(older.id) + 1);
  expect([await count('Twin'), await outcomes(reply)]).toEqual([2, ['intent', 'done']]);
});

test('a create that cannot be found afterwards stays unknown, and its repeat is not sent', async () => {
  await staff.ok(brands.create, { name: 'Lost' });
  talad.upstream.reset();
  talad.upstream.once(brandCalls.create, faults.dropRequest);
  const headers = { [IDEMPOTENCY_HEADER]: 'lost' };
  const problem = await staff.fails(brands.create, { name: 'Lost' }, { headers });
  expect([problem.code, await outcomes(problem)]).toEqual(['outcome-unknown', ['intent', 'unknown']]);
  expect((await staff.fails(brands.create, { name: 'Lost' }, { headers })).code).toBe('outcome-unknown');
  expect(talad.upstream.received(brandCalls.create)).toHaveLength(1);
});

test.each([
  ['dropReply', 'done'],
  ['dropRequest', 'unknown'],
  ['down', 'unknown'],
])('an edit and a delete that meet %s are sent once and end %s', async (fault, outcome) => {
  const { id } = await staff.ok(brands.create, { name: 'Shaky' });
  talad.upstream.once(brandCalls.update, faults[fault]);
  talad.upstream.once(brandCalls.delete, faults[fault]);
  const edit = await staff.call(brands.update, { id, from: { name: 'Shaky' }, to: { name: 'Edited' } });
  const removal = await staff.call(brands.delete, { id });
  expect([await outcomes(edit), await outcomes(removal)]).toEqual([
    ['intent', outcome],
    ['intent', outcome],
  ]);
  expect([brandCalls.update, brandCalls.delete].map((call) => talad.upstream.received(call).length)).toEqual([
    1, 1,
  ]);
});

test('the log lists one entry for a write, newest first, as a sentence with what changed', async () => {
  const { id } = await staff.ok(brands.create, { name: 'ตราบันทึก' });
  await staff.ok(brands.update, { id, from: { name: 'ตราบันทึก' }, to: { name: 'ตราบันทึกใหม่' } });
  expect((await staff.ok(audit.list, { q: 'บันทึก' })).items).toMatchObject([
    {
      summary: { en: 'edited the brand “ตราบันทึกใหม่”', th: 'แก้ไขแบรนด์ “ตราบันทึกใหม่”' },
      changes: [{ field: 'name', from: 'ตราบันทึก', to: 'ตราบันทึกใหม่' }],
    },
    {
      summary: { en: 'added the brand “ตราบันทึก”' },
      actor: staff.account.username,
      ip: '127.0.0.1',
      labels: { name: { th: 'ชื่อ' } },
    },
  ]);
});

test('the log pages by cursor with no gap or repeat, while rows arrive', async () => {
  const whole = (await staff.ok(audit.list, { pageSize: 1000 })).items.map((item) => item.id);
  const paged = [];
  let cursor;
  do {
    const page = await staff.ok(audit.list, { pageSize: 7, cursor });
    paged.push(...page.items.map((item) => item.id));
    cursor = page.next;
    await staff.ok(brands.create, { name: 'Noise' });
  } while (cursor);
  expect(paged).toEqual(whole);
});

test.each([`UPDATE "AuditEntry" SET actor = 'x'`, 'DELETE FROM "AuditEntry"', 'TRUNCATE "AuditEntry"'])(
  'the database refuses %s',
  async (sql) => {
    await expect(talad.sql(sql)).rejects.toThrow('append-only');
  },
);

test('an upstream 401 is our 502', async () => {
  talad.upstream.always(brandCalls.list, faults.answer({ message: 'Unauthorized' }, 401));
  expect(await staff.fails(brands.list)).toMatchObject({ status: 502, code: 'upstream-unauthorized' });
});

test('with the sandbox stopped, the reply names the service and nobody is signed out', async () => {
  await eventually(() => count(''));
  await talad.sandbox.close();
  expect(await staff.fails(brands.list)).toMatchObject({
    status: 503,
    title: 'The product service is not answering.',
    titleTh: 'บริการสินค้าไม่ตอบสนอง',
  });
  expect((await staff.fails(brands.create, { name: 'Nowhere' })).code).toBe('upstream-down');
  await staff.ok(auth.me);
});
