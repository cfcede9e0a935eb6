import { auth, roles } from '@talad/contract';
import { generate } from 'otplib';
import { button, expect, expectAccessible, heading, popup, row, test } from './support/test';

const dialog = (page) => page.getByRole('dialog').last();

test('an admin copies a role, invites someone into it, and disables them', async ({
  page,
  signIn,
  talad,
  browser,
}) => {
  await signIn(await talad.newClient('admin'));
  await page.goto('/role');
  await page.getByRole('link', { name: 'Copy Catalogue', exact: true }).click();
  await page.getByLabel('English name').fill('Clerk');
  await page.getByLabel('Read and verify the audit log').check();
  await page.getByLabel('A password alone is enough').check();
  await button(page, 'Save').click();
  await expect(page.getByText('A role with a sensitive permission needs a second factor.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Read and verify the audit log').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('columnheader', { name: /^Clerk/ })).toBeVisible();

  await page.goto('/staff/position');
  await button(page, 'Add a position').click();
  await dialog(page).getByLabel('Name').fill('เสมียน');
  await page.keyboard.press('Enter');
  await expect(row(page, 'เสมียน')).toBeVisible();

  await page.goto('/staff');
  await button(page, 'Invite').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill('มาลี ใจดี');
  await dialog(page).getByLabel('Username').fill('malee');
  await dialog(page).getByLabel('E-mail').fill('malee@example.com');
  await dialog(page).getByLabel('Clerk').check();
  await expectAccessible(page);
  await button(dialog(page), 'Invite').click();
  await expect(page.getByText('It was also sent by e-mail.')).toBeVisible();
  const link = await dialog(page).getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Done').click();

  const clerk = await browser.newPage();
  await clerk.goto(link);
  await clerk.getByLabel('New password', { exact: true }).fill('lantern gravel mango 47');
  await clerk.getByLabel('Retype the new password').fill('lantern gravel mango 47');
  await button(clerk, 'Continue').click();
  await expect(clerk.getByRole('banner')).toContainText('Clerk');
  await clerk.goto(`${talad.origin}/staff/employee`);
  await expect(clerk.getByText('No access')).toBeVisible();
  await expect(clerk.getByRole('banner')).toContainText('มาลี ใจดี');
  await clerk.goto('about:blank');

  await page.getByRole('searchbox').fill('ใจดี');
  // The rows move once the filter applies, and a click at that moment would miss.
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await page.getByRole('link', { name: 'มาลี ใจดี' }).click();
  await expect(page.getByText(/Chrome.* · 127\.0\.0\.1/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Disable').click();
  await button(dialog(page), 'Disable').click();
  await expect(button(page, 'Enable')).toBeVisible();
  await clerk.goto(talad.origin);
  await expect(heading(clerk)).toContainText('Sign in');
  await clerk.close();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(row(page, 'disabled the account “malee”')).toBeVisible();
});

test('a change of access asks for a code when the last one is old, and is then saved', async ({
  page,
  signIn,
  talad,
}) => {
  const admin = await signIn(await talad.newClient('admin'));
  const role = await admin.ok(roles.create, {
    nameEn: 'Stepped',
    nameTh: 'ขั้น',
    permissions: ['catalogue.read'],
  });
  await talad.sql(`UPDATE "Session" SET "verifiedAt" = now() - interval '6 minutes' WHERE "staffId" = $1`, [
    admin.account.id,
  ]);
  await page.goto(`/role/edit?id=${role.id}`);
  await page.getByLabel('Edit the menus').check();
  await button(page, 'Save').click();
  const epoch = Math.floor(Date.now() / 1000) + 30;
  await dialog(page)
    .getByLabel('Code')
    .fill(await generate({ secret: admin.account.totpSecret, epoch }));
  await button(page, 'Confirm').click();
  await expect(page).toHaveURL('/role');

  await page.goto(`/StaffLog?recordId=${role.id}`);
  await button(page, 'edited the role “Stepped”').click();
  await expect(dialog(page).getByRole('cell')).toHaveText([
    'See the catalogue',
    'See the catalogueEdit the menus',
  ]);
  await expect(dialog(page)).toContainText(/Chrome.*Linux/);
});

test('a menu edit shows in the drawer and the preview', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/Menu?q=positions');
  await button(page, 'Positions').click();
  await dialog(page).getByLabel('Thai title').fill('ตำแหน่ง <b>งาน</b>');
  await dialog(page).getByLabel('store').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('navigation', { name: 'Menu' })).toContainText('ตำแหน่ง <b>งาน</b>');
  await button(page, 'Preview as a role').click();
  const preview = page.getByRole('list', { name: 'Menus' });
  await expect(preview).toContainText('Positions');
  await dialog(page).getByText('Admin', { exact: true }).click();
  await page.getByRole('option', { name: 'Support' }).click();
  await expect(preview).toContainText('Audit log');
  await expect(preview).not.toContainText('Positions');
});

test('someone moves their second factor to a new phone', async ({ page, signIn, talad }) => {
  const client = await signIn(await talad.newClient('sales'));
  await page.goto('/account');
  await button(page, 'Move to a new phone').click();
  await dialog(page).getByLabel('Password', { exact: true }).fill(client.account.password);
  await page.keyboard.press('Enter');
  const secret = (await dialog(page).locator('code').innerText()).replaceAll(' ', '');
  await dialog(page)
    .getByLabel('Code', { exact: true })
    .fill(await generate({ secret }));
  await expectAccessible(page);
  await button(page, 'Verify').click();
  const recoveryCode = await dialog(page).getByRole('listitem').first().innerText();
  await button(page, 'I have saved them').click();
  await client.ok(auth.twoFactor, { code: recoveryCode });
  await page.reload();
  await expect(page.getByText('You have 9 unused recovery codes.')).toBeVisible();
  await expect(popup(page)).toBeEmpty();
});

test('the button and the command verify the log, and the command line resets an account', async ({
  page,
  signIn,
  talad,
}) => {
  await signIn('support');
  await page.goto('/StaffLog');
  await button(page, 'Verify').click();
  await button(dialog(page), 'Verify').click();
  await expect(dialog(page).getByText(/^Intact when verified/)).toBeVisible();
  expect(await talad.command('audit', 'verify')).toContain('The audit log is intact');
  const checkpoint = `999999:${'0'.repeat(56)}`;
  await expect(talad.command('audit', 'verify', '--checkpoint', checkpoint)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('its tail was cut off'),
  });
  await page.reload();
  await button(page, 'Tampering was found').click();
  await expect(dialog(page)).toContainText('no longer holds seal 999999');

  const lost = await talad.newClient('sales');
  const { username } = lost.account;
  expect(await talad.command('admin', 'reset', username)).toContain('/invitation#');
  await talad.command('admin', 'unlock', username);
  expect((await lost.fails(auth.me)).code).toBe('not-signed-in');
  await page.goto(`/StaffLog?q=${username}`);
  await expect(row(page, 'Command line')).toHaveText([
    /unlocked/,
    /reset the second factor/,
    /reset the password/,
    /invited/,
  ]);
});
