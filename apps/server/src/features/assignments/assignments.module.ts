import { Module } from '@nestjs/common';
import { ProductMatcher } from '../imports/product-matcher';
import { StockSheet } from '../imports/stock-sheet';
import { ProductsModule } from '../products/products.module';
import { StockModule } from '../stock/stock.module';
import { SupplierNames } from '../suppliers/supplier-names';
import { Adder } from './adder';
import { AssignmentsController } from './assignments.controller';
import { BatchJob } from './batch-job';
import { BatchStore } from './batch-store';
import { BatchesController } from './batches.controller';

const shared = [BatchStore, ProductMatcher, StockSheet, SupplierNames];

@Module({
  imports: [ProductsModule, StockModule],
  controllers: [AssignmentsController, BatchesController],
  providers: [Adder, BatchJob, ...shared],
  exports: shared,
})
export class AssignmentsModule {}
