// Every page in the menu, with the processor slowed four times: opening it, its next page, and typing in its search box.
import { chromium, type Page } from '@playwright/test';
import { auth } from '@talad/contract';
import config from '../../playwright.config';
import { menuLinks, openFirstList, useSession } from '../../support/test';
import type { Bench } from '../bench';

export const load = ['index', 'audit'];

/** From the action to the last change on the page, once nothing is loading. */
async function timed(page: Page, action: () => Promise<unknown>) {
  const watch = await page.evaluateHandle(() => {
    const times = { start: 0, changed: 0 };
    for (const event of ['click', 'popstate', 'input'])
      addEventListener(event, ({ timeStamp }) => (times.start = times.changed = timeStamp), {
        capture: true,
      });
    new MutationObserver(() => (times.changed = performance.now())).observe(document.querySelector('main'), {
      childList: true,
      subtree: true,
      characterData: true,
    });
    return times;
  });
  await action();
  await page.waitForFunction(
    ({ changed }) =>
      performance.now() - changed > 700 && !document.querySelector('.animate-progress, [aria-busy=true]'),
    watch,
    { polling: 100 },
  );
  return watch.evaluate(({ start, changed }) => Math.round(changed - start));
}

export async function measure(bench: Bench) {
  const admin = await bench.talad.client('admin');
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ baseURL: admin.origin, viewport: config.use.viewport });
    await useSession(page.context(), admin);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    bench.report({ case: 'first-list', ...(await openFirstList(page)) });

    for (const link of menuLinks(await admin.ok(auth.me)).filter((one) => bench.options.only.test(one))) {
      await page.evaluate((to) => history.pushState(null, '', to), link);
      const line: Record<string, number> = {
        ms: await timed(page, () => page.evaluate(() => dispatchEvent(new PopStateEvent('popstate')))),
      };
      const next = page.locator('main button[title="Next page"]:enabled').first();
      if (await next.count()) line.nextPageMs = await timed(page, () => next.click());
      const search = page.locator('main [role=search] input[type=search]').first();
      if (await search.count()) line.typingMs = await timed(page, () => search.fill('น้ำ'));
      bench.report({ case: link, ...line });
    }
  } finally {
    await browser.close();
  }
}
