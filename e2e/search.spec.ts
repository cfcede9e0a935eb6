import { products } from '@talad/contract';
import { newProduct } from '../apps/server/test/support/catalogue';
import { button, expect, expectAccessible, heading, settled, test } from './support/test';

test('Ctrl K on a Thai layout finds pages, actions and a scanned barcode', async ({ page, signIn }) => {
  const { id } = await (
    await signIn('catalogue')
  ).ok(products.create, newProduct({ name: 'น้ำปลาค้นหา', barcode: '0099887766' }));
  await page.goto('/brand');
  await settled(page);
  await page.locator('body').dispatchEvent('keydown', { key: 'า', code: 'KeyK', ctrlKey: true });
  const box = page.getByRole('dialog').getByRole('combobox');
  await expect(box).toBeFocused();
  await box.fill('audit');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
  await box.fill('น\u0E4D\u0E49\u0E32ปลาค้น');
  await expect(page.getByRole('option')).toHaveText(['น้ำปลาค้นหา 0099887766']);
  await expect(page.getByText(/^Records as of \d{4}-/)).toBeVisible();
  await expectAccessible(page);
  await box.fill('ธนาคาร');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('Banks');

  await page.keyboard.press('Control+k');
  await box.fill('add brand');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('Add brand');

  await button(page, 'Search').click();
  await box.fill('0099887766');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/product/components/EditProduct?id=${id}`);
});

test('a list that the index answered is dated and read-only, and goes live again by itself', async ({
  page,
  signIn,
}) => {
  await signIn('catalogue');
  // The server's side of an outage is in the API tests. This is its reply.
  await page.route('/api/products?*', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), asOf: '2027-01-01T17:30:00.000Z' } }),
  );
  await page.goto('/product?pageSize=3');
  const notice = page.getByText('read-only copy from 2027-01-02 00:30');
  const changes = page.locator('main').getByRole('button', { name: /^(Delete|Export)/ });
  await expect(notice).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(4);
  await expect(changes).toHaveCount(0);
  await page.unrouteAll({ behavior: 'wait' });
  await expect(notice).toBeHidden();
  await expect(changes).toHaveCount(4);
});
