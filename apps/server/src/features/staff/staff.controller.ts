import { Controller } from '@nestjs/common';
import {
  type Input,
  type Invitation,
  type Page,
  type SessionSummary,
  staff,
  type StaffMember,
} from '@talad/contract';
import { Sessions } from '../../core/access/sessions';
import type { Call } from '../../core/call';
import { Database, literally, type Prisma } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';
import { Throttle } from '../auth/throttle';
import { type Account, toMember, whereStatus, WITH_ACCESS } from './account-rows';
import { Accounts } from './accounts';
import { LinkMail } from './link-mail';

type ById = { id: string };

@Controller()
export class StaffController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly mail: LinkMail,
    private readonly sessions: Sessions,
    private readonly throttle: Throttle,
  ) {}

  @Serves(staff.list)
  async list(query: Input<typeof staff.list>, call: Call): Promise<Page<StaffMember>> {
    const { q, status, roleId, positionId } = query;
    const part = { contains: literally(q ?? ''), mode: 'insensitive' as const };
    const where: Prisma.StaffWhereInput = {
      deleted: false,
      OR: [{ name: part }, { username: part }],
      ...(status && whereStatus(status)),
      ...(roleId && { roles: { some: { roleId } } }),
      ...(positionId && { positionId }),
    };
    const [accounts, total] = await Promise.all([
      this.db.staff.findMany({ where, include: WITH_ACCESS, ...pageArguments(query, 'username') }),
      this.db.staff.count({ where }),
    ]);
    const locked = await this.throttle.lockedAmong(accounts.map((account) => account.username));
    return { items: accounts.map((account) => toMember(account, call.staff, locked)), total };
  }

  @Serves(staff.get)
  async get({ id }: ById, call: Call): Promise<StaffMember> {
    return this.show(
      found(await this.db.staff.findFirst({ where: { id, deleted: false }, include: WITH_ACCESS })),
      call,
    );
  }

  @Serves(staff.invite)
  async invite(person: Input<typeof staff.invite>, call: Call): Promise<Invitation> {
    return this.mail.send(await this.accounts.invite(person, call), call);
  }

  @Serves(staff.update)
  async update(edit: Input<typeof staff.update>, call: Call): Promise<StaffMember> {
    return this.show(await this.accounts.update(edit, call), call);
  }

  @Serves(staff.delete)
  delete({ id }: ById, call: Call): Promise<void> {
    return this.accounts.delete(id, call);
  }

  @Serves(staff.disable)
  disable({ id }: ById, call: Call): Promise<void> {
    return this.accounts.setDisabled(id, true, call);
  }

  @Serves(staff.enable)
  enable({ id }: ById, call: Call): Promise<void> {
    return this.accounts.setDisabled(id, false, call);
  }

  @Serves(staff.unlock)
  unlock(which: ById, call: Call): Promise<void> {
    return this.accounts.unlock(which, call);
  }

  @Serves(staff.resetFactor)
  resetFactor(which: ById, call: Call): Promise<void> {
    return this.accounts.resetFactor(which, call);
  }

  @Serves(staff.resetPassword)
  async resetPassword(which: ById, call: Call): Promise<Invitation> {
    return this.mail.send(await this.accounts.resetPassword(which, call), call);
  }

  @Serves(staff.sessions)
  async sessionsOf({ id }: ById): Promise<{ items: SessionSummary[] }> {
    return { items: await this.sessions.of(id) };
  }

  @Serves(staff.endSessions)
  endSessions(input: Input<typeof staff.endSessions>, call: Call): Promise<void> {
    return this.accounts.endSessions(input, call);
  }

  private async show(account: Account, call: Call): Promise<StaffMember> {
    return toMember(account, call.staff, await this.throttle.lockedAmong([account.username]));
  }
}
