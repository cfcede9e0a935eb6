import { arabicDigits } from '@talad/thai';
import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { byUpstreamId, imageUrl, instant, longText, requiredText, text, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, patch, post, remove } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';
import { menuEntryOf } from './core/resource';
import { postcodeField } from './geography';
import { imageUpload } from './images';

export const storeTypes = { grocery: both('Grocery', 'ร้านค้าปลีก'), wholesale: both('Wholesale', 'ร้านค้าส่ง') };
const values = { true: both('Yes', 'ใช่'), false: both('No', 'ไม่') };

const optional = z.string().nullable();
const survey = z.object({
  id: z.string(),
  name: z.string(),
  /** Upstream's own code, if it is none that we know. */
  storeType: optional,
  contactName: optional,
  phone: personal.digits,
  address: optional,
  subDistrict: optional,
  district: optional,
  province: optional,
  region: optional,
  postcode: optional,
  interested: z.boolean(),
  downloaded: z.boolean(),
  learned: z.boolean(),
  reason: optional,
  operator: optional,
  imageUrl: optional,
  createdAt: instant.nullish(),
});
export type Survey = z.infer<typeof survey>;

const phone = text(30)
  .overwrite((typed) =>
    arabicDigits(typed)
      .replace(/[\s().-]/g, '')
      .replace(/^\+660?/, '0'),
  )
  .regex(/^0([689]\d{8}|[2-7]\d{7})$/, 'not-a-phone');

const surveyFields = z.strictObject({
  name: requiredText(200),
  storeType: z.enum(['grocery', 'wholesale']),
  contactName: text(200).nullable().default(null),
  phone: phone.nullable().default(null),
  address: text(500).nullable().default(null),
  subDistrict: text(100).nullable().default(null),
  district: text(100).nullable().default(null),
  province: text(100).nullable().default(null),
  region: text(100).nullable().default(null),
  postcode: postcodeField.nullable().default(null),
  interested: z.boolean().default(false),
  downloaded: z.boolean().default(false),
  learned: z.boolean().default(false),
  reason: longText(2000).nullable().default(null),
  /** By default, whoever saves it. */
  operator: text(100).nullable().default(null),
  imageUrl: z
    .string()
    .refine((url) => !url.startsWith('data:'), 'photo-unsent')
    .pipe(imageUrl)
    .nullable()
    .default(null),
});

export const surveys = {
  list: list('/surveys', {
    record: 'survey',
    title: both('Store surveys', 'แบบสำรวจร้านค้า'),
    permission: 'surveys.read',
    row: survey,
    columns: {
      imageUrl: column('Photo', 'รูป', { kind: 'image' }),
      name: column('Store', 'ชื่อร้าน'),
      storeType: column('Type', 'ประเภทร้าน', { values: storeTypes }),
      contactName: column('Contact', 'ผู้ติดต่อ', { hidden: true }),
      phone: column('Phone', 'โทรศัพท์', { kind: 'phone', hidden: true }),
      address: column('Address', 'ที่อยู่', { hidden: true }),
      subDistrict: column('Sub-district', 'ตำบล/แขวง', { hidden: true }),
      district: column('District', 'อำเภอ/เขต', { hidden: true }),
      province: column('Province', 'จังหวัด'),
      region: column('Region', 'ภาค', { hidden: true }),
      postcode: column('Postcode', 'รหัสไปรษณีย์', { hidden: true }),
      interested: column('Interested', 'สนใจ', { values }),
      downloaded: column('Has the app', 'ดาวน์โหลดแอปแล้ว', { values }),
      learned: column('Was shown the app', 'เรียนรู้การใช้แล้ว', { values, hidden: true }),
      reason: column('Reason', 'เหตุผล', { hidden: true }),
      operator: column('Surveyed by', 'ผู้สำรวจ'),
      createdAt: column('Surveyed', 'สำรวจเมื่อ', { kind: 'instant', hidden: true }),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/surveys/:id', { permission: 'surveys.read', input: byUpstreamId, reply: survey }),
  reveal: post('/surveys/:id/reveal', {
    permission: 'surveys.reveal',
    audit: audited('survey.reveal', 'reveal personal data in the survey of', 'เปิดดูข้อมูลส่วนบุคคลในแบบสำรวจของ'),
    input: byUpstreamId.extend({ reason: revealReason }),
    reply: unmasked(survey),
  }),
  create: post('/surveys', {
    permission: 'surveys.write',
    audit: audited('survey.create', 'add the survey of', 'เพิ่มแบบสำรวจของ'),
    /** `draftId` is an idempotency key that outlasts the page, as the draft does. */
    input: surveyFields.extend({ draftId: z.uuid().optional() }),
    reply: survey,
  }),
  update: patch('/surveys/:id', {
    permission: 'surveys.write',
    audit: audited('survey.update', 'edit the survey of', 'แก้ไขแบบสำรวจของ'),
    input: editOf(upstreamId, surveyFields),
    reply: survey,
  }),
  delete: remove('/surveys/:id', {
    permission: 'surveys.write',
    audit: audited('survey.delete', 'delete the survey of', 'ลบแบบสำรวจของ'),
    input: byUpstreamId,
    // A reply that names the phone as personal is what masks it in the audit row.
    reply: survey.pick({ id: true, phone: true }),
  }),
  groceryPhoto: imageUpload('/surveys/grocery-photos', 'surveys.write'),
  wholesalePhoto: imageUpload('/surveys/wholesale-photos', 'surveys.write'),
};

export const surveyFeature: Feature = {
  operations: surveys,
  menu: [
    menuEntryOf(surveys.list, {
      parent: sections.sales,
      order: 20,
      icon: 'scroll',
      link: '/sales/storesurvey',
    }),
  ],
};
