import { Controller } from '@nestjs/common';
import {
  importColumns,
  imports,
  type Invitee,
  isProblem,
  MOST_INVITATIONS,
  type NewStaff,
  newStaff,
} from '@talad/contract';
import { covers } from '../../core/access/access-changes';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { readSheet } from '../../core/sheets/read-sheet';
import { bulkLimit } from '../../core/upstream/each-write';
import { Accounts } from '../staff/accounts';
import { LinkMail } from '../staff/link-mail';
import { checked, chooser, repeatCheck, shapeOf } from './rows';

type Row = Invitee & { person?: NewStaff };

/** No job and no stored batch here: an invitation link is a secret, so it exists only in the reply. */
@Controller()
export class StaffImportController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly mail: LinkMail,
    private readonly audit: AuditLog,
    private readonly config: Config,
  ) {}

  @Serves(imports.previewStaff)
  async preview(_: object, call: Call, { request }: Http): Promise<{ rows: Row[] }> {
    const rows = await this.read(await uploadOf(request), call);
    await this.audit.record(call, { facts: { rows: rows.length } });
    return { rows };
  }

  @Serves(imports.inviteStaff)
  async invite(_: object, call: Call, { request }: Http): Promise<{ rows: Row[] }> {
    const rows = await this.read(await uploadOf(request), call);
    await this.audit.record(call, { facts: { rows: rows.length } });
    return { rows: await bulkLimit(this.config).map(rows, (row) => this.inviteOne(row, call)) };
  }

  private async inviteOne(row: Row, call: Call): Promise<Row> {
    if (!row.person || row.exists || row.errors.length > 0) return row;
    try {
      const { link, mail } = await this.mail.send(await this.accounts.invite(row.person, call), call);
      return { ...row, link, mailed: mail === 'sent' };
    } catch (error) {
      // The links already made must still reach the caller.
      return {
        ...row,
        errors: isProblem(error, 'invalid-input') ? (error.failure.fields ?? []) : [{ code: 'not-invited' }],
      };
    }
  }

  private async read(bytes: Buffer, call: Call): Promise<Row[]> {
    const [rows, roles, positions, staff] = await Promise.all([
      readSheet(
        this.config,
        bytes,
        shapeOf(importColumns.staff, [['username'], ['name'], ['roles']]),
        MOST_INVITATIONS,
      ),
      this.db.role.findMany(),
      this.db.position.findMany(),
      this.db.staff.findMany({ select: { username: true } }),
    ]);
    const role = chooser(roles, ({ nameEn, nameTh }) => [nameEn, nameTh]);
    const position = chooser(positions, ({ name }) => [name]);
    const usernames = new Set(staff.map(({ username }) => username));
    const refuseRepeat = repeatCheck();
    return rows.map((row) => {
      const { line, cells, errors } = row;
      const shown = {
        line,
        username: cells.username ?? null,
        name: cells.name ?? null,
        roles: cells.roles ?? null,
        link: null,
        mailed: false,
      };
      if (usernames.has(cells.username?.toLowerCase() ?? '')) return { ...shown, exists: true, errors: [] };
      const held = (cells.roles ?? '')
        .split(/[,;]/)
        .flatMap((name) => role(name.trim(), 'roles', errors) ?? []);
      if (!covers(call.staff, held)) errors.push({ code: 'role-not-held', field: 'roles' });
      const { username, name, email } = cells;
      const person = checked(
        newStaff,
        {
          username,
          name,
          email,
          roleIds: held.map(({ id }) => id),
          positionId: position(cells.position, 'position', errors)?.id,
        },
        row,
      );
      refuseRepeat(row, person?.username);
      return { ...shown, exists: false, errors, person };
    });
  }
}
