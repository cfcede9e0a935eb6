import { type ComponentType, createElement } from 'react';
import type { RouteObject } from 'react-router-dom';
import { page, recordPage } from '../route';
import type { ResourcePages, ResourcePaths, ResourceScreens } from './pages';

/** The list, add and edit pages of one kind of record. `name` ends the last two addresses, as in AddProvince. */
export function resourceRoutes(
  list: string,
  name: string,
  load: () => Promise<ResourceScreens>,
): RouteObject[] {
  const paths: ResourcePaths = {
    list,
    add: `${list}/components/Add${name}`,
    edit: `${list}/components/Edit${name}`,
  };
  const screen = (which: keyof ResourcePages) => async (): Promise<{ default: ComponentType }> => {
    const [{ pages }, screens] = await Promise.all([import('./pages'), load()]);
    return { default: () => createElement(pages[which], { ...screens, paths }) };
  };
  return [
    page(list, screen('list')),
    page(paths.add, screen('add'), { under: list }),
    recordPage(paths.edit, screen('edit'), list),
  ];
}
