import { hash } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { auth, type Input, Problem, type Reply } from '@talad/contract';
import { SessionCookie } from '../../core/access/session-cookie';
import { type Session, Sessions } from '../../core/access/sessions';
import { activeStaffRow, mayUsePasswordAlone } from '../../core/access/staff-directory';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, type Transaction } from '../../core/database/database';
import { type Http, Serves } from '../../core/http/serves';
import type { Staff } from '../../generated/client';
import { PasswordCheck } from './password-check';
import { hashNewPassword } from './passwords';
import { SecondFactor } from './second-factor';
import { Throttle } from './throttle';

type NextStep = Reply<typeof auth.login>;
type Started = NextStep & { sessionId: string };

@Controller()
export class PasswordController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
    private readonly factor: SecondFactor,
    private readonly password: PasswordCheck,
    private readonly throttle: Throttle,
    private readonly config: Config,
  ) {}

  @Serves(auth.login)
  async login(
    { username, password }: Input<typeof auth.login>,
    call: Call,
    { reply }: Http,
  ): Promise<NextStep> {
    const { sessionId, next } = await this.password.ifRight(
      call,
      { username, password },
      new Problem('wrong-credentials'),
      (tx, staff) => this.startSigningIn(tx, call, staff),
    );
    this.cookie.set(reply, sessionId);
    return { next };
  }

  @Serves(auth.changePassword)
  async change(
    { oldPassword, newPassword }: Input<typeof auth.changePassword>,
    call: Call,
    { request }: Http,
  ): Promise<void> {
    if (newPassword === oldPassword) throw Problem.field('newPassword', 'same-password');
    const passwordHash = await hashNewPassword(this.config, newPassword, call.staff);
    const given = { username: call.staff.username, password: oldPassword };
    await this.password.ifRight(
      call,
      given,
      Problem.field('oldPassword', 'wrong-password'),
      async (tx, { id }) => {
        await tx.staff.update({ where: { id }, data: { passwordHash } });
        await this.sessions.endOthers(tx, request.session as Session);
        await this.audit.record(call, { recordId: id }, tx);
      },
    );
  }

  @Serves(auth.acceptInvitation)
  async accept(
    { token, newPassword }: Input<typeof auth.acceptInvitation>,
    call: Call,
    { reply }: Http,
  ): Promise<NextStep> {
    const valid = {
      tokenHash: hash('sha256', token),
      expiresAt: { gt: new Date() },
      staff: { disabled: false },
    };
    const invitation = await this.db.invitation.findUnique({ where: valid, include: { staff: true } });
    if (!invitation) {
      const problem = new Problem('invitation-invalid');
      await this.audit.record(call, { outcome: 'refused', facts: { error: problem.failure } });
      throw problem;
    }
    const passwordHash = await hashNewPassword(this.config, newPassword, invitation.staff);
    const { sessionId, next } = await this.db.$transaction(async (tx) => {
      // In turn with a reset, which must void this link or end the session that it opens.
      await this.throttle.takeTurn(tx, 'password', invitation.staff.username);
      if ((await tx.invitation.deleteMany({ where: valid })).count === 0)
        throw new Problem('invitation-invalid');
      const staff = await tx.staff.update({ where: { id: invitation.staffId }, data: { passwordHash } });
      await this.throttle.clear(tx, 'password', staff.username);
      return this.startSigningIn(tx, call, staff, staff.id);
    });
    this.cookie.set(reply, sessionId);
    return { next };
  }

  private async startSigningIn(
    tx: Transaction,
    call: Call,
    staff: Staff,
    recordId?: string,
  ): Promise<Started> {
    const staffId = staff.id;
    await this.audit.record(call, { actor: staff, recordId }, tx);
    const row = await activeStaffRow(tx, staffId);
    if (row && mayUsePasswordAlone(row)) {
      await this.audit.record(
        call,
        { actor: staff, action: auth.twoFactor.audit, facts: { passwordOnly: true } },
        tx,
      );
      return { next: 'done', sessionId: await this.sessions.open(tx, call, { staffId, passwordOnly: true }) };
    }
    const enrolSecret = staff.totpSecret ? null : this.factor.seal(staffId);
    return { next: 'two-factor', sessionId: await this.sessions.open(tx, call, { staffId, enrolSecret }) };
  }
}
