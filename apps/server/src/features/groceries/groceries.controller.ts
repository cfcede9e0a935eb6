import { Controller } from '@nestjs/common';
import {
  type Business,
  type BusinessDetail,
  type BusinessUser,
  groceries,
  type Grocery,
  type Input,
  type OptionQuery,
  type Page,
  type PageQuery,
} from '@talad/contract';
import { groceryCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { Upstream } from '../../core/upstream/upstream';
import { UpstreamWrites } from '../../core/upstream/upstream-writes';
import { Businesses, type UserKey } from '../suppliers/businesses';

@Controller()
export class GroceriesController {
  private readonly businesses: Businesses;

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    audit: AuditLog,
  ) {
    this.businesses = new Businesses(groceryCalls, upstream, audit);
  }

  @Serves(groceries.list)
  list(query: PageQuery, call: Call): Promise<Page<Grocery>> {
    return this.upstream.send(groceryCalls.list, query, call);
  }

  @Serves(groceries.options)
  options(query: OptionQuery, call: Call): Promise<Page<Business>> {
    return this.businesses.options(query, call);
  }

  @Serves(groceries.get)
  get(input: Input<typeof groceries.get>, call: Call): Promise<BusinessDetail> {
    return this.businesses.open(input, call);
  }

  @Serves(groceries.reveal)
  reveal(input: Input<typeof groceries.reveal>, call: Call): Promise<BusinessDetail> {
    return this.businesses.open(input, call);
  }

  @Serves(groceries.users)
  users(query: Input<typeof groceries.users>, call: Call): Promise<Page<BusinessUser>> {
    return this.businesses.users(query, call);
  }

  @Serves(groceries.revealUser)
  revealUser(input: Input<typeof groceries.revealUser>, call: Call): Promise<BusinessUser> {
    return this.businesses.revealUser(input, call);
  }

  @Serves(groceries.resetPassword, { needs: [groceryCalls.resetPassword] })
  resetPassword(key: UserKey, call: Call): Promise<void> {
    return this.writes.once(call, key, undefined, async () => {
      const user = await this.businesses.user(key, call);
      return {
        event: { recordId: key.businessId, recordName: user.name ?? user.id, facts: { user: user.id } },
        send: () => this.upstream.send(groceryCalls.resetPassword, key, call).then(() => {}),
      };
    });
  }
}
