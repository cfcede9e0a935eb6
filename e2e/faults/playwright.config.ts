import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/faults',
  workers: 1,
  timeout: (Number(process.env.FAULT_SECONDS ?? 0) + 300) * 1000,
  reporter: 'list',
});
