import { expect } from '@playwright/test';
import { pngOf } from './map.ts';
import { test } from './player.ts';

test('a sea is made from a picture of a map, by mouse and by keyboard', async ({
  player,
  page,
}) => {
  const board = page.getByRole('application', { name: 'The map' });
  const step = (name: string) =>
    page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click();
  const click = async (x: number, y: number) => {
    const grid = (await board.locator('rect.edge').boundingBox())!;
    await page.mouse.click(grid.x + (grid.width * x) / 12, grid.y + (grid.height * y) / 9);
  };

  await test.step('load the picture, and scale it', async () => {
    await page.evaluate(() => (location.hash = '#/workshop/seas'));
    const picker = page.locator('input[accept*=png]');
    await picker.setInputFiles({
      name: 'notes.png',
      mimeType: 'image/png',
      buffer: Buffer.from('Notes'),
    });
    await expect(page.getByRole('alert')).toContainText('“notes.png” is not a picture');
    await picker.setInputFiles({ name: 'The Narrows.png', mimeType: 'image/png', buffer: pngOf() });
    await step('Scale');
    await click(2, 8);
    await click(6, 8);
    await page.keyboard.type('80\n');
    await expect(page.getByLabel('A square’s side')).toHaveValue(/^(19\.9|20|20\.1)$/);
  });

  await test.step('fill the sea, and find a port cut off', async () => {
    await step('Land');
    await click(4, 1);
    await click(9.5, 4.5);
    await step('Coasts');
    await player.button('Add a coast').click();
    await page.getByLabel('Owner').selectOption('Italy');
    await click(11, 2);
    await step('Ports');
    await click(2, 4.5);
    await page.keyboard.type('Westhaven\n');
    await click(10, 4.5);
    await page.keyboard.type('Lakeside\n');
    await expect(page.getByText(/is on water that is cut off/)).toBeVisible();
    await player.expectAccessible();
  });

  await test.step('cut a channel with the keys, and try a route after a reload', async () => {
    await step('Land');
    await player.button('Brush').click();
    await click(9.2, 4.5);
    await board.focus();
    for (let press = 0; press < 8; press++) await page.keyboard.press('Shift+ArrowLeft');
    await expect(page.getByText('Ready to play')).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect(page.getByText(/is on water that is cut off/)).toBeVisible();
    await player.button('Redo').click();
    await expect(page.getByTestId('saved')).toHaveText('Saved');
    await page.reload();
    await step('Try it');
    await page.getByRole('combobox', { name: 'From' }).selectOption({ label: 'Westhaven' });
    await page
      .getByRole('combobox', { name: 'To', exact: true })
      .selectOption({ label: 'Lakeside' });
    await expect(page.getByText(/^1[56]\d miles$/)).toBeVisible();
  });
});
