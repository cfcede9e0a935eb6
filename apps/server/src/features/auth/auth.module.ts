import { Module } from '@nestjs/common';
import { Accounts } from './accounts';
import { MeController } from './me.controller';
import { PasswordController } from './password.controller';
import { SecondFactor } from './second-factor';
import { SecondFactorController } from './second-factor.controller';
import { Throttle } from './throttle';

@Module({
  controllers: [MeController, PasswordController, SecondFactorController],
  providers: [Accounts, SecondFactor, Throttle],
})
export class AuthModule {}
