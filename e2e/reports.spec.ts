import { readFileSync } from 'node:fs';
import { reports } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { button, expect, expectAccessible, heading, settled, test } from './support/test';

const baht = (amount) => Number(amount).toLocaleString('en-US', { minimumFractionDigits: 2 });

test('finance goes from the dashboard to a report, to the orders behind a figure, and to a PDF', async ({
  page,
  signIn,
  talad,
}) => {
  const finance = await signIn('finance');
  await talad.indexed();
  const to = addDays(bangkokDay(Date.now()), -1);
  const { totals } = await finance.ok(reports.sales.summary, { from: to, to });
  await page.goto('/');
  await page.getByLabel('Period').selectOption('Yesterday');
  await expect(page.getByRole('link', { name: /^Sales \d/ })).toContainText(baht(totals.sales));
  await expect(page.getByRole('link', { name: /^New files [1-9]/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Alcohol/ })).toHaveCount(0);

  await page.getByRole('link', { name: 'Open the report' }).click();
  await page.getByLabel('Group').selectOption('By province');
  const [top] = (await finance.ok(reports.sales.list, { by: 'province', to })).items;
  await page.getByRole('link', { name: top.name, exact: true }).click();
  await expect(heading(page)).toContainText('Orders behind a figure');
  await expect(page.getByText(new RegExp(`^1–\\d+ of ${top.orders}$`))).toBeVisible();
  await settled(page);
  await expectAccessible(page);

  await page.goto('/report/components/ExportPDF');
  await button(page, 'Make the PDF').click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);
});

test('an incomplete index shows its progress and no total', async ({ page, signIn, talad }) => {
  await signIn('finance');
  await talad.indexed();
  const pass = `UPDATE "LedgerPass" SET "asOf" = $1, "busyUntil" = $2, done = 40, total = 90 WHERE reach = 'all'`;
  await talad.sql(pass, [null, '2999-01-01']);
  try {
    await page.goto('/finance/fee');
    await expect(
      page.getByText('The index is still loading, so no total is shown yet. 40 of 90 rows are in.'),
    ).toBeVisible();
    await expect(page.getByRole('link', { name: /^Service charges/ })).toHaveCount(0);
  } finally {
    await talad.sql(pass, [new Date(), new Date(0)]);
  }
  await expect(page.getByRole('link', { name: /^Service charges/ })).toBeVisible();
});
