import * as z from 'zod';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { instant, requiredText } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get } from './core/operation';
import { menuEntryOf } from './core/resource';

const optional = z.string().nullable();

const notice = z.object({
  id: z.string(),
  title: optional,
  message: optional,
  version: optional,
  templateCode: optional,
  sentAt: instant.nullable(),
});
export type UpdateNotice = z.infer<typeof notice>;

const template = z.object({ code: z.string(), title: optional, body: optional });
export type UpdateTemplate = z.infer<typeof template>;

export const notices = {
  list: list('/notices', {
    record: 'notice',
    title: both('Update notices', 'ประกาศอัปเดตระบบ'),
    permission: 'notices.read',
    row: notice,
    /** GC is the groceries' app, and SP the suppliers'. */
    filters: { app: z.enum(['GC', 'SP']).default('GC') },
    columns: {
      sentAt: column('Sent', 'ส่งเมื่อ', { kind: 'instant', sortable: true }),
      title: column('Title', 'หัวเรื่อง', { sortable: true }),
      version: column('Version', 'เวอร์ชัน'),
      message: column('Message', 'ข้อความ'),
      templateCode: column('Template', 'เทมเพลต'),
    },
  }),
  template: get('/notices/template', {
    permission: 'notices.read',
    input: z.object({ code: requiredText(100) }),
    reply: template,
  }),
};

export const noticeFeature: Feature = {
  operations: notices,
  menu: [
    menuEntryOf(notices.list, {
      parent: sections.marketing,
      order: 40,
      icon: 'bell',
      link: '/improvesytem',
      list: undefined,
    }),
  ],
};
