import { Module } from '@nestjs/common';
import { areaLevels, geography } from '@talad/contract';
import { geographyCalls } from '@talad/upstream';
import { resourceController } from '../../core/upstream/resource-controller';
import { AddressSearchController } from './address-search.controller';
import { areaSource } from './areas';

@Module({
  controllers: [
    AddressSearchController,
    ...areaLevels.map((level) =>
      resourceController(geography[level], geographyCalls[level], (upstream, lookups) =>
        areaSource(level, upstream, lookups),
      ),
    ),
  ],
})
export class GeographyModule {}
