import { Controller } from '@nestjs/common';
import {
  type Business,
  type BusinessDetail,
  type BusinessUser,
  type Input,
  type OptionQuery,
  type Page,
  type PageQuery,
  type Supplier,
  suppliers,
} from '@talad/contract';
import { supplierCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { Upstream } from '../../core/upstream/upstream';
import { Businesses } from './businesses';

@Controller()
export class SuppliersController {
  private readonly businesses: Businesses;

  constructor(
    private readonly upstream: Upstream,
    audit: AuditLog,
    lookups: LookupCache,
  ) {
    this.businesses = new Businesses(supplierCalls, upstream, audit);
    lookups.define('supplier-business-types', (trace) =>
      upstream.send(supplierCalls.businessTypes, undefined, trace),
    );
  }

  @Serves(suppliers.list)
  list(query: PageQuery, call: Call): Promise<Page<Supplier>> {
    return this.upstream.send(supplierCalls.list, query, call);
  }

  @Serves(suppliers.options)
  options(query: OptionQuery, call: Call): Promise<Page<Business>> {
    return this.businesses.options(query, call);
  }

  @Serves(suppliers.get)
  get(input: Input<typeof suppliers.get>, call: Call): Promise<BusinessDetail> {
    return this.businesses.open(input, call);
  }

  @Serves(suppliers.reveal)
  reveal(input: Input<typeof suppliers.reveal>, call: Call): Promise<BusinessDetail> {
    return this.businesses.open(input, call);
  }

  @Serves(suppliers.users)
  users(query: Input<typeof suppliers.users>, call: Call): Promise<Page<BusinessUser>> {
    return this.businesses.users(query, call);
  }

  @Serves(suppliers.revealUser)
  revealUser(input: Input<typeof suppliers.revealUser>, call: Call): Promise<BusinessUser> {
    return this.businesses.revealUser(input, call);
  }
}
