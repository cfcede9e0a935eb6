import type { ShopsInFile } from '@talad/contract';
import { firstGraphemes, foldForMatching } from '@talad/thai';
import type { ReadRow, SheetShape } from '../../core/sheets/read-sheet';

type Shop = ShopsInFile['shops'][number];

export const shopSheet: SheetShape<'id' | 'name'> = {
  columns: {
    id: { headers: ['Id', 'รหัส', 'shop id', 'grocery id', 'รหัสร้าน', 'รหัสร้านค้า'], kind: 'code' },
    name: {
      headers: ['Name', 'ชื่อ', 'shop', 'shop name', 'grocery', 'grocery name', 'ชื่อร้าน', 'ชื่อร้านค้า', 'ร้านค้า'],
    },
  },
  required: [['id', 'name']],
  headerless: 'id',
};

/** The shops that a sheet names by id or by exact name, and the rows that name none or several. */
export function shopsInFile(rows: ReadRow<'id' | 'name'>[], everyShop: Shop[]): ShopsInFile {
  const [byId, byName] = [new Map<string, Shop[]>(), new Map<string, Shop[]>()];
  for (const shop of everyShop) {
    const name = foldForMatching(shop.name);
    byId.set(foldForMatching(shop.id), [shop]);
    (byName.get(name) ?? byName.set(name, []).get(name))?.push(shop);
  }

  const shops = new Set<Shop>();
  const problems: ShopsInFile['problems'] = [];
  for (const { line, cells, errors } of rows) {
    const [id = '', name = ''] = [cells.id, cells.name].map((cell) => foldForMatching(cell ?? ''));
    // A file without a header has only ids, or only names.
    const [shop, another] = (id ? (byId.get(id) ?? byName.get(id)) : byName.get(name)) ?? [];
    // Otherwise a column that merely numbers the rows would pass for ids.
    const mismatched = shop && name && foldForMatching(shop.name) !== name;
    if (shop && !another && !mismatched && errors.length === 0) shops.add(shop);
    else {
      const value = firstGraphemes([cells.id, cells.name, errors[0]?.value].filter(Boolean).join(' '), 100);
      problems.push({ line, value, code: another ? 'ambiguous' : mismatched ? 'mismatched' : 'unknown' });
    }
  }
  return { shops: [...shops], problems };
}
