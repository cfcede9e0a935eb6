import { Module } from '@nestjs/common';
import { EachWrite } from '../../core/upstream/each-write';
import { Inventory } from './inventory';
import { StockController } from './stock.controller';

@Module({ controllers: [StockController], providers: [EachWrite, Inventory], exports: [Inventory] })
export class StockModule {}
