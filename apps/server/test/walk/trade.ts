import { alcohol, brands, stock, surveys } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import { picture } from '../support/images';
import { faults } from '../support/talad';
import { csv, previewAssignment, runBatch } from '../support/trade';
import type { Examples } from './example';

const survey = { name: 'ร้านเดินเล่น', storeType: 'grocery' };
const newSurvey = async (admin) => (await admin.ok(surveys.create, survey)).id;
const photo = async () => ({ file: await picture().png().toBuffer() });
const draft = async (_, admin) => ({ input: { id: await previewAssignment(admin, [10]) } });
const products = csv('id,name,quantity,price', '1,ข้าว,5,20');
const people = () => ({ file: csv('username,name,roles', 'walk.import,มานี,Sales') });
const decide = (kind) => async (_, admin) => {
  const [{ id, name, status }] = (await admin.ok(alcohol[kind].list)).items;
  return { input: { requests: [{ id, name, status }], status: 'approved' } };
};

export const examples: Examples = {
  'alcohol.supplier.decide': decide('supplier'),
  'alcohol.grocery.decide': decide('grocery'),
  'stock.list': () => ({ input: { supplierId: '1' } }),
  'stock.save': async (_, admin) => {
    const [{ id, quantity }] = (await admin.ok(stock.list, { supplierId: '1' })).items;
    return { input: { supplierId: '1', edits: [{ id, from: { quantity }, to: { quantity: 1 } }] } };
  },
  'assignments.preview': () => ({
    input: { supplierIds: ['10'], products: { categoryId: '1' }, quantity: 1, unitPrice: '1' },
  }),
  'assignments.previewFile': () => ({ input: { supplierIds: '10,20' }, file: products }),
  'assignments.batch': draft,
  'assignments.start': draft,
  'assignments.items': async (_, admin) => ({ input: { batchId: await previewAssignment(admin, [10]) } }),
  'assignments.retry': async (_, admin) => {
    const id = await previewAssignment(admin, [20]);
    await runBatch(admin, id);
    return { input: { id } };
  },
  'jobs.retry': async (talad, admin) => {
    talad.upstream.always(brandCalls.list, faults.down);
    const { id } = await admin.ok(brands.list.export, { format: 'csv' });
    await admin.finished(id);
    return { input: { id } };
  },
  'imports.template': () => ({ input: { kind: 'stock' } }),
  'imports.previewStock': () => ({ input: { supplierId: '1' }, file: products }),
  'imports.previewProducts': () => ({ file: products }),
  'imports.previewStaff': people,
  'imports.inviteStaff': people,
  'surveys.get': () => ({ input: { id: '1' } }),
  'surveys.reveal': () => ({ input: { id: '1', reason: 'support-request' } }),
  'surveys.create': () => ({ input: survey }),
  'surveys.update': async (_, admin) => ({
    input: { id: await newSurvey(admin), from: { learned: false }, to: { learned: true } },
  }),
  'surveys.delete': async (_, admin) => ({ input: { id: await newSurvey(admin) } }),
  'surveys.groceryPhoto': photo,
  'surveys.wholesalePhoto': photo,
};
