import { brands } from '@talad/contract';
import { picture } from '../support/images';
import type { Examples } from './example';

export const examples: Examples = {
  'brands.get': () => ({ input: { id: '1' } }),
  'brands.create': () => ({ input: { name: 'ตราเดินเล่น' } }),
  'brands.update': async (_, admin) => {
    const { id, name } = await admin.ok(brands.create, { name: 'Before' });
    return { input: { id, from: { name }, to: { name: 'After' } } };
  },
  'brands.delete': async (_, admin) => ({
    input: { id: (await admin.ok(brands.create, { name: 'Doomed' })).id },
  }),
  'brands.uploadImage': async () => ({ file: await picture().png().toBuffer() }),
  'lookups.get': () => ({ input: { name: 'brands' } }),
};
