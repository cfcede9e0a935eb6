import { files, payouts, transactions } from '@talad/contract';
import { readBankFile, writeBankFile } from '@talad/kbank';
import { addDays, bangkokDay, parseBaht } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { fileNameFrom } from '../src/features/payouts/bank-files';
import { BatchRuns } from '../src/features/payouts/batch-runs';
import { Reconciler } from '../src/features/payouts/reconciler';
import {
  addPayable,
  approve,
  AT_KBANK,
  AT_SCB,
  atRest,
  itemsOf,
  prepare,
  setSeedAside,
} from './support/payouts';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
let finance: Client, approver: Client, admin: Client;
beforeAll(async () => {
  [finance, approver, admin] = await Promise.all(
    ['finance', 'approver', 'admin'].map((role) => talad.signIn(role)),
  );
});

const { withdraw, exportKbank } = transactionCalls;
const note = 'A reason';
const today = bangkokDay(Date.now());
const withdrawn = () =>
  talad.upstream.received(withdraw).map((request) => String(request.body.StatementTransactionId));
const standing = async (ids) => (await itemsOf(talad, ids)).map((item) => item?.reason ?? item?.state);
const itemIds = async (ids) => (await itemsOf(talad, ids)).map((item) => item.id);
const amountsIn = async (batch) =>
  readBankFile(await finance.download(batch.fileId)).payments.map((payment) => payment.satang);
const setAccount = (account, supplier = AT_KBANK) =>
  talad.sql('UPDATE sandbox.supplier_bank SET "AccountNumber" = $1 WHERE "SupplierId" = $2', [
    account,
    supplier,
  ]);
const setStatus = (id, status) =>
  talad.sql('UPDATE sandbox.statement SET "TransactionStatusCode" = $2 WHERE "StatementTransactionId" = $1', [
    id,
    status,
  ]);

async function waiting(amounts: number[]) {
  const ids = await addPayable(talad, amounts);
  const [batch] = await prepare(finance);
  return { ids, batch };
}

async function clear(ids, resolution) {
  const chosen = { ids: await itemIds(ids), resolution };
  await finance.ok(payouts.propose, { ...chosen, note });
  await approver.ok(payouts.decide, { ...chosen, accept: true });
}

test('everything payable in the seed is claimed once, marked once and paid by files that add up', async () => {
  const [payable] = await talad.sql(
    `SELECT count(*)::int, sum(amount - goods_discount + shipping - service)::float8 AS satang FROM sandbox.statement
     WHERE "TransactionStatusCode" = 'READY' AND "StartedAt" < $1`,
    [today],
  );
  const upToYesterday = { to: addDays(today, -1) };
  const batches = await prepare(finance, upToYesterday);
  const { open, exceptions, reasons } = await finance.ok(payouts.summary);
  expect(batches.map((batch) => [batch.layout, batch.next])).toEqual([
    ['DCT', 'approve'],
    ['MCL', 'approve'],
  ]);
  expect({
    count: open.count + exceptions.count,
    satang: parseBaht(open.total) + parseBaht(exceptions.total),
  }).toEqual(payable);
  expect(Object.keys(reasons)).toEqual(expect.arrayContaining(['not-positive', 'over-limit']));
  expect(await prepare(finance, upToYesterday)).toEqual([]);

  for (const { id, total, count } of batches) {
    const { items } = await approver.ok(payouts.payees, { batchId: id, pageSize: 200 });
    expect(items.reduce((sum, payee) => sum + parseBaht(payee.total), 0)).toBe(parseBaht(total));
    expect(items[0].accountNumber).toMatch(/^•+\d{3,4}$/);
    const batch = await approve(approver, { id });
    const amounts = await amountsIn(batch);
    expect([amounts.length, amounts.reduce((a, b) => a + b)]).toEqual([count, parseBaht(total)]);
    await finance.ok(payouts.settle, { id, bankReference: 'K-1' });
  }
  expect([withdrawn().length, new Set(withdrawn()).size]).toEqual([open.count, open.count]);
  expect(await finance.ok(payouts.summary)).toMatchObject({ paid: open, open: { count: 0 } });
  await setSeedAside(talad);
});

