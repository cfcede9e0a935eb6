import { Module } from '@nestjs/common';
import { TransactionsModule } from '../transactions/transactions.module';
import { OrdersController } from './orders.controller';

@Module({ imports: [TransactionsModule], controllers: [OrdersController] })
export class OrdersModule {}
