import { setTimeout as sleep } from 'node:timers/promises';
import { brands, IDEMPOTENCY_HEADER, staff, suppliers } from '@talad/contract';
import { Random } from '../../apps/sandbox/src/core/random';
import type { Client } from '../../apps/server/test/support/client';

/** People who add, rename, list and export, at either server, and remember what they were told. */
export class StaffAtWork {
  /** By the name that it was given first. */
  readonly brands = new Map<string, { id: string }>();
  /** By brand id. */
  readonly renamed = new Map<string, string>();
  readonly positions: string[] = [];
  readonly jobs: string[] = [];
  readonly answers: Record<string, number> = {};
  private count = 0;

  constructor(private readonly clients: Client[]) {}

  async work(seed: string, stop: AbortSignal) {
    const random = new Random(seed);
    const tasks = ['addBrand', 'addBrand', 'addPosition', 'list', 'list', 'list', 'list'] as const;
    while (!stop.aborted) {
      await this[random.chance(0.04) ? 'export' : random.pick(tasks)](random);
      await sleep(random.between(20, 200));
    }
  }

  private async call(random: Random, ...call: Parameters<Client['call']>) {
    const reply = await random
      .pick(this.clients)
      .call(...call)
      .catch(() => undefined);
    const answer = reply ? (reply.body.code ?? 'ok') : 'no answer';
    this.answers[answer] = (this.answers[answer] ?? 0) + 1;
    return reply;
  }

  /** With no answer, a person presses Save again, which sends the same key. */
  async addBrand(random: Random) {
    const name = `Fault ${++this.count}`;
    const send = () =>
      this.call(random, brands.create, { name }, { headers: { [IDEMPOTENCY_HEADER]: name } });
    const reply = (await send()) ?? (await send());
    if (!reply?.ok) return;
    const { id } = reply.body;
    this.brands.set(name, { id });
    const to = { name: `${name} renamed` };
    if ((await this.call(random, brands.update, { id, from: { name }, to }))?.ok)
      this.renamed.set(id, to.name);
  }

  async addPosition(random: Random) {
    const name = `Fault ${++this.count}`;
    if ((await this.call(random, staff.createPosition, { name }))?.ok) this.positions.push(name);
  }

  list(random: Random) {
    return this.call(random, suppliers.list, { page: random.between(1, 3) });
  }

  async export(random: Random) {
    const reply = await this.call(random, suppliers.list.export, { format: 'csv' });
    if (reply?.ok) this.jobs.push(reply.body.id);
  }
}
