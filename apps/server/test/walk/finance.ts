import { randomUUID } from 'node:crypto';
import { brands, orders, payouts, schedules, transactions, views } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { addPayable, approve, prepare, setSeedAside } from '../support/payouts';
import { faults } from '../support/talad';
import type { Examples } from './example';

const note = 'For the walk';
const today = () => bangkokDay(Date.now());
const makers = new WeakMap();

/** A batch of one transaction, which someone other than the admin prepared. */
async function waiting(talad) {
  if (!makers.has(talad)) makers.set(talad, await talad.signIn('finance'));
  const maker = makers.get(talad);
  await setSeedAside(talad);
  const transactionIds = await addPayable(talad, [100]);
  const [{ id }] = await prepare(maker);
  const [item] = await talad.sql('SELECT id FROM "PayoutItem" WHERE claim = $1', transactionIds);
  return { id, maker, ids: [item.id] };
}

async function held(talad) {
  const { maker, ids } = await waiting(talad);
  await maker.ok(payouts.holdItems, { ids, note });
  return { maker, ids };
}

const newView = () => ({ list: brands.list.path, name: randomUUID(), columns: ['name'] });

async function newSchedule(admin) {
  const view = await admin.ok(views.save, newView());
  return { name: randomUUID(), kind: 'export', viewId: view.id, cadence: 'monthly', time: '03:00' };
}

async function schedule(_, admin) {
  return { input: { id: (await admin.ok(schedules.create, await newSchedule(admin))).id } };
}

const nothing = () => ({ input: { from: '2020-01-01', to: '2020-01-01' } });

export const examples: Examples = {
  'orders.list': nothing,
  'orders.get': async (_, admin) => ({ input: { id: (await admin.ok(orders.list)).items[0].id } }),
  'transactions.list': nothing,
  'transactions.payIn': nothing,
  'transactions.payOut': nothing,
  'transactions.reveal': async (_, admin) => {
    const [{ id, startedAt }] = (await admin.ok(transactions.list)).items;
    return { input: { id, startedAt, reason: 'payment' } };
  },
  'transactions.withdraw': async (talad) => {
    const [id] = await addPayable(talad, [100]);
    const [{ startedAt }] = await talad.sql(
      `SELECT "StartedAt" AT TIME ZONE 'Asia/Bangkok' AS "startedAt" FROM sandbox.statement WHERE "StatementTransactionId" = $1`,
      [id],
    );
    return { input: { id, startedAt, from: bangkokDay(startedAt), to: today(), status: 'ON_HOLD' } };
  },

  'payouts.batch': async (talad) => ({ input: { id: (await waiting(talad)).id } }),
  'payouts.payees': () => ({ input: { batchId: randomUUID() } }),
  'payouts.prepare': () => ({ input: { to: '2020-01-01' } }),
  'payouts.cancel': async (talad) => ({ input: { id: (await waiting(talad)).id } }),
  'payouts.approve': async (talad) => ({ input: { id: (await waiting(talad)).id, revision: 1 } }),
  'payouts.resume': async (talad, admin) => {
    const batch = await waiting(talad);
    talad.upstream.always(transactionCalls.list, faults.down);
    await approve(admin, batch);
    return { input: { id: batch.id } };
  },
  'payouts.leaveOutUnknown': async (talad, admin) => {
    const batch = await waiting(talad);
    talad.upstream.always(transactionCalls.withdraw, faults.dropRequest);
    await approve(admin, batch);
    return { input: { id: batch.id, note } };
  },
  'payouts.remakeFile': async (talad, admin) => {
    const batch = await waiting(talad);
    talad.upstream.always(transactionCalls.exportKbank, faults.down);
    await approve(admin, batch);
    return { input: { id: batch.id, source: 'talad', effectiveDay: today() } };
  },
  'payouts.settle': async (talad, admin) => ({
    input: { id: (await approve(admin, await waiting(talad))).id, bankReference: 'K1' },
  }),
  'payouts.holdItems': async (talad) => ({ input: { ids: (await waiting(talad)).ids, note } }),
  'payouts.liftItems': async (talad) => ({ input: { ids: (await held(talad)).ids } }),
  'payouts.propose': async (talad) => ({
    input: { ids: (await held(talad)).ids, resolution: 'paid-elsewhere', note },
  }),
  'payouts.decide': async (talad) => {
    const { maker, ids } = await held(talad);
    await maker.ok(payouts.propose, { ids, resolution: 'paid-elsewhere', note });
    return { input: { ids, resolution: 'paid-elsewhere', accept: true } };
  },
  'payouts.thaw': async (talad, admin) => {
    await talad.sql(`DELETE FROM "Setting" WHERE name = 'payouts-database'`);
    await admin.finished((await admin.ok(payouts.reconcile)).id);
    return { input: { note } };
  },
  'payouts.holdSupplier': () => ({ input: { supplierId: '30', note } }),
  'payouts.liftSupplier': async (_, admin) => {
    await admin.ok(payouts.holdSupplier, { supplierId: '31', note });
    return { input: { id: '31' } };
  },

  'views.save': () => ({ input: newView() }),
  'views.delete': async (_, admin) => ({ input: { id: (await admin.ok(views.save, newView())).id } }),
  'schedules.create': async (_, admin) => ({ input: await newSchedule(admin) }),
  'schedules.update': async (talad, admin) => ({
    input: { ...(await schedule(talad, admin)).input, from: { time: '03:00' }, to: { time: '04:00' } },
  }),
  'schedules.get': schedule,
  'schedules.pause': schedule,
  'schedules.resume': schedule,
  'schedules.run': schedule,
  'schedules.delete': schedule,
  'files.get': async (_, admin) => {
    const { id } = await admin.ok(brands.list.export, { format: 'csv' });
    return { input: { id: (await admin.finished(id)).fileId } };
  },
};
