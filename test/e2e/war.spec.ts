import { expect } from '@playwright/test';
import { test } from './player.ts';

test('the War screen sends a force to an objective, and shows it on the chart', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole('radio', { name: 'The War of 1905' }).check();
  await player.begin('Germany', 'governments');
  await page.keyboard.press('v');
  await expect(page.getByRole('img', { name: 'The score over time' })).toContainText('Ours');
  await player.expectAccessible();

  const objective = page.getByRole('region', { name: 'Objectives' }).getByRole('listitem').first();
  const title = await objective.getByRole('heading').innerText();
  await player.move(() => objective.getByRole('button', { name: 'Send', exact: true }).click());
  await expect(objective).toContainText('Under orders for it');
  await player.move(() => player.button('Break out').click());
  await expect(page.getByRole('region', { name: 'The Atlantic' })).toContainText('Breaking out');

  await objective.getByRole('button', { name: 'Show on the chart' }).click();
  await expect(page.getByTestId('chart')).toContainText(title);

  await page.keyboard.press('t');
  await page.getByRole('searchbox').fill('week prizes');
  await page
    .getByRole('link', { name: /A week’s prizes/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { name: 'A week’s prizes' })).toBeVisible();
  await page.getByRole('searchbox').fill('');
  await page.getByRole('link', { name: 'Options', exact: true }).click();
  await player.move(() => page.getByRole('switch', { name: 'Keep no score' }).click());
  await page.getByRole('link', { name: 'War', exact: true }).click();
  await expect(objective).toBeVisible();
  await expect(objective).not.toContainText('if missed');
  await expect(page.getByRole('region', { name: 'The score' })).toHaveCount(0);
});
