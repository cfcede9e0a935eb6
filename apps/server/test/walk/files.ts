import { brands } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import { faults } from '../support/talad';
import type { Examples } from './example';

export const examples: Examples = {
  'jobs.get': async (_, admin) => ({ input: await admin.ok(brands.list.export, { format: 'csv' }) }),
  'jobs.cancel': async (talad, admin) => {
    talad.upstream.always(brandCalls.list, faults.slow(2000));
    return { input: await admin.ok(brands.list.export, { format: 'csv' }) };
  },
  'files.content': async (_, admin) => {
    const { id } = await admin.ok(brands.list.export, { format: 'csv' });
    return { input: { id: (await admin.finished(id)).fileId } };
  },
};
