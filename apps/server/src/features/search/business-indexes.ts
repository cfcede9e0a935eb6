import { Injectable } from '@nestjs/common';
import { type Business, groceries, type Grocery, type Supplier, suppliers } from '@talad/contract';
import { groceryCalls, supplierCalls } from '@talad/upstream';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { NamedIndex } from '../../core/index/named-index';
import { Fallbacks } from '../../core/lists/fallbacks';
import { Upstream } from '../../core/upstream/upstream';

const shared = { columns: {}, refreshMinutes: 30 };

/** It names what is kept, so that a field added to the list later is not kept by accident. */
function impersonal({ id, name, subDistrict, district, province, region, postcode }: Business): Business {
  return {
    id,
    name,
    subDistrict,
    district,
    province,
    region,
    postcode,
    imageUrl: null,
    contactName: null,
    address: null,
  };
}

@Injectable()
export class SupplierIndex extends NamedIndex<Supplier> {
  constructor(db: Database, config: Config, upstream: Upstream, fallbacks: Fallbacks) {
    super(db, config, {
      ...shared,
      table: 'IndexedSupplier',
      pages: (trace) => upstream.pages(supplierCalls.list, {}, trace),
      kept: (supplier) => ({ ...impersonal(supplier), citizenId: null, taxId: null }),
    });
    fallbacks.define(suppliers.list, (query) => this.page(query));
  }
}

@Injectable()
export class GroceryIndex extends NamedIndex<Grocery> {
  constructor(db: Database, config: Config, upstream: Upstream, fallbacks: Fallbacks) {
    super(db, config, {
      ...shared,
      table: 'IndexedGrocery',
      pages: (trace) => upstream.pages(groceryCalls.list, {}, trace),
      kept: (grocery) => ({ ...impersonal(grocery), phone: null }),
    });
    fallbacks.define(groceries.list, (query) => this.page(query));
  }
}
