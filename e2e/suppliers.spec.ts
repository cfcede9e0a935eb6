import { readFileSync } from 'node:fs';
import { suppliers } from '@talad/contract';
import { button, expect, expectAccessible, row, test } from './support/test';

test('the page and the search are in the address, and a new search starts at page 1', async ({
  page,
  signIn,
}) => {
  await signIn('sales');
  await page.goto('/wholesale');
  await button(page, 'Last page').click();
  await expect(page.getByText('101–140 of 140')).toBeVisible();
  await expect(page).toHaveURL('/wholesale/seller?page=3');
  await page.keyboard.press('/');
  await page.keyboard.insertText('บริษัท');
  await expect(page).toHaveURL(`/wholesale/seller?q=${encodeURIComponent('บริษัท')}`);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('บริษัท');
  await button(page, 'Clear filters').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await page.goto('/wholesale/seller?page=99');
  await expect(page.getByText('101–140 of 140')).toBeVisible();
});

test('chosen columns last, and an export keeps them and the filter', async ({ page, signIn }) => {
  const { total } = await (await signIn('sales')).ok(suppliers.list, { q: 'หจก' });
  await page.goto('/wholesale/seller?q=หจก');
  await button(page, 'Columns').click();
  await page.getByLabel('Postcode').check();
  await page.getByLabel('Citizen id').uncheck();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Export').click();
  await page.getByLabel('CSV').check();
  await page.getByLabel('Only the columns on screen').check();
  await expect(page.getByLabel('Show personal data')).toHaveCount(0);
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Export').click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const lines = readFileSync(await (await downloading).path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([lines[0], lines.length]).toEqual(['Name,Contact,Tax id,District,Province,Postcode', total + 1]);
});

test('support reveals with a reason, and the log shows it', async ({ page, signIn }) => {
  const api = await signIn('support');
  const { name } = (await api.ok(suppliers.list)).items[0];
  await page.goto('/wholesale/seller');
  await row(page, name).getByRole('cell').last().click();
  await expect(page.getByText(/^•{9}\d{4}$/)).toHaveCount(2);
  await button(page, 'Reveal').click();
  await button(page, 'Sorting out a payment').click();
  await expect(page.getByText(/^\d-\d{4}-\d{5}-\d\d-\d$/)).toHaveCount(2);
  await button(page, 'Hide').click();
  await expect(page.getByText(/^\d-\d{4}-\d{5}-\d\d-\d$/)).toHaveCount(0);

  await page.goto(`/StaffLog?actor=${api.account.username}`);
  await page.getByRole('combobox', { name: 'Action' }).click();
  await page.keyboard.type('personal data of the supp');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('button', { name: 'revealed personal data' }).click();
  await expect(page.getByRole('dialog')).toContainText('Sorting out a payment');
  await expectAccessible(page);
});

test('catalogue has no Reveal, and a typed link to the log says no access and keeps the session', async ({
  page,
  signIn,
}) => {
  await signIn('catalogue');
  await page.goto('/StaffLog');
  await expect(page.getByText('No access')).toBeVisible();
  await page.goto('/wholesale/ws-detail?id=1');
  await expect(page.getByText('Masked for your role')).toBeVisible();
  await expect(button(page, 'Reveal')).toHaveCount(0);
});
