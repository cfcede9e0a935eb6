import { operations, permissions } from '@talad/contract';
import type { FastifyInstance } from 'fastify';
import { handlers } from './serves';

const OPEN_ACCESS = ['public', 'signing-in', 'signed-in'];

/** Stops the server from starting unless the contract and the routes under /api agree, each with a permission. */
export function checkRoutes(http: FastifyInstance): void {
  for (const [id, operation] of operations) {
    if (!handlers.has(operation)) throw new Error(`Nothing serves ${id}`);
  }
  const declared = new Set(operations.values());
  http.addHook('onRoute', ({ method, url, config }) => {
    if (!url.startsWith('/api')) return;
    const operation = config?.operation;
    if (!operation || !declared.has(operation))
      throw new Error(`${String(method)} ${url} is not in the contract`);
    if (!OPEN_ACCESS.includes(operation.permission) && !Object.hasOwn(permissions, operation.permission)) {
      throw new Error(`${String(method)} ${url} has no permission`);
    }
  });
}
