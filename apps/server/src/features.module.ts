import { Module } from '@nestjs/common';
import { AdvertsModule } from './features/adverts/adverts.module';
import { AlcoholModule } from './features/alcohol/alcohol.module';
import { AssignmentsModule } from './features/assignments/assignments.module';
import { AuditModule } from './features/audit/audit.module';
import { AuthModule } from './features/auth/auth.module';
import { BrandsController } from './features/brands/brands.controller';
import { CategoriesModule } from './features/categories/categories.module';
import { CouponsModule } from './features/coupons/coupons.module';
import { ExportsController } from './features/exports/exports.controller';
import { FilesController } from './features/files/files.controller';
import { GeographyModule } from './features/geography/geography.module';
import { GroceriesModule } from './features/groceries/groceries.module';
import { HelpModule } from './features/help/help.module';
import { ImportsModule } from './features/imports/imports.module';
import { JobsController } from './features/jobs/jobs.controller';
import { LegacyImport } from './features/legacy/legacy-import';
import { LookupsController } from './features/lookups/lookups.controller';
import { MasterDataModule } from './features/master-data/master-data.module';
import { MenusController } from './features/menus/menus.controller';
import { NoticesModule } from './features/notices/notices.module';
import { OrdersModule } from './features/orders/orders.module';
import { PackagesModule } from './features/packages/packages.module';
import { PayoutsModule } from './features/payouts/payouts.module';
import { ProductsModule } from './features/products/products.module';
import { ReportsModule } from './features/reports/reports.module';
import { RolesController } from './features/roles/roles.controller';
import { SalesModule } from './features/sales/sales.module';
import { SchedulesModule } from './features/schedules/schedules.module';
import { SearchModule } from './features/search/search.module';
import { StaffModule } from './features/staff/staff.module';
import { StockModule } from './features/stock/stock.module';
import { SuppliersController } from './features/suppliers/suppliers.controller';
import { SupportController } from './features/support/support.controller';
import { SurveysModule } from './features/surveys/surveys.module';
import { StatusController } from './features/system/status.controller';
import { SystemController } from './features/system/system.controller';
import { TransactionsModule } from './features/transactions/transactions.module';
import { ViewsModule } from './features/views/views.module';

/** A feature that is only a controller needs no module of its own. */
@Module({
  imports: [
    HelpModule,
    NoticesModule,
    AdvertsModule,
    PackagesModule,
    CouponsModule,
    SchedulesModule,
    ViewsModule,
    PayoutsModule,
    TransactionsModule,
    OrdersModule,
    SalesModule,
    SurveysModule,
    ImportsModule,
    AssignmentsModule,
    StockModule,
    AlcoholModule,
    GroceriesModule,
    ProductsModule,
    GeographyModule,
    MasterDataModule,
    CategoriesModule,
    StaffModule,
    AuditModule,
    SearchModule,
    ReportsModule,
    AuthModule,
  ],
  controllers: [
    BrandsController,
    ExportsController,
    FilesController,
    JobsController,
    LookupsController,
    MenusController,
    RolesController,
    SupportController,
    SuppliersController,
    StatusController,
    SystemController,
  ],
  providers: [LegacyImport],
})
export class FeaturesModule {}
