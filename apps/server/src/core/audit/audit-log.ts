import { Injectable } from '@nestjs/common';
import type { AuditAction, Change, Failure, Outcome } from '@talad/contract';
import type { Call } from '../call';
import { Database, type Transaction } from '../database/database';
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

export const AUDIT_COLUMNS = `"actorId", actor, action, "recordType", "recordId", "recordName", outcome, changes, facts,
  "requestId", ip, "userAgent", "intentId"`;

/** Inserts the row given as JSON in $1. A caller may make it part of a larger statement. */
export const INSERT_AUDIT_ROW = `INSERT INTO "AuditEntry" (${AUDIT_COLUMNS})
  SELECT ${AUDIT_COLUMNS} FROM json_populate_record(NULL::"AuditEntry", $1::json)`;

export function auditRow(call: Call, event: AuditEvent): string {
  const { operation, requestId, ip, userAgent } = call;
  const { actor = call.actor, changes = [] } = event;
  const action = (event.action ?? operation?.audit)?.action;
  if (!action) throw new Error('An audit event needs an action');
  return JSON.stringify({
    outcome: 'done',
    ...event,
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
  });
}

@Injectable()
export class AuditLog {
  constructor(private readonly db: Database) {}

  /** A change to our own tables passes its transaction, so that both are stored or neither. */
  async record(call: Call, event: AuditEvent, tx?: Transaction): Promise<void> {
    const row = auditRow(call, event);
    await (tx ? tx.$executeRawUnsafe(INSERT_AUDIT_ROW, row) : this.db.pool.query(INSERT_AUDIT_ROW, [row]));
    call.recorded = true;
  }
}
