import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { button, expect, popup, row, test } from './test';

export async function pick(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.keyboard.insertText(option);
  await page.getByRole('option', { name: option, exact: true }).click();
}

interface Entity {
  noun: string;
  list: string;
  /** Fills in what it needs besides a name. */
  fill?: (page: Page) => Promise<unknown>;
  /** What its row then shows. */
  shows?: string;
  /** The popups after adding, editing and removing. */
  popups: [string, string, string];
  /** Upstream cannot delete it, only switch it off. */
  switched?: true;
}

/** Adds one through its form, renames it, and removes it. */
export function testEntity({ noun, list, fill, shows = '', popups, switched }: Entity) {
  test(`add, edit and ${switched ? 'deactivate' : 'delete'} a ${noun}`, async ({ page, signIn }) => {
    await signIn('catalogue');
    const stem = `ปี่น้ำ${randomUUID().slice(0, 8)}`;
    const nameBox = page.getByLabel('Name', { exact: true });
    await page.goto(list);
    await page.getByRole('link', { name: `Add ${noun}` }).click();
    await nameBox.fill(`ซีอิ๊ว${stem}`);
    await fill?.(page);
    await button(page, 'Save').click();
    await expect(popup(page)).toHaveText(popups[0]);

    await page.getByRole('searchbox').fill(stem);
    await expect(page).toHaveURL(/q=/);
    await page.getByRole('link', { name: `Edit ซีอิ๊ว${stem}` }).click();
    const name = `ที่${stem}`;
    await nameBox.fill(name);
    await page.keyboard.press('Enter');
    await expect(popup(page)).toHaveText(popups[1]);
    await expect(row(page, name)).toContainText(shows);

    if (switched) {
      const toggle = page.getByRole('switch', { name });
      // Slow enough that the first click is often saved before the second.
      await toggle.dblclick({ delay: 150 });
      await expect(popup(page)).toHaveText(popups[2]);
      await page.reload();
      await expect(toggle).toHaveAttribute('aria-checked', 'false');
    } else {
      await button(page, `Delete ${name}`).click();
      await button(page.getByRole('dialog'), 'Delete').click();
      await expect(popup(page)).toHaveText(popups[2]);
      await expect(page.getByText('Nothing matches these filters')).toBeVisible();
    }
  });
}
