import { expect } from '@playwright/test';
import { test } from './player.ts';

const PASTED = 'Flotsam\n\n2d6\nFound\n1-3\nA hatch cover\n3-5\n1d4 casks\n6\nA boat, <hr>&c';

test('a pasted table is mended, rolled into the diary, and hung on a trigger', async ({
  player,
  page,
}) => {
  await player.begin('Germany', 'flotsam');
  await page.keyboard.press('t');
  await page.getByRole('link', { name: 'Your tables' }).click();
  await player.button('Paste or import a table').click();
  await page.getByLabel('Paste a table').fill(PASTED);
  await player.button('Roll 1d6 instead').click();
  await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('1d6');
  await player.button('Give 3 to “A hatch cover”').click();
  await expect(page.getByLabel('Roll of row 2')).toHaveValue('4–5');
  await player.move(() => player.button('Add this table').click());

  const rolling = page.getByRole('region', { name: 'Roll it now' });
  await rolling.getByLabel('Your own dice').fill('6');
  await player.press('Enter');
  await expect(rolling).toContainText('Flotsam: A boat, <hr>&c.');

  await page.getByLabel('Result of row 1').fill('A spar');
  await player.press('Enter');
  await player.move(() => page.getByRole('button', { name: 'Undo', exact: true }).click());
  await expect(page.getByLabel('Result of row 1')).toHaveValue('A hatch cover');

  await player.move(() => page.getByRole('combobox', { name: 'When' }).selectOption('Each day'));
  await player.move(() => page.getByRole('combobox', { name: /^At/ }).selectOption('21:00'));
  await player.move(() => page.getByLabel('Stop the clock when').check());
  await player.expectAccessible();

  await page.getByRole('link', { name: 'Chart', exact: true }).click();
  await player.press('Space');
  await expect(page.getByRole('group', { name: 'Why the clock stopped' })).toContainText('Flotsam');
  await expect(player.clock).toContainText('21:00');
  await expect(player.log).toContainText('Flotsam: A boat, <hr>&c.');
});