test('each account that no file can pay is an exception, until it is mended or cleared by two people', async () => {
  const ids = [];
  for (const supplier of [4, 7, 9, 12]) ids.push(...(await addPayable(talad, [500], supplier)));
  ids.push(
    ...(await addPayable(talad, [0, 200_000_001, 200_000_000], AT_SCB)),
    ...(await addPayable(talad, [200_000_001])),
  );
  for (const batch of await prepare(finance)) await approve(approver, batch);
  expect(await standing(ids)).toEqual([
    'wallet',
    'retired-bank',
    'no-account',
    'bad-account',
    'not-positive',
    'over-limit',
    'marked',
    'marked',
  ]);

  const chosen = { ids: await itemIds([ids[0]]), resolution: 'paid-elsewhere' };
  await admin.ok(payouts.propose, { ...chosen, note });
  expect((await admin.fails(payouts.decide, { ...chosen, accept: true })).code).toBe('own-request');
  // While it may have been paid by hand, a mended account does not put it in a batch.
  await talad.sql(
    `UPDATE sandbox.supplier_bank SET "NameForFinance" = 'KBANK', "BankName" = 'Kasikornbank', "AccountNumber" = '123-4-56789-0' WHERE "SupplierId" IN (4, 12)`,
  );
  const [batch] = await prepare(finance);
  await approver.ok(payouts.decide, { ...chosen, accept: true });
  expect([await prepare(finance), await standing([ids[3]]), (await itemsOf(talad, ids))[0].state]).toEqual([
    [],
    ['listed'],
    'paid-elsewhere',
  ]);
  expect(
    readBankFile(await finance.download((await approve(approver, batch)).fileId)).payments,
  ).toMatchObject([{ account: '1234567890', satang: 500 }]);
  await setSeedAside(talad);
});

describe('approval', () => {
  test('needs a second person, a recent code and a day that has not passed', async () => {
    await addPayable(talad, [100]);
    const [{ id }] = await prepare(admin);
    const stale = await talad.signIn('approver');
    await talad.sql(`UPDATE "Session" SET "verifiedAt" = now() - interval '6 minutes' WHERE "staffId" = $1`, [
      stale.account.id,
    ]);
    const codeFrom = async (client, more = {}) =>
      (await client.fails(payouts.approve, { id, revision: 1, ...more })).code;
    expect([
      await codeFrom(admin),
      await codeFrom(finance),
      await codeFrom(stale),
      await codeFrom(approver, { effectiveDay: addDays(today, -1) }),
    ]).toEqual(['own-request', 'forbidden', 'code-required', 'invalid-input']);
    expect(withdrawn()).toEqual([]);
    expect(await approve(approver, { id })).toMatchObject({ state: 'released', next: 'collect' });
    expect(await codeFrom(approver)).toBe('wrong-step');
  });

  test('is for one exact list, and an edit or a cancellation before the first send voids it', async () => {
    const {
      ids,
      batch: { id },
    } = await waiting([100, 200, 300]);
    await finance.ok(payouts.holdItems, { ids: await itemIds([ids[0]]), note });
    expect((await approver.fails(payouts.approve, { id, revision: 1 })).code).toBe('batch-edited');

    let release;
    talad.upstream.always(transactionCalls.list, faults.hold(new Promise((resolve) => (release = resolve))));
    await approver.ok(payouts.approve, { id, revision: 2 });
    const { jobId } = await talad.db.payoutBatch.findUnique({ where: { id } });
    await finance.ok(payouts.holdItems, { ids: await itemIds([ids[1]]), note });
    release();
    await approver.finished(jobId);
    expect([await atRest(approver, id), withdrawn()]).toMatchObject([
      { state: 'awaiting', approver: null, total: '3.00' },
      [],
    ]);

    await finance.ok(payouts.cancel, { id });
    await finance.ok(payouts.liftItems, { ids: await itemIds([ids[0]]) });
    const [again] = await prepare(finance);
    expect(await amountsIn(await approve(approver, again))).toEqual([100, 300]);
    expect((await finance.fails(payouts.cancel, { id: again.id })).code).toBe('wrong-step');
  });

  test('shows an account that differs from the last pay-out, and a hold keeps a supplier out', async () => {
    await setAccount('9998887776');
    const { ids, batch } = await waiting([100]);
    expect((await approver.ok(payouts.batch, batch)).accounts).toEqual({ changed: 1, first: 0, same: 0 });
    expect((await approver.ok(payouts.payees, { batchId: batch.id })).items).toMatchObject([
      {
        accountChange: 'changed',
        accountNumber: '•••••••776',
        previousAccount: expect.stringMatching(/^KBANK •{7}\d{3}$/),
      },
    ]);
    await finance.ok(payouts.holdSupplier, { supplierId: String(AT_KBANK), note });
    expect([await prepare(finance), await standing(ids), (await atRest(finance, batch.id)).state]).toEqual([
      [],
      ['supplier-held'],
      'cancelled',
    ]);
    await finance.ok(payouts.liftSupplier, { id: String(AT_KBANK) });
    expect(await amountsIn(await approve(approver, (await prepare(finance))[0]))).toEqual([100]);
    expect(
      JSON.stringify(
        await talad.sql(
          'SELECT to_json(item) FROM "PayoutItem" item UNION ALL SELECT to_json(entry) FROM "AuditEntry" entry',
        ),
      ),
    ).not.toContain('9998887776');
  });
});

