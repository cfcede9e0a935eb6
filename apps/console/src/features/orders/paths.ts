import { bangkokDay } from '@talad/thai';
import { recordLink } from '@/kit/route';

export const orderPaths = { list: '/order', detail: '/order/order-detail' };

/** `near` is when the order was placed, or a moment soon after. */
export function orderLink(id: string, near: string | null, number: string | null): string {
  const hints = new URLSearchParams({ ...(near && { day: bangkokDay(near) }), ...(number && { number }) });
  return `${recordLink(orderPaths.detail, id)}&${hints}`;
}
