import { Module } from '@nestjs/common';
import { AdvertsController } from './adverts.controller';
import { CampaignsController } from './campaigns.controller';
import { PublicPage } from './public-page';
import { VisitCopy } from './visit-copy';

@Module({ controllers: [AdvertsController, CampaignsController], providers: [PublicPage, VisitCopy] })
export class AdvertsModule {}
