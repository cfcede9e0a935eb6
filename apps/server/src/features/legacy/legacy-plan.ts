import { ADMIN_ROLE, type MenuIcon, menuIcons, menuSeeds } from '@talad/contract';
import { firstGraphemes, foldForMatching } from '@talad/thai';
import type { LegacyMenu } from '@talad/upstream';

interface MenuChange {
  id: string;
  titleEn?: string;
  titleTh?: string;
  icon?: MenuIcon;
  /** As the old back office spelt them. */
  roleNames: string[];
}

/** Our entry for each old one: that with the same page, or for a section that of its first matching page. */
export function matchMenus(
  mains: LegacyMenu[],
  subs: LegacyMenu[],
): { matched: MenuChange[]; unmatched: string[] } {
  const pageOf = ({ linkto }: LegacyMenu): (typeof menuSeeds)[number] | undefined =>
    menuSeeds.find(
      ({ link }) =>
        link &&
        link.toLowerCase() ===
          linkto
            ?.trim()
            .replace(/(?<=.)\/$/, '')
            .toLowerCase(),
    );
  const sectionOf = (main: LegacyMenu): string | undefined =>
    subs.flatMap((sub) => (sub.mainmenuid === main.id && pageOf(sub)?.parent?.id) || [])[0];

  const matched = new Map<string, MenuChange>();
  const unmatched: string[] = [];
  for (const old of [...mains, ...subs]) {
    const id = (mains.includes(old) && sectionOf(old)) || pageOf(old)?.id;
    if (!id || matched.has(id)) {
      unmatched.push([old.title_en ?? old.title_th, old.linkto].filter(Boolean).join(' '));
      continue;
    }
    const [titleEn, titleTh] = [old.title_en, old.title_th].map((title) => tidy(title ?? '') || undefined);
    const icon = menuIcons.find((name) => name === old.icon?.replace(/^mdi-/, ''));
    matched.set(id, { id, titleEn, titleTh, icon, roleNames: old.allowedroles ?? [] });
  }
  return { matched: [...matched.values()], unmatched };
}

/** One printable line that fits a title or a name. */
export function tidy(text: string): string {
  return firstGraphemes(text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim(), 60);
}

/** The names that are not yet known, each once. */
export function newNames(names: string[], known: string[]): string[] {
  const seen = new Set(['', ...known.map(foldForMatching)]);
  return names
    .map(tidy)
    .filter((name) => !seen.has(foldForMatching(name)) && seen.add(foldForMatching(name)));
}

/** Admins stay on every list, so that an import cannot hide the console from them. */
export function allowedRoles(
  names: string[],
  roles: { id: string; nameEn: string; nameTh: string }[],
): string[] {
  const wanted = new Set(names.map((name) => foldForMatching(tidy(name))));
  const ids = roles
    .filter((role) => [role.nameEn, role.nameTh].some((name) => wanted.has(foldForMatching(name))))
    .map(({ id }) => id);
  return ids.length > 0 ? [...new Set([ADMIN_ROLE, ...ids])].sort() : [];
}
