import { type MenuItem, menuSeeds } from '@talad/contract';
import type { MenuEntry } from '../../generated/client';
import type { Staff } from '../call';

const seeds = new Map(menuSeeds.map((seed) => [seed.id, seed]));

/** An entry shows if its role list is empty or matches, and the person may open its page. Menus grant nothing. */
export function drawerFor(
  { roleIds, permissions }: Pick<Staff, 'roleIds' | 'permissions'>,
  entries: MenuEntry[],
): MenuItem[] {
  const allowed = entries
    .filter(({ id, allowedRoles }) => {
      const permission = seeds.get(id)?.permission ?? 'signed-in';
      const listed = allowedRoles.length === 0 || allowedRoles.some((role) => roleIds.includes(role));
      return listed && (permission === 'signed-in' || permissions.has(permission));
    })
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());

  const itemsUnder = (parentId: string | null): MenuItem[] =>
    allowed
      .filter((entry) => entry.parentId === parentId)
      .map(({ id, titleEn, titleTh, icon }) => ({
        id,
        title: { en: titleEn, th: titleTh },
        icon: icon ?? (parentId ? 'map' : 'factory'),
        link: seeds.get(id)?.link ?? null,
        children: itemsUnder(id),
      }))
      .filter((item) => item.link !== null || item.children.length > 0);
  return itemsUnder(null);
}
