import type { Permission } from '../permissions';
import { type Bilingual, both } from './bilingual';

/** The icons that a menu entry may have. */
export const menuIcons = [
  'factory',
  'map',
  'dashboard',
  'package',
  'tag',
  'warehouse',
  'store',
  'cart',
  'wallet',
  'chart',
  'truck',
  'megaphone',
  'ticket',
  'database',
  'users',
  'shield',
  'scroll',
  'folder',
  'bell',
  'help',
  'settings',
  'list',
] as const;
export type MenuIcon = (typeof menuIcons)[number];

/** A menu entry as a release first stores it. Admins' edits to the stored entry win afterwards. */
export interface MenuSeed {
  id: string;
  title: Bilingual;
  /** By default a factory for a main entry, and a map for a sub entry. */
  icon?: MenuIcon;
  /** Its place among its siblings, lowest first. */
  order: number;
  parent?: MenuSeed;
  /** The page that it opens. A section has none. */
  link?: string;
  /** The path of a list that the page opens on unfiltered, and that is not audited. The console fetches it ahead. */
  list?: string;
  /** Who may open that page. */
  permission?: Permission | 'signed-in';
}

/** Main entries that hold several features' pages. One with nothing to show is left out. */
export const sections = {
  catalogue: { id: 'catalogue', title: both('Catalogue', 'แคตตาล็อก'), icon: 'package', order: 20 },
  wholesale: { id: 'wholesale', title: both('Wholesale', 'ค้าส่ง'), icon: 'warehouse', order: 30 },
  grocery: { id: 'grocery', title: both('Groceries', 'ร้านค้าปลีก'), icon: 'store', order: 40 },
  sales: { id: 'sales', title: both('Sales', 'ฝ่ายขาย'), icon: 'chart', order: 50 },
  finance: { id: 'finance', title: both('Finance', 'การเงิน'), icon: 'wallet', order: 70 },
  marketing: { id: 'marketing', title: both('Marketing', 'การตลาด'), icon: 'ticket', order: 90 },
  advertising: { id: 'advertising', title: both('Advertising', 'โฆษณา'), icon: 'megaphone', order: 100 },
  masterData: { id: 'master-data', title: both('Master data', 'ข้อมูลหลัก'), icon: 'database', order: 120 },
  help: { id: 'help', title: both('Help', 'ช่วยเหลือ'), icon: 'help', order: 130 },
  access: { id: 'access', title: both('Staff and access', 'พนักงานและสิทธิ์'), icon: 'shield', order: 150 },
} satisfies Record<string, MenuSeed>;
