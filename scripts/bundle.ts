import type { BuildOptions } from 'rolldown';

/** Bundles our own workspaces into dist/node, and leaves every other package to be installed. */
export const nodeBundle = {
  input: {
    talad: 'apps/cli/src/talad.ts',
    part: 'apps/cli/src/trial/part.ts',
    'sheet-reader': 'apps/server/src/core/sheets/reading/worker.ts',
    'password-strength': 'apps/server/src/features/auth/strength/worker.ts',
  },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: /^(?!@talad\/|@oxc-project\/runtime|\0|\.|\/|[A-Za-z]:[\\/])/,
  output: {
    dir: 'dist/node',
    cleanDir: true,
    keepNames: true,
    banner: ({ name, isEntry }) => (isEntry && name === 'talad' ? '#!/usr/bin/env node' : ''),
  },
} satisfies BuildOptions;
