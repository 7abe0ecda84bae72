import { existsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './player.ts';

test('a war is backed up by itself, restored, and offered again when its file is damaged', async ({
  player,
  page,
}) => {
  const rows = page.getByRole('table', { name: 'Backups' }).getByRole('row');
  await player.launch({ DOGGER_BACKUPS: 'on' });
  await player.begin('Germany', 'file', 'My war');
  const began = await player.clock.innerText();
  await page.keyboard.press('k');
  await expect(page.getByRole('main')).toContainText(join(player.library, 'Backups'));
  await expect(page.getByText('is sound')).toBeVisible();
  await page.keyboard.press('b');
  await expect(rows.filter({ hasText: 'At your asking' })).toContainText('Turn 1');
  await page.keyboard.press('Escape');
  await expect(player.clock).toBeVisible();
  await player.press('n');
  const stood = await player.clock.innerText();

  await player.quit();
  const path = join(player.library, 'My war.dogger');
  truncateSync(path, statSync(path).size / 2);
  await player.launch();
  await page.getByRole('link', { name: 'Look for a good backup' }).click();
  await expect(page.getByRole('alert')).toContainText('“My war.dogger” is truncated');
  await expect(page.getByRole('group', { name: 'The latest good backup' })).toContainText(
    'you should lose nothing',
  );
  await player.expectAccessible();
  await page.keyboard.press('r');
  const aside = await page.getByRole('group', { name: 'Restored' }).locator('strong').innerText();
  expect(existsSync(aside)).toBe(true);
  await page.keyboard.press('Enter');
  await expect(player.clock).toHaveText(stood);

  await page.keyboard.press('m');
  await player.button(/Backups last made/).click();
  await rows.filter({ hasText: 'At your asking' }).getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('link', { name: 'Play on from here' }).click();
  await expect(player.clock).toHaveText(began);
});
