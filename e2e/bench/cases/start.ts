import { Installation } from '../../support/installation';
import { type Bench, median } from '../bench';

/** A trial's start on the data that it already has. `npm start` adds its check that the build is current. */
export async function measure(bench: Bench) {
  if (!bench.options.only.test('second-start')) return;
  const trial = await Installation.create();
  const runs = [];
  for (let run = 0; run < 3; run++) {
    await trial.stop();
    const start = performance.now();
    await trial.start();
    runs.push(Math.round(performance.now() - start));
  }
  await trial.remove();
  bench.report({ case: 'second-start', ms: median(runs) });
}
