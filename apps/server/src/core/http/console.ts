import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { Problem } from '@talad/contract';
import type { FastifyInstance } from 'fastify';
import { type Config, isSecure } from '../config';

/** Serves the built console: its hashed assets, and its one page at every address outside /api. */
export async function serveConsole(http: FastifyInstance, config: Config): Promise<void> {
  const folder = join(config.distFolder, 'console');
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  await http.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  http.route({
    method: ['GET', 'HEAD'],
    url: '/*',
    handler(request, reply) {
      if (/^\/api([/?]|$)/.test(request.url)) throw new Problem('not-found');
      const nonce = randomBytes(16).toString('base64');
      void reply
        .header('content-security-policy', policy(config, nonce))
        .type('text/html; charset=utf-8')
        .send(page.replaceAll('STYLE_NONCE', nonce));
    },
  });
}

/** The nonce is for the one style element with which a dialog locks scrolling. No inline script runs. */
function policy(config: Config, nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    `img-src 'self' data: blob: ${config.imageOrigins.join(' ')}`,
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    ...(isSecure(config) ? ['upgrade-insecure-requests'] : []),
  ].join('; ');
}
