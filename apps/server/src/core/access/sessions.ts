import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import DataLoader from 'dataloader';
import type { Call, Staff } from '../call';
import { Database, type Transaction } from '../database/database';
import { STAFF_COLUMNS, type StaffRow, toStaff } from './staff-directory';

export interface Session {
  id: string;
  staff: Staff;
  /** False until the second factor has been given. */
  complete: boolean;
  idleSeconds: number;
  /** Whether a two-factor code was given in the last five minutes. */
  recentCode: boolean;
}

export const SESSION_HOURS = 10;
const IDLE_MINUTES = 30;
const SECOND_FACTOR_MINUTES = 10;
/** Activity is written down at most this often. */
const ACTIVITY_SECONDS = 10;

const ALIVE = `session."lastActiveAt" > now() - interval '${IDLE_MINUTES} minutes' AND session."createdAt" > now() -
  CASE WHEN session."verifiedAt" IS NULL THEN interval '${SECOND_FACTOR_MINUTES} minutes' ELSE interval '${SESSION_HOURS} hours' END`;

@Injectable()
export class Sessions {
  // Requests that arrive together share one query. It starts after they all arrived, so none reads stale access.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.load(ids), {
    cache: false,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });

  constructor(private readonly db: Database) {}

  find(id: string): Promise<Session | undefined> {
    return this.loader.load(id);
  }

  async noteActivity(session: Session): Promise<void> {
    if (session.idleSeconds < ACTIVITY_SECONDS) return;
    await this.db.pool.query('UPDATE "Session" SET "lastActiveAt" = now() WHERE id = $1', [session.id]);
  }

  async open(
    tx: Transaction,
    call: Call,
    data: { staffId: string; verifiedAt?: Date; enrolSecret?: Uint8Array<ArrayBuffer> | null },
  ): Promise<string> {
    const session = await tx.session.create({
      data: { ...data, ip: call.ip ?? null, userAgent: call.userAgent ?? null },
    });
    return session.id;
  }

  @Interval(600_000)
  async forgetEnded(): Promise<void> {
    await this.db.pool.query(`DELETE FROM "Session" session WHERE NOT (${ALIVE})`);
  }

  private async load(ids: readonly string[]): Promise<(Session | undefined)[]> {
    const { rows } = await this.db.pool.query<StaffRow & Omit<Session, 'staff'> & { sessionId: string }>(
      `SELECT session.id AS "sessionId", session."verifiedAt" IS NOT NULL AS complete,
         coalesce(session."verifiedAt" > now() - interval '5 minutes', false) AS "recentCode",
         date_part('epoch', now() - session."lastActiveAt") AS "idleSeconds", ${STAFF_COLUMNS}
       FROM "Session" session JOIN "Staff" staff ON staff.id = session."staffId"
       WHERE session.id = ANY($1) AND NOT staff.disabled AND ${ALIVE}`,
      [[...new Set(ids)]],
    );
    const sessions = new Map(
      rows.map((row) => [
        row.sessionId,
        {
          id: row.sessionId,
          staff: toStaff(row),
          complete: row.complete,
          idleSeconds: row.idleSeconds,
          recentCode: row.recentCode,
        },
      ]),
    );
    return ids.map((id) => sessions.get(id));
  }
}
