import { brands } from '@talad/contract';
import { button, expect, expectAccessible, heading, popup, row, test } from './support/test';

test('edit and delete a brand, returning to the list as it was left', async ({ page, signIn }) => {
  await (await signIn('catalogue')).ok(brands.create, { name: '<i>ตราแก้ไข</i>' });
  await page.goto('/brand?q=ตราแก้ไข');
  await page.getByRole('link', { name: 'Edit <i>ตราแก้ไข</i>' }).click();
  await page.getByLabel('Name', { exact: true }).fill('ตราแก้ไขแล้ว');
  await page.keyboard.press('Enter');
  await expect(popup(page)).toHaveText('Brand edit successfully');
  await expect(page.getByRole('searchbox')).toHaveValue('ตราแก้ไข');

  await button(page, 'Delete ตราแก้ไขแล้ว').click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Delete “ตราแก้ไขแล้ว”');
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(popup(page)).toHaveText('Brand delete successfully');
  await expect(page.getByText('Nothing matches these filters')).toBeVisible();
});

test('a conflict shows both values, and saving again keeps mine', async ({ page, signIn }) => {
  const api = await signIn('catalogue');
  const { id } = await api.ok(brands.create, { name: 'Shared' });
  await page.goto(`/brand/components/EditBrand?id=${id}`);
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await api.ok(brands.update, { id, from: { name: 'Shared' }, to: { name: 'A colleague’s' } });
  await button(page, 'Save').click();
  await expect(popup(page)).toContainText('Failed to put Brand');
  await expect(page.getByRole('definition')).toHaveText(['A colleague’s', 'Mine']);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/brand');
  expect((await api.ok(brands.get, { id })).name).toBe('Mine');
});

test('the form explains what is wrong, keeps what was typed, and warns before it is lost', async ({
  page,
  signIn,
}) => {
  await signIn('catalogue');
  await page.goto('/brand/components/AddBrand');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription('Fill this in.');
  await page.getByLabel('Name', { exact: true }).fill('siam harvest');
  await expect(page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription(
    'There is already a brand named “Siam Harvest”.',
  );

  await page
    .getByLabel('Image')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
  await expect(popup(page)).toHaveText('Error : Upload image');
  await expect(page.getByRole('alert')).toHaveText('This is not a readable JPEG, PNG or WebP image.');

  await page.getByRole('link', { name: 'Cancel' }).click();
  await button(page, 'Keep editing').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('siam harvest');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await button(page, 'Leave').click();
  await expect(heading(page)).toContainText('Brands');
});

test('a double click on Save adds one brand', async ({ page, signIn }) => {
  await signIn('catalogue');
  await page.goto('/brand/components/AddBrand');
  await page.getByLabel('Name', { exact: true }).fill('Clicked twice');
  await button(page, 'Save').dblclick();
  await expect(page).toHaveURL('/brand');
  await expect(row(page, 'Clicked twice')).toHaveCount(1);
});
