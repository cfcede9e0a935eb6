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
  /** Who may open that page. */
  permission?: Permission | 'signed-in';
}

/** Main entries that hold several features' pages. One with nothing to show is left out. */
export const sections = {
  catalogue: { id: 'catalogue', title: both('Catalogue', 'แคตตาล็อก'), icon: 'package', order: 20 },
  wholesale: { id: 'wholesale', title: both('Wholesale', 'ค้าส่ง'), icon: 'warehouse', order: 30 },
} satisfies Record<string, MenuSeed>;
