import { alcohol, stock, suppliers, surveys } from '@talad/contract';
import sharp from 'sharp';
import { button, expect, expectAccessible, expectNoSideScroll, popup, row, test } from './support/test';

test('stock is edited by keyboard, and a price saved after a sale leaves the sale', async ({
  page,
  signIn,
  talad,
}) => {
  const api = await signIn('catalogue');
  await talad.sql('UPDATE sandbox.stock SET "Quantity" = 100 WHERE "SupplierId" = 11');
  const [first, second] = (await api.ok(stock.list, { supplierId: '11' })).items;
  await page.goto('/wholesale/ws-detail?id=11&tab=stock');
  await expect(page.getByLabel(`Quantity of ${first.name}`)).toHaveValue('100');
  await talad.sql('UPDATE sandbox.stock SET "Quantity" = 95 WHERE "SupplierId" = 11');
  await page.getByLabel(`Unit price of ${first.name}`).focus();
  await page.keyboard.type('71.5');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('120');
  await expect(page.getByText('2 rows changed')).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('alert')).toContainText('Quantity is now 95');
  await expect(page.getByLabel(`Quantity of ${first.name}`)).toHaveValue('95');
  await expect(page.getByLabel(`Unit price of ${first.name}`)).toHaveValue('71.50');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await expect(popup(page)).toHaveText('Products edit successfully');
  expect((await api.ok(stock.list, { supplierId: '11' })).items[1]).toMatchObject({
    id: second.id,
    quantity: 120,
  });
});

test('ticked products go to two suppliers through a preview', async ({ page, signIn }) => {
  const api = await signIn('catalogue');
  const [{ name }] = (await api.ok(suppliers.options, { id: '120' })).items;
  await page.goto('/wholesale/ws-addproduct?id=110');
  await page.getByLabel('Select every row on this page').check();
  await button(page, 'Preview the selected').click();
  await expect(page.getByText('Fill this in.')).toHaveCount(2);
  await page.getByRole('combobox', { name: 'Suppliers' }).click();
  await page.keyboard.insertText(name);
  await page.getByRole('option', { name: '#120', disabled: false }).click();
  await page.keyboard.press('Escape');
  await page.getByLabel('Quantity').fill('12');
  await page.getByLabel('Unit price').fill('30');
  await button(page, 'Preview the selected').click();
  await expect(row(page, 'Add 12 at ฿30.00')).toHaveCount(50);
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expect(page.getByLabel('Quantity')).toHaveValue('12');
  await expect(page.getByRole('combobox', { name: 'Suppliers' })).toHaveText('2 selected');
  await page.goForward();
  await button(page, 'Send 100 changes').click();
  await expect(button(page, '100 Done')).toBeVisible();
  expect((await api.ok(stock.list, { supplierId: '120' })).total).toBe(50);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(row(page, 'Assign 50 products to 2 suppliers')).toContainText('Finished');
});

test('an import shows each row’s change or error', async ({ page, signIn }) => {
  await signIn('catalogue');
  await page.goto('/wholesale/import?id=130');
  const choose = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await choose('colour\nred');
  await expect(page.getByRole('alert')).toContainText('The header needs one of these columns');
  await choose('id;barcode;qty;price\n1;;4;9,50\n;8.85E+12;1;1');
  await expect(row(page, 'Add 4 at ฿9.50')).toBeVisible();
  await expect(row(page, 'its digits are lost')).toBeVisible();
  await button(page, 'Send 1 change').click();
  await expect(button(page, '1 Done')).toBeVisible();
});

test('approvals fit a phone, move by keyboard, and report a colleague’s decision', async ({
  page,
  signIn,
}) => {
  const api = await signIn('sales');
  const { items } = await api.ok(alcohol.grocery.list, { status: 'pending' });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/grocery/document?status=pending');
  await button(page, items[0].name).first().click();
  const dialog = page.getByRole('dialog');
  await page.keyboard.press('ArrowRight');
  await expect(dialog).toContainText('2 of 50');
  await button(dialog, 'Refuse').click();
  await expect(dialog).toContainText('Say why it is refused.');
  await page.keyboard.insertText('เอกสารไม่ชัด');
  await expectAccessible(page);
  await expectNoSideScroll(page);
  await button(dialog, 'Refuse').click();
  await expect(dialog.getByRole('heading')).toHaveText(items[2].name);
  const { id, name, status } = items[2];
  await api.ok(alcohol.grocery.decide, { requests: [{ id, name, status }], status: 'approved' });
  await button(dialog, 'Approve').click();
  await expect(dialog).toContainText('A colleague decided this meanwhile');
});

test('a survey and its shrunken photo survive a lost signal and signing in again', async ({
  page,
  signIn,
  talad,
  context,
}) => {
  const api = await talad.newClient('sales');
  await signIn(api);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/sales/storesurvey/add');
  await expect(page.getByLabel('Surveyed by')).not.toHaveValue('');
  await page.getByLabel('Store', { exact: true }).fill('ร้านสัญญาณหาย');
  await page.getByLabel('Interested').check();
  await page.route('**/api/surveys**', (route) => route.abort());
  await page.route('**/api/surveys/*', (route) => route.abort());
  const buffer = await sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'shop.jpg', mimeType: 'image/jpeg', buffer });
  await expect(button(page, 'Send the photo')).toBeVisible();
  await expectNoSideScroll(page);
  await page.unrouteAll();

  await context.clearCookies();
  await button(page, 'Send the photo').click();
  await expect(page).toHaveURL(/\/login/);
  await signIn(api);
  await page.goto('/sales/storesurvey/add');
  await expect(page.getByLabel('Store', { exact: true })).toHaveValue('ร้านสัญญาณหาย');
  await expectAccessible(page);
  await button(page, 'Send the photo').click();
  await expect(button(page, 'Remove')).toBeVisible();
  await button(page, 'Save').click();
  await expect(row(page, 'ร้านสัญญาณหาย')).toContainText('Yes');
  const [{ imageUrl }] = (await api.ok(surveys.list, { q: 'ร้านสัญญาณหาย' })).items;
  expect(await sharp(await (await fetch(imageUrl)).arrayBuffer()).metadata()).toMatchObject({
    width: 1280,
    height: 960,
  });
  await page.goto('/sales/storesurvey/add');
  await expect(page.getByLabel('Store', { exact: true })).toHaveValue('');
});
