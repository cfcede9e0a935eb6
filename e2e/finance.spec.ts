import { readFileSync } from 'node:fs';
import { files, orders, payouts, schedules, transactions } from '@talad/contract';
import { bangkokDateTime, bangkokDay, parseBaht } from '@talad/thai';
import { readSheet } from 'read-excel-file/node';
import { button, expect, expectAccessible, popup, row, settled, test } from './support/test';

async function downloaded(page, link) {
  const downloading = page.waitForEvent('download');
  await link.click();
  return readFileSync(await (await downloading).path());
}

test('a trial comes with a daily schedule, files, a batch that waits and a released one', async ({
  talad,
}) => {
  const api = await talad.client('finance');
  const [batches, bankFiles, scheduled] = await Promise.all([
    api.ok(payouts.batches),
    api.ok(files.list, { kind: 'bank' }),
    api.ok(schedules.list, { q: 'Daily pay-ins' }),
  ]);
  expect(
    batches.items
      .filter((batch) => batch.maker === 'finance')
      .map((batch) => batch.state)
      .sort(),
  ).toEqual(['awaiting', 'released']);
  expect([bankFiles.total > 0, scheduled.items]).toMatchObject([
    true,
    [{ cadence: 'daily', lastRun: 'done' }],
  ]);
});

test('finance prepares, an approver approves, and finance collects a file that adds up', async ({
  page,
  signIn,
}) => {
  const api = await signIn('finance');
  await page.goto('/finance/payouts');
  await button(page, 'Prepare pay-outs').click();
  await expect(popup(page)).toHaveText('2 batches await approval');
  const batch = (await api.ok(payouts.batches)).items.find(({ layout }) => layout === 'MCL');
  await row(page, batch.reference).getByRole('link').click();
  await expect(page.getByText('You prepared this batch, so someone else must approve it.')).toBeVisible();
  await expect(button(page, 'Approve')).toHaveCount(0);

  await page.getByRole('link', { name: 'Pay-out items' }).click();
  const [held] = (await api.ok(payouts.items, { batchId: batch.id })).items;
  await row(page, held.transactionNo).getByRole('checkbox').check();
  await button(page, 'Hold').click();
  await page.getByLabel('Reason').fill('Disputed');
  await page.keyboard.press('Enter');
  await expect(row(page, held.transactionNo)).toContainText('Held by finance');

  await signIn('approver');
  await page.goto(`/finance/payouts/batch?id=${batch.id}&pageSize=5`);
  await settled(page);
  await expectAccessible(page);
  await button(page, 'Approve').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await expect(page.getByText('Finance: download the file')).toBeVisible();
  await expect(button(page, 'Download')).toHaveCount(0);

  await signIn('finance');
  await page.goto('/files?kind=bank');
  const link = page.getByRole('row').nth(1).getByRole('button', { name: 'Download' });
  const bytes = await downloaded(page, link);
  const [header, ...lines] = bytes.toString('latin1').split('\r\n').slice(0, -1);
  const total = parseBaht(batch.total) - parseBaht(held.amount);
  const satangIn = (text) => Number(text.replace('.', ''));
  expect([
    header.slice(0, 4),
    header.length,
    Number(header.slice(45, 63)),
    satangIn(header.slice(63, 81)),
  ]).toEqual(['HMCL', 82, batch.count - 1, total]);
  expect([lines.length, new Set(lines.map((line) => line[0] + line.length))]).toEqual([
    batch.count - 1,
    new Set(['D738']),
  ]);
  expect(lines.reduce((sum, line) => sum + satangIn(line.slice(11, 24)), 0)).toBe(total);

  await link.click();
  await expect(page.getByRole('dialog')).toContainText(`${api.account.username} took this file first`);
  expect(await downloaded(page, button(page, 'Download again'))).toEqual(bytes);

  // Rejected lines are found one search at a time.
  await page.goto(`/finance/payouts/batch?id=${batch.id}&tab=items`);
  const rejected = (await api.ok(payouts.items, { batchId: batch.id, state: 'marked' })).items.slice(-2);
  for (const { transactionNo } of rejected) {
    await page.getByPlaceholder('Supplier or number').fill(transactionNo);
    await expect(page.getByRole('row').nth(1)).toContainText(transactionNo);
    await row(page, transactionNo).getByRole('checkbox').check();
  }
  await button(page, 'Settle with these rejected').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await page.getByLabel('Bank’s reference').fill('K-0001');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: batch.reference })).toContainText('Settled');
  expect((await api.ok(payouts.exceptions, { reason: 'rejected' })).items).toMatchObject(
    rejected.map(({ id }) => ({ id })),
  );
});

