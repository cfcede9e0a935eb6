import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { nodeBundle } from './bundle';

const targets: Record<string, () => Promise<unknown>> = {
  async prisma() {
    // Naming any executable as the schema engine keeps Prisma from downloading one.
    const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
    execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], {
      env,
      stdio: 'pipe',
    });
  },
  async node() {
    await (await import('rolldown')).build(nodeBundle);
    chmodSync('dist/node/talad.js', 0o755);
    rmSync('dist/migrations', { recursive: true, force: true });
    cpSync('prisma/migrations', 'dist/migrations', { recursive: true });
  },
  async console() {
    process.env.NODE_ENV = 'production';
    await (await import('vite')).build({ root: 'apps/console', logLevel: 'warn' });
  },
};

const target = process.argv[2] ?? '';
console.error(`Building ${target}…`);
await targets[target]?.();
