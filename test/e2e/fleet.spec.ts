import { expect } from '@playwright/test';
import { test } from './player.ts';

test('the fleet is regrouped by drag and by keyboard', async ({ player, page }) => {
  const { keyboard } = page;
  const force = (name: string) => page.getByRole('article', { name, exact: true });
  const ship = (name: string) => page.getByRole('button', { name: new RegExp(`^${name} ·`) });
  await player.begin('Germany', 'fleet');
  await keyboard.press('f');

  await test.step('a ship can be dropped only on a force in company', async () => {
    await ship('Berlin').dragTo(force('Bight Patrol'));
    await player.move(() => ship('Berlin').dragTo(force('Escort Group')));
    await expect(force('Escort Group')).toContainText('Berlin');
    await expect(page.getByRole('region', { name: 'Service record' })).toContainText(
      'Transferred to Escort Group.',
    );
  });

  await test.step('the keys move her back, and form a force of two', async () => {
    await player.move(() => keyboard.press('Shift+ArrowUp'));
    await expect(force('Raiding Squadron')).toContainText('Berlin');
    await expect(ship('Berlin')).toBeFocused();
    await keyboard.press('Shift+ArrowLeft');
    await player.move(() => keyboard.press('x'));
    await expect(force('Hamburg Division')).toContainText('Berlin');
  });

  await test.step('a name stays text, and a refused one is put back', async () => {
    await keyboard.press('e');
    await keyboard.type('<i>Möwe</i>');
    await player.press('Enter');
    await keyboard.press('e');
    await keyboard.type('Berlin');
    await keyboard.press('Enter');
    await expect(page.getByText('You already have a ship called Berlin.')).toBeVisible();
    await expect(page.getByLabel('Ship’s name')).toHaveValue('<i>Möwe</i>');
    await player.expectAccessible();
  });
});
