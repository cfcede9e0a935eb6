import { type MenuItem, type MenuSeed, menuSeeds } from '@talad/contract';
import type { MenuEntry } from '../../generated/client';
import type { Staff } from '../call';

const seeds = new Map(menuSeeds.map((seed) => [seed.id, seed]));

export function seedOf(id: string): MenuSeed | undefined {
  return seeds.get(id);
}

export function iconOf({ icon, parentId }: MenuEntry): string {
  return icon ?? (parentId ? 'map' : 'factory');
}

/** Without any whose page this release no longer has. */
export function inOrder(entries: MenuEntry[]): MenuEntry[] {
  return entries
    .filter(({ id }) => seeds.has(id))
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.id.localeCompare(b.id));
}

/** An entry shows if its role list is empty or matches, and the person may open its page. Menus grant nothing. */
export function drawerFor(
  { roleIds, permissions }: Pick<Staff, 'roleIds' | 'permissions'>,
  entries: MenuEntry[],
): MenuItem[] {
  const allowed = inOrder(entries).filter(({ id, allowedRoles }) => {
    const permission = seeds.get(id)?.permission ?? 'signed-in';
    const listed = allowedRoles.length === 0 || allowedRoles.some((role) => roleIds.includes(role));
    return listed && (permission === 'signed-in' || permissions.has(permission));
  });

  const itemsUnder = (parentId: string | null): MenuItem[] =>
    allowed
      .filter((entry) => entry.parentId === parentId)
      .map((entry) => ({
        id: entry.id,
        title: { en: entry.titleEn, th: entry.titleTh },
        icon: iconOf(entry),
        link: seeds.get(entry.id)?.link ?? null,
        list: seeds.get(entry.id)?.list,
        children: itemsUnder(entry.id),
      }))
      .filter((item) => item.link !== null || item.children.length > 0);
  return itemsUnder(null);
}
