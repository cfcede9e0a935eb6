import { readFileSync } from 'node:fs';
import {
  type Credentials,
  type UpstreamConfig,
  upstreamSettings,
  type UpstreamSettings,
} from '@talad/upstream';
import * as z from 'zod';

/** A problem that the operator can put right, shown without a stack trace. */
export class ConfigError extends Error {
  override name = 'ConfigError';
}

const unset = {
  error: (issue: { input?: unknown }) => (issue.input === undefined ? 'is not set' : undefined),
};
const webUrl = z.string(unset).pipe(z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }));
const key = z
  .string(unset)
  .min(32, 'must have at least 32 characters, such as from `openssl rand -base64 32`');
const commaList = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const oldKeys = commaList.pipe(z.array(key)).default([]);

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  DATABASE_URL: z.string(unset).regex(/^postgres(ql)?:\/\//, 'must start with postgresql://'),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, 'must start with redis:// or rediss://')
    .optional(),
  TALAD_PUBLIC_URL: webUrl.refine(isSecureOrLocal, 'must be https, unless it is on localhost'),
  TALAD_TRUSTED_PROXIES: commaList.default([]),
  TALAD_METRICS_HOST: z.string().default('127.0.0.1'),
  TALAD_METRICS_PORT: z.coerce.number().int().min(1).max(65_535).optional(),
  TALAD_SESSION_KEY: key,
  TALAD_DATA_KEY: key,
  TALAD_AUDIT_KEY: key,
  TALAD_OLD_DATA_KEYS: oldKeys,
  TALAD_OLD_AUDIT_KEYS: oldKeys,
  TALAD_EXPORT_DAYS: z.coerce.number().int().min(1).max(3650).default(30),
  UPSTREAM_MAIN_URL: webUrl,
  UPSTREAM_BACK_OFFICE_URL: webUrl,
  UPSTREAM_IMAGE_HOSTS: z.string(unset).pipe(commaList).pipe(z.array(webUrl)),
  UPSTREAM_TOKEN: z.string().optional(),
  UPSTREAM_USERNAME: z.string().optional(),
  UPSTREAM_PASSWORD: z.string().optional(),
  UPSTREAM_TOTP_SECRET: z.string().optional(),
  UPSTREAM_USER_ID: z.string().optional(),
  UPSTREAM_API_KEY: z.string().optional(),
  UPSTREAM_CIPHER_KEY: z.string().optional(),
  UPSTREAM_SETTINGS_FILE: z.string().optional(),
});
type Environment = z.infer<typeof environment>;

/** Declared as a class so that Nest can inject it. */
export abstract class Config {
  /** On the sandbox, with generated secrets. Only a trial may do without Redis or real Postgres. */
  abstract trial: boolean;
  abstract host: string;
  abstract port: number;
  abstract logLevel: string;
  abstract databaseUrl: string;
  abstract redisUrl: string | undefined;
  abstract publicUrl: URL;
  abstract trustedProxies: string[];
  abstract metrics: { host: string; port: number } | undefined;
  abstract sessionKey: string;
  abstract dataKey: string;
  abstract auditKey: string;
  /** Keys that were replaced, oldest first. They only open and verify. */
  abstract oldDataKeys: string[];
  abstract oldAuditKeys: string[];
  abstract exportDays: number;
  abstract imageOrigins: string[];
  abstract upstream: UpstreamConfig;
  /** Holds the built console and the migrations. */
  abstract distFolder: string;
}

export function parseConfig(
  variables: Record<string, string | undefined>,
  { trial, distFolder }: Pick<Config, 'trial' | 'distFolder'>,
): Config {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== ''));
  const env = check(environment, given, 'The configuration is not usable');
  if (!trial && !env.REDIS_URL) throw new ConfigError('REDIS_URL is not set.');
  return {
    trial,
    distFolder,
    host: env.HOST,
    port: env.PORT,
    logLevel: env.LOG_LEVEL,
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    publicUrl: new URL(env.TALAD_PUBLIC_URL),
    trustedProxies: env.TALAD_TRUSTED_PROXIES,
    metrics: env.TALAD_METRICS_PORT
      ? { host: env.TALAD_METRICS_HOST, port: env.TALAD_METRICS_PORT }
      : undefined,
    sessionKey: env.TALAD_SESSION_KEY,
    dataKey: env.TALAD_DATA_KEY,
    auditKey: env.TALAD_AUDIT_KEY,
    oldDataKeys: env.TALAD_OLD_DATA_KEYS,
    oldAuditKeys: env.TALAD_OLD_AUDIT_KEYS,
    exportDays: env.TALAD_EXPORT_DAYS,
    imageOrigins: env.UPSTREAM_IMAGE_HOSTS.map((url) => new URL(url).origin),
    upstream: {
      mainUrl: env.UPSTREAM_MAIN_URL,
      backOfficeUrl: env.UPSTREAM_BACK_OFFICE_URL,
      credentials: credentialsOf(env),
      apiKey: env.UPSTREAM_API_KEY,
      cipherKey: env.UPSTREAM_CIPHER_KEY,
      settings: readSettings(env.UPSTREAM_SETTINGS_FILE, trial),
    },
  };
}

export function isSecure({ publicUrl }: Config): boolean {
  return publicUrl.protocol === 'https:';
}

function isSecureOrLocal(url: string): boolean {
  return /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/.test(url);
}

function credentialsOf(env: Environment): Credentials {
  const { UPSTREAM_TOKEN: token, UPSTREAM_USERNAME: username, UPSTREAM_PASSWORD: password } = env;
  if (token && env.UPSTREAM_USER_ID) return { token, userId: env.UPSTREAM_USER_ID };
  if (username && password) return { username, password, totpSecret: env.UPSTREAM_TOTP_SECRET };
  throw new ConfigError(
    'Set UPSTREAM_USERNAME and UPSTREAM_PASSWORD, or UPSTREAM_TOKEN and UPSTREAM_USER_ID.',
  );
}

function readSettings(path: string | undefined, trial: boolean): UpstreamSettings {
  let settings: object;
  try {
    settings = path ? JSON.parse(readFileSync(path, 'utf8')) : {};
  } catch (error) {
    throw new ConfigError(`UPSTREAM_SETTINGS_FILE cannot be read: ${(error as Error).message}`);
  }
  return check(
    upstreamSettings,
    { ...(trial && { enabledCalls: 'all' }), ...settings },
    `${path} is not usable`,
  );
}

function check<Schema extends z.ZodType>(schema: Schema, value: unknown, heading: string): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map((issue) => `  ${issue.path.join('.')} ${issue.message}`);
  throw new ConfigError(`${heading}:\n${lines.join('\n')}`);
}
