import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { COMMAND } from '../../scripts/setup/bundle.js';
import { test } from './player.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a sortie is posted in two instalments, and saved as a web page and a book', async ({
  page,
  player,
}) => {
  const path = join(player.library, 'Nordwind.dogger');
  const dogger = (...words: string[]) =>
    execFileSync(process.execPath, [COMMAND, ...words], { stdio: 'ignore' });
  dogger('new', path, '--scenario', 'breakout-1905', '--seed', 'share');
  dogger('play', path, '--turns', '8');
  await page.reload();
  await page.getByRole('link', { name: 'Nordwind' }).click();
  await page.getByRole('link', { name: 'Diary', exact: true }).click();

  const dialog = page.getByRole('dialog', { name: 'Share' });
  const entries = dialog.locator('.entry .rich');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const saved = async (name: string) => {
    const coming = page.waitForEvent('download');
    await button(name).click();
    return readFileSync(await (await coming).path());
  };
  await player.button('Share…').click();
  await expect(button('Copy')).toBeEnabled();
  const all = await entries.allInnerTexts();

  await test.step('the first post ends at a chosen entry', async () => {
    await button('End here').nth(1).press('Enter');
    await expect(entries).toHaveCount(2);
    await player.expectAccessible();
    await button('Copy').click();
    await expect(dialog.getByRole('status')).toContainText('Copied');
    const post = await page.evaluate(async () => {
      const html = await navigator.clipboard.readText();
      return new DOMParser().parseFromString(html, 'text/html').body.textContent;
    });
    expect(all.slice(0, 3).map((entry) => post.includes(entry.trim()))).toEqual([
      true,
      true,
      false,
    ]);
    await button('Mark as posted').click();
    await expect(button('Take back the mark')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the second has the rest, with its charts', async () => {
    await player.button('Share…').click();
    await expect(entries).toHaveText(all.slice(2), { useInnerText: true });
    const files = unzipSync(await saved('Save with its pictures'));
    const [, ...pictures] = Object.values(files);
    expect(pictures).toHaveLength(await dialog.locator('figure').count());
    for (const bytes of pictures) expect(Buffer.from(bytes).toString('latin1', 1, 4)).toBe('PNG');
  });

  await test.step('the book and the web page', async () => {
    await dialog.getByLabel('Entries').selectOption('The whole diary');
    await dialog.getByRole('radio', { name: /PDF/ }).check();
    expect((await saved('Save')).toString('latin1', 0, 5)).toBe('%PDF-');
    await dialog.getByRole('radio', { name: 'Web page' }).check();
    const html = join(player.library, 'log.html');
    writeFileSync(html, await saved('Save'));
    await page.goto(pathToFileURL(html).href);
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.when')).toHaveText(/^Turn 1 /);
  });
});
