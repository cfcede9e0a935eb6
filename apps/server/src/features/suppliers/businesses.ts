import {
  type Business,
  type BusinessDetail,
  type BusinessUser,
  DEFAULT_PAGE_SIZE,
  type OptionQuery,
  type Page,
  type PageQuery,
  type RevealReason,
} from '@talad/contract';
import type { UpstreamCall } from '@talad/upstream';
import type * as z from 'zod';
import type { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { pageOfRows } from '../../core/lists/whole-list';
import type { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';

type Read<Input, Reply> = UpstreamCall<Input, z.ZodType, z.ZodType<Reply>>;

interface BusinessCalls {
  list: Read<PageQuery, Page<Business>>;
  detail: Read<string, Page<BusinessDetail>>;
  users: Read<string, BusinessUser[]>;
}

export interface UserKey {
  businessId: string;
  id: string;
}

/** Reads suppliers or groceries, which differ only in their calls. */
export class Businesses {
  constructor(
    private readonly calls: BusinessCalls,
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
  ) {}

  async options({ id, q, page }: OptionQuery, call: Call): Promise<Page<Business>> {
    if (!id) return this.upstream.send(this.calls.list, { q, page, pageSize: DEFAULT_PAGE_SIZE }, call);
    const business = await this.find(id, call);
    return business ? { items: [business], total: 1 } : { items: [], total: 0 };
  }

  async open({ id, ...facts }: { id: string; reason?: RevealReason }, call: Call): Promise<BusinessDetail> {
    const business = found(await this.find(id, call));
    await this.audit.record(call, { recordId: id, recordName: business.name, facts });
    return business;
  }

  async users(query: PageQuery & { businessId: string }, call: Call): Promise<Page<BusinessUser>> {
    const users = await this.upstream.send(this.calls.users, query.businessId, call);
    return pageOfRows(users, query, ({ name }) => [name]);
  }

  async user({ businessId, id }: UserKey, call: Call): Promise<BusinessUser> {
    const users = await this.upstream.send(this.calls.users, businessId, call);
    return found(users.find((user) => user.id === id));
  }

  async revealUser(
    { reason, ...key }: UserKey & { reason: RevealReason },
    call: Call,
  ): Promise<BusinessUser> {
    const user = await this.user(key, call);
    await this.audit.record(call, {
      recordId: key.businessId,
      recordName: user.name ?? user.id,
      facts: { reason, user: user.id },
    });
    return user;
  }

  private async find(id: string, call: Call): Promise<BusinessDetail | undefined> {
    const { items } = await this.upstream.send(this.calls.detail, id, call);
    // Matched by id, in case a host ignores a filter that it cannot parse.
    return items.find((item) => item.id === id);
  }
}
