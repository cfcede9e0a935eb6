import { addDays } from '@talad/thai';
import { staffCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Table } from '../core/table';

// The old back office's own records, and the e-mails that would have been sent. All made up.
type Menu = {
  id: number;
  title_en: string;
  title_th: string;
  icon: string | null;
  linkto: string | null;
  allowedroles: string[];
  mainmenuid: number | null;
};

const menus = new Table<Menu>('legacy_menu', 'id');
const positions = new Table<{ id: number; name: string }>('legacy_position', 'id');
const log = new Table<{ id: number; username: string; action: string; created_at: string }>(
  'legacy_log',
  'id',
);
const mails = new Table<{ id: number; Email: string; Name: string; Username: string; Link: string }>(
  'mail',
  'id',
);

const menuRows: [string, string, string | null, string | null, string[], number | null][] = [
  ['Products', 'สินค้า', 'mdi-package', null, [], null],
  ['Staff log', 'บันทึกพนักงาน', 'mdi-history', '/StaffLog', ['Admin', 'Auditor'], null],
  ['Lucky draw', 'ชิงโชค', 'mdi-gift', '/luckydraw', ['Marketing'], null],
  ['Brand', 'ยี่ห้อ', 'mdi-tag', '/brand', ['Catalogue', 'Data entry'], 1],
];

export const staff: Feature = {
  name: 'staff',
  schema: `CREATE TABLE sandbox.legacy_menu (id serial PRIMARY KEY, created_at timestamptz NOT NULL DEFAULT now(),
      title_en text NOT NULL, title_th text NOT NULL, icon text, linkto text, allowedroles text[] NOT NULL,
      mainmenuid int REFERENCES sandbox.legacy_menu);
    CREATE TABLE sandbox.legacy_position (id serial PRIMARY KEY, name text NOT NULL);
    CREATE TABLE sandbox.legacy_log (id serial PRIMARY KEY, username text NOT NULL, action text NOT NULL, created_at timestamptz NOT NULL);
    CREATE TABLE sandbox.mail (id serial PRIMARY KEY, "Email" text NOT NULL, "Name" text NOT NULL, "Username" text NOT NULL, "Link" text NOT NULL)`,

  async seed({ db, random, today }) {
    await menus.insertAll(
      db,
      menuRows.map(([title_en, title_th, icon, linkto, allowedroles, mainmenuid]) => ({
        title_en,
        title_th,
        icon,
        linkto,
        allowedroles,
        mainmenuid,
      })),
    );
    await positions.insertAll(
      db,
      ['ผู้จัดการฝ่าย', 'เจ้าหน้าที่บัญชี', 'เจ้าหน้าที่ภาคสนาม', 'Data entry'].map((name) => ({ name })),
    );
    await log.insertAll(
      db,
      Array.from({ length: 120 }, (_, index) => ({
        username: `staff${random.between(1, 8)}`,
        action: random.pick(['Login', 'Update product', 'Add brand', 'Approve supplier']),
        created_at: `${addDays(today, index - 400)}T03:00:00Z`,
      })),
    );
  },

  serve(api) {
    const { db } = api;
    const menusWhere = async (isSub: boolean): Promise<{ data: Menu[] }> => ({
      data: (await menus.all(db)).filter((menu) => (menu.mainmenuid !== null) === isSub),
    });
    api.serve(staffCalls.mainMenus, () => menusWhere(false));
    api.serve(staffCalls.subMenus, () => menusWhere(true));
    api.serve(staffCalls.positions, async () => ({ data: await positions.all(db) }));
    api.serve(staffCalls.log, (query) => log.metaPage(db, query));
    api.serve(staffCalls.mailLink, (mail) => mails.insert(db, mail));
  },
};
