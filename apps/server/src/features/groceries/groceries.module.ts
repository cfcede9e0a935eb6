import { Module } from '@nestjs/common';
import { GroceriesController } from './groceries.controller';

@Module({ controllers: [GroceriesController] })
export class GroceriesModule {}
