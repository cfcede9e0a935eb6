import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import type { DynamicModule, INestApplicationContext, ModuleMetadata } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { ScheduleModule } from '@nestjs/schedule';
import { AccessGuard } from './core/access/access.guard';
import { SessionStrategy } from './core/access/session-cookie';
import type { Config } from './core/config';
import { CoreModule } from './core/core.module';
import { createHttpServer } from './core/http/http-server';
import { ProblemFilter } from './core/http/problem.filter';
import { JobRunner } from './core/jobs/job-runner';
import { Log } from './core/log';
import { Pace } from './core/pace';
import { FeaturesModule } from './features.module';

export type Running = INestApplicationContext;

class RootModule {}

function root(config: Config, log: Log, { imports = [], providers }: ModuleMetadata = {}): DynamicModule {
  return {
    module: RootModule,
    imports: [CoreModule.with(config, log), FeaturesModule, ...imports],
    providers,
  };
}

interface ApiOptions {
  log?: Log;
  beforeListening?: (app: Running) => Promise<void>;
}

/** Each of these needs `prepareDatabase` to have run. */
export async function startApi(
  config: Config,
  { log = new Log(config.logLevel), beforeListening }: ApiOptions = {},
): Promise<{ app: Running; port: number }> {
  const providers = [
    SessionStrategy,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ];
  const app = await NestFactory.create<NestFastifyApplication>(
    root(config, log, { providers }),
    await createHttpServer(config, log),
    {
      logger: log,
      bodyParser: false,
      abortOnError: false,
    },
  );
  const pace = app.get(Pace);
  app.getHttpServer().on('request', () => pace.noteRequest());
  await beforeListening?.(app);
  const server = await app.listen(config.port, config.host).catch(async (error: unknown) => {
    await app.close();
    throw error;
  });
  return { app, port: (server.address() as AddressInfo).port };
}

/** Only a worker runs jobs and the methods marked @Interval. */
export function startWorker(config: Config, log = new Log(config.logLevel)): Promise<Running> {
  const module = root(config, log, { imports: [ScheduleModule.forRoot()], providers: [JobRunner] });
  return NestFactory.createApplicationContext(module, { logger: log, abortOnError: false });
}

/** Lends a command the server's services, with no listener and no jobs. */
export async function withServices<Result>(
  config: Config,
  use: (app: Running) => Promise<Result>,
): Promise<Result> {
  const log = new Log(config.logLevel);
  const app = await NestFactory.createApplicationContext(root(config, log), {
    logger: log,
    abortOnError: false,
  });
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}
