import { Module } from '@nestjs/common';
import { AccountController } from './account.controller';
import { MeController } from './me.controller';
import { PasswordCheck } from './password-check';
import { PasswordController } from './password.controller';
import { SecondFactor } from './second-factor';
import { SecondFactorController } from './second-factor.controller';
import { Throttle } from './throttle';
import { TrialAccounts } from './trial-accounts';

@Module({
  controllers: [AccountController, MeController, PasswordController, SecondFactorController],
  providers: [PasswordCheck, SecondFactor, Throttle, TrialAccounts],
  exports: [Throttle],
})
export class AuthModule {}
