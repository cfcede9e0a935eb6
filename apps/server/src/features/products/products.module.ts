import { Module } from '@nestjs/common';
import { CataloguePdfController } from './catalogue-pdf.controller';
import { ProductChains } from './product-chains';
import { ProductIndex } from './product-index';
import { ProductWrites } from './product-writes';
import { ProductsController } from './products.controller';

@Module({
  controllers: [ProductsController, CataloguePdfController],
  providers: [ProductChains, ProductIndex, ProductWrites],
  exports: [ProductIndex, ProductWrites],
})
export class ProductsModule {}
