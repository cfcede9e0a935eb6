import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { startServices } from '../../scripts/services';
import { Cluster } from '../support/cluster';
import { Bench } from './bench';

const everyFile = readdirSync('e2e/bench/cases').map((name) => name.replace('.ts', ''));
const command = new Command('npm run bench --')
  .argument('[files...]', `of ${everyFile.join(', ')}`, everyFile)
  .option('--only <pattern>', 'run the cases whose names match', '')
  .option('--json <file>', 'also write one line per case here')
  .option('--delay <ms>', 'add this to each upstream call', Number, 0)
  .option('--quick', 'one short run of each case')
  .addOption(new Option('--size <size>').choices(['small', 'large']).default('large'))
  .parse();
const { only, json, delay, quick, size } = command.opts();

// Each file exports `measure(bench)`, and may export `settings` for the upstream settings file, and `load`
// for those of Talad's own tables that it needs filled: 'index' and 'audit'.
const files = await Promise.all(command.processedArgs[0].sort().map((name) => import(`./cases/${name}.ts`)));
const wanted = new Set(files.flatMap((file) => file.load ?? []));
// Its million rows belong to the large seed.
if (size === 'small') wanted.delete('audit');
const load = [...wanted];
const index = { paused: !load.includes('index') };
const services = await startServices({ shared_buffers: '1GB', max_wal_size: '4GB' });
let talad: Cluster | undefined;
try {
  talad = await Cluster.on(services, Object.assign({ index }, ...files.map((file) => file.settings)));
  console.error(`Seeding the ${size} sandbox…`);
  await talad.command('sandbox', 'seed', '--size', size, ...(load.length > 0 ? ['--load', ...load] : []));
  await talad.db.query('VACUUM ANALYZE');
  // Or the first cases would run while the seed is being written out.
  await talad.db.query('CHECKPOINT');
  await talad.start();
  // A periodic pass would fall on some cases and not on others.
  if (!index.paused) await talad.indexed().then(() => talad.pauseIndex(true));
  await talad.sandbox({ delayMs: delay });
  if (json) writeFileSync(json, '');
  const bench = new Bench(talad, { size, quick, only: new RegExp(only) }, (line) => {
    console.log(JSON.stringify(line));
    if (json) appendFileSync(json, `${JSON.stringify(line)}\n`);
  });
  for (const file of files) await file.measure(bench);
} finally {
  if (talad?.output) console.error(talad.output.slice(-2000));
  await talad?.remove();
  await services.stop();
}