describe('marking', () => {
  test('holds what changed since it was listed, and what upstream refuses', async () => {
    const { ids, batch } = await waiting([100, 200, 300, 400]);
    await talad.sql('UPDATE sandbox.statement SET amount = 101 WHERE "StatementTransactionId" = $1', [
      ids[0],
    ]);
    await setStatus(ids[1], 'WITHDRAWN');
    talad.upstream.always(withdraw, (request, apply) =>
      String(request.body.StatementTransactionId) === ids[2] ? faults.refuse('No')() : apply(),
    );
    const released = await approve(approver, batch);
    expect([await standing(ids), withdrawn().sort(), await amountsIn(released), released.total]).toEqual([
      ['changed', 'changed', 'refused', 'marked'],
      ids.slice(2),
      [400],
      '4.00',
    ]);

    const other = await waiting([500]);
    await setAccount('1112223334');
    expect([(await approve(approver, other.batch)).state, await standing(other.ids)]).toEqual([
      'cancelled',
      ['changed'],
    ]);
  });

  test('never resends: a lost reply is read back, a late write is polled, and a person settles the rest', async () => {
    const { ids, batch } = await waiting([100, 200, 300]);
    let applyLate;
    talad.upstream.always(withdraw, (request, apply) => {
      const id = String(request.body.StatementTransactionId);
      if (id === ids[1]) applyLate = apply;
      return id === ids[0] ? faults.dropReply(request, apply) : faults.dropRequest(request);
    });
    expect([(await approve(approver, batch)).next, await standing(ids)]).toEqual([
      'unknown',
      ['marked', 'unknown', 'unknown'],
    ]);
    await approver.ok(payouts.resume, { id: batch.id });
    await atRest(approver, batch.id);
    await applyLate();
    await talad.app.get(BatchRuns).pollUnknown();
    expect([(await atRest(approver, batch.id)).next, await standing(ids)]).toEqual([
      'unknown',
      ['marked', 'marked', 'unknown'],
    ]);
    await finance.ok(payouts.leaveOutUnknown, { id: batch.id, note });
    expect([
      await amountsIn(await atRest(finance, batch.id)),
      await prepare(finance),
      withdrawn().sort(),
    ]).toEqual([[100, 200], [], ids]);
    expect((await finance.fails(payouts.liftItems, { ids: await itemIds([ids[2]]) })).code).toBe(
      'wrong-step',
    );
  });

  test('stops when upstream will not take our credentials, and goes on when resumed', async () => {
    const { ids, batch } = await waiting([100, 200]);
    talad.upstream.always(withdraw, faults.answer({}, 403));
    expect([await approve(approver, batch), await standing(ids)]).toMatchObject([
      { next: 'resume', failure: { code: 'upstream-unauthorized' } },
      ['listed', 'listed'],
    ]);
    talad.upstream.reset();
    await approver.ok(payouts.resume, { id: batch.id });
    expect(await amountsIn(await atRest(finance, batch.id))).toEqual([100, 200]);
  });
});

