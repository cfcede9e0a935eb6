import { type CouponFields, greatestCost } from '@talad/contract';
import { formatValue } from '@/kit/list/cell';
import { currentLanguage, translate } from '@/kit/text';
import { text } from './text';

export function baht(amount: string | null): string {
  return formatValue(amount ?? '0', { kind: 'money' }) as string;
}

/** With its month by name, so that a day and month typed the wrong way round stand out. */
function spelt(day: string): string {
  const locale = currentLanguage() === 'th' ? 'th-u-ca-gregory' : 'en-GB';
  return new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day));
}

export function couponInWords(coupon: CouponFields): string {
  const { type, discount, minSpend, limit, limitPerShop, start, end } = coupon;
  const offer = translate(text.offer, {
    off: translate(text[type], { discount: baht(discount) }),
    order:
      Number(minSpend) > 0
        ? translate(text.leastOrder, { minSpend: baht(minSpend) })
        : translate(text.anyOrder),
    start: spelt(start),
    end: spelt(end),
  });
  return `${offer} ${translate(text.uses, { count: limitPerShop, limit, cost: baht(greatestCost(coupon, Infinity)) })}`;
}
