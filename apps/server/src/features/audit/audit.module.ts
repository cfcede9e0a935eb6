import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller';
import { Sealer } from './sealer';
import { SealsController } from './seals.controller';
import { Verifier } from './verifier';

@Module({ controllers: [AuditController, SealsController], providers: [Sealer, Verifier] })
export class AuditModule {}
