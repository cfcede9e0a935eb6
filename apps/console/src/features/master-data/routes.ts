import { both, fixedListLinks, fixedLists, restrictedContent, units } from '@talad/contract';
import { createElement } from 'react';
import { resourceRoutes } from '@/kit/resource/routes';
import { forward, page } from '@/kit/route';

export const masterDataRoutes = [
  forward('/master-data', '/master-data/category'),
  ...resourceRoutes('/master-data/unit', 'Unit', async () => ({
    operations: units,
    noun: both('Unit', 'หน่วยนับ'),
  })),
  ...resourceRoutes('/master-data/restrictcontent', 'RestrictContent', async () => ({
    operations: restrictedContent,
    noun: restrictedContent.list.title,
  })),
  ...Object.entries(fixedLists).map(([name, operation]) =>
    page(fixedListLinks[name as keyof typeof fixedLists], async () => {
      const { FixedList } = await import('./fixed-list');
      return { default: () => createElement(FixedList, { operation }) };
    }),
  ),
];
