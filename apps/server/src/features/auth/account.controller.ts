import { Controller } from '@nestjs/common';
import { account, type Input, Problem, type Reply } from '@talad/contract';
import { SessionCookie } from '../../core/access/session-cookie';
import { type Session, Sessions } from '../../core/access/sessions';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { type Http, Serves } from '../../core/http/serves';
import { PasswordCheck } from './password-check';
import { SecondFactor } from './second-factor';
import { Throttle } from './throttle';

type RecoveryCodes = Reply<typeof account.newRecoveryCodes>;

@Controller()
export class AccountController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
    private readonly factor: SecondFactor,
    private readonly password: PasswordCheck,
    private readonly throttle: Throttle,
  ) {}

  @Serves(account.get)
  async get(_: object, { staff }: Call, { request }: Http): Promise<Reply<typeof account.get>> {
    const { id: sessionId, enrolled } = request.session as Session;
    const [recoveryCodesLeft, sessions] = await Promise.all([
      this.db.recoveryCode.count({ where: { staffId: staff.id } }),
      this.sessions.of(staff.id),
    ]);
    return { secondFactor: enrolled, recoveryCodesLeft, sessionId, sessions };
  }

  @Serves(account.endSessions)
  endSessions(
    { sessionId }: Input<typeof account.endSessions>,
    call: Call,
    { request }: Http,
  ): Promise<void> {
    const session = request.session as Session;
    requireCodeIfEnrolled(session);
    return this.db.$transaction(async (tx) => {
      await this.sessions.endOthers(tx, session, sessionId);
      await this.audit.record(call, { recordId: call.staff.id }, tx);
    });
  }

  @Serves(account.newFactor)
  async newFactor(
    { password }: Input<typeof account.newFactor>,
    call: Call,
    { request }: Http,
  ): Promise<Reply<typeof account.newFactor>> {
    const session = request.session as Session;
    requireCodeIfEnrolled(session);
    const { staff } = call;
    const enrolSecret = this.factor.seal(staff.id);
    await this.password.ifRight(
      call,
      { ...staff, password },
      Problem.field('password', 'wrong-password'),
      async (tx) => {
        await tx.session.updateMany({ where: { id: session.id }, data: { enrolSecret } });
        await this.audit.record(call, { recordId: staff.id }, tx);
      },
    );
    return this.factor.offer(staff, enrolSecret);
  }

  @Serves(account.confirmFactor)
  async confirmFactor(
    { code }: Input<typeof account.confirmFactor>,
    call: Call,
    { request, reply }: Http,
  ): Promise<RecoveryCodes> {
    const session = request.session as Session;
    const { id: staffId, username } = call.staff;
    // A refusal is returned, not thrown, so that its count and its audit row are committed.
    const result = await this.db.$transaction(async (tx) => {
      // In turn with a reset, which ends this session and so withdraws its offer.
      const locked = await this.throttle.takeTurn(tx, 'code', username);
      const offered = (await tx.session.findUnique({ where: { id: session.id } }))?.enrolSecret;
      if (!offered) throw new Problem('not-found');
      const totpStep = locked ? undefined : await this.factor.stepOf(staffId, offered, code);
      if (totpStep === undefined) {
        if (!locked) await this.throttle.fail(tx, 'code', username);
        const problem = locked ?? new Problem('wrong-code');
        await this.audit.record(call, { outcome: 'refused', facts: { error: problem.failure } }, tx);
        return problem;
      }
      await this.throttle.clear(tx, 'code', username);
      await tx.staff.update({ where: { id: staffId }, data: { totpStep } });
      await tx.session.update({
        where: { id: session.id },
        data: { enrolSecret: null, verifiedAt: new Date() },
      });
      await this.sessions.endOthers(tx, session);
      return { recoveryCodes: await this.factor.enrol(tx, call, offered) };
    });
    if (result instanceof Problem) throw result;
    this.cookie.set(reply, session.id);
    return result;
  }

  @Serves(account.newRecoveryCodes)
  newRecoveryCodes(_: object, call: Call): Promise<RecoveryCodes> {
    return this.db.$transaction(async (tx) => {
      await this.throttle.takeTurn(tx, 'code', call.staff.username);
      await this.audit.record(call, { recordId: call.staff.id }, tx);
      return { recoveryCodes: await this.factor.replaceRecoveryCodes(tx, call.staff.id) };
    });
  }
}

/** Someone who signs in by password alone has no code to give. */
function requireCodeIfEnrolled({ enrolled, recentCode }: Session): void {
  if (enrolled && !recentCode) throw new Problem('code-required');
}
