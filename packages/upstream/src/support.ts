import type { SupportUser } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const user = z
  .object({
    id: wire.id,
    name: wire.optionalText,
    username: wire.optionalText,
    role: wire.optionalText,
    email: wire.optionalText,
    phone: wire.optionalText,
  })
  .transform((row): SupportUser => ({ ...row, name: row.name ?? row.username ?? row.id }));

export const supportCalls = {
  list: upstreamCall({
    service: 'back-office',
    method: 'GET',
    path: '/support/UserSupport',
    ...wire.pageAndTake,
    reply: wire.metaPageOf(user),
    bare: true,
    assumes:
      'It pages as the advertise log does. A row holds `id`, `name`, `username`, `role`, `email` and `phone`.',
  }),
};
