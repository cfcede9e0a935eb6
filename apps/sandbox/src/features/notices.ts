import { addDays } from '@talad/thai';
import { noticeCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Table } from '../core/table';

type Template = { TemplateCode: string; Title: string; Detail: string };
type Notice = {
  NotificationLogId: number;
  TypeApp: string;
  Title: string;
  Message: string;
  Version: string;
  TemplateCode: string;
  CreateDate: string;
};

const templates = new Table<Template>('update_template', 'TemplateCode');
const log = new Table<Notice>('notification_log', 'NotificationLogId');

// Made-up notices.
const wordings: Template[] = [
  {
    TemplateCode: 'NEW_VERSION',
    Title: 'มีเวอร์ชันใหม่',
    Detail: 'แอปเวอร์ชัน {version} พร้อมให้อัปเดตแล้ว\nกรุณาอัปเดตเพื่อใช้ฟีเจอร์ล่าสุด',
  },
  {
    TemplateCode: 'BUG_FIX',
    Title: 'แก้ไขข้อผิดพลาด',
    Detail: 'เวอร์ชัน {version} แก้ไขปัญหาที่ได้รับแจ้ง และทำงานเร็วขึ้น',
  },
  {
    TemplateCode: 'MAINTENANCE',
    Title: 'ปิดปรับปรุงระบบ',
    Detail: '<p>ระบบจะปิดปรับปรุงเป็นเวอร์ชัน {version} เวลา <b>01:00–03:00 น.</b></p>\n<p>ขออภัยในความไม่สะดวก</p>',
  },
];

export const notices: Feature = {
  name: 'notices',
  schema: `
    CREATE TABLE sandbox.update_template ("TemplateCode" text PRIMARY KEY, "Title" text NOT NULL, "Detail" text NOT NULL);
    CREATE TABLE sandbox.notification_log ("NotificationLogId" serial PRIMARY KEY, "TypeApp" text NOT NULL,
      "Title" text NOT NULL, "Message" text NOT NULL, "Version" text,
      "TemplateCode" text REFERENCES sandbox.update_template, "CreateDate" timestamptz NOT NULL)`,

  async seed({ db, random, today }) {
    await templates.insertAll(db, wordings);
    const rows = ['GC', 'SP'].flatMap((TypeApp, app) =>
      Array.from({ length: 18 }, (_, index) => {
        const { TemplateCode, Title, Detail } = random.pick(wordings);
        const Version = `${3 - app}.${Math.floor(index / 3)}.${index % 3}`;
        const Message = Detail.replace('{version}', Version).replace(/<\/?\w+>/g, '');
        const CreateDate = `${addDays(today, (index - 18) * 14 + random.between(0, 9))}T${random.between(10, 18)}:00:00+07:00`;
        return { TypeApp, Title, Message, Version, TemplateCode, CreateDate };
      }),
    );
    await log.insertAll(db, rows);
  },

  serve(api) {
    const { db } = api;
    for (const TypeApp of ['GC', 'SP'] as const)
      api.serve(noticeCalls[TypeApp], () => log.all(db, { equal: { TypeApp } }));
    api.serve(noticeCalls.template, async ({ templateCode }) => {
      const [template] = await templates.all(db, { equal: { TemplateCode: templateCode } });
      return template ?? null;
    });
  },
};
