import { expect } from '@playwright/test';
import { test } from './player.ts';

test('an operation is rewritten, handed over and finished, and orders are sealed for the enemy', async ({
  player,
  page,
}) => {
  await player.begin('Germany', 'staff');
  await page.keyboard.press('o');

  const operation = page.getByRole('article').filter({ hasText: 'Raiding Squadron' }).first();
  await operation.getByRole('button', { name: 'Rewrite' }).click();
  await page.getByLabel('Operation', { exact: true }).fill('<b>Ostwind</b>');
  await player.press('Enter');
  await expect(page.getByRole('heading', { name: '<b>Ostwind</b>' })).toBeVisible();

  await player.move(() => player.button('Hand over: Raiding Squadron').click());
  await expect(page.getByText('The admiralty has 1 force')).toBeVisible();
  await player.move(() => player.button('Take back all').click());
  await player.expectAccessible();

  await page.keyboard.press('3');
  await player.button('Write for the enemy').click();
  await page.getByLabel('Route').fill('C6 Narnia');
  await page.keyboard.press('Enter');
  await expect(page.getByText('There is no “Narnia” on the chart.')).toBeVisible();
  await page.getByLabel('Route').fill('C6 D6');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/nm there and back/)).toBeVisible();
  await page.getByLabel('Or none of these').check();
  await player.move(() => player.button('Roll 1d2 in secret, and seal').click());
  await expect(page.getByRole('article', { name: /Orders sealed/ })).toContainText('Sweep C6, D6');
  await expect(page.getByText('This was the one.')).toHaveCount(0);

  await page.keyboard.press('c');
  await player.press('n');
  await player.move(() => player.button('Return to port').first().click());
  const card = page
    .getByRole('group', { name: 'Why the clock stopped' })
    .filter({ hasText: 'In harbour' });
  for (let moves = 0; moves < 8 && !(await card.isVisible()); moves++) await player.goOn();
  await expect(card.getByRole('button', { name: /The reveal/ })).toBeVisible();

  await page.keyboard.press('o');
  await expect(player.button(/^Finished/)).toBeVisible();
  await page.keyboard.press('2');
  await expect(page.getByRole('article', { name: '<b>Ostwind</b>' })).toContainText('Came home');
});
