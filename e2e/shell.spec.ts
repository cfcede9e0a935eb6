import { button, expect, heading, settled, openFirstList, test } from './support/test';

test('the top bar shows the section, Bangkok’s date and the user, beside a drawer 280 wide', async ({
  page,
  signIn,
}) => {
  const { account } = await signIn('catalogue');
  await page.clock.setFixedTime('2027-04-14T17:30:00Z');
  await page.goto('/brand/components/AddBrand');
  for (const text of ['CatalogueBrands', '2027-04-15 00:30', `${account.username}Catalogue`])
    await expect(page.getByRole('banner')).toContainText(text);
  expect((await page.getByRole('navigation', { name: 'Menu' }).boundingBox()).width).toBe(280);
});

test('titles keep both languages while other text follows the switch', async ({ page, signIn }) => {
  await signIn('catalogue');
  await page.goto('/brand');
  await button(page, 'ไทย').click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'เพิ่มแบรนด์' })).toBeVisible();
  await expect(heading(page)).toHaveText('Brands แบรนด์');
  await expect(heading(page).getByText('แบรนด์')).toHaveCSS('font-size', '12px');
  await expect(page.locator('html')).toHaveAttribute('lang', 'th');
});

test('an unknown address is a 404 with a way home, and an edit page without an id goes to its list', async ({
  page,
  signIn,
}) => {
  await signIn('catalogue');
  await page.goto('/no/such/page');
  await expect(page).toHaveTitle('404 Not Found');
  await expect(page.getByText('This page could not be found')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Home' })).toHaveAttribute('href', '/');
  await page.goto('/brand/components/EditBrand');
  await expect(page).toHaveURL('/brand');
});

test('code that fails to load reloads the page once, then says that an error occurred', async ({
  page,
  signIn,
}) => {
  await signIn('catalogue');
  await page.route('**/assets/file-list-*.js', (route) => route.abort());
  await page.goto('/brand');
  await settled(page);
  const reloads = [];
  page.on(
    'request',
    (request) => request.isNavigationRequest() && reloads.push(new URL(request.url()).pathname),
  );
  await page.getByRole('link', { name: 'Files' }).click();
  await expect(heading(page)).toContainText('An error occurred');
  expect(reloads).toEqual(['/files']);
});

test('a list is fetched while the pointer rests on its menu entry', async ({ page, signIn }) => {
  await signIn('sales');
  await page.goto('/files');
  const menu = page.getByRole('navigation', { name: 'Menu' });
  const section = menu.getByRole('button', { name: 'Wholesale' });
  if ((await section.getAttribute('aria-expanded')) === 'false') await section.click();
  const entry = menu.locator('a[href="/wholesale/seller"]');
  const [reply] = await Promise.all([page.waitForResponse('**/api/suppliers'), entry.hover()]);
  await reply.finished();
  await page.route('**/api/suppliers', () => {});
  await entry.click();
  await expect(page.locator('tbody tr')).toHaveCount(50);
});

test('the first list needs at most 280 KB of gzipped JavaScript', async ({ page, signIn }) => {
  await signIn('admin');
  const { bytes } = await openFirstList(page);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(280_000);
});
