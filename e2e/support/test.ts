import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import type { Client } from '../../apps/server/test/support/client';
import { Installation } from './installation';

export { expect };

interface Fixtures {
  /** Signs the page in as a role, or as a given client, and gives that session for API calls. */
  signIn: (who: string | Client) => Promise<Client>;
}

export const test = base.extend<Fixtures, { talad: Installation }>({
  talad: [
    async ({ browserName: _ }, use) => {
      const talad = await Installation.create();
      await use(talad);
      await talad.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ talad }, use) => use(talad.origin),

  // Every test also fails on an uncaught error or a breach of the content security policy.
  async page({ page }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  signIn: ({ talad, context }, use) =>
    use(async (who) => {
      const client = typeof who === 'string' ? await talad.client(who) : who;
      await useSession(context, client);
      return client;
    }),
});

export function useSession(context: BrowserContext, client: Client) {
  const [name, value] = client.cookie.split('=');
  return context.addCookies([{ name, value, url: client.origin, httpOnly: true, sameSite: 'Strict' }]);
}

export const popup = (page: Page) => page.getByTestId('popups');
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const row = (page: Page, text: string | RegExp) => page.getByRole('row').filter({ hasText: text });
export const button = (scope: Pick<Page, 'getByRole'>, name: string) =>
  scope.getByRole('button', { name, exact: true });

/** Waits until the page has its title and has finished loading its data. */
export async function settled(page: Page) {
  // By its tag, since an open dialog hides the page's roles.
  await expect(page.locator('h1')).toBeVisible();
  await expect(page.locator('.animate-progress, .animate-pulse[role=status], [aria-busy=true]')).toHaveCount(
    0,
  );
}

/** Goes to a page, which must load whole: no request refused, and no error shown in its place. */
export async function openPage(page: Page, address: string) {
  const refused = [];
  const note = (response) =>
    response.status() >= 400 && refused.push(`${response.status()} ${response.url()}`);
  page.on('response', note);
  await page.goto(address);
  await settled(page);
  page.off('response', note);
  const errors = page.getByText(/^(404 Not Found|An error occurred|No access)$/);
  expect([...refused, ...(await errors.allInnerTexts())]).toEqual([]);
}

export const menuLinks = ({ menu }): string[] =>
  menu.flatMap((item) => [item, ...item.children]).flatMap((item) => item.link ?? []);

export async function expectAccessible(page: Page) {
  // Colours are judged once they have stopped fading.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (animation) =>
          animation.playState !== 'running' || animation.effect.getTiming().iterations === Infinity,
      ),
  );
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    // Every rule still runs; only what passes goes undescribed.
    .options({ resultTypes: ['violations'] })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export async function expectNoSideScroll(page: Page) {
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('main > *')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  expect(overflow).toBe(0);
}

export async function openFromMenu(page: Page, section: string, entry: string) {
  const menu = page.getByRole('navigation', { name: 'Menu' });
  const toggle = menu.getByRole('button', { name: section });
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  await menu.getByRole('link', { name: entry }).click();
}

/** Opens the brand list, and gives when it showed and the gzipped size of the scripts that it needed. */
export async function openFirstList(page: Page) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto('/brand');
  const shown = await page.waitForFunction(() => document.querySelector('tbody tr') && performance.now());
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  return {
    ms: Math.round(await shown.jsonValue()),
    bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
  };
}
