import { hash } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { auth, type Input, Problem, type Reply } from '@talad/contract';
import { SessionCookie } from '../../core/access/session-cookie';
import { type Session, Sessions } from '../../core/access/sessions';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, type Transaction } from '../../core/database/database';
import { type Http, Serves } from '../../core/http/serves';
import type { Staff } from '../../generated/client';
import { hashNewPassword, isPassword } from './passwords';
import { SecondFactor } from './second-factor';
import { Throttle } from './throttle';

type NextStep = Reply<typeof auth.login>;

@Controller()
export class PasswordController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
    private readonly factor: SecondFactor,
    private readonly throttle: Throttle,
  ) {}

  @Serves(auth.login)
  async login(
    { username, password }: Input<typeof auth.login>,
    call: Call,
    { reply }: Http,
  ): Promise<NextStep> {
    const sessionId = await this.withPassword(
      call,
      { username, password },
      new Problem('wrong-credentials'),
      (tx, staff) => this.startSigningIn(tx, call, staff),
    );
    this.cookie.set(reply, sessionId);
    return { next: 'two-factor' };
  }

  @Serves(auth.changePassword)
  async change(
    { oldPassword, newPassword }: Input<typeof auth.changePassword>,
    call: Call,
    { request }: Http,
  ): Promise<void> {
    if (newPassword === oldPassword) throw Problem.field('newPassword', 'same-password');
    const passwordHash = await hashNewPassword(newPassword, call.staff);
    const given = { username: call.staff.username, password: oldPassword };
    await this.withPassword(
      call,
      given,
      Problem.field('oldPassword', 'wrong-password'),
      async (tx, { id }) => {
        await tx.staff.update({ where: { id }, data: { passwordHash } });
        await tx.session.deleteMany({ where: { staffId: id, id: { not: (request.session as Session).id } } });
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
    if (!invitation) throw new Problem('invitation-invalid');
    const passwordHash = await hashNewPassword(newPassword, invitation.staff);
    const sessionId = await this.db.$transaction(async (tx) => {
      if ((await tx.invitation.deleteMany({ where: valid })).count === 0)
        throw new Problem('invitation-invalid');
      const staff = await tx.staff.update({ where: { id: invitation.staffId }, data: { passwordHash } });
      await this.throttle.clear(tx, 'password', staff.username);
      return this.startSigningIn(tx, call, staff, staff.id);
    });
    this.cookie.set(reply, sessionId);
    return { next: 'two-factor' };
  }

  private async startSigningIn(
    tx: Transaction,
    call: Call,
    staff: Staff,
    recordId?: string,
  ): Promise<string> {
    await this.audit.record(call, { actor: staff, recordId }, tx);
    return this.sessions.open(tx, call, {
      staffId: staff.id,
      enrolSecret: staff.totpSecret ? null : this.factor.seal(staff.id),
    });
  }

  /** Runs `proceed` if the password is right and the name is not locked; otherwise counts, records and refuses. */
  private async withPassword<Result>(
    call: Call,
    { username, password }: { username: string; password: string },
    wrong: Problem,
    proceed: (tx: Transaction, staff: Staff) => Promise<Result>,
  ): Promise<Result> {
    const before = await this.db.staff.findUnique({ where: { username } });
    const right = await isPassword(password, before?.passwordHash);
    const result = await this.db.$transaction(async (tx) => {
      const locked = await this.throttle.takeTurn(tx, 'password', username);
      // Read again, as the password may have changed while it was being checked.
      const staff = await tx.staff.findUnique({ where: { username } });
      if (!locked && right && staff && !staff.disabled && staff.passwordHash === before?.passwordHash) {
        await this.throttle.clear(tx, 'password', username);
        return proceed(tx, staff);
      }
      if (!locked) await this.throttle.fail(tx, 'password', username);
      // An unknown name is not recorded: it is often a password typed in the wrong box.
      const facts = { error: locked?.failure ?? { code: 'wrong-credentials' } };
      await this.audit.record(call, { actor: staff ?? undefined, outcome: 'refused', facts }, tx);
      return locked ?? wrong;
    });
    if (result instanceof Problem) throw result;
    return result;
  }
}
