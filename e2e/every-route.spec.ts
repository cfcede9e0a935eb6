// routes.txt holds the addresses of the console that Talad replaces, which people have bookmarked.
import { readFileSync } from 'node:fs';
import { auth, orders } from '@talad/contract';
import {
  expect,
  expectAccessible,
  expectNoSideScroll,
  heading,
  menuLinks,
  openPage,
  test,
} from './support/test';

const routes = readFileSync('e2e/routes.txt', 'utf8').trim().split('\n');
const signedOut = ['/login', '/LoginTFA', '/Adv'];

test('every route opens with no error and no axe violation, and fits the screen', async ({
  page,
  signIn,
  talad,
}) => {
  test.setTimeout(600_000);
  expect(routes).toHaveLength(98);
  for (const route of signedOut) {
    await page.goto(route);
    await expect(heading(page)).toBeVisible();
    await expectAccessible(page);
  }

  const admin = await signIn('admin');
  await talad.indexed();
  const [order] = (await admin.ok(orders.list)).items;
  const records = routes
    .filter((route) => /Edit\w+$|\/(ws|gc|order)-detail$|ws-editproduct$/.test(route))
    .map((route) => `${route}?id=${route.endsWith('order-detail') ? order.id : 1}`);
  const others = [...routes, ...menuLinks(await admin.ok(auth.me))].filter(
    (route) => !signedOut.includes(route),
  );
  const checked = new Set();
  for (const route of new Set([...others, ...records])) {
    await test.step(route, async () => {
      // A few rows show every kind of cell, and axe's time grows with their number.
      await openPage(page, `${route}${route.includes('?') ? '&' : '?'}pageSize=5`);
      const { pathname } = new URL(page.url());
      if (route.includes('?')) expect(route).toContain(`${pathname}?`);
      if (checked.has(pathname)) return;
      checked.add(pathname);
      await expectAccessible(page);
      await expectNoSideScroll(page);
    });
  }
});
