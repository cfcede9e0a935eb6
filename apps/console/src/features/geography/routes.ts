import { areaLevels, areaLink } from '@talad/contract';
import { resourceRoutes } from '@/kit/resource/routes';

export const geographyRoutes = areaLevels.flatMap((level) =>
  resourceRoutes(
    areaLink(level),
    level.replace(/^./, (first) => first.toUpperCase()),
    async () => (await import('./screens')).areaScreens(level),
  ),
);
