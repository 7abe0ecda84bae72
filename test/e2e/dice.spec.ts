import { expect } from '@playwright/test';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { test } from './player.ts';

test('a watch and a salvo are played with typed dice, and a roll is overruled', async ({
  player,
  page,
}) => {
  const card = page.getByRole('group', { name: 'Your dice' });
  const last = page.getByRole('group', { name: 'Your last dice' });

  await test.step('choose the weather’s dice, and type them across a restart', async () => {
    await player.begin('Germany', 'dice', 'By hand');
    await page.keyboard.press('t');
    await page.getByRole('link', { name: 'Who rolls the dice' }).click();
    const chosen = page.waitForResponse('**/api/chooseDice');
    await page.getByLabel('Weather: All forces').check();
    await chosen;
    await player.press('n');
    await expect(card).toContainText('The weather for the next watch');
    await player.comeBack('By hand');
    await page.keyboard.press('Escape');
    await page.keyboard.type('01');
    await expect(card).toContainText('A depression: A depression comes in');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('0099985');
    await player.expectAccessible();
    await player.press('0');
    await expect(last).toContainText('The wind’s force: Force');
    await player.press('Backspace');
    await expect(card).toContainText('The wind’s direction: From about');
    await player.press('0');
  });

  await test.step('overrule it, and undo that', async () => {
    await player.log.getByRole('button', { name: 'Show dice' }).first().click();
    await expect(player.log).toContainText('2d10 · your throw');
    await player.button('Overrule: The wind').click();
    await expect(page.getByRole('form', { name: 'Overrule the roll' })).toContainText('takes back');
    await page.keyboard.type('1');
    await player.press('Enter');
    await expect(player.log).toContainText('showed 5, 10, and I have made them 1, 10');
    await player.press('Control+z');
    await expect(player.log).not.toContainText('A ruling of my own');
  });

  await test.step('throw a salvo in the battle room, and leave the rest to Dogger', async () => {
    await player.launch();
    const { title } = readyMade('cruiser-action');
    await page.getByRole('listitem', { name: title }).getByRole('button').first().click();
    await player.button('Whose dice?').click();
    const chosen = page.waitForResponse('**/api/chooseDice');
    await page.getByLabel('Steam rules: Your ships').check();
    await chosen;
    await page.keyboard.press('Escape');
    await player.press('1');
    await expect(async () => {
      if (!(await card.isVisible())) await player.press('n');
      await expect(card).toContainText('fires at', { timeout: 100 });
    }).toPass({ intervals: [0] });
    await page.keyboard.type('01');
    await expect(card).toContainText('To hit: 1 hit');
    await player.press('b');
    await expect(card).toBeHidden();
    const log = page.getByRole('region', { name: 'Log of the turn' });
    await log.locator('summary', { hasText: ' yd' }).first().click();
    await expect(log).toContainText('your throw');
  });
});
