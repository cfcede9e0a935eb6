import { readFileSync } from 'node:fs';
import { adverts, coupons, promotions } from '@talad/contract';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { picture } from '../apps/server/test/support/images';
import { couponFields, daysAhead, HOSTILE } from '../apps/server/test/support/marketing';
import {
  button,
  expect,
  expectAccessible,
  expectNoSideScroll,
  heading,
  popup,
  row,
  test,
} from './support/test';

const field = (page, name) => page.getByLabel(name, { exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const image = async () => ({
  name: 'shelf.png',
  mimeType: 'image/png',
  buffer: await picture().png().toBuffer(),
});

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return readFileSync(await download.path());
}

test('a coupon saved twice in Thai, with a Buddhist year, keeps its days', async ({ page, signIn }) => {
  const api = await signIn('marketing');
  await page.addInitScript(() => localStorage.setItem('talad.preferences', '{"language":"th"}'));
  const [start, end] = [daysAhead(30), daysAhead(45)];
  const buddhist = (day) => `${day.slice(8)}/${day.slice(5, 7)}/${Number(day.slice(0, 4)) + 543}`;
  const name = `${HOSTILE} สองครั้ง`;
  await page.goto('/coupon/platform-coupons/components/AddCoupon');
  await field(page, 'ชื่อ').fill(name);
  await field(page, 'ส่วนลด').fill('๕๐');
  await field(page, 'วันเริ่มต้น').fill(buddhist(start));
  await field(page, 'วันสิ้นสุด').fill(buddhist(end));
  await button(page, 'บันทึก').click();
  await expect(field(page, 'สิทธิ์ทั้งหมด')).toHaveAccessibleDescription('กรุณากรอกข้อมูล');
  await field(page, 'สิทธิ์ทั้งหมด').fill('1,000');
  await expect(field(page, 'สรุปเงื่อนไข')).toContainText(/ลดค่าสินค้า 50.00 บาท.*สูงสุด 50,000.00 บาท/);
  await expectAccessible(page);
  await button(page, 'บันทึก').click();

  await link(page, name).click();
  await link(page, 'ทำสำเนา').click();
  await expect(field(page, 'วันเริ่มต้น')).toHaveValue(start);
  await button(page, 'บันทึก').click();
  await expect(row(page, name)).toHaveCount(2);
  expect((await api.ok(coupons.list, { q: 'สองครั้ง' })).items).toMatchObject([
    { start, end },
    { start, end },
  ]);
});

test('assign a coupon to a picked shop, a file of shops and then the rest', async ({ page, signIn }) => {
  const api = await signIn('marketing');
  const { id } = await api.ok(coupons.create, couponFields({ name: HOSTILE }));
  await page.goto(`/coupon/platform-coupons/detail?id=${id}`);
  await page.getByRole('combobox').first().click();
  await page.getByRole('option').first().click();
  await page.keyboard.press('Escape');
  await button(page, 'Review…').click();
  const dialog = page.getByRole('dialog', { name: /^Give/ });
  await expect(dialog).toHaveAccessibleName(`Give “${HOSTILE}” to 1 shop?`);
  await expect(dialog).toContainText('up to ฿101.00');
  await button(dialog, 'Assign').dblclick();
  await expect(row(page, 'Given')).toHaveCount(1);

  await field(page, 'Shops in a file').check();
  await field(page, 'File of shops').setInputFiles({
    name: 'shops.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Id\n200\n201\n999999\n'),
  });
  await expect(page.getByText('Line 4: no shop is “999999”')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Review…').click();
  await button(dialog, 'Assign').click();
  await expect(row(page, '200, 201')).toContainText('Given');

  await field(page, 'Every shop').check();
  await button(page, 'Review…').click();
  await expect(dialog).toContainText('3 shops have it already');
  await button(dialog, 'Assign').click();
  await expect(row(page, 'Given')).toHaveCount(3);
});

test('delete a supplier’s promotion', async ({ page, signIn }) => {
  const api = await signIn('marketing');
  const [{ supplierId, status }] = (await api.ok(promotions.list)).items;
  const { total } = await api.ok(promotions.list, { supplierId, status });
  await page.goto(`/coupon/promotion?supplierId=${supplierId}&status=${status}`);
  const deletes = page.getByRole('button', { name: /^Delete ./ });
  await deletes.first().click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(popup(page)).toHaveText('Promotion deleted');
  await expect(deletes).toHaveCount(total - 1);
});

test('add a package with an image, and see who holds another', async ({ page, signIn }) => {
  await signIn('marketing');
  await page.goto('/productfeature');
  await link(page, 'Add package').click();
  await field(page, 'Name').fill('Shelf space');
  await field(page, 'Type').selectOption('Advertising');
  await field(page, 'Price in baht').fill('1500');
  await page.locator('input[type=file]').setInputFiles(await image());
  await expect(button(page, 'Remove')).toBeVisible();
  await button(page, 'Save').click();
  await expect(row(page, 'Shelf space')).toContainText('1,500.00');
  await expect(row(page, 'Shelf space').locator('img')).toHaveJSProperty('naturalWidth', 40);
  await link(page, 'ร้านเริ่มต้น รายปี').click();
  await expect(row(page, /Running|Upcoming/).first()).toBeVisible();
  await expectAccessible(page);
});

test('a QR code opens the public page signed out, and its visit reaches the dashboard', async ({
  page,
  signIn,
  browser,
}) => {
  const api = await signIn('marketing');
  const source = { app: 'SP', channel: 'FLYER' };
  const { visits } = await api.ok(adverts.summary, source);
  await page.goto('/advertise/genqrcode');
  await page.getByRole('combobox', { name: 'App' }).selectOption('Supplier app');
  await page.getByRole('combobox', { name: 'Channel' }).selectOption('Flyer');
  await expect(field(page, 'Its link')).toHaveValue(/app=SP&channel=FLYER$/);
  const scanned = [];
  for (const format of ['PNG', 'SVG']) {
    const pixels = await sharp(await downloaded(page, `Download ${format}`))
      .resize(400)
      .ensureAlpha()
      .raw()
      .toBuffer();
    scanned.push(jsQR(new Uint8ClampedArray(pixels), 400, 400).data);
  }
  expect(scanned[1]).toBe(scanned[0]);

  const stranger = await browser.newContext({ viewport: { width: 360, height: 740 } });
  const phone = await stranger.newPage();
  const requests = [];
  phone.on('request', (request) => requests.push(request.url()));
  await phone.goto(scanned[0]);
  await expect(heading(phone)).toContainText('Supplier app');
  await expect(phone.locator('body')).toHaveCSS('text-align', 'center');
  expect(requests).toEqual([scanned[0]]);
  await expectAccessible(phone);
  await expectNoSideScroll(phone);
  await stranger.close();

  await expect.poll(async () => (await api.ok(adverts.summary, source)).visits).toBe(visits + 1);
  await page.goto('/advertise/dashboard?app=SP&channel=FLYER');
  await expect(
    page.getByRole('group', { name: 'Visits', exact: true }).getByText(String(visits + 1), { exact: true }),
  ).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Advertise log' }).click();
  await expect(row(page, 'Flyer')).toHaveCount(visits + 1);
});

test('add a campaign, and find its figures', async ({ page, signIn }) => {
  await signIn('marketing');
  await page.goto('/advertise/newcampaign');
  await button(page, 'Add campaign').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Name').fill('Rainy season');
  await field(dialog, 'App').selectOption('Grocery app');
  await field(dialog, 'Channel').selectOption('LINE');
  await field(dialog, 'First day').fill(daysAhead(-20));
  await field(dialog, 'Last day').fill(daysAhead(20));
  await field(dialog, 'Budget in baht').fill('9000');
  await button(dialog, 'Save').click();
  await expect(row(page, 'Rainy season')).toContainText('Running');
  await page.goto('/advertise/campaigndashboard?q=Rainy');
  await expect(row(page, 'Rainy season').getByRole('cell').nth(-2)).toHaveText(/^[1-9]\d+$/);
});

test('a notice leads to its template, whose markup shows as text', async ({ page, signIn }) => {
  await signIn('marketing');
  await page.route('**/api/notices/template?code=HOSTILE', (route) =>
    route.fulfill({ json: { code: 'HOSTILE', title: HOSTILE, body: HOSTILE } }),
  );
  await page.goto('/improvesytem');
  await link(page, 'Supplier app').click();
  await link(page, 'MAINTENANCE').first().click();
  await expect(page.getByText('<b>01:00–03:00 น.</b>')).toBeVisible();
  await page.getByRole('searchbox').fill('HOSTILE');
  await expect(page.getByText(HOSTILE)).toHaveCount(2);
});

test('write, publish, reorder, search and download help', async ({ page, signIn }) => {
  await signIn('marketing');
  const addHeading = async (label, en, th, under?) => {
    await button(page, label).click();
    await name(page.getByRole('dialog'), en, th, under);
    await button(page, 'Save').click();
    await expect(row(page, th)).toBeVisible();
  };
  const name = async (form, en, th, under) => {
    await field(form, 'English title').fill(en);
    await field(form, 'Thai title').fill(th);
    if (!under) return;
    await form.getByRole('combobox', { name: 'Under' }).click();
    await page.getByRole('option', { name: under }).click();
  };
  await page.goto('/help/kk-ws-title');
  await addHeading('Add title', 'Selling', 'การขาย');
  await addHeading('Add title', 'Starting', 'เริ่มต้น');
  await button(page, 'Move Starting up').click();
  await expect(row(page, /Selling|Starting/)).toHaveText([/Starting/, /Selling/]);
  await link(page, 'Sub-titles').click();
  await addHeading('Add sub-title', 'Prices', 'ราคาสินค้า', 'Selling');

  await link(page, 'Articles').click();
  await link(page, 'Add article').click();
  await expect(field(page, 'English text')).toBeVisible();
  await name(page, 'Change a price', 'เปลี่ยนราคา', 'Selling › Prices');
  await field(page, 'English text').fill(`Press **Edit**.\n\n${HOSTILE}`);
  await field(page, 'Thai text').fill('กดปุ่มแก้ไข');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(await image());
  const preview = page.getByRole('region', { name: 'Preview: English text' });
  await expect(preview.locator('strong')).toHaveText('Edit');
  await expect(preview).toContainText(HOSTILE);
  await expect(preview.getByAltText('shelf')).toHaveJSProperty('naturalWidth', 40);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(row(page, 'Change a price')).toContainText('Draft');
  await link(page, 'Change a price').click();
  await expect(field(page, 'English text')).toBeVisible();
  await field(page, 'State').selectOption('Published');
  await button(page, 'Save').click();
  await expect(row(page, 'Change a price')).toContainText('Published');
  expect(JSON.parse(String(await downloaded(page, 'Download JSON'))).titles).toMatchObject([
    { title: { en: 'Selling' } },
  ]);

  await signIn('sales');
  await page.goto('/help/kk-ws?q=ปุ่ม');
  await expect(page.getByRole('article')).toContainText(HOSTILE);
  await expect(link(page, 'Articles')).toHaveCount(0);
  await page.getByRole('searchbox').fill('refund');
  await expect(page.getByText('No article has these words')).toBeVisible();
});
