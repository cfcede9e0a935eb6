import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { Accounts } from './accounts';
import { LinkMail } from './link-mail';
import { PositionsController } from './positions.controller';
import { StaffController } from './staff.controller';

@Module({
  imports: [AuthModule],
  controllers: [PositionsController, StaffController],
  providers: [Accounts, LinkMail],
  exports: [Accounts, LinkMail],
})
export class StaffModule {}
