import {
  type Bilingual,
  both,
  brands,
  categories,
  coupons,
  packages,
  type Operation,
  products,
  roles,
  subCategories,
  surveys,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { useCan, useMe } from '../session';

export interface Destination {
  title: Bilingual;
  /** The menu section that a page is in. */
  section?: Bilingual;
  icon?: string;
  link: string;
}

const actions: [Operation | 'signed-in', string, Bilingual][] = [
  [products.create, '/product/components/AddProduct', both('Add product', 'เพิ่มสินค้า')],
  [products.pdf, '/product/components/ExportPDF', both('Make a PDF catalogue', 'สร้างแคตตาล็อก PDF')],
  [brands.create, '/brand/components/AddBrand', both('Add brand', 'เพิ่มแบรนด์')],
  [categories.create, '/master-data/category/components/AddCategory', both('Add category', 'เพิ่มหมวดหมู่')],
  [
    subCategories.create,
    '/master-data/sub-category/components/AddSubCategory',
    both('Add sub-category', 'เพิ่มหมวดหมู่ย่อย'),
  ],
  [coupons.create, '/coupon/platform-coupons/components/AddCoupon', both('Add coupon', 'เพิ่มคูปอง')],
  [packages.create, '/productfeature/components/AddPackage', both('Add package', 'เพิ่มแพ็กเกจ')],
  [surveys.create, '/sales/storesurvey/add', both('Add store survey', 'เพิ่มแบบสำรวจร้านค้า')],
  [roles.create, '/role/add', both('Add role', 'เพิ่มบทบาท')],
  ['signed-in', '/changepassword', both('Change password', 'เปลี่ยนรหัสผ่าน')],
  ['signed-in', '/account', both('Two-factor and sessions', 'การยืนยันสองขั้นตอนและเซสชัน')],
];

/** The pages in this person's menu, and the actions open to them, that hold every typed word in either language. */
export function useDestinations(typed: string): Record<'pages' | 'actions', Destination[]> {
  const can = useCan();
  const key = foldForMatching(typed);
  const namesOf = (...titles: (Bilingual | undefined)[]): string[] =>
    titles.flatMap((title) => (title ? [title.en, title.th].map(foldForMatching) : []));
  const distance = ({ title }: Destination): number =>
    Math.min(...namesOf(title).map((name) => (name.startsWith(key) ? 0 : name.includes(key) ? 1 : 2)));
  const matching = (all: Destination[]): Destination[] =>
    all
      .filter(({ title, section }) =>
        key.split(' ').every((word) => namesOf(title, section).some((name) => name.includes(word))),
      )
      .sort((a, b) => distance(a) - distance(b));
  const entries = useMe().menu.flatMap((main) => [
    main,
    ...main.children.map((sub) => ({ ...sub, section: main.title })),
  ]);
  return {
    pages: matching(entries.flatMap(({ link, ...entry }) => (link ? { ...entry, link } : []))),
    actions: matching(actions.filter(([needs]) => can(needs)).map(([, link, title]) => ({ title, link }))),
  };
}
