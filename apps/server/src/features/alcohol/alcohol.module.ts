import { Module } from '@nestjs/common';
import { EachWrite } from '../../core/upstream/each-write';
import { AlcoholController } from './alcohol.controller';

@Module({ controllers: [AlcoholController], providers: [EachWrite] })
export class AlcoholModule {}
