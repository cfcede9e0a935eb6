import { Module } from '@nestjs/common';
import { AssignmentsModule } from '../assignments/assignments.module';
import { StaffModule } from '../staff/staff.module';
import { StockModule } from '../stock/stock.module';
import { ProductImportController } from './product-import.controller';
import { StaffImportController } from './staff-import.controller';
import { StockImportController } from './stock-import.controller';
import { TemplatesController } from './templates.controller';

@Module({
  imports: [AssignmentsModule, StaffModule, StockModule],
  controllers: [ProductImportController, StaffImportController, StockImportController, TemplatesController],
})
export class ImportsModule {}
