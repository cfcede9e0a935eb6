import { page, recordPage } from '@/kit/route';
import { productPaths } from './paths';

const { list, search, pdf, add, edit } = productPaths;

export const productRoutes = [
  ...[list, search, pdf].map((path) => page(path, () => import('./product-list'), { under: list })),
  page(add, () => import('./add-product'), { under: list }),
  recordPage(edit, () => import('./edit-product'), list),
];
