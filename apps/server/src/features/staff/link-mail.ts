import { Injectable } from '@nestjs/common';
import { type Invitation, type MailOutcome, staffActions } from '@talad/contract';
import { isEnabled, staffCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Upstream } from '../../core/upstream/upstream';
import { UpstreamWrites } from '../../core/upstream/upstream-writes';
import type { Link } from './accounts';

@Injectable()
export class LinkMail {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly config: Config,
  ) {}

  /** Never fails: the link exists by now, and this reply is the only other place that it can be had. */
  async send({ account, link }: Link, call: Call): Promise<Invitation> {
    const { id, username, name, email } = account;
    const outcome = async (): Promise<MailOutcome> => {
      if (!email) return 'no-address';
      if (!isEnabled(staffCalls.mailLink, this.config.upstream.settings)) return 'off';
      await this.writes.change(call, id, undefined, async () => ({
        event: { action: staffActions.mailLink, recordName: username },
        send: () => this.upstream.send(staffCalls.mailLink, { email, name, username, link }, call),
      }));
      return 'sent';
    };
    return { id, username, link, mail: await outcome().catch(() => 'unconfirmed' as const) };
  }
}
