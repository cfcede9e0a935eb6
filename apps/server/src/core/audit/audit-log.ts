import { Injectable } from '@nestjs/common';
import type { AuditAction, Change, Failure, Outcome } from '@talad/contract';
import type { AuditEntry } from '../../generated/client';
import type { Call } from '../call';
import { Database, type Transaction } from '../database/database';
import { together } from '../database/together';
import { AuditKey } from './audit-key';
import { type AuditRow, INSERT_AUDIT_ROWS, signedText } from './audit-row';
import { maskedAsIn } from './changes';

/** What happened. Nothing here may hold a secret or unmasked personal data. */
export interface AuditEvent {
  /** By default, that of the operation being called. */
  action?: AuditAction;
  /** By default, the caller. */
  actor?: { id: string; username: string };
  /** By default, done. */
  outcome?: Outcome;
  recordId?: string;
  recordName?: string;
  changes?: Change[];
  facts?: Record<string, unknown>;
  intentId?: string;
}

/** A failure for an event's `error` fact, without upstream's own message, which may quote personal data. */
export function auditable({ code, service, values }: Failure): Failure {
  return { code, service, values };
}

export function auditRow(call: Call, event: AuditEvent): AuditRow {
  const { operation, requestId, ip, userAgent } = call;
  const { actor = call.actor, changes = [] } = event;
  const action = (event.action ?? operation?.audit)?.action;
  if (!action) throw new Error('An audit event needs an action');
  return {
    ...event,
    at: new Date(),
    outcome: event.outcome ?? 'done',
    actorId: actor?.id,
    actor: actor?.username,
    action,
    recordType: action.split('.')[0],
    changes: changes.map(({ field, from, to }) => ({
      field,
      from: maskedAsIn(operation, field, from),
      to: maskedAsIn(operation, field, to),
    })),
    facts: event.facts ?? {},
    requestId,
    ip,
    userAgent,
  };
}

@Injectable()
export class AuditLog {
  private readonly insert = together(async (rows: readonly AuditRow[]) => {
    await this.db.pool.query(INSERT_AUDIT_ROWS, [this.signed(rows)]);
    return [...rows];
  });

  constructor(
    private readonly db: Database,
    private readonly key: AuditKey,
  ) {}

  /** A change to our own tables passes its transaction, so that both are stored or neither. */
  async record(call: Call, event: AuditEvent, tx?: Transaction): Promise<void> {
    await (tx ? this.recordAll(call, [event], tx) : this.insert(auditRow(call, event)));
    call.recorded = true;
  }

  /** In one statement. Gives the rows' ids, in the order of the events. */
  async recordAll(call: Call, events: AuditEvent[], tx?: Transaction): Promise<string[]> {
    const statement = `WITH added AS (${INSERT_AUDIT_ROWS} RETURNING id) SELECT id::text FROM added ORDER BY added.id`;
    const rows = this.signed(events.map((event) => auditRow(call, event)));
    const added: { id: string }[] = tx
      ? await tx.$queryRawUnsafe(statement, rows)
      : (await this.db.pool.query(statement, [rows])).rows;
    call.recorded = true;
    return added.map(({ id }) => id);
  }

  /** Closes intents whose outcome nobody lived to record. An intent that we did not sign gets no signed copy. */
  async recordUnknown(intents: AuditEntry[], tx: Transaction): Promise<void> {
    const outcomes = intents.flatMap(({ id, signature, ...stored }) => {
      const intent = { ...stored, intentId: null };
      if (!this.key.isSigned(signedText(intent), signature && Buffer.from(signature))) return [];
      return { ...intent, at: new Date(), outcome: 'unknown', intentId: String(id) };
    });
    if (outcomes.length > 0) await tx.$executeRawUnsafe(INSERT_AUDIT_ROWS, this.signed(outcomes));
  }

  /** The value for INSERT_AUDIT_ROWS. */
  signed(rows: readonly AuditRow[]): string {
    const objects = rows
      .map(signedText)
      .map((text) => `${text.slice(0, -1)},"signature":"\\\\x${this.key.sign(text).toString('hex')}"}`);
    return `[${objects.join()}]`;
  }
}
