import { randomUUID } from 'node:crypto';
import { type Operation, type Permission, Problem } from '@talad/contract';

export interface Staff {
  id: string;
  username: string;
  name: string;
  upstreamId: string | null;
  roleIds: string[];
  permissions: ReadonlySet<Permission>;
}

interface CallFacts {
  requestId?: string;
  actor?: Staff;
  operation?: Operation;
  ip?: string;
  userAgent?: string;
  idempotencyKey?: string;
}

/** Who is asking for what, and from where: a request, a job or a command. */
export class Call {
  readonly requestId: string;
  readonly actor?: Staff;
  readonly operation?: Operation;
  readonly ip?: string;
  readonly userAgent?: string;
  readonly idempotencyKey?: string;
  /** An audited operation that ends without its audit row is a fault. */
  recorded = false;
  /** Every permission that it has needed so far. */
  readonly needed = new Set<Permission>();

  constructor(facts: CallFacts = {}) {
    Object.assign(this, facts);
    this.requestId = facts.requestId ?? randomUUID();
  }

  get staff(): Staff {
    if (!this.actor) throw new Problem('not-signed-in');
    return this.actor;
  }

  require(...permissions: Permission[]): void {
    const permission = permissions.find((needed) => !this.staff.permissions.has(needed));
    if (permission) throw new Problem('forbidden', { values: { permission } });
    for (const held of permissions) this.needed.add(held);
  }
}
