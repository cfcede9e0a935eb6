import { categories, geography, products, restrictedContent, subCategories, units } from '@talad/contract';
import { productAttributeCalls } from '@talad/upstream';
import { newProduct } from '../support/catalogue';
import { faults } from '../support/faults';
import type { Examples } from './example';

function resourceExamples(prefix, { create }, fields = {}): Examples {
  const input = { ...fields, name: 'Before' };
  const made = async (admin) => (await admin.ok(create, input)).id;
  return {
    [`${prefix}.get`]: () => ({ input: { id: '1' } }),
    [`${prefix}.create`]: () => ({ input }),
    [`${prefix}.update`]: async (_, admin) => ({
      input: { id: await made(admin), from: { name: 'Before' }, to: { name: 'After' } },
    }),
    [`${prefix}.delete`]: async (_, admin) => ({ input: { id: await made(admin) } }),
    [`${prefix}.setActive`]: async (_, admin) => ({ input: { id: await made(admin), active: false } }),
  };
}

async function brokenChain(talad, admin) {
  talad.upstream.once(productAttributeCalls.create, faults.refuse('No'));
  return { input: { id: (await admin.fails(products.create, newProduct())).values.chain } };
}

export const examples: Examples = {
  ...resourceExamples('categories.main', categories),
  ...resourceExamples('categories.sub', subCategories, { categoryId: '1' }),
  ...resourceExamples('masterData.units', units),
  ...resourceExamples('masterData.restrictedContent', restrictedContent),
  ...resourceExamples('geography.region', geography.region),
  ...resourceExamples('geography.province', geography.province, { parentId: '1' }),
  ...resourceExamples('geography.district', geography.district, { parentId: '1' }),
  ...resourceExamples('geography.subDistrict', geography.subDistrict, { parentId: '1', postcode: '50000' }),
  'geography.search': () => ({ input: { q: '10110' } }),
  ...resourceExamples('products', products, newProduct()),
  'products.resume': brokenChain,
  'products.discard': brokenChain,
  'products.pdf': () => ({ input: { filters: { subCategoryId: '20' } } }),
};
