import { expect } from '@playwright/test';
import { test } from './player.ts';

test('a table is found, edited, rolled on and restored', async ({ player, page }) => {
  const { keyboard } = page;
  const card = page.getByRole('region', { name: 'What is met', exact: true });
  await player.begin('Germany', 'tables');
  await keyboard.press('t');

  await test.step('search leads to the table', async () => {
    await page.getByRole('searchbox').fill('hostile liner ferry');
    await page.getByRole('link', { name: /a table of “What is met”/ }).click();
    await expect(card).toBeFocused();
    await expect(page.getByText('46% of throws would find no row')).toBeVisible();
  });

  await test.step('an overlap is refused until it is mended', async () => {
    await player.button('Edit What is met').click();
    await card.getByLabel('Row 11, to').fill('11');
    await expect(player.button('Play by this')).toBeDisabled();
    await card.getByRole('button', { name: /^Give 11 to “Hostile warship”/ }).click();
    await expect(card.locator('figure svg').first()).toContainText('16.7% (8.3%)');
    await player.expectAccessible();
    await player.move(() => player.button('Play by this').click());
    await expect(card).toContainText('Your version');
    await expect(card.getByRole('row', { name: /10–11 Hostile warship/ })).toBeVisible();
  });

  await test.step('the log says so, and one click puts the original back', async () => {
    await keyboard.press('c');
    await expect(page.getByText('“Hostile warship”: 10–11 (it was 10)')).toBeVisible();
    await page.goBack();
    await player.move(() => player.button('Restore the original').click());
    await expect(card).toContainText('Published');
  });
});
