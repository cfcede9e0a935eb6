import { Module } from '@nestjs/common';
import { Statements } from './statements';
import { TransactionsController } from './transactions.controller';

@Module({ controllers: [TransactionsController], providers: [Statements], exports: [Statements] })
export class TransactionsModule {}
