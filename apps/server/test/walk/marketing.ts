import { coupons, help } from '@talad/contract';
import { couponCalls } from '@talad/upstream';
import { picture } from '../support/images';
import { assignCoupon, couponFields, daysAhead, helpArticle } from '../support/marketing';
import { faults } from '../support/talad';
import type { Examples } from './example';

const image = async () => ({ file: await picture().png().toBuffer() });
const newCoupon = async (admin) => (await admin.ok(coupons.create, couponFields())).id;
const article = async (_, admin) => ({ input: { id: (await helpArticle(admin)).id } });
const employees = () => ({ input: { audience: 'employees' } });

export const examples: Examples = {
  'coupons.get': () => ({ input: { id: '1' } }),
  'coupons.create': () => ({ input: couponFields() }),
  'coupons.readShops': () => ({ file: Buffer.from('id\n1\n') }),
  'coupons.quote': async (_, admin) => ({ input: { id: await newCoupon(admin), shopIds: 'all' } }),
  'coupons.assign': async (_, admin) => ({
    input: { id: await newCoupon(admin), shopIds: ['1'], confirmed: { shops: 1, greatestCost: '101.00' } },
  }),
  'coupons.settle': async (talad, admin) => {
    const couponId = await newCoupon(admin);
    talad.upstream.once(couponCalls.assignAll, faults.dropReply);
    await assignCoupon(admin, couponId, 'all');
    return { input: { id: (await admin.ok(coupons.batches, { couponId })).items[0].id, state: 'given' } };
  },
  'coupons.deletePromotion': () => ({ input: { id: '1' } }),
  'packages.get': () => ({ input: { id: '1' } }),
  'packages.holders': () => ({ input: { packageId: '1' } }),
  'packages.create': () => ({ input: { name: 'Walk', type: 'feature', price: '1', days: 1 } }),
  'packages.uploadImage': image,
  'notices.template': () => ({ input: { code: 'BUG_FIX' } }),
  'adverts.qrCode': () => ({ input: { app: 'GC', channel: 'LINE', format: 'png' } }),
  'adverts.createCampaign': () => {
    const start = daysAhead(1);
    return { input: { name: 'Walk', app: 'GC', channel: 'LINE', budget: '1', start, end: start } };
  },
  'help.contents': employees,
  'help.headings': employees,
  'help.download': employees,
  'help.read': article,
  'help.get': article,
  'help.delete': article,
  'help.create': () => ({ input: { audience: 'groceries', level: 'title', titleEn: 'A', titleTh: 'ก' } }),
  'help.update': async (_, admin) => {
    const { id, titleEn } = await helpArticle(admin);
    return { input: { id, from: { titleEn }, to: { titleEn: 'After' } } };
  },
  'help.move': async (_, admin) => ({
    input: { id: (await admin.ok(help.list)).items[0].id, direction: 'down' },
  }),
  'help.uploadImage': image,
};