describe('the file', () => {
  const altered = (change) => async (_, apply) => {
    const answer = await apply();
    const file = readBankFile(answer.body.bytes);
    change(file);
    return { ...answer, body: { ...answer.body, bytes: writeBankFile(file) } };
  };

  test.each([
    [
      'one satang',
      altered((file) => file.payments[0].satang++),
      { code: 'bank-file-differs', values: { what: 'total', expected: '3.00', found: '3.01' } },
    ],
    [
      'an account',
      altered((file) => (file.payments[0].account = '5555555555')),
      { code: 'bank-file-differs' },
    ],
    ['its layout', faults.answer('<html>Sorry</html>'), { code: 'bank-file-unreadable' }],
  ])('is not released if it differs by %s, and an approver has ours written', async (_, fault, failure) => {
    const {
      batch: { id },
    } = await waiting([100, 200]);
    const before = (await finance.ok(files.list, { kind: 'bank' })).total;
    talad.upstream.once(exportKbank, fault);
    expect(await approve(approver, { id })).toMatchObject({
      state: 'blocked',
      fileId: null,
      failure,
      mayExportAgain: false,
    });
    expect((await finance.ok(files.list, { kind: 'bank' })).total).toBe(before);
    expect(
      (await approver.fails(payouts.remakeFile, { id, source: 'upstream', effectiveDay: today })).code,
    ).toBe('wrong-step');
    await approver.ok(payouts.remakeFile, { id, source: 'talad', effectiveDay: today });
    expect([await amountsIn(await atRest(finance, id)), talad.upstream.received(exportKbank).length]).toEqual(
      [[100, 200], 1],
    );
  });

  test('may be exported again if no bytes came, is kept exactly, and says who took it first', async () => {
    const {
      batch: { id },
    } = await waiting([100, 200]);
    talad.upstream.once(exportKbank, faults.dropReply);
    expect(await approve(approver, { id })).toMatchObject({ state: 'blocked', mayExportAgain: true });
    let sent;
    talad.upstream.once(exportKbank, async (request, apply) => {
      const merged = await altered((file) => (file.payments = [{ ...file.payments[0], satang: 300 }]))(
        request,
        apply,
      );
      sent = Buffer.from(merged.body.bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
      return { status: 200, body: { bytes: sent, disposition: 'attachment; filename="../pay out.txt"' } };
    });
    await approver.ok(payouts.remakeFile, { id, source: 'upstream', effectiveDay: today });
    const { fileId } = await atRest(finance, id);
    expect((await approver.fails(files.content, { id: fileId })).status).toBe(403);
    expect([await finance.download(fileId), await admin.download(fileId)]).toEqual([sent, sent]);
    expect(await admin.ok(files.get, { id: fileId })).toMatchObject({
      name: 'pay_out.txt',
      kind: 'bank',
      rows: 2,
      total: '3.00',
      expiresAt: null,
      downloadedBy: [finance.account.username, admin.account.username],
    });
  });

  test('is not made for a day that passed while the batch was stopped', async () => {
    const { id } = (await waiting([100])).batch;
    talad.upstream.always(withdraw, faults.answer({}, 403));
    await approve(approver, { id });
    talad.upstream.reset();
    await talad.db.payoutBatch.update({ where: { id }, data: { effectiveDay: addDays(today, -1) } });
    await approver.ok(payouts.resume, { id });
    expect([await atRest(approver, id), talad.upstream.received(exportKbank)]).toMatchObject([
      { state: 'blocked', failure: { code: 'effective-day-passed' } },
      [],
    ]);
    await approver.ok(payouts.remakeFile, { id, source: 'upstream', effectiveDay: today });
    expect(await amountsIn(await atRest(finance, id))).toEqual([100]);
  });

  test.each([
    [undefined, 'export.txt'],
    ['attachment; filename="..."', 'export.txt'],
    ['attachment; filename=a.exe', 'a.exe.txt'],
    ["attachment; filename*=UTF-8''%E0%B8%81.TXT", 'ก.TXT'],
  ])('named %s is kept as %s', (disposition, name) => expect(fileNameFrom(disposition)).toBe(name));
});

test('a rejected line is paid again only after a second person agrees, to its new account and with no second withdraw', async () => {
  const {
    ids,
    batch: { id },
  } = await waiting([100, 200]);
  const { fileId } = await approve(approver, { id });
  await finance.ok(payouts.settle, { id, bankReference: 'K-2', rejected: await itemIds([ids[1]]) });
  expect([
    await standing(ids),
    await prepare(finance),
    (await finance.ok(files.get, { id: fileId })).settled,
  ]).toEqual([['paid', 'rejected'], [], true]);
  await setAccount('4445556667');
  await clear([ids[1]], 'pay-again');
  await finance.ok(payouts.cancel, { id: (await prepare(finance))[0].id });
  const second = await approve(approver, (await prepare(finance))[0]);
  expect(readBankFile(await finance.download(second.fileId)).payments).toMatchObject([
    { account: '4445556667', satang: 200 },
  ]);
  await finance.ok(payouts.settle, { id: second.id, bankReference: 'K-3', rejected: 'all' });
  expect([await standing(ids), withdrawn().sort()]).toEqual([['paid', 'rejected'], ids]);
});

test('the database refuses a second claim, a step back, a new amount and approval by the maker', async () => {
  const { ids, batch } = await waiting([100]);
  await expect(
    talad.sql('UPDATE "PayoutBatch" SET "approverId" = "makerId" WHERE id = $1', [batch.id]),
  ).rejects.toThrow('second_person');
  const onItem = (statement) => talad.sql(`${statement} WHERE claim = $1`, ids);
  await expect(onItem(`UPDATE "PayoutItem" SET state = 'sending'`)).rejects.toThrow(
    'cannot go from listed to sending',
  );
  await approve(approver, batch);
  const columns = '"transactionId", claim, "batchId", state, "startedAt", satang, payee, "accountKey"';
  await expect(
    onItem(`INSERT INTO "PayoutItem" (${columns}) SELECT ${columns} FROM "PayoutItem"`),
  ).rejects.toThrow('PayoutItem_claim_key');
  await expect(onItem(`UPDATE "PayoutItem" SET state = 'listed'`)).rejects.toThrow(
    'cannot go from marked to listed',
  );
  await expect(onItem('UPDATE "PayoutItem" SET satang = 1')).rejects.toThrow('never changes');
  await expect(onItem('DELETE FROM "PayoutItem"')).rejects.toThrow('append-only');
});

test('a single withdrawal is refused for a claimed transaction, and one left unknown keeps batches off it', async () => {
  const single = async (id) => {
    const { startedAt } = (
      await admin.ok(transactions.payOut, { supplierId: String(AT_KBANK), pageSize: 200 })
    ).items.find((row) => row.id === id);
    return (
      await admin.call(transactions.withdraw, {
        id,
        startedAt,
        from: addDays(today, -3),
        to: today,
        status: 'WITHDRAWN',
      })
    ).body.code;
  };
  const { ids, batch } = await waiting([100]);
  const [done, lost, refused] = await addPayable(talad, [200, 300, 400]);
  expect([await single(ids[0]), await single(done), await single(done)]).toEqual([
    'transaction-claimed',
    undefined,
    'wrong-step',
  ]);
  talad.upstream.once(withdraw, faults.dropRequest);
  talad.upstream.once(withdraw, faults.refuse('No'));
  expect([await single(lost), await single(lost), await single(refused)]).toEqual([
    'outcome-unknown',
    'wrong-step',
    'upstream-refused',
  ]);
  await finance.ok(payouts.cancel, { id: batch.id });
  await approve(approver, (await prepare(finance))[0]);
  expect(await standing([done, lost, refused])).toEqual(['withdrawn', 'single-withdrawal', 'marked']);
});

test('the reconciliation runs once a day, and flags the three kinds', async () => {
  const {
    ids: [paid, fine],
    batch,
  } = await waiting([100, 200]);
  await approve(approver, batch);
  const [unbatched, unclaimed] = await addPayable(talad, [300, 400]);
  await Promise.all([
    setStatus(paid, 'READY'),
    setStatus(unclaimed, 'WITHDRAWN'),
    talad.db.reconciliation.deleteMany(),
  ]);
  await talad.app.get(Reconciler).daily();
  const { items } = await approver.ok(payouts.findings);
  expect([paid, fine, unbatched, unclaimed].map((id) => items.find((row) => row.id === id)?.kind)).toEqual([
    'payable-again',
    undefined,
    'unbatched',
    'unclaimed',
  ]);

  talad.upstream.reset();
  await talad.app.get(Reconciler).daily();
  expect(talad.upstream.requests).toEqual([]);
  talad.upstream.always(transactionCalls.list, faults.down);
  await finance.finished((await finance.ok(payouts.reconcile)).id);
  expect([
    (await finance.ok(payouts.summary)).reconciliation.failure.code,
    (await approver.ok(payouts.findings)).items,
  ]).toEqual(['upstream-down', items]);
});

test('outside a trial, batches are off until the settings are confirmed', async () => {
  talad.config.trial = false;
  const [problem, summary] = await Promise.all([
    finance.fails(payouts.prepare),
    finance.ok(payouts.summary),
  ]).finally(() => (talad.config.trial = true));
  expect([problem.code, summary.enabled]).toEqual(['payouts-off', false]);
});
