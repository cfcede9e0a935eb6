import { Module } from '@nestjs/common';
import { ProductsModule } from '../products/products.module';
import { GroceryIndex, SupplierIndex } from './business-indexes';
import { SearchController } from './search.controller';

@Module({
  imports: [ProductsModule],
  controllers: [SearchController],
  providers: [SupplierIndex, GroceryIndex],
  exports: [SupplierIndex, GroceryIndex],
})
export class SearchModule {}
