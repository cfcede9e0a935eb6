import { helpAudiences } from '@talad/contract';
import { forward, page } from '@/kit/route';

export const helpRoutes = [
  forward('/help', helpAudiences.employees.link),
  ...Object.values(helpAudiences).flatMap(({ link }) => [
    page(link, () => import('./reader'), { under: link }),
    page(`${link}-title`, () => import('./entry-list'), { under: link }),
    page(`${link}-sub`, () => import('./entry-list'), { under: link }),
    page(`${link}-detail`, () => import('./articles'), { under: link }),
  ]),
];
