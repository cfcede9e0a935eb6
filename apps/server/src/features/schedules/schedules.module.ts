import { Module } from '@nestjs/common';
import { ExportsModule } from '../exports/exports';
import { PayoutsModule } from '../payouts/payouts.module';
import { Scheduler } from './scheduler';
import { SchedulesController } from './schedules.controller';

@Module({
  imports: [ExportsModule, PayoutsModule],
  controllers: [SchedulesController],
  providers: [Scheduler],
})
export class SchedulesModule {}
