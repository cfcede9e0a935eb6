import type { Bilingual } from '../core/bilingual';

export type SeededRole = 'admin' | 'finance' | 'approver' | 'support' | 'catalogue' | 'sales' | 'marketing';

export interface PermissionFacts extends Bilingual {
  /** Granted once, when the permission first appears in a database. */
  roles: SeededRole[];
  /** Concerns access, money, personal data or the audit log. */
  sensitive: boolean;
}

export function ordinary(en: string, th: string, roles: SeededRole[]): PermissionFacts {
  return { en, th, roles, sensitive: false };
}

export function sensitive(en: string, th: string, roles: SeededRole[]): PermissionFacts {
  return { en, th, roles, sensitive: true };
}

export function error(status: number, en: string, th: string): Bilingual & { status: number } {
  return { status, en, th };
}
