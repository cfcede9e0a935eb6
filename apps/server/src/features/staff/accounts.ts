import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  type AuditAction,
  type Change,
  type Input,
  maskEmail,
  type NewStaff,
  Problem,
  staff as operations,
} from '@talad/contract';
import { AccessChanges, type Changer, covers } from '../../core/access/access-changes';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import type { Transaction } from '../../core/database/database';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { found } from '../../core/upstream/upstream-writes';
import { Throttle } from '../auth/throttle';
import { type Account, editableFields, rolesOf, WITH_ACCESS } from './account-rows';

export const INVITATION_HOURS = 72;

/** The link with which someone chooses their own password. */
export interface Link {
  account: Account;
  link: string;
}

type Which = { id: string } | { username: string };

/** Every change that one person, or the command line, makes to another's account. */
@Injectable()
export class Accounts {
  constructor(
    private readonly changes: AccessChanges,
    private readonly audit: AuditLog,
    private readonly throttle: Throttle,
    private readonly config: Config,
  ) {}

  invite({ roleIds, ...person }: NewStaff, call = new Call()): Promise<Link> {
    return this.changes.make(call, 'staff.manage', async (tx, changer) => {
      await checkChoices(tx, changer, { roleIds, positionId: person.positionId });
      if (await tx.staff.count({ where: { username: person.username } }))
        throw Problem.field('username', 'taken');
      const roles = { create: roleIds.map((roleId) => ({ roleId })) };
      const account = await tx.staff.create({ data: { ...person, roles }, include: WITH_ACCESS });
      await this.record(tx, call, operations.invite, account, changesBetween(null, described(account)));
      return this.newLink(tx, account);
    });
  }

  /** People may correct their own details, but not their own roles or upstream id. */
  update(edit: Input<typeof operations.update>, call: Call): Promise<Account> {
    return this.changes.make(call, 'staff.manage', async (tx, changer) => {
      const own = !('roleIds' in edit.to || 'upstreamId' in edit.to) && edit.id === changer?.id;
      const before = await reach(tx, own ? undefined : changer, { id: edit.id });
      const { roleIds, ...details } = mergeEdit(editableFields(before), edit, call.operation);
      await checkChoices(tx, changer, { roleIds, positionId: details.positionId });
      const roles = { deleteMany: {}, create: roleIds.map((roleId) => ({ roleId })) };
      const after = await tx.staff.update({
        where: { id: edit.id },
        data: { ...details, roles },
        include: WITH_ACCESS,
      });
      const changed = changesBetween(
        { ...described(before), email: before.email },
        { ...described(after), email: after.email },
      );
      await this.record(tx, call, operations.update, after, changed);
      return after;
    });
  }

  resetPassword(which: Which, call: Call): Promise<Link> {
    return this.change(which, call, operations.resetPassword, async (tx, account) => {
      await this.signOut(tx, account);
      await tx.staff.update({ where: { id: account.id }, data: { passwordHash: null } });
      return this.newLink(tx, account);
    });
  }

  resetFactor(which: Which, call: Call): Promise<void> {
    return this.change(which, call, operations.resetFactor, async (tx, account) => {
      await this.signOut(tx, account);
      await tx.staff.update({ where: { id: account.id }, data: NO_FACTOR });
    });
  }

  unlock(which: Which, call: Call): Promise<void> {
    return this.change(which, call, operations.unlock, (tx, { username }) =>
      this.throttle.clearAll(tx, username),
    );
  }

  setDisabled(id: string, disabled: boolean, call: Call): Promise<void> {
    return this.change(
      { id },
      call,
      disabled ? operations.disable : operations.enable,
      async (tx, account) => {
        if (disabled) await this.signOut(tx, account);
        await tx.staff.update({ where: { id }, data: { disabled } });
      },
    );
  }

  delete(id: string, call: Call): Promise<void> {
    return this.change({ id }, call, operations.delete, async (tx, account) => {
      await this.signOut(tx, account);
      await tx.invitation.deleteMany({ where: { staffId: id } });
      const erased = {
        ...NO_FACTOR,
        passwordHash: null,
        email: null,
        positionId: null,
        roles: { deleteMany: {} },
      };
      await tx.staff.update({ where: { id }, data: { ...erased, deleted: true, disabled: true } });
    });
  }

  endSessions({ id, sessionId }: Input<typeof operations.endSessions>, call: Call): Promise<void> {
    return this.change({ id }, call, operations.endSessions, async (tx) => {
      await tx.session.deleteMany({ where: { staffId: id, ...(sessionId && { id: sessionId }) } });
    });
  }

  private change<Result>(
    which: Which,
    call: Call,
    operation: { audit?: AuditAction },
    apply: (tx: Transaction, account: Account) => Promise<Result>,
  ): Promise<Result> {
    return this.changes.make(call, 'staff.manage', async (tx, changer) => {
      const account = await reach(tx, changer, which);
      const result = await apply(tx, account);
      await this.record(tx, call, operation, account);
      return result;
    });
  }

  private record(
    tx: Transaction,
    call: Call,
    { audit: action }: { audit?: AuditAction },
    { id, username }: Account,
    changes?: Change[],
  ): Promise<void> {
    return this.audit.record(call, { action, recordId: id, recordName: username, changes }, tx);
  }

  /** Clearing the counts also waits for a sign-in that is under way, whose session must end too. */
  private async signOut(tx: Transaction, { id, username }: Account): Promise<void> {
    await this.throttle.clearAll(tx, username);
    await tx.session.deleteMany({ where: { staffId: id } });
  }

  private async newLink(tx: Transaction, account: Account): Promise<Link> {
    const token = randomBytes(32).toString('base64url');
    const invitation = {
      tokenHash: hash('sha256', token),
      expiresAt: new Date(Date.now() + INVITATION_HOURS * 3_600_000),
    };
    const staffId = account.id;
    await tx.invitation.upsert({
      where: { staffId },
      create: { staffId, ...invitation },
      update: invitation,
    });
    // In the fragment, which browsers send to no server and so to no log.
    return { account, link: new URL(`/invitation#${token}/${account.username}`, this.config.publicUrl).href };
  }
}

const NO_FACTOR = { totpSecret: null, totpStep: 0, recoveryCodes: { deleteMany: {} } };

/** The account, if it is this person's to change. */
async function reach(tx: Transaction, changer: Changer, which: Which): Promise<Account> {
  const account = found(
    await tx.staff.findFirst({ where: { ...which, deleted: false }, include: WITH_ACCESS }),
  );
  if (account.id === changer?.id) throw new Problem('own-access');
  if (!covers(changer, rolesOf(account))) throw new Problem('stronger-account');
  return account;
}

async function checkChoices(
  tx: Transaction,
  changer: Changer,
  { roleIds, positionId }: Pick<NewStaff, 'roleIds' | 'positionId'>,
): Promise<void> {
  const roles = await tx.role.findMany({ where: { id: { in: roleIds } } });
  if (roles.length < roleIds.length) throw Problem.field('roleIds', 'invalid');
  if (!covers(changer, roles)) throw new Problem('beyond-own-access');
  if (positionId && !(await tx.position.count({ where: { id: positionId } })))
    throw Problem.field('positionId', 'invalid');
}

/** As the audit log shows it: by names, which outlive the ids. */
function described(account: Account): object {
  const { name, email, upstreamId, position } = account;
  const roles = rolesOf(account).map((role) => role.nameEn);
  return { name, email: email && maskEmail(email), position: position?.name, upstreamId, roles };
}
