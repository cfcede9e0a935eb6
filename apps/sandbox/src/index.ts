export { type RunningSandbox, type SandboxOptions, seedSandbox, startSandbox } from './sandbox';
export type { Intercept } from './core/api';
export type { SeedSize } from './core/feature';
