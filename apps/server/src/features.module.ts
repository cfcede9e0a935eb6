import { Module } from '@nestjs/common';
import { AuditController } from './features/audit/audit.controller';
import { AuthModule } from './features/auth/auth.module';
import { BrandsController } from './features/brands/brands.controller';
import { ExportsController } from './features/exports/exports.controller';
import { FilesController } from './features/files/files.controller';
import { JobsController } from './features/jobs/jobs.controller';
import { LookupsController } from './features/lookups/lookups.controller';
import { SuppliersController } from './features/suppliers/suppliers.controller';
import { SystemController } from './features/system/system.controller';

/** A feature that is only a controller needs no module of its own. */
@Module({
  imports: [AuthModule],
  controllers: [
    AuditController,
    BrandsController,
    ExportsController,
    FilesController,
    JobsController,
    LookupsController,
    SuppliersController,
    SystemController,
  ],
})
export class FeaturesModule {}
