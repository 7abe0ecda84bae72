import { expect } from '@playwright/test';
import { test } from './player.ts';

const LIST =
  'Geschwader 1905;;;\r\nSchiff;Tonnen;Knoten;Guns\r\nMöwe;1.050;13,5;2 x 10,5 cm\r\nFalke;1.570;15;8x10\r\n';

test('a battle is built from a fleet list, and its result is taken', async ({ player, page }) => {
  const [own, enemy] = [1, 2].map((side) => page.getByRole('region', { name: `Side ${side}` }));

  await test.step('pick ships by keyboard, and name one', async () => {
    await page.getByRole('link', { name: 'Build a battle' }).click();
    await page.getByRole('searchbox').fill('good hope');
    await player.button('Add Drake to Blue Fleet').press('Enter');
    await page.keyboard.press('Enter');
    await expect(own.getByLabel('Ship’s name').last()).toHaveValue('Good Hope');
    await own.getByLabel('Ship’s name').first().fill('<i>Terror</i>');
  });

  await test.step('load a list, of which one row cannot be read', async () => {
    const file = {
      name: 'gunboats.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(LIST, 'latin1'),
    };
    await page.getByLabel('Opening range').fill('3000');
    await enemy.getByRole('button', { name: 'Load a fleet list' }).click();
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await expect(page.getByRole('group', { name: 'Row 4' })).toContainText('“8x10” under “Guns”');
    await player.button('Leave it out').click();
    await player.button('Add 1 ship').click();
    await expect(page.getByRole('img', { name: '3,000 yards apart' })).toBeVisible();
    await player.expectAccessible();
    await page.keyboard.press('Control+z');
    await expect(enemy).toContainText('No ships');
    await player.button('Redo').click();
    await page.reload();
    await expect(enemy).toContainText('1 ship, 1,050 tons');
  });

  await test.step('take the result, and find it after a restart', async () => {
    await page.getByText('Rule options, briefing and seed').click();
    await page.getByLabel('Seed').fill('room');
    await player.button('Fight as Blue Fleet').click();
    await expect(page.getByRole('region', { name: 'Blue Fleet', exact: true })).toContainText(
      '<i>Terror</i>',
    );
    await player.move(() => player.button('Take the result').click());
    await player.launch();
    await page.getByRole('link', { name: 'Won by Blue Fleet' }).click();
    await expect(page.getByRole('region', { name: 'Gunboats' })).toContainText(
      /Möwe\s+(Sunk|Scuttled|Surrendered)/,
    );
    await player.expectAccessible();
    await player.button('Fight it from the other side').click();
    await expect(page.getByText('Your side: Gunboats')).toBeVisible();
  });
});
