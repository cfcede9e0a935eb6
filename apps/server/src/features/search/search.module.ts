import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { ProductsModule } from '../products/products.module';
import { GroceryIndex, SupplierIndex } from './business-indexes';
import { LedgerSources } from './ledger-sources';
import { SearchController } from './search.controller';

@Module({
  imports: [LedgerModule, ProductsModule],
  controllers: [SearchController],
  providers: [LedgerSources, SupplierIndex, GroceryIndex],
  exports: [SupplierIndex, GroceryIndex],
})
export class SearchModule {}
