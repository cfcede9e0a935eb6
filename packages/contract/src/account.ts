import * as z from 'zod';
import { enrolment, givenCode, givenPassword } from './auth';
import { audited } from './core/audit-action';
import type { Feature } from './core/feature';
import { instant } from './core/fields';
import { get, post } from './core/operation';

export const session = z.object({
  id: z.string(),
  createdAt: instant,
  lastActiveAt: instant,
  ip: z.string().nullable(),
  userAgent: z.string().nullable(),
});
export type SessionSummary = z.infer<typeof session>;

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
const permission = 'signed-in';

/** The caller's own sessions and second factor. */
export const account = {
  get: get('/account', {
    permission,
    reply: z.object({
      secondFactor: z.boolean(),
      recoveryCodesLeft: z.number(),
      sessionId: z.string(),
      sessions: z.array(session),
    }),
  }),
  /** Without `sessionId`, all but this one. */
  endSessions: post('/account/end-sessions', {
    permission,
    audit: audited('staff.end-own-sessions', 'end their other sessions', 'ยุติเซสชันอื่นของตนเอง'),
    input: z.strictObject({ sessionId: z.uuid().optional() }),
  }),
  /** Offers a new secret. Someone who has a second factor also needs a recent code from it. */
  newFactor: post('/account/second-factor', {
    permission,
    audit: audited('staff.new-factor', 'start setting up a second factor', 'เริ่มตั้งค่าการยืนยันสองขั้นตอน'),
    input: z.strictObject({ password: givenPassword }),
    reply: enrolment,
  }),
  /** The offered secret takes the old one's place, and the other sessions end. */
  confirmFactor: post('/account/second-factor/confirm', {
    permission,
    audit: audited('staff.enrol', 'set up a second factor', 'ตั้งค่าการยืนยันสองขั้นตอน'),
    input: z.strictObject({ code: givenCode }),
    reply: recoveryCodes,
  }),
  newRecoveryCodes: post('/account/recovery-codes', {
    permission,
    recentCode: true,
    audit: audited('staff.new-recovery-codes', 'replace their recovery codes', 'สร้างรหัสกู้คืนชุดใหม่'),
    reply: recoveryCodes,
  }),
};

export const accountFeature: Feature = { operations: account };
