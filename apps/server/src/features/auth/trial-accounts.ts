import { Injectable } from '@nestjs/common';
import { authActions } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { hashPassword } from './passwords';
import { SecondFactor } from './second-factor';

export interface TrialAccount {
  username: string;
  password: string;
  totpSecret: string;
  role: string;
}

@Injectable()
export class TrialAccounts {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly factor: SecondFactor,
  ) {}

  /** Done once for a database, so that an account which is later changed or deleted stays so. */
  async add(accounts: TrialAccount[]): Promise<void> {
    const done = { name: 'trial-accounts' };
    if (await this.db.setting.findUnique({ where: done })) return;
    const hashes = await Promise.all(accounts.map((account) => hashPassword(account.password)));
    await this.db.$transaction(async (tx) => {
      for (const [index, { username, role, totpSecret }] of accounts.entries()) {
        if (await tx.staff.findUnique({ where: { username } })) continue;
        const { id } = await tx.staff.create({
          data: {
            username,
            name: username,
            passwordHash: hashes[index] as string,
            roles: { create: { roleId: role } },
          },
        });
        await tx.staff.update({ where: { id }, data: { totpSecret: this.factor.seal(id, totpSecret) } });
        await this.audit.record(
          new Call(),
          { action: authActions.createTrialAccount, recordId: id, recordName: username },
          tx,
        );
      }
      await tx.setting.create({ data: { ...done, value: true } });
    });
  }
}
