import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { geography, products, units } from '@talad/contract';
import { newProduct } from '../apps/server/test/support/catalogue';
import { picture } from '../apps/server/test/support/images';
import { pick, testEntity } from './support/entity';
import { Installation } from './support/installation';
import { button, expect, expectAccessible, popup, row, settled, test } from './support/test';

const upload = async (page, label) => {
  await page
    .getByLabel(label)
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() });
  await expect(button(page, 'Remove')).toBeVisible();
};
async function shelve(page, unit = 'ขวด') {
  await pick(page, 'Category', 'เครื่องปรุง');
  await pick(page, 'Sub-category', 'น้ำปลาและซอส');
  await pick(page, 'Unit', unit);
}
const usual = (noun): [string, string, string] => [
  `${noun} added successfully`,
  `${noun} edited successfully`,
  `${noun} deleted successfully`,
];

testEntity({
  noun: 'product',
  list: '/product',
  fill: async (page) => (await shelve(page), upload(page, 'Image')),
  shows: 'น้ำปลาและซอส',
  popups: ['Product added successfully', 'Product edit successfully', 'Product delete successfully'],
});
testEntity({
  noun: 'category',
  list: '/master-data/category',
  async fill(page) {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'a.png', { type: 'image/png' }));
        return data;
      },
      [...(await picture().png().toBuffer())],
    );
    const [banner, icon] = [0, 1].map((index) => page.locator('[data-image-box]').nth(index));
    await banner.dispatchEvent('drop', { dataTransfer });
    await button(icon, 'Choose an image').focus();
    await page.evaluate(
      (clipboardData) => document.dispatchEvent(new ClipboardEvent('paste', { clipboardData })),
      dataTransfer,
    );
    for (const box of [banner, icon]) await expect(box.locator('img')).toHaveJSProperty('naturalWidth', 40);
  },
  popups: ['Category added successfully', 'Category edit successfully', 'Category patch successfully'],
  switched: true,
});
testEntity({
  noun: 'sub-category',
  list: '/master-data/sub-category',
  fill: (page) => pick(page, 'Category', 'สัตว์เลี้ยง'),
  shows: 'สัตว์เลี้ยง',
  popups: [
    'SubCategory added successfully',
    'SubCategory edit successfully',
    'Sub Category patch successfully',
  ],
  switched: true,
});
testEntity({ noun: 'unit', list: '/master-data/unit', popups: usual('Unit') });
testEntity({
  noun: 'restricted content',
  list: '/master-data/restrictcontent',
  popups: usual('Restricted content'),
});
testEntity({
  noun: 'region',
  list: '/master-data/address/region',
  popups: ['Success create new region', 'Region edited successfully', 'Region deleted successfully'],
});
testEntity({
  noun: 'province',
  list: '/master-data/address/province',
  fill: (page) => pick(page, 'Region', 'ภาคใต้'),
  shows: 'ภาคใต้',
  popups: usual('Province'),
});
testEntity({
  noun: 'district',
  list: '/master-data/address/district',
  fill: (page) => pick(page, 'Province', 'น่าน'),
  shows: 'ภาคเหนือ',
  popups: usual('District'),
});
testEntity({
  noun: 'sub-district',
  list: '/master-data/address/sub-district',
  async fill(page) {
    await pick(page, 'Province', 'น่าน');
    await pick(page, 'District', 'ปัว');
    await page.getByLabel('Postcode').fill('55120');
  },
  shows: '55120ปัวน่าน',
  popups: usual('Sub-district'),
});

test('a broken chain is discarded from its form, which keeps its values, or from the list', async ({
  page,
  signIn,
}) => {
  const api = await signIn('catalogue');
  const unit = await api.ok(units.create, { name: 'หน่วยที่หายไป' });
  await page.goto('/product/components/AddProduct');
  await page.getByLabel('Name', { exact: true }).fill('ครึ่งทาง');
  await shelve(page, unit.name);
  await api.ok(units.delete, { id: unit.id });
  await button(page, 'Save').click();
  await expect(popup(page)).toContainText('Failed to add product attribute');
  await button(page.getByRole('dialog', { name: 'Failed to add product attribute' }), 'Discard').click();
  await button(page.getByRole('dialog', { name: 'Discard the change to “ครึ่งทาง”' }), 'Discard').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await api.ok(products.list, { q: 'ครึ่งทาง' })).total).toBe(0);

  await button(page, 'Save').click();
  await button(page.getByRole('dialog'), 'Close').click();
  const chain = page
    .getByRole('region', { name: 'Incomplete changes' })
    .getByRole('listitem')
    .filter({ hasText: 'ครึ่งทาง' });
  await button(chain, 'Resume').click();
  await expect(chain).toContainText('Failed to add product attribute. The product service refused this.');
  await button(chain, 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(chain).toHaveCount(0);
  await expect(row(page, 'ครึ่งทาง')).toHaveCount(0);
});

