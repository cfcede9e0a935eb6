import { randomUUID } from 'node:crypto';
import { authCalls } from '@talad/upstream';
import { verify } from 'otplib';
import type { Api } from './api';
import type { SandboxKeys } from './keys';
import { Refusal } from './refusal';

const TOKEN_LIFE_MS = 3_600_000;

/** The one account of the back-office host. Its tokens last an hour, or until the sandbox restarts. */
export class ServiceAccount {
  private readonly tokens = new Map<string, { expiresAt: number; complete: boolean }>();

  constructor(private readonly credentials: SandboxKeys) {}

  accepts(token: string): boolean {
    const found = this.tokens.get(token);
    return found !== undefined && found.complete && found.expiresAt > Date.now();
  }

  serve(api: Api): void {
    const { username, password, totpSecret: secret } = this.credentials;
    const open = { open: true };
    api.serve(
      authCalls.login,
      async (given) => {
        if (given.username !== username || given.password !== password)
          throw new Refusal('Wrong credentials', '401');
        return this.issue(!secret);
      },
      open,
    );
    api.serve(
      authCalls.twoFactor,
      async ({ code }, token) => {
        const right =
          secret && /^\d{6}$/.test(code) && (await verify({ secret, token: code, epochTolerance: 30 })).valid;
        if (!right || !this.tokens.delete(token)) throw new Refusal('Wrong code', '401');
        return this.issue(true);
      },
      open,
    );
  }

  private issue(complete: boolean): { token: string; username: string; role: string; id: string } {
    const token = randomUUID();
    this.tokens.set(token, { expiresAt: Date.now() + TOKEN_LIFE_MS, complete });
    return { token, username: this.credentials.username, role: 'service', id: '1' };
  }
}
