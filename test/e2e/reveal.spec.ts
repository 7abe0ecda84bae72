import { join } from 'node:path';
import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { COMMAND } from '../../scripts/setup/bundle.js';
import { test } from './player.ts';

test('the signals of a finished campaign lead to its reveal, and a thread to its dice', async ({
  player,
}) => {
  const { page } = player;
  const file = join(player.library, 'Raid.dogger');
  const dogger = (...words: string[]) =>
    execFileSync(process.execPath, [COMMAND, ...words], { stdio: 'ignore' });
  dogger('new', file, '--scenario', 'humber-1905', '--side', 'germany', '--seed', 'reveal');
  dogger('play', file, '--turns', '30');
  await player.comeBack('Raid');

  await page.keyboard.press('s');
  await expect(page.locator('[data-signal]').first()).toBeVisible();
  await page.getByRole('searchbox').fill('no such place');
  await expect(page.getByText('No signal answers to that.')).toBeVisible();
  await page.getByRole('link', { name: 'The reveal' }).click();

  const time = page.getByRole('slider', { name: 'Time' });
  const start = Number(await time.inputValue());
  await page.keyboard.press('Shift+ArrowRight');
  await expect(time).toHaveValue(String(start + 24 * 60));

  await page
    .getByRole('button', { name: /^Meeting/ })
    .first()
    .click();
  const story = page.getByRole('region', { name: 'Hour by hour' });
  await story
    .getByLabel(/^The dice of step/)
    .last()
    .click();
  await player.expectAccessible();
  await story.getByRole('button', { name: 'Rule FOR-2' }).click();
  await expect(page.getByRole('dialog')).toContainText('FOR-2');
  await page.keyboard.press('Escape');

  await page.keyboard.press('3');
  await expect(player.button(/What they knew/)).toHaveAttribute('aria-pressed', 'true');
  const paused = Number(await time.inputValue());
  await player.button('Play').click();
  await expect.poll(async () => Number(await time.inputValue())).toBeGreaterThan(paused);
  await page.keyboard.press('Escape');
  await expect(player.clock).toBeVisible();
});
