// What suppliers and groceries have in common.
import * as z from 'zod';
import type { Bilingual } from './core/bilingual';
import { text, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { get, type Operation } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';
import type { Permission } from './permissions';

export type BusinessKind = 'supplier' | 'grocery';

const optional = z.string().nullable();

export const business = z.object({
  id: z.string(),
  name: z.string(),
  imageUrl: optional,
  contactName: optional,
  address: optional,
  subDistrict: optional,
  district: optional,
  province: optional,
  region: optional,
  postcode: optional,
});
export type Business = z.infer<typeof business>;

export const businessDetail = business.extend({
  businessTypeCode: optional,
  citizenId: personal.digits,
  taxId: personal.digits,
  email: personal.email,
  phone: personal.digits,
});
export type BusinessDetail = z.infer<typeof businessDetail>;

export const addressColumns = {
  address: column('Address', 'ที่อยู่', { hidden: true }),
  subDistrict: column('Sub-district', 'ตำบล/แขวง', { hidden: true }),
  district: column('District', 'อำเภอ/เขต'),
  province: column('Province', 'จังหวัด'),
  region: column('Region', 'ภาค', { hidden: true }),
  postcode: column('Postcode', 'รหัสไปรษณีย์', { hidden: true }),
};

const option = business.pick({ id: true, name: true, province: true });
export type BusinessOption = z.infer<typeof option>;

const optionQuery = z.object({
  q: text(200).optional(),
  id: upstreamId.optional(),
  page: z.coerce.number<number | string>().int().min(1).max(1_000_000).default(1),
});
export type OptionQuery = z.infer<typeof optionQuery>;
const optionPage = z.object({ items: z.array(option), total: z.number() });

/** Names and ids alone, for pickers in screens whose users may not see the whole record. */
export function businessOptions(path: string): Operation<typeof optionQuery, typeof optionPage> {
  return get(path, { permission: 'directory.read', input: optionQuery, reply: optionPage });
}

const user = z.object({
  id: z.string(),
  name: optional,
  role: optional,
  phone: personal.digits,
  email: personal.email,
});
export type BusinessUser = z.infer<typeof user>;

const ofBusiness = { businessId: upstreamId };
export const byBusinessUser = z.strictObject({ ...ofBusiness, id: upstreamId });
export const userReveal = { input: byBusinessUser.extend({ reason: revealReason }), reply: unmasked(user) };

export function businessUsers(
  kind: BusinessKind,
  title: Bilingual,
  permission: Permission,
): ReturnType<typeof list<typeof user, typeof ofBusiness>> {
  return list(`/${kind}-users`, {
    record: `${kind}-user`,
    title,
    permission,
    row: user,
    filters: ofBusiness,
    columns: {
      name: column('Name', 'ชื่อ'),
      role: column('Role', 'บทบาท'),
      phone: column('Phone', 'โทรศัพท์', { kind: 'phone' }),
      email: column('E-mail', 'อีเมล'),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  });
}
