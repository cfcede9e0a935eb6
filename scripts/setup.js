// Installs and builds whatever is missing or outdated. Plain JavaScript, since it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Talad needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

// npm prepares a git dependency by a second install. Made global too, that one replaces the folder which the first is filling.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot build a git URL during a global install. Run `npm pack <url>`, and install the file that it makes.',
  );
  process.exit(1);
}

function checksum(paths) {
  const sum = createHash('sha256');
  const add = (path) => {
    if (statSync(join(root, path)).isFile()) return sum.update(path).update(readFileSync(join(root, path)));
    for (const name of readdirSync(join(root, path)).sort()) {
      if (!['node_modules', 'generated', 'test'].includes(name)) add(join(path, name));
    }
  };
  paths.forEach(add);
  return sum.digest('hex');
}

function run(command, args, options) {
  // Output goes to standard error, so that a command's own output can be piped.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a step unless its stamp shows that it last ran on these same inputs. */
function step(stamp, inputs, perform) {
  const [path, sum] = [join(root, stamp), checksum(inputs)];
  if (existsSync(path) && readFileSync(path, 'utf8') === sum) return;
  perform();
  writeFileSync(path, sum);
}

function install() {
  console.error('Installing packages…');
  // An npm command that led here passes its settings down, and they could send this one to the wrong place.
  const flags =
    '--include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false --loglevel=error';
  run(`npm ci ${flags} --location=project --prefix .`, [], { shell: true });
}

const build = (target) => () => run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', target]);

step('node_modules/.talad-installed', ['package-lock.json'], () => {
  // As `prepare`, this usually runs at the end of an install, which must not be repeated.
  if (!process.argv.includes('--prepare') || !existsSync(join(root, 'node_modules/vite'))) install();
});
const common = ['package.json', 'package-lock.json', 'scripts/build.ts', 'scripts/bundle.ts', 'packages'];
step('apps/server/src/generated/.stamp', ['package-lock.json', 'prisma/schema'], build('prisma'));
step('dist/.node', [...common, 'prisma', 'apps/cli', 'apps/sandbox', 'apps/server'], build('node'));
step('dist/.console', [...common, 'apps/console'], build('console'));
