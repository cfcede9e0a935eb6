import { auth, seededRoles } from '@talad/contract';
import { expect, expectAccessible, expectNoSideScroll, settled, test } from './support/test';

const linksOf = ({ menu }) =>
  menu.flatMap((item) => [item, ...item.children]).flatMap((item) => item.link ?? []);

for (const role of Object.keys(seededRoles)) {
  test(`${role} can open every entry in their menu, and no request is refused`, async ({ page, signIn }) => {
    const links = linksOf(await (await signIn(role)).ok(auth.me));
    const refused = [];
    page.on(
      'response',
      (response) => response.status() >= 400 && refused.push(`${response.status()} ${response.url()}`),
    );
    for (const link of ['/', ...links]) {
      await page.goto(link);
      await settled(page);
      await expect(
        page.getByText(/^(No access|This page could not be found|This could not be loaded)$/),
      ).toHaveCount(0);
    }
    expect([links.length > 0, refused]).toEqual([true, []]);
  });
}

for (const [language, theme] of [
  ['en', 'light'],
  ['th', 'dark'],
]) {
  test(`every page in the menu passes axe and fits the screen, in ${language} and ${theme}`, async ({
    page,
    signIn,
  }) => {
    test.setTimeout(400_000);
    const links = linksOf(await (await signIn('admin')).ok(auth.me));
    await page.addInitScript(
      (chosen) => localStorage.setItem('talad.preferences', chosen),
      JSON.stringify({ language, theme }),
    );
    for (const link of links) {
      await test.step(link, async () => {
        // A few rows show every kind of cell, and axe's time grows with their number.
        await page.goto(`${link}?pageSize=5`);
        await settled(page);
        await expectAccessible(page);
        await expectNoSideScroll(page);
      });
    }
  });
}
