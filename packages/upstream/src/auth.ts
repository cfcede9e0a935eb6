import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const session = z.object({ token: z.string().min(1), id: wire.optionalText });

export const authCalls = {
  login: upstreamCall({
    service: 'back-office',
    method: 'POST',
    path: '/auth/Login',
    request: z.strictObject({ username: z.string(), password: z.string() }),
    toWire: ({ username, password }: { username: string; password: string }) => ({ username, password }),
    reply: session,
    bare: true,
  }),
  twoFactor: upstreamCall({
    service: 'back-office',
    method: 'POST',
    path: '/auth/two-factor',
    request: z.strictObject({ code: z.string() }),
    toWire: (code: string) => ({ code }),
    reply: session,
    bare: true,
    assumes: 'The body is `{code}`, sent with the token from the password step.',
  }),
};
