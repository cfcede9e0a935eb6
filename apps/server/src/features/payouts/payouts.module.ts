import { Module } from '@nestjs/common';
import { TransactionsModule } from '../transactions/transactions.module';
import { BankFiles } from './bank-files';
import { BatchListController } from './batch-list.controller';
import { BatchRuns } from './batch-runs';
import { BatchesController } from './batches.controller';
import { ExceptionsController } from './exceptions.controller';
import { ItemListController } from './item-list.controller';
import { Ledger } from './ledger';
import { Marking } from './marking';
import { Payees } from './payees';
import { Preparation } from './preparation';
import { Reconciler } from './reconciler';
import { ReconciliationController } from './reconciliation.controller';
import { WithdrawalController } from './withdrawal.controller';

@Module({
  imports: [TransactionsModule],
  controllers: [
    BatchListController,
    BatchesController,
    ExceptionsController,
    ItemListController,
    ReconciliationController,
    WithdrawalController,
  ],
  providers: [BankFiles, BatchRuns, Ledger, Marking, Payees, Preparation, Reconciler],
  exports: [Preparation],
})
export class PayoutsModule {}
