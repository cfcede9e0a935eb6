import { Controller } from '@nestjs/common';
import { auth, type Input, Problem, type Reply } from '@talad/contract';
import { SessionCookie } from '../../core/access/session-cookie';
import { type Session, Sessions } from '../../core/access/sessions';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, type Transaction } from '../../core/database/database';
import { type Http, Serves } from '../../core/http/serves';
import { SecondFactor } from './second-factor';
import { Throttle } from './throttle';

@Controller()
export class SecondFactorController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
    private readonly factor: SecondFactor,
    private readonly throttle: Throttle,
  ) {}

  @Serves(auth.enrolment)
  async enrolment(_: object, { staff }: Call, { request }: Http): Promise<Reply<typeof auth.enrolment>> {
    const { sealed, enrolling } = await this.secretFor(this.db, request.session as Session);
    return { enrolment: enrolling ? await this.factor.offer(staff, sealed) : null };
  }

  @Serves(auth.twoFactor)
  async twoFactor(
    { code }: Input<typeof auth.twoFactor>,
    call: Call,
    { request, reply }: Http,
  ): Promise<Reply<typeof auth.twoFactor>> {
    const session = request.session as Session;
    const { id: staffId, username } = call.staff;
    // A refusal is returned, not thrown, so that its count and its audit row are committed.
    const result = await this.db.$transaction(async (tx) => {
      const refuse = async (problem: Problem): Promise<Problem> => {
        await this.audit.record(call, { outcome: 'refused', facts: { error: problem.failure } }, tx);
        return problem;
      };
      const locked = await this.throttle.takeTurn(tx, 'code', username);
      if (locked) return refuse(locked);
      const { sealed, enrolling } = await this.secretFor(tx, session);
      const verdict = await this.factor.spend(tx, staffId, sealed, code);
      if (verdict === 'wrong-code') await this.throttle.fail(tx, 'code', username);
      if (verdict === 'wrong-code' || verdict === 'code-used') return refuse(new Problem(verdict));

      await this.throttle.clear(tx, 'code', username);
      const recoveryCodes = enrolling ? await this.factor.enrol(tx, call, sealed) : undefined;
      await this.audit.record(call, { facts: { recoveryCode: verdict === 'recovery-code' } }, tx);
      return { sessionId: await this.markVerified(tx, call, session), recoveryCodes };
    });
    if (result instanceof Problem) throw result;
    this.cookie.set(reply, result.sessionId);
    return result;
  }

  @Serves(auth.logout)
  async logout(_: object, call: Call, { request, reply }: Http): Promise<void> {
    await this.db.$transaction(async (tx) => {
      await tx.session.deleteMany({ where: { id: (request.session as Session).id } });
      await this.audit.record(call, {}, tx);
    });
    this.cookie.clear(reply);
  }

  /** The account's own secret, or else the one on offer to this session. */
  private async secretFor(
    tx: Transaction,
    { id }: Session,
  ): Promise<{ sealed: Uint8Array<ArrayBuffer>; enrolling: boolean }> {
    const session = await tx.session.findUnique({ where: { id }, include: { staff: true } });
    const sealed = session?.staff.totpSecret ?? session?.enrolSecret;
    if (!sealed) throw new Problem('not-signed-in');
    return { sealed, enrolling: !session?.staff.totpSecret };
  }

  /** Signing in swaps the session, so that the cookie from the password step never becomes a full one. */
  private async markVerified(tx: Transaction, call: Call, { id, complete, staff }: Session): Promise<string> {
    const verifiedAt = new Date();
    const { count } = complete
      ? await tx.session.updateMany({ where: { id }, data: { verifiedAt, enrolSecret: null } })
      : await tx.session.deleteMany({ where: { id } });
    if (count === 0) throw new Problem('not-signed-in');
    return complete ? id : this.sessions.open(tx, call, { staffId: staff.id, verifiedAt });
  }
}
