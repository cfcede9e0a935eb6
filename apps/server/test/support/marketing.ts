import { coupons, help } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import type { Client } from './client';

/** Text that a careless page or spreadsheet would run. */
export const HOSTILE = '=1+1<script>alert(1)</script>';

export const daysAhead = (days: number) => addDays(bangkokDay(Date.now()), days);

export function couponFields(fields = {}) {
  const terms = { type: 'product', discount: '50.50', minSpend: '500', limit: 1000, limitPerShop: 2 };
  return { name: 'คูปองทดสอบ', ...terms, start: daysAhead(2), end: daysAhead(9), ...fields };
}

/** Confirms whatever is quoted, and gives the ended job. */
export async function assignCoupon(client: Client, id: string, shopIds: string[] | 'all') {
  const confirmed = await client.ok(coupons.quote, { id, shopIds });
  return client.finished((await client.ok(coupons.assign, { id, shopIds, confirmed })).id);
}

/** A published article, under a new title and sub-title. */
export async function helpArticle(client: Client, { audience = 'groceries', ...fields } = {}) {
  const add = (level, titleEn, titleTh, rest = {}) =>
    client.ok(help.create, { audience, level, titleEn, titleTh, ...rest });
  const title = await add('title', 'Ordering', 'การสั่งซื้อ');
  const sub = await add('sub', 'Paying', 'การชำระเงิน', { parentId: title.id });
  return add('article', 'By transfer', 'โอนเงิน', {
    parentId: sub.id,
    bodyEn: 'Pay.',
    bodyTh: 'จ่าย',
    state: 'published',
    ...fields,
  });
}