test('the product form warns about barcodes, explains a large image and shows both sides of a conflict', async ({
  page,
  signIn,
}) => {
  const api = await signIn('catalogue');
  await api.ok(products.create, newProduct({ name: 'เจ้าของรหัส', barcode: '0000000000018' }));
  const { id } = await api.ok(products.create, newProduct({ width: 4 }));
  await page.goto(`/product/components/EditProduct?id=${id}`);
  await page.getByLabel('Barcode').fill('0000000000018');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Barcode')).toHaveAccessibleDescription(
    'Check for a typing error: this barcode should end in 7. “เจ้าของรหัส” already has this barcode.',
  );
  await page
    .getByLabel('Image')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.alloc(6 * 2 ** 20) });
  await expect(popup(page)).toHaveText('Error : Upload image');
  await expect(page.getByRole('alert')).toHaveText('This is larger than the limit of 5 MB.');

  await page.getByLabel('Width').fill('9');
  await api.ok(products.update, { id, from: { width: 4 }, to: { width: 7 } });
  await button(page, 'Save').click();
  await expect(page.getByRole('definition')).toHaveText(['7', '9']);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/product');
  await page.getByRole('search').getByRole('textbox', { name: 'Barcode' }).fill('0000000000018');
  await expect(page.getByRole('row')).toHaveCount(3);
  await expect(page.getByText(/changes made elsewhere up to \d{4}-/)).toBeVisible();
});

test('the address picker cascades, searches, and accepts a district with no sub-districts', async ({
  page,
  signIn,
}) => {
  await (await signIn('admin')).ok(geography.district.create, { name: 'ไร้ตำบล', parentId: '1' });
  await page.goto('/sales/storesurvey/add');
  const levels = page.getByRole('combobox', { name: /^(Region|Province|District|Sub-district)$/ });
  await button(page, 'Find by sub-district or postcode').click();
  await page.keyboard.insertText('สีลม ๑๐๕๐๐');
  await expect(page.getByRole('option')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(levels).toHaveText(['ภาคกลาง', 'กรุงเทพมหานคร', /บางรัก/, 'สีลม']);
  await expect(page.getByLabel('Postcode')).toHaveValue('10500');

  await pick(page, 'Region', 'ภาคเหนือ');
  await expect(levels).toHaveText(['ภาคเหนือ', '', '', '']);
  await pick(page, 'Province', 'เชียงใหม่');
  await pick(page, 'District', 'เมืองเชียงใหม่');
  await pick(page, 'Sub-district', 'สุเทพ');
  await expect(page.getByLabel('Postcode')).toHaveValue('50200');
  await pick(page, 'District', 'ไร้ตำบล');
  await expect(levels.last()).toHaveAccessibleDescription('This district has no sub-districts.');
  await expect(page.getByLabel('Postcode')).toHaveValue('');
});

test('the filtered list is downloaded as a PDF', async ({ page, signIn }) => {
  await signIn('catalogue');
  await page.goto('/product/components/SearchBar');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.goto('/product/components/ExportPDF?subCategoryId=12');
  await button(page, 'Make the PDF').click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('20 rows');
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
});

test('with assumed calls off, each screen opens and says why it is read-only', async ({ page, signIn }) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), 'talad-settings-'));
  writeFileSync(join(folder, 'upstream.json'), '{"enabledCalls": []}');
  const talad = await Installation.create({ UPSTREAM_SETTINGS_FILE: join(folder, 'upstream.json') });
  try {
    await signIn(await talad.newClient('catalogue'));
    const notice = page.getByText(/^Read-only\. This is off: it needs a call/);
    const areas = ['region', 'province', 'district', 'sub-district?districtId=1'].map(
      (level) => `address/${level}`,
    );
    for (const path of ['unit', 'restrictcontent', ...areas]) {
      await page.goto(`${talad.origin}/master-data/${path}`);
      await expect(notice).toBeVisible();
      await expect(page.getByRole('row').nth(1)).toBeVisible();
      await expect(page.locator('main').getByRole('link', { name: /^(Add|Edit) / })).toHaveCount(
        path === 'address/region' ? 1 : 0,
      );
    }
    for (const path of [
      'address/province/components/AddProvince',
      'restrictcontent/components/EditRestrictContent?id=1',
    ]) {
      await page.goto(`${talad.origin}/master-data/${path}`);
      await expect(notice).toBeVisible();
    }
    for (const path of ['/master-data', '/product']) {
      await page.goto(talad.origin + path);
      await settled(page);
      await expect(page.getByRole('link', { name: /^Add / })).toBeVisible();
    }
    expect(await talad.command('doctor')).toMatch(
      / 0 fail,[^]*\n {2}PUT \/supplier\/api\/v1\/MasterData\/Provinces\n/,
    );
  } finally {
    await page.goto('about:blank');
    await talad.remove();
    rmSync(folder, { recursive: true });
  }
});
