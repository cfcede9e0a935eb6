import { Module } from '@nestjs/common';
import { reports } from '@talad/contract';
import { LedgerModule } from '../ledger/ledger.module';
import { ReportFigures } from './report-figures';
import { ReportOrdersController } from './report-orders.controller';
import { controllerFor } from './report.controller';

@Module({
  imports: [LedgerModule],
  controllers: [ReportOrdersController, ...Object.values(reports).map(controllerFor)],
  providers: [ReportFigures],
})
export class ReportsModule {}
