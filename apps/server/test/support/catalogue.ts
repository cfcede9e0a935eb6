import { randomUUID } from 'node:crypto';

/** The least that a product needs, on the sandbox's first shelf. */
export function newProduct(fields = {}) {
  return { name: `สินค้า ${randomUUID()}`, categoryId: '1', subCategoryId: '1', unitId: '1', ...fields };
}
