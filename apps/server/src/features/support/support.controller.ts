import { Controller } from '@nestjs/common';
import { type Input, type Page, type PageQuery, support, type SupportUser } from '@talad/contract';
import { allRows, findRow, supportCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';

@Controller()
export class SupportController {
  constructor(
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
  ) {}

  /** Upstream has no known filter for this short list, so it is searched here. */
  @Serves(support.list)
  async list(query: PageQuery, call: Call): Promise<Page<SupportUser>> {
    const users = await allRows(this.upstream.pages(supportCalls.list, {}, call));
    return pageOfRows(users, query, (user) => [user.name, user.username]);
  }

  @Serves(support.reveal)
  async reveal({ id, reason }: Input<typeof support.reveal>, call: Call): Promise<SupportUser> {
    const user = found(await findRow(this.upstream.pages(supportCalls.list, {}, call), id));
    await this.audit.record(call, { recordId: id, recordName: user.name, facts: { reason } });
    return user;
  }
}
