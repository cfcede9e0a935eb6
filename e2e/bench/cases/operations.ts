// Times every operation, one call at a time, with the examples that the walk test uses.
import { readdirSync } from 'node:fs';
import { jobs, operations } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { type Bench, median } from '../bench';
import { Stage } from '../stage';

export const load = ['index', 'audit'];
export { settings } from './finance';

const WALK = '../../../apps/server/test/walk';

export async function measure(bench: Bench) {
  const files = readdirSync(new URL(WALK, import.meta.url)).map((name) => import(`${WALK}/${name}`));
  const examples = Object.assign({}, ...(await Promise.all(files)).map((file) => file.examples));
  const stage = new Stage(bench.talad);

  async function ready(id) {
    // These change the caller's own credentials or session.
    const admin = /^(auth|account)\./.test(id) ? await stage.signIn('admin') : stage.admin;
    const listId = id.replace(/\.export$/, '');
    const { client = admin, file, input: example = {} } = (await examples[listId]?.(stage, admin)) ?? {};
    // The walk's lists of orders and transactions are of an empty day.
    const day = addDays(bangkokDay(Date.now()), -1);
    const { method, input: schema } = operations.get(listId);
    const input = method === 'GET' && 'from' in schema.shape ? { ...example, from: day, to: day } : example;
    return { client, file, input: listId === id ? input : { format: 'xlsx', filters: input } };
  }

  async function time(operation, { client, input, file }) {
    const start = performance.now();
    const reply = await client.ok(operation, input, { file });
    const ms = performance.now() - start;
    if (operation.method !== 'POST' || !reply?.id || !(await client.call(jobs.get, { id: reply.id })).ok)
      return { ms };
    const job = await client.finished(reply.id);
    if (job.state !== 'done') throw new Error(JSON.stringify(job));
    return { ms, jobMs: Math.round(performance.now() - start) };
  }

  await stage.during(async () => {
    for (const [id, operation] of [...operations].filter(([name]) => bench.options.only.test(name))) {
      const call = await ready(id);
      const before = stage.upstream.requests.length;
      const runs = [];
      // A write's example may not bear repeating.
      for (let run = 0; run < (operation.method === 'GET' ? 5 : 1); run++)
        runs.push(await time(operation, call));
      bench.report({
        case: id,
        kind: id.endsWith('.export') ? 'export' : operation.method,
        ...runs[0],
        ms: Number(median(runs.map((run) => run.ms)).toFixed(1)),
        upstreamCalls: (stage.upstream.requests.length - before) / runs.length,
      });
      await stage.nextExample();
    }
  });
}
