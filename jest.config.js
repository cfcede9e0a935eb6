const services = Boolean(process.env.TEST_DATABASE_URL);

export default {
  // On real services, only the suites that use a database run.
  testMatch: [`<rootDir>/${services ? 'apps/{server,sandbox}' : '{apps,packages}/*'}/test/**/*.test.ts`],
  // Races need more than one database connection, so they run only on real services.
  testPathIgnorePatterns: services ? [] : ['\\.services\\.test\\.ts$'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.cache'],
  globalSetup: '<rootDir>/apps/server/test/support/global-setup.js',
  globalTeardown: '<rootDir>/apps/server/test/support/global-teardown.js',
  cacheDirectory: '<rootDir>/.cache/jest',
  testTimeout: 60_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
  // Nest and Prisma ship only as ES modules, which Jest cannot load with Fastify on Node 20.
  transformIgnorePatterns: [],
  transform: {
    '^.+\\.(ts|m?js)$': [
      '@swc/jest',
      {
        module: { type: 'commonjs' },
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
