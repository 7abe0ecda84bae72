import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { test } from './player.ts';

async function middleOf(mark: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await mark.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test('a battle is commanded, across a restart, to its report', async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const orders = page.getByRole('region', { name: 'Orders' });
  const course = orders.getByRole('spinbutton', { name: 'Course' });
  const speed = orders.getByRole('spinbutton', { name: 'Speed' });
  const target = orders.getByRole('combobox', { name: 'Targets' }).locator(':checked');
  const clock = page.getByTestId('battle-clock');
  const mark = (name: string) => page.locator(`[data-ship="${name}"] .hull`);

  await test.step('ask for the odds, and take command', async () => {
    // The start screen draws a seed of its own, and this battle must be the same each time.
    const data = {
      battle: { ...readyMade('cruiser-action'), title: 'Drill' },
      side: 0,
      seed: 'drill',
    };
    await page.request.post(new URL('/api/beginBattle', page.url()).href, { data });
    await page.reload();
    await page.getByRole('link', { name: 'Drill' }).click();
    await player.button('Forecast').click();
    const forecast = page.getByRole('region', { name: 'Forecast' });
    await expect(forecast).toContainText(/\d+%\s*Victory/);
    await expect(forecast).toContainText('2 of the Prinz Adalbert class');
    await player.expectAccessible();
    await player.press('1');
    await expect(orders.getByText('More orders')).toBeInViewport({ ratio: 1 });
  });

  await test.step('steer on the plan, set the speed, and pick a target', async () => {
    const { x, y } = await middleOf(page.locator('[data-ship=Euryalus] > circle'));
    await page.mouse.move(x + 100, y - 100);
    await expect(page.getByTestId('trial-ghost').first()).toBeAttached();
    await player.move(() => page.mouse.click(x + 100, y - 100));
    await expect(course).toHaveValue('45');

    await page.locator('[data-handle]').hover();
    await page.mouse.down();
    await page.mouse.move(x + 120, y, { steps: 3 });
    await player.move(() => page.mouse.up());
    await expect(course).toHaveValue('90');

    await speed.fill('12');
    await player.move(() => speed.press('Enter'));
    await player.press('w');
    await player.move(() => mark('Friedrich Carl').click());
    await expect(target).toContainText('Friedrich Carl');
  });

  await test.step('find a ship’s own orders from her card', async () => {
    await player.button('Out of the line…').click();
    const own = orders.getByRole('checkbox', { name: 'Out of the line' });
    await expect(own).toBeFocused();
    await expect(own).toBeInViewport();
    await orders.getByText('More orders').click();
  });

  await test.step('play on until something changes, and read the dice', async () => {
    const fire = page.locator('summary', { hasText: 'Euryalus at Friedrich Carl' });
    while (!(await fire.isVisible())) await player.press('Space');
    await expect(page.getByRole('status')).not.toContainText('Nothing new');
    await fire.click();
    await expect(player.button('Rule STM-6').first()).toBeVisible();
    await player.expectAccessible();
  });

  await test.step('close the app, and find the orders standing', async () => {
    const stood = await clock.innerText();
    await player.launch();
    await page.getByRole('link', { name: 'Drill' }).click();
    await expect(clock).toHaveText(stood);
    await expect(course).toHaveValue('90');
    await expect(speed).toHaveValue('13');
    await expect(target).toContainText('Friedrich Carl');

    await player.press('n');
    await expect(clock).not.toHaveText(stood);
    await player.press('Control+z');
    await expect(clock).toHaveText(stood);
    await page.keyboard.press('Home');
    await expect(clock).toContainText('Contact');
  });

  await test.step('watch, take command again, and take the result', async () => {
    await player.press('2');
    await expect(orders).toBeHidden();
    await expect(clock).not.toHaveText(await clock.innerText());
    await player.button('Take command').click();
    await expect(orders).toBeVisible();
    await player.press('3');
  });

  await test.step('read the report, and replay it', async () => {
    await expect(page.getByRole('img', { name: 'Track chart' })).toContainText('09:30');
    await expect(page.getByRole('region', { name: 'British ships' }).getByRole('row')).toHaveCount(
      5,
    );
    const hits = await page
      .getByRole('row', { name: /^British/ })
      .getByRole('cell')
      .last()
      .innerText();
    await player.expectAccessible();
    await player.button('Watch the replay').click();
    await page.keyboard.press('End');
    await expect(page.getByRole('region', { name: 'Battle table' })).toContainText(
      `Our hits ${hits}`,
    );
  });
});

test('a battle in a file of format 1 has its report and its replay', async ({ player, page }) => {
  const save = join(import.meta.dirname, '../saves/format-1.dogger');
  copyFileSync(save, join(player.library, 'Old war.dogger'));
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await page.getByRole('link', { name: 'Old war' }).click();
  await page.getByRole('link', { name: 'Diary', exact: true }).click();
  await page.getByLabel('Search the diary').fill('scored 123');
  await page.getByRole('region', { name: 'Found' }).locator('mark').first().click();
  await player.button('Report and replay').click();
  await expect(page.getByRole('region', { name: 'Report of the battle' })).toContainText(
    'We scored 123 hits and took 205.',
  );
  await page.keyboard.press('r');
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Battle table' })).toContainText('Our hits 123');
  await player.expectAccessible();
});
