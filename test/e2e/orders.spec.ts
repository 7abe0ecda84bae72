import { expect } from '@playwright/test';
import { test } from './player.ts';

test('a field is laid by keyboard, and a raid is planned for dawn', async ({ player, page }) => {
  await page.getByRole('radio', { name: /The War/ }).check();
  await player.begin('Germany', 'orders');
  const card = page.getByTestId('route');
  const choose = (name: string) =>
    page.getByRole('article', { name, exact: true }).getByRole('button', { name }).click();

  await choose('I Squadron');
  await page.keyboard.press('p');
  await expect(card.getByRole('radio', { name: 'Sail' })).toBeFocused();
  await expect(card.getByRole('radio', { name: 'Lay mines' })).toHaveCount(0);
  await card.getByRole('radio', { name: 'Bombard' }).check();
  await card.getByLabel('Port').selectOption('Hull');
  await card.getByLabel('At dawn').check();
  await expect(card).toContainText(/Opens \w+ 05:00, against Spurn Point \(2 guns\)/);
  await expect(card).toContainText('Back at Wilhelmshaven');
  await player.expectAccessible();
  await player.press('Enter');
  await expect(player.log).toContainText('to bombard Hull at dawn');

  await choose('Minelaying Division');
  await page.keyboard.press('r');
  await card.getByLabel('Add waypoints by name').fill('G9');
  await page.keyboard.press('Enter');
  await card.getByRole('radio', { name: 'Lay mines' }).check();
  await expect(card).toContainText(/Lays \d+ mines/);
  await player.press('Enter');
  await expect(page.getByRole('article', { name: 'Minelaying Division' })).toContainText(
    'To lay mines in G9',
  );
});
