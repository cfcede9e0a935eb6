import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { SessionSummary } from '@talad/contract';
import type { Call, Staff } from '../call';
import { Database, type Transaction } from '../database/database';
import { together } from '../database/together';
import { mayUsePasswordAlone, STAFF_COLUMNS, type StaffRow, toStaff } from './staff-directory';

export interface Session {
  id: string;
  staff: Staff;
  /** False while it waits for the second factor. */
  complete: boolean;
  /** Whether its owner has a second factor. */
  enrolled: boolean;
  idleSeconds: number;
  /** Whether a two-factor code was given in the last five minutes. */
  recentCode: boolean;
}

export const SESSION_HOURS = 10;
export const RECENT_CODE_SECONDS = 300;
const IDLE_MINUTES = 30;
const SECOND_FACTOR_MINUTES = 10;
/** Activity is written down at most this often. */
const ACTIVITY_SECONDS = 10;

const COMPLETE = '(session."verifiedAt" IS NOT NULL OR session."passwordOnly")';
const ALIVE = `session."lastActiveAt" > now() - interval '${IDLE_MINUTES} minutes' AND session."createdAt" > now() -
  CASE WHEN ${COMPLETE} THEN interval '${SESSION_HOURS} hours' ELSE interval '${SECOND_FACTOR_MINUTES} minutes' END`;

@Injectable()
export class Sessions {
  readonly find = together((ids: readonly string[]) => this.load(ids));

  constructor(private readonly db: Database) {}

  async noteActivity(session: Session): Promise<void> {
    if (session.idleSeconds < ACTIVITY_SECONDS) return;
    await this.db.pool.query('UPDATE "Session" SET "lastActiveAt" = now() WHERE id = $1', [session.id]);
  }

  async open(
    tx: Transaction,
    call: Call,
    data: {
      staffId: string;
      verifiedAt?: Date;
      passwordOnly?: true;
      enrolSecret?: Uint8Array<ArrayBuffer> | null;
    },
  ): Promise<string> {
    const session = await tx.session.create({
      data: { ...data, ip: call.ip ?? null, userAgent: call.userAgent ?? null },
    });
    if (data.verifiedAt || data.passwordOnly)
      await tx.staff.update({ where: { id: data.staffId }, data: { lastSignInAt: session.createdAt } });
    return session.id;
  }

  /** Those in which the person is signed in, the latest first. */
  async of(staffId: string): Promise<SessionSummary[]> {
    const { rows } = await this.db.pool.query<SessionSummary>(
      `SELECT id, to_json("createdAt") AS "createdAt", to_json("lastActiveAt") AS "lastActiveAt", ip, "userAgent"
       FROM "Session" session WHERE "staffId" = $1 AND ${COMPLETE} AND ${ALIVE} ORDER BY session."lastActiveAt" DESC`,
      [staffId],
    );
    return rows;
  }

  /** Ends one, or else all, of the owner's other sessions. */
  async endOthers(tx: Transaction, { id, staff }: Session, only?: string): Promise<void> {
    await tx.session.deleteMany({
      where: { staffId: staff.id, id: { not: id, ...(only && { equals: only }) } },
    });
  }

  @Interval(600_000)
  async forgetEnded(): Promise<void> {
    await this.db.pool.query(`DELETE FROM "Session" session WHERE NOT (${ALIVE})`);
  }

  private async load(ids: readonly string[]): Promise<(Session | undefined)[]> {
    const { rows } = await this.db.pool.query<
      StaffRow & Omit<Session, 'staff'> & { sessionId: string; byPassword: boolean }
    >(
      `SELECT session.id AS "sessionId", ${COMPLETE} AS complete,
         session."passwordOnly" AND session."verifiedAt" IS NULL AS "byPassword",
         coalesce(session."verifiedAt" > now() - interval '${RECENT_CODE_SECONDS} seconds', false) AS "recentCode",
         date_part('epoch', now() - session."lastActiveAt") AS "idleSeconds", ${STAFF_COLUMNS}
       FROM "Session" session JOIN "Staff" staff ON staff.id = session."staffId"
       WHERE session.id = ANY($1) AND NOT staff.disabled AND ${ALIVE}`,
      [[...new Set(ids)]],
    );
    const sessions = new Map(
      rows
        .filter((row) => !row.byPassword || mayUsePasswordAlone(row))
        .map((row) => [
          row.sessionId,
          {
            id: row.sessionId,
            staff: toStaff(row),
            complete: row.complete,
            enrolled: row.enrolled,
            idleSeconds: row.idleSeconds,
            recentCode: row.recentCode,
          },
        ]),
    );
    return ids.map((id) => sessions.get(id));
  }
}
