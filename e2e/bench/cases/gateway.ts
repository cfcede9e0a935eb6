import { fork } from 'node:child_process';
import { once } from 'node:events';
import { products } from '@talad/contract';
import { authCalls, productCalls } from '@talad/upstream';
import type { Bench } from '../bench';

/** Our own cost: a list over an upstream that answers at once with the same 50 rows, beside a bare proxy. */
export async function measure(bench: Bench) {
  const { talad } = bench;
  const { UPSTREAM_MAIN_URL: host, UPSTREAM_USERNAME: username, UPSTREAM_PASSWORD: password } = talad.env;
  const login = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username, password }),
  };
  const { token } = await (await fetch(host + authCalls.login.path, login)).json();
  const { path } = productCalls.list;
  const page = await (await fetch(host + path, { headers: { authorization: `Bearer ${token}` } })).text();
  await talad.sandbox({ fixed: { [path]: page } });

  const floor = fork('e2e/bench/floor.ts', [host + path]);
  talad.processes.set('floor', floor);
  const [origin] = await once(floor, 'message');
  await bench.loadUrl('floor', origin, { path: '/' }, 'floor');
  await bench.load('gateway', await talad.client('catalogue'), products.list, () => ({
    page: bench.random(100),
  }));
  await talad.sandbox({ fixed: {} });
}
