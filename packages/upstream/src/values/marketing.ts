import { advertCode, bilingual, both } from '@talad/contract';
import * as z from 'zod';

const code = (assumed: string): z.ZodDefault<z.ZodString> => z.string().min(1).default(assumed);
const storeLink = z.url({ protocol: /^https$/, error: 'must be an https URL' }).optional();

const hasAny = (entries: object): boolean => Object.keys(entries).length > 0;

const advertApp = z.strictObject({
  name: bilingual,
  appStore: storeLink,
  googlePlay: storeLink,
  website: storeLink,
});

/** Assumed values, as fields of the settings file. */
export const marketingValues = {
  /** Assumed: `CouponType`. Each kind takes a fixed amount of baht off. */
  couponTypes: z.strictObject({ product: code('PRODUCT'), shipping: code('SHIPPING') }).prefault({}),
  /** Assumed: the most shops that one `assign-shop` call may name. */
  couponShopsPerCall: z.int().min(1).max(500).default(500),
  /** Assumed: a promotion's `status`. */
  promotionStatuses: z
    .strictObject({ active: code('active'), inactive: code('inactive'), expired: code('expired') })
    .prefault({}),
  /** Assumed: `PackageType`. */
  packageTypes: z
    .strictObject({
      subscription: code('SUBSCRIPTION'),
      advertising: code('ADVERTISING'),
      feature: code('FEATURE'),
    })
    .prefault({}),
  /** Assumed: each `TypeApp`. The public page links to the addresses given here and to no other. */
  advertApps: z
    .record(advertCode, advertApp)
    .refine(hasAny, 'needs an app')
    .default({
      GC: { name: both('Grocery app', 'แอปร้านค้า') },
      SP: { name: both('Supplier app', 'แอปซัพพลายเออร์') },
    }),
  /** Assumed: each `TypeAdv`. */
  advertChannels: z
    .record(advertCode, bilingual)
    .refine(hasAny, 'needs a channel')
    .default({
      FACEBOOK: both('Facebook', 'เฟซบุ๊ก'),
      LINE: both('LINE', 'ไลน์'),
      TIKTOK: both('TikTok', 'ติ๊กต็อก'),
      POSTER: both('Poster', 'โปสเตอร์'),
      FLYER: both('Flyer', 'ใบปลิว'),
      SALES: both('Sales visit', 'พนักงานขาย'),
    }),
  /** Openings of the public page from one address. A mobile network puts many phones behind each. */
  advertPagesPerMinute: z.int().min(1).default(120),
  /** Visits that one process logs, from all addresses together. */
  advertLogsPerMinute: z.int().min(1).max(10_000).default(600),
};
