import { Controller, Module } from '@nestjs/common';
import {
  fixedLists,
  type Input,
  type Named,
  type Page,
  type PageQuery,
  type Reply,
  restrictedContent,
  units,
} from '@talad/contract';
import { banks } from '@talad/thai';
import {
  masterDataCalls,
  restrictedContentCalls,
  supplierCalls,
  unitCalls,
  type UpstreamCall,
} from '@talad/upstream';
import type * as z from 'zod';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { resourceController } from '../../core/upstream/resource-controller';
import { Upstream } from '../../core/upstream/upstream';

@Controller()
class FixedListsController {
  constructor(
    private readonly upstream: Upstream,
    lookups: LookupCache,
  ) {
    lookups.define('units', (trace) => upstream.send(unitCalls.list, undefined, trace));
    lookups.define('grocery-business-types', (trace) =>
      upstream.send(masterDataCalls.groceryBusinessTypes, undefined, trace),
    );
  }

  @Serves(fixedLists.groceryAddressTypes)
  groceryAddressTypes(query: PageQuery, call: Call): Promise<Page<Named>> {
    return this.types(masterDataCalls.groceryAddressTypes, query, call);
  }

  @Serves(fixedLists.groceryBusinessTypes)
  groceryBusinessTypes(query: PageQuery, call: Call): Promise<Page<Named>> {
    return this.types(masterDataCalls.groceryBusinessTypes, query, call);
  }

  @Serves(fixedLists.supplierAddressTypes)
  supplierAddressTypes(query: PageQuery, call: Call): Promise<Page<Named>> {
    return this.types(masterDataCalls.supplierAddressTypes, query, call);
  }

  @Serves(fixedLists.supplierBusinessTypes)
  supplierBusinessTypes(query: PageQuery, call: Call): Promise<Page<Named>> {
    return this.types(supplierCalls.businessTypes, query, call);
  }

  @Serves(fixedLists.banks)
  banks(query: Input<typeof fixedLists.banks>): Reply<typeof fixedLists.banks> {
    const rows = banks.map(({ code, th, en, clearingCode }) => ({
      id: code,
      name: th,
      nameEn: en,
      clearingCode,
    }));
    return pageOfRows(rows, query, Object.values);
  }

  private async types(
    via: UpstreamCall<void, z.ZodType, z.ZodType<Named[]>>,
    query: PageQuery,
    call: Call,
  ): Promise<Page<Named>> {
    return pageOfRows(await this.upstream.send(via, undefined, call), query, Object.values);
  }
}

@Module({
  controllers: [
    FixedListsController,
    resourceController(units, unitCalls, (upstream) => ({
      rows: (_, call) => upstream.send(unitCalls.list, undefined, call),
      lookup: 'units',
    })),
    resourceController(restrictedContent, restrictedContentCalls, (upstream) => ({
      rows: (_, call) => upstream.send(restrictedContentCalls.list, undefined, call),
    })),
  ],
})
export class MasterDataModule {}
