import { Injectable } from '@nestjs/common';
import { Problem } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, type Transaction } from '../../core/database/database';
import type { Staff } from '../../generated/client';
import { isPassword } from './passwords';
import { Throttle } from './throttle';

@Injectable()
export class PasswordCheck {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly throttle: Throttle,
  ) {}

  /** Runs `proceed` if the password is right and the name is not locked; otherwise counts, records and refuses. */
  async ifRight<Result>(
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
