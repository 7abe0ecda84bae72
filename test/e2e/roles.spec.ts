import { expect } from '@playwright/test';
import { test } from './player.ts';

const NOTE = 'Coal first, then <b>the Humber</b>.';

test('an umpire tries two lines of the war, and is briefed when he comes back', async ({
  player,
  page,
}) => {
  const briefing = page.getByRole('region', { name: /Where things st/ });
  await page.getByRole('radio', { name: 'The War of 1905' }).check();
  await player.begin('Umpire', 'roles', 'Two ways');
  await expect(page.getByRole('group', { name: 'The first day of the war' })).toBeVisible();
  await expect(page.locator('[data-opposite]').first()).toBeVisible();

  await player.press('n');
  const asUmpire = await player.clock.innerText();
  await page.keyboard.press('l');
  await player.button('Name it').click();
  await page.keyboard.type('From the chair');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'From the chair' })).toBeVisible();
  await page.keyboard.press('Escape');

  await player.press('Control+z');
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'The Entente', exact: true }).click();
  await expect(player.log).toContainText('I leave the umpire’s chair');
  await expect(page.locator('[data-opposite]')).toHaveCount(0);

  await page.keyboard.press('m');
  await player.button('Leave a note').click();
  await page.keyboard.type(NOTE);
  await page.getByRole('link', { name: 'Finish for today' }).click();
  await page.getByRole('link', { name: 'Two ways' }).click();
  await expect(briefing.getByRole('textbox')).toHaveValue(NOTE);
  await expect(briefing).toContainText('You last played');
  await player.expectAccessible();
  const clock = await player.clock.innerText();
  await page.keyboard.press('Space');
  await expect(briefing).toBeHidden();
  await page.reload();
  await expect(player.clock).toHaveText(clock);
  await expect(briefing).toBeHidden();

  await page.keyboard.press('l');
  await player.button('Play this line').click();
  await expect(player.clock).toHaveText(asUmpire);
  await expect(player.button(/Your role: Umpire/)).toBeVisible();
});