test('an order from the small hours in Bangkok is on that day in the list and the export, seen from Los Angeles', async ({
  page,
  signIn,
}) => {
  const api = await signIn('support');
  const order = (await api.ok(orders.list, { pageSize: 1000 })).items.find(
    ({ placedAt }) => bangkokDateTime(placedAt).slice(11) < '06',
  );
  const [day, placed] = [bangkokDay(order.placedAt), bangkokDateTime(order.placedAt)];
  await page.goto(`/order/components/ExportXLSX?from=${day}&to=${day}`);
  await button(page.getByRole('dialog'), 'Export').click();
  const sheet = await readSheet(await downloaded(page, page.getByRole('link', { name: 'Download' })));
  expect(Math.round(sheet.find(([number]) => number === order.orderNo)[1] / 1000)).toBe(
    Date.parse(`${placed}Z`) / 1000,
  );
  await page.keyboard.press('Escape');
  await expect(row(page, order.orderNo)).toContainText(placed);
  await row(page, order.orderNo).getByRole('link').click();
  await expect(row(page, 'Pay-in')).toBeVisible();
  await expectAccessible(page);
});

test('a transaction shows its breakdown, and one that a batch claimed cannot be withdrawn singly', async ({
  page,
  signIn,
}) => {
  const api = await signIn('admin');
  const waiting = (await api.ok(payouts.items, { state: 'listed' })).items.find((item) => item.orderNo);
  await page.goto(`/finance/transactionout?q=${waiting.orderNo}`);
  await button(page, waiting.transactionNo).click();
  await expect(page.getByRole('dialog')).toContainText('Service charge');
  await expect(page.getByText(waiting.accountNumber)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Withdraw').click();
  await page.getByRole('combobox', { name: 'New status' }).click();
  await page.getByRole('option', { name: 'Withdrawn' }).click();
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('alert')).toContainText('has claimed this transaction');
  expect((await api.ok(transactions.payOut, { q: waiting.orderNo })).items).toMatchObject([
    { statusCode: 'READY' },
  ]);
});

test('a view is saved, brought back, scheduled and run', async ({ page, signIn }) => {
  await signIn('finance');
  await page.goto('/order?state=cancelled');
  await button(page, 'Views').click();
  await button(page, 'Save this view').click();
  await page.getByLabel('View name').fill('Cancelled');
  await page.keyboard.press('Enter');
  await expect(popup(page)).toHaveText('View saved');
  await page.goto('/order?from=2020-01-01');
  await button(page, 'Views').click();
  await button(page, 'Cancelled').click();
  await expect(page).toHaveURL('/order?state=cancelled');

  await button(page, 'Views').click();
  await page.getByRole('link', { name: 'Schedule Cancelled' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Weekly cancellations');
  await page.getByLabel('Repeats').selectOption('weekly');
  await page.getByLabel('Day of the week').selectOption('Friday');
  await page.getByLabel('Period').selectOption('last-week');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(row(page, 'Weekly cancellations')).toContainText('Every Friday at 07:00');
  await page.getByRole('link', { name: 'Weekly cancellations', exact: true }).click();
  await expect(page.getByText('Next runs')).toBeVisible();
  await button(page, 'Run now').click();
  const [, ...rows] = await readSheet(await downloaded(page, button(page, 'Download')));
  expect(new Set(rows.map((cells) => cells[2]))).toEqual(new Set(['Cancelled']));
});
