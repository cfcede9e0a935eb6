import { setTimeout as sleep } from 'node:timers/promises';
import type { INestApplicationContext } from '@nestjs/common';
import {
  type Input,
  type Operation,
  payouts,
  type RawInput,
  type Reply,
  schedules,
  transactions,
  views,
} from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { StaffDirectory } from '../../core/access/staff-directory';
import { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { handlers, type Http } from '../../core/http/serves';
import { UNDER_WAY } from '../../core/jobs/jobs';

const PATIENCE_MS = 20_000;

/** Gives a new trial a schedule, files and two batches, by the handlers that its staff would call. Needs a worker. */
export async function addTrialSamples(app: INestApplicationContext): Promise<void> {
  const db = app.get(Database);
  const { count } = await db.setting.createMany({
    data: { name: 'trial-samples', value: true },
    skipDuplicates: true,
  });
  if (count === 0) return;

  async function as<Op extends Operation>(
    username: string,
    operation: Op,
    input: RawInput<Op>,
  ): Promise<Reply<Op>> {
    const { id } = await db.staff.findUniqueOrThrow({ where: { username } });
    const call = new Call({ actor: await app.get(StaffDirectory).active(id), operation });
    const served = handlers.get(operation);
    const controller = served && app.get(served.controller, { strict: false });
    return (await served?.handle.call(
      controller,
      operation.input.parse(input) as Input<Op>,
      call,
      undefined as unknown as Http,
    )) as Reply<Op>;
  }
  async function jobsEnded(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (
      Date.now() < deadline &&
      (await db.job.count({ where: { state: UNDER_WAY, ownerId: { in: ownerIds } } }))
    )
      await sleep(50);
  }
  const ownerIds = (await db.staff.findMany({ where: { username: { in: ['finance', 'approver'] } } })).map(
    ({ id }) => id,
  );

  const today = bangkokDay(Date.now());
  // The later days are left for whoever tries it to prepare.
  await as('finance', payouts.prepare, { to: addDays(today, -5) });
  const view = await as('finance', views.save, {
    list: transactions.payIn.path,
    name: 'Completed pay-ins',
    filters: { status: 'SUCCESS' },
    columns: ['transactionNo', 'startedAt', 'orderNo', 'name', 'amount', 'paymentFee', 'total'],
    roleId: 'finance',
  });
  const daily = {
    name: 'Daily pay-ins',
    kind: 'export',
    period: 'yesterday',
    cadence: 'daily',
    time: '07:00',
  } as const;
  const schedule = await as('finance', schedules.create, { ...daily, viewId: view.id, roleId: 'finance' });
  await as('finance', schedules.run, { id: schedule.id });
  await as('finance', transactions.payOut.export, {
    format: 'csv',
    filters: { from: addDays(today, -8), to: addDays(today, -7) },
  });
  await jobsEnded();

  const batch = await db.payoutBatch.findFirst({
    where: { layout: 'DCT', state: 'awaiting', makerId: { in: ownerIds } },
  });
  if (!batch) return;
  await as('approver', payouts.approve, { id: batch.id, revision: batch.revision });
  await jobsEnded();
}
