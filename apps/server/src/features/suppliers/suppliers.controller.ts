import { Controller } from '@nestjs/common';
import {
  type Input,
  type Page,
  type PageQuery,
  type Supplier,
  type SupplierDetail,
  suppliers,
} from '@talad/contract';
import { supplierCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';

@Controller()
export class SuppliersController {
  constructor(
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
    lookups: LookupCache,
  ) {
    lookups.define('supplier-business-types', (trace) =>
      upstream.send(supplierCalls.businessTypes, undefined, trace),
    );
  }

  @Serves(suppliers.list)
  list(query: PageQuery, call: Call): Promise<Page<Supplier>> {
    return this.upstream.send(supplierCalls.list, query, call);
  }

  @Serves(suppliers.get)
  get({ id }: Input<typeof suppliers.get>, call: Call): Promise<SupplierDetail> {
    return this.open(id, call);
  }

  @Serves(suppliers.reveal)
  reveal({ id, reason }: Input<typeof suppliers.reveal>, call: Call): Promise<SupplierDetail> {
    return this.open(id, call, { reason });
  }

  private async open(id: string, call: Call, facts = {}): Promise<SupplierDetail> {
    const { items } = await this.upstream.send(supplierCalls.detail, id, call);
    // Matched by id, in case a host ignores a filter that it cannot parse.
    const supplier = found(items.find((item) => item.id === id));
    await this.audit.record(call, { recordId: id, recordName: supplier.name, facts });
    return supplier;
  }
}
