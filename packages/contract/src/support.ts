import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { post } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';
import { menuEntryOf } from './core/resource';

const supportUser = z.object({
  id: z.string(),
  name: z.string(),
  username: z.string().nullable(),
  role: z.string().nullable(),
  email: personal.email,
  phone: personal.digits,
});
export type SupportUser = z.infer<typeof supportUser>;

export const support = {
  list: list('/support-users', {
    record: 'support-user',
    title: both('Support users', 'ผู้ใช้ฝ่ายสนับสนุน'),
    permission: 'support-users.read',
    row: supportUser,
    columns: {
      name: column('Name', 'ชื่อ'),
      username: column('Username', 'ชื่อผู้ใช้'),
      role: column('Role', 'บทบาท'),
      email: column('E-mail', 'อีเมล'),
      phone: column('Phone', 'โทรศัพท์', { kind: 'phone' }),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  reveal: post('/support-users/:id/reveal', {
    permission: 'support-users.reveal',
    audit: audited(
      'support-user.reveal',
      'reveal personal data of the support user',
      'เปิดดูข้อมูลส่วนบุคคลของผู้ใช้ฝ่ายสนับสนุน',
    ),
    input: byUpstreamId.extend({ reason: revealReason }),
    reply: unmasked(supportUser),
  }),
};

export const supportFeature: Feature = {
  operations: support,
  menu: [menuEntryOf(support.list, { parent: sections.access, order: 50, icon: 'help', link: '/support' })],
};
