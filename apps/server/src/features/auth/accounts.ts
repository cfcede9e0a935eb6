import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { authActions, Problem } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, type Transaction } from '../../core/database/database';
import type { Staff } from '../../generated/client';
import { hashPassword } from './passwords';
import { SecondFactor } from './second-factor';

export interface TrialAccount {
  username: string;
  password: string;
  totpSecret: string;
  role: string;
}

interface NewStaff {
  username: string;
  name: string;
  roleIds: string[];
}

export const INVITATION_HOURS = 72;

@Injectable()
export class Accounts {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly config: Config,
    private readonly factor: SecondFactor,
  ) {}

  /** Gives the link with which the person chooses their own password. An unaccepted invitation is replaced. */
  invite(person: NewStaff, call = new Call()): Promise<string> {
    return this.db.$transaction(async (tx) => {
      await tx.staff.deleteMany({
        where: { username: person.username, passwordHash: null, totpSecret: null },
      });
      const { id } = await this.create(tx, person);
      const token = randomBytes(32).toString('base64url');
      const expiresAt = new Date(Date.now() + INVITATION_HOURS * 3_600_000);
      await tx.invitation.create({ data: { staffId: id, tokenHash: hash('sha256', token), expiresAt } });
      const changes = changesBetween(null, person);
      await this.audit.record(
        call,
        { action: authActions.invite, recordId: id, recordName: person.username, changes },
        tx,
      );
      // In the fragment, which browsers send to no server and so to no log.
      return new URL(`/invitation#${token}/${person.username}`, this.config.publicUrl).href;
    });
  }

  /** Done once for a database, so that an account which is later changed or deleted stays so. */
  async addTrialAccounts(accounts: TrialAccount[]): Promise<void> {
    const done = { name: 'trial-accounts' };
    if (await this.db.setting.findUnique({ where: done })) return;
    const hashes = await Promise.all(accounts.map((account) => hashPassword(account.password)));
    await this.db.$transaction(async (tx) => {
      for (const [index, account] of accounts.entries()) {
        const { username, role } = account;
        if (await tx.staff.findUnique({ where: { username } })) continue;
        const { id } = await this.create(tx, { username, name: username, roleIds: [role] });
        await tx.staff.update({
          where: { id },
          data: {
            passwordHash: hashes[index] as string,
            totpSecret: this.factor.seal(id, account.totpSecret),
          },
        });
        await this.audit.record(
          new Call(),
          { action: authActions.createTrialAccount, recordId: id, recordName: username },
          tx,
        );
      }
      await tx.setting.create({ data: { ...done, value: true } });
    });
  }

  private async create(tx: Transaction, { username, name, roleIds }: NewStaff): Promise<Staff> {
    if ((await tx.role.count({ where: { id: { in: roleIds } } })) < roleIds.length)
      throw Problem.field('roleIds', 'invalid');
    const [staff] = await tx.staff.createManyAndReturn({ data: { username, name }, skipDuplicates: true });
    if (!staff) throw Problem.field('username', 'taken');
    await tx.staffRole.createMany({ data: roleIds.map((roleId) => ({ staffId: staff.id, roleId })) });
    return staff;
  }
}
