import { generate } from 'otplib';
import { readSheet } from 'read-excel-file/node';
import { picture } from '../apps/server/test/support/images';
import { Installation } from './support/installation';
import { button, expect, expectAccessible, heading, openFromMenu, popup, row, test } from './support/test';

const BRAND = 'ซีอิ๊วตราปี่แก้ว';

test('sign in, add a brand, export suppliers, find it all in the log, and again after a restart', async ({
  page,
}) => {
  const talad = await Installation.create();
  const open = (path) => page.goto(talad.origin + path);
  try {
    const [admin] = talad.accounts();
    await open('/brand?q=ซีอิ๊ว');
    await page.getByLabel('Username').fill(admin.username);
    await page.getByLabel('Password', { exact: true }).fill(admin.password);
    await page.keyboard.press('Enter');
    await page.getByLabel('Code').fill(await generate({ secret: admin.totpSecret }));
    await page.keyboard.press('Enter');
    await expect(page.getByText('Nothing matches these filters')).toBeVisible();

    await page.getByRole('link', { name: 'Add brand' }).click();
    await page.getByLabel('Name', { exact: true }).fill(BRAND);
    await page
      .getByLabel('Image')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() });
    await expect(page.locator('form img')).toBeVisible();
    await button(page, 'Save').click();
    await expect(popup(page)).toHaveText('Brand added successfully');

    await openFromMenu(page, 'Wholesale', 'Suppliers');
    await expect(heading(page)).toContainText('Suppliers');
    await button(page, 'Export').click();
    await button(page.getByRole('dialog'), 'Export').click();
    await expect(page.getByRole('dialog')).toContainText('140 rows');
    await page.getByRole('link', { name: 'Go to Files' }).click();

    const expectEverything = async () => {
      await open('/files');
      const downloading = page.waitForEvent('download');
      await page.getByRole('button', { name: /^Download Suppliers/ }).click();
      const sheet = await readSheet(await (await downloading).path());
      expect([sheet.length, sheet[0][0], sheet[1][2]]).toEqual([
        141,
        'Name',
        expect.stringMatching(/^•{9}\d{4}$/),
      ]);

      await open('/brand');
      await page.getByRole('searchbox').fill('ปี่แก้ว');
      await expect(page.getByRole('row')).toHaveCount(2);
      await expect(row(page, BRAND).locator('img')).toHaveJSProperty('naturalWidth', 40);

      await page.getByRole('link', { name: 'Audit log' }).click();
      for (const entry of [
        'signed in',
        'uploaded an image',
        `added the brand “${BRAND}”`,
        'exported suppliers',
        'downloaded the file',
      ]) {
        await expect(row(page, entry).first()).toContainText(/admin.*Done/);
      }
    };
    await expectEverything();
    await talad.stop();
    await talad.start();
    await expectEverything();

    await test.step('with the sandbox stopped, a page names the service and nobody is signed out', async () => {
      await talad.indexed();
      process.kill(talad.pidOf('sandbox'), 'SIGKILL');
      await openFromMenu(page, 'Wholesale', 'Suppliers');
      await expect(page.getByText('This is Talad’s read-only copy')).toBeVisible();
      await expect(page.getByText('1–50 of 140')).toBeVisible();
      await openFromMenu(page, 'Catalogue', 'Brands');
      await expect(page.getByRole('main').getByRole('alert')).toHaveText(
        'The product service is not answering.',
      );
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Files' }).click();
      await expect(row(page, '.xlsx')).toBeVisible();
    });
  } finally {
    await talad.remove();
  }
});
