import { Controller } from '@nestjs/common';
import { account, type Input, Problem, type Reply } from '@talad/contract';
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
    return this.db.$transaction(async (tx) => {
      await this.sessions.endOthers(tx, request.session as Session, sessionId);
      await this.audit.record(call, { recordId: call.staff.id }, tx);
    });
  }

  @Serves(account.newFactor)
  async newFactor(
    { password }: Input<typeof account.newFactor>,
    call: Call,
    { request }: Http,
  ): Promise<Reply<typeof account.newFactor>> {
    const { id, enrolled, recentCode } = request.session as Session;
    if (enrolled && !recentCode) throw new Problem('code-required');
    const { staff } = call;
    const enrolSecret = this.factor.seal(staff.id);
    await this.password.ifRight(
      call,
      { ...staff, password },
      Problem.field('password', 'wrong-password'),
      async (tx) => {
        await tx.session.updateMany({ where: { id }, data: { enrolSecret } });
        await this.audit.record(call, { recordId: staff.id }, tx);
      },
    );
    return this.factor.offer(staff, enrolSecret);
  }

  @Serves(account.confirmFactor)
  confirmFactor(
    { code }: Input<typeof account.confirmFactor>,
    call: Call,
    { request }: Http,
  ): Promise<RecoveryCodes> {
    const session = request.session as Session;
    const { id: staffId, username } = call.staff;
    return this.db.$transaction(async (tx) => {
      // In turn with a reset, which ends this session and so withdraws its offer.
      await this.throttle.takeTurn(tx, 'code', username);
      const offered = (await tx.session.findUnique({ where: { id: session.id } }))?.enrolSecret;
      if (!offered) throw new Problem('not-found');
      await tx.staff.update({ where: { id: staffId }, data: { totpStep: 0 } });
      if ((await this.factor.spend(tx, staffId, offered, code)) !== 'code') throw new Problem('wrong-code');
      await tx.session.update({
        where: { id: session.id },
        data: { enrolSecret: null, verifiedAt: new Date() },
      });
      await this.sessions.endOthers(tx, session);
      return { recoveryCodes: await this.factor.enrol(tx, call, offered) };
    });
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
