// Times every operation once it is warm, one call at a time, with the examples that the walk test uses.
import { readdirSync } from 'node:fs';
import { isList, jobs, operations } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { sandboxPayouts } from '@talad/upstream';
import { type Bench, median } from '../bench';

export const load = ['index', 'audit'];
export const settings = { payouts: sandboxPayouts };

const WALK = '../../../apps/server/test/walk';
/** Some examples break upstream or reach into the server, which only a test in its process can do. */
const INSIDE = new Error('This example needs the inside of the server');
const noInside = new Proxy(
  {},
  {
    get: () => {
      throw INSIDE;
    },
  },
);

export async function measure(bench: Bench) {
  const files = readdirSync(new URL(WALK, import.meta.url)).map((name) => import(`${WALK}/${name}`));
  const examples = Object.assign({}, ...(await Promise.all(files)).map((file) => file.examples));
  // A new sign-in, since some operations need a code from the last five minutes.
  const admin = await bench.talad.newClient('admin');
  const untimed = [];

  async function time(id, operation) {
    const listId = id.replace(/\.export$/, '');
    const { client = admin, input = {}, file } = (await examples[listId]?.(noInside, admin)) ?? {};
    const day = addDays(bangkokDay(Date.now()), -1);
    const dated = listId !== id && 'from' in operations.get(listId).input.shape;
    const request =
      listId === id ? input : { format: 'xlsx', filters: { ...(dated && { from: day, to: day }), ...input } };
    const start = performance.now();
    const reply = await client.ok(operation, request, { file });
    const ms = performance.now() - start;
    if (operation.method !== 'POST' || !reply?.id || !(await client.call(jobs.get, { id: reply.id })).ok)
      return { ms };
    await client.finished(reply.id);
    return { ms, jobMs: Math.round(performance.now() - start) };
  }

  const exports = [...operations].filter(([, operation]) => isList(operation)).map(([id]) => `${id}.export`);
  for (const [id, operation] of operations) {
    if (!bench.options.only.test(id)) continue;
    // These would end the session or change its credentials.
    if (operation.method !== 'GET' && /^(auth|account)\./.test(id)) {
      untimed.push(id);
      continue;
    }
    try {
      const runs = [];
      // A write's example may not bear repeating.
      for (let run = 0; run < (operation.method === 'GET' ? 5 : 1); run++)
        runs.push(await time(id, operation));
      const ms = Number(median(runs.map((run) => run.ms)).toFixed(1));
      bench.report({ case: id, kind: exports.includes(id) ? 'export' : operation.method, ...runs[0], ms });
    } catch (error) {
      if (error !== INSIDE) throw error;
      untimed.push(id);
    }
  }
  bench.report({ case: 'untimed-operations', ids: untimed });
}
