import { Controller } from '@nestjs/common';
import { type Input, notices, type Page, type UpdateNotice, type UpdateTemplate } from '@talad/contract';
import { noticeCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';

@Controller()
export class NoticesController {
  constructor(private readonly upstream: Upstream) {}

  @Serves(notices.list)
  async list(
    { app, sort = '-sentAt', ...query }: Input<typeof notices.list>,
    call: Call,
  ): Promise<Page<UpdateNotice>> {
    const rows = await this.upstream.send(noticeCalls[app], undefined, call);
    return pageOfRows(rows, { ...query, sort }, (row) => [
      row.title,
      row.message,
      row.version,
      row.templateCode,
    ]);
  }

  @Serves(notices.template)
  async template({ code }: Input<typeof notices.template>, call: Call): Promise<UpdateTemplate> {
    return found(await this.upstream.send(noticeCalls.template, code, call));
  }
}
