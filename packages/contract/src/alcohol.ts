import * as z from 'zod';
import type { BusinessKind } from './businesses';
import { audited } from './core/audit-action';
import { type Bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { exactText, imageUrl, instant, longText, upstreamId } from './core/fields';
import { column, list, MAX_PAGE_SIZE } from './core/list';
import { sections } from './core/menu';
import { type Operation, post } from './core/operation';
import { menuEntryOf, operationsOf } from './core/resource';
import { eachResult } from './each';

export * from './each';

export const alcoholStatuses = {
  pending: both('Waiting', 'รอพิจารณา'),
  approved: both('Approved', 'อนุมัติแล้ว'),
  refused: both('Refused', 'ไม่อนุมัติ'),
};

const optional = z.string().nullable();
const request = z.object({
  /** The supplier's or grocery's. */
  id: z.string(),
  name: z.string(),
  businessTypeCode: optional,
  businessType: optional,
  /** Upstream's own code, if it is none that we know. */
  status: z.string(),
  remark: optional,
  licenceNumber: optional,
  documentUrl: imageUrl.nullable().catch(null),
  requestedAt: instant.nullable(),
});
export type AlcoholRequest = z.infer<typeof request>;

const filters = {
  businessTypeCode: upstreamId.optional(),
  status: z.enum(['pending', 'approved', 'refused']).optional(),
};

const decision = z
  .strictObject({
    /** Each as the person saw it. The name only narrows the search for it. */
    requests: z
      .array(z.strictObject({ id: upstreamId, name: exactText(500), status: exactText(64) }))
      .min(1)
      .max(MAX_PAGE_SIZE),
    status: z.enum(['approved', 'refused']),
    remark: longText(1000).default(''),
  })
  .refine(({ status, remark }) => status === 'approved' || remark !== '', {
    path: ['remark'],
    error: 'required',
  });
export type AlcoholDecision = z.infer<typeof decision>;

interface Approvals {
  list: ReturnType<typeof list<typeof request, typeof filters>>;
  decide: Operation<typeof decision, typeof eachResult>;
}

function approvalsOf(kind: BusinessKind, title: Bilingual): Approvals {
  return {
    list: list(`/${kind}-alcohol`, {
      record: `${kind}-alcohol`,
      title,
      permission: 'alcohol.decide',
      row: request,
      filters,
      columns: {
        name: column('Name', 'ชื่อ'),
        status: column('Status', 'สถานะ', { values: alcoholStatuses }),
        businessType: column('Business type', 'ประเภทธุรกิจ'),
        licenceNumber: column('Licence number', 'เลขที่ใบอนุญาต'),
        requestedAt: column('Requested', 'ยื่นเมื่อ', { kind: 'instant' }),
        remark: column('Remark', 'หมายเหตุ'),
        id: column('Id', 'รหัส', { hidden: true }),
      },
    }),
    decide: post(`/${kind}-alcohol/decisions`, {
      permission: 'alcohol.decide',
      audit: audited(`${kind}.decide-alcohol`, 'decide the alcohol request of', 'พิจารณาคำขอขายแอลกอฮอล์ของ'),
      input: decision,
      reply: eachResult,
    }),
  };
}

export const alcohol = {
  supplier: approvalsOf('supplier', both('Supplier alcohol approvals', 'คำขอขายแอลกอฮอล์ของซัพพลายเออร์')),
  grocery: approvalsOf('grocery', both('Grocery alcohol approvals', 'คำขอขายแอลกอฮอล์ของร้านค้า')),
};

const title = both('Alcohol approvals', 'คำขอขายแอลกอฮอล์');
const place = { order: 20, icon: 'scroll' } as const;

export const alcoholFeature: Feature = {
  operations: operationsOf(alcohol),
  menu: [
    {
      ...menuEntryOf(alcohol.supplier.list, {
        ...place,
        parent: sections.wholesale,
        link: '/wholesale/document',
      }),
      title,
    },
    {
      ...menuEntryOf(alcohol.grocery.list, { ...place, parent: sections.grocery, link: '/grocery/document' }),
      title,
    },
  ],
};
