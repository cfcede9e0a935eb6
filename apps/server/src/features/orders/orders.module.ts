import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module';
import { TransactionsModule } from '../transactions/transactions.module';
import { OrdersController } from './orders.controller';

@Module({ imports: [LedgerModule, TransactionsModule], controllers: [OrdersController] })
export class OrdersModule {}
