import { auth } from '@talad/contract';
import { generate } from 'otplib';
import { button, expect, expectAccessible, expectNoSideScroll, heading, popup, test } from './support/test';

const PASSWORD = 'มะม่วง lantern gravel 47';

test('on a phone: accept an invitation, enrol, log out, and come back with a recovery code', async ({
  page,
  talad,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { username, link } = await talad.invite('catalogue');
  const check = async () => Promise.all([expectAccessible(page), expectNoSideScroll(page)]);
  const choose = async (password) => {
    await page.getByLabel('New password', { exact: true }).fill(password);
    await page.getByLabel('Retype').fill(password);
    await button(page, 'Continue').click();
  };
  await page.goto(link);
  await choose('passwordpassword');
  await expect(page.getByRole('alert')).toContainText('too common');
  await check();
  await choose(PASSWORD);

  await expect(page.getByAltText('QR code')).toBeVisible();
  await check();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Code', { exact: true }).fill(await generate({ secret }));
  await button(page, 'Verify').click();
  await expect(page.getByRole('listitem')).toHaveCount(10);
  const recoveryCode = await page.getByRole('listitem').first().innerText();
  await check();
  await button(page, 'I have saved them').click();

  await button(page, 'Menu').click();
  await check();
  await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL('/login');
  await page.goto('/files');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill('not this one');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('The username or password is wrong.');
  await check();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Sign in').click();
  await page.getByLabel('Code', { exact: true }).fill(recoveryCode);
  await button(page, 'Verify').click();
  await expect(page).toHaveURL('/files');
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
    0,
    0,
    '',
  ]);
});

test('a wrong old password is shown beside its field, and keeps the session', async ({
  page,
  talad,
  signIn,
}) => {
  const { account } = await signIn(await talad.newClient('sales'));
  await page.goto('/files');
  await page.getByRole('button', { name: account.username }).click();
  await page.getByRole('link', { name: 'Change password' }).click();
  await page.getByLabel('Current password').fill('not this one');
  await page.getByLabel('New password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Retype').fill(PASSWORD);
  await button(page, 'Save').click();
  await expect(page.getByLabel('Current password')).toHaveAccessibleDescription(
    'This is not your current password.',
  );
  await page.getByLabel('Current password').fill(account.password);
  await button(page, 'Save').click();
  await expect(popup(page)).toHaveText('Password changed');
});

test('when the session ends, signing in leads back to the same page', async ({ page, talad, signIn }) => {
  const client = await signIn(await talad.newClient('sales'));
  await page.goto('/wholesale/seller');
  await expect(heading(page)).toContainText('Suppliers');
  await expect(page.getByText('1–50 of 140')).toBeVisible();
  await client.ok(auth.logout);
  await button(page, 'Next page').click();
  await expect(page).toHaveURL(`/login?next=${encodeURIComponent('/wholesale/seller?page=2')}`);
});
