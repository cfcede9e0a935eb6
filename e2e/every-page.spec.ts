import { auth, seededRoles } from '@talad/contract';
import { expect, expectAccessible, expectNoSideScroll, menuLinks, openPage, test } from './support/test';

for (const role of Object.keys(seededRoles)) {
  // The admin's menu holds every page, so that sweep also covers the other language and theme.
  const everything = role === 'admin';
  test(`${role} can open every entry in their menu, and no request is refused`, async ({ page, signIn }) => {
    test.setTimeout(400_000);
    const links = menuLinks(await (await signIn(role)).ok(auth.me));
    expect(links.length).toBeGreaterThan(0);
    if (everything)
      await page.addInitScript(() =>
        localStorage.setItem('talad.preferences', JSON.stringify({ language: 'th', theme: 'dark' })),
      );
    for (const link of links) {
      await test.step(link, async () => {
        await openPage(page, `${link}?pageSize=5`);
        if (!everything) return;
        await expectAccessible(page);
        await expectNoSideScroll(page);
      });
    }
  });
}
