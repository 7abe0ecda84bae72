import { expect, type Page } from '@playwright/test';
import type { BattleSheet } from '../../electron/api/types.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { isFinished } from '../../electron/engine/campaign/calendar.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { ADVANCE, play } from '../engine/campaign/play.ts';
import { test } from './player.ts';
import { snapshot } from './snapshot.ts';

const MOST_STEPS_TO_CONTACT = 14;

/** A Breakout in which a German who takes each first choice soon has a squadron in action. */
function earlyAction(): { seed: string; own: string[]; enemy: string[] } {
  for (let number = 1; number <= 200; number++) {
    const seed = `table ${number}`;
    let { state } = beginCampaign({ scenarioId: 'breakout-1905', side: 'germany', seed });
    for (let steps = 0; steps < MOST_STEPS_TO_CONTACT && !isFinished(state); steps++) {
      state = play(state, ADVANCE, { dice: keyedDice(seed), choice: 'fight' }).state;
      const sides = state.openBattles[0]?.contact.sides;
      if (!sides) continue;
      const names = (own: boolean) =>
        sides.find(({ side }) => (side === 'germany') === own)!.ships.map(({ name }) => name);
      if (names(true).length > 1) return { seed, own: names(true), enemy: names(false) };
      break;
    }
  }
  throw new Error('No seed gives an early action.');
}

function fateOf(page: Page, ship: string, fate: string) {
  return page
    .getByRole('radiogroup', { name: `Fate of ${ship}`, exact: true })
    .getByRole('radio', { name: fate });
}

test('the tabletop round trip', { tag: '@journey' }, async ({ player, page }) => {
  const { seed, own, enemy } = earlyAction();
  const [flagship, second] = own as [string, string];
  const { keyboard } = page;
  const turnTo = (name: string) =>
    page.getByRole('navigation', { name: 'The tabletop' }).getByRole('button', { name }).click();

  await test.step('take the battle to the table, in his own scale', async () => {
    await player.begin('Germany', seed, 'Table war');
    const contact = page.getByRole('group', { name: 'Contact' });
    while (!(await contact.isVisible())) await player.goOn();
    await player.move(() => contact.getByRole('button', { name: 'Tabletop' }).click());
    const briefing = page.getByRole('article', { name: 'Briefing' });
    for (const name of enemy) await expect(briefing).toContainText(name);
    await page.getByLabel('Ground scale').fill('1 cm = 5 m');
    await expect(page.getByText('The set-up does not fit your table')).toBeVisible();
    await player.button(/^Use 1 cm = /).click();
    await expect(page.getByText('and fits your table')).toBeVisible();
    await page.getByLabel('Ground scale').fill('1 cm = 250 m');
    await expect(briefing).toContainText('a sea mile, 7.4 cm');
    await player.expectAccessible();
  });

  await test.step('add a field of his own, and print', async () => {
    await turnTo('Your own fields');
    await page.getByLabel('Name of a new field').fill('Flotation');
    await page.getByLabel('A track of boxes', { exact: true }).check();
    await player.button('Add the field').click();
    await page.getByLabel('Each starts with').fill('8');
    await page.getByLabel(`Flotation of ${flagship}`, { exact: true }).fill('12');
    await player.expectAccessible();
    await turnTo('Briefing');
    await expect(page.getByRole('article', { name: 'Briefing' })).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    const card = (name: string) => page.getByRole('article', { name, exact: true });
    await expect(card(flagship).getByRole('img', { name: 'Flotation: 0 of 12' })).toBeVisible();
    await expect(card(enemy[0]!).getByRole('img', { name: 'Flotation: 0 of 8' })).toBeVisible();
    await expect(card('Briefing')).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  });

  await test.step('keep a sitting, with a photograph', async () => {
    await keyboard.press('i');
    await player.button('New sitting').click();
    await page.getByLabel('What happened').fill('Left off at <turn six>.');
    await page.getByLabel('Played on').fill('2026-03-08');
    const chooser = page.locator('input[type=file]');
    await chooser.setInputFiles({
      name: 'list.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.from('x'),
    });
    await expect(page.getByRole('alert')).toContainText('“list.jpg” is not a picture');
    await player.button('Dismiss').click();
    await chooser.setInputFiles({
      name: 'a.jpg',
      mimeType: 'image/jpeg',
      buffer: await snapshot(page),
    });
    await page.getByLabel('Caption').fill('The van');
    const picture = page.getByRole('img', { name: 'The van' });
    await expect(picture).toHaveJSProperty('naturalHeight', 1600);
    await expect(picture).toHaveJSProperty('naturalWidth', 800);
    const kept = await picture.evaluate(async ({ src }: HTMLImageElement) =>
      (await fetch(src)).text(),
    );
    expect(kept).not.toMatch(/Exif|54\.18N/);
    await player.expectAccessible();
  });

  await test.step('half fill the form, and come back another day', async () => {
    await turnTo('Result');
    await keyboard.type('3s');
    await keyboard.press('Backspace');
    await expect(fateOf(page, second, 'Sunk')).not.toBeChecked();
    await keyboard.press('1');
    await expect(page.getByRole('listitem').filter({ hasText: second })).toContainText('hull −15%');
    await player.launch();
    await page.getByRole('link', { name: 'Table war' }).click();
    await expect(page.getByRole('heading', { name: 'Where things stood' })).toBeVisible();
    await keyboard.press('Space');
    await expect(fateOf(page, flagship, 'Heavy')).toBeChecked();
    await expect(fateOf(page, second, 'Light')).toBeChecked();
  });

  await test.step('an impossible entry is explained, and loses nothing', async () => {
    await page.getByRole('button', { name: `Details of ${flagship}`, exact: true }).click();
    const guns = page.getByLabel(/guns lost/).first();
    await page.getByLabel('Hull damage').fill('62,5 %');
    await page.getByRole('textbox', { name: 'Flotation' }).fill('7');
    await guns.fill('99');
    await expect(guns).toHaveAccessibleDescription(/^She has only \d+\.$/);
    await player.button('All the rest unharmed').click();
    await player.button('Enter the result').click();
    await expect(guns).toBeFocused();
    await player.expectAccessible();
    await guns.fill('1');
  });

  await test.step('enter the result, undo it, and enter it again', async () => {
    await player.button('Enter the result').click();
    await expect(page.getByRole('img', { name: 'The van' })).toBeVisible();
    await player.press('Control+z');
    await expect(fateOf(page, flagship, 'Heavy')).toBeChecked();
    await player.button('Enter the result').click();
    await player.button('Carry on').click();
  });

  await test.step('the log has the sitting, and the fleet has the damage', async () => {
    await expect(player.log).toContainText('Left off at <turn six>.');
    await expect(player.log).toContainText('At the table on 8 March 2026');
    await keyboard.press('f');
    await expect(page.getByText('Its battle is decided').first()).toBeVisible();
    await keyboard.press('c');
    while (!(await player.log.getByText('Report of the action').first().isVisible())) {
      await player.goOn();
    }
    await keyboard.press('f');
    await player.button(/^List/).click();
    await expect(page.getByRole('row', { name: flagship }).first()).toContainText('38%');
    await expect(page.getByRole('img', { name: 'Flotation: 7 of 12' }).first()).toBeVisible();
    await player.expectAccessible();
  });
});

test('twenty ships take twenty-two keys', async ({ player, page }) => {
  const battle = readyMade('fleet-action');
  for (const side of battle.sides) {
    const ships = side.squadrons.flatMap((squadron) => squadron.ships).slice(0, 10);
    side.squadrons = [{ name: side.name, ships }];
  }
  await page.evaluate(
    async (body) => {
      await fetch('/api/beginBattle', { method: 'POST', body });
    },
    JSON.stringify({ battle, side: 0, seed: 'keys' }),
  );
  await page.reload();
  await page.getByRole('link', { name: battle.title }).first().click();
  await player.button('Tabletop').click();
  await expect(page.getByRole('article', { name: 'Briefing' })).toBeVisible();

  const reported = page.waitForResponse('**/api/battle');
  const marks = [...'0123401s3x', ...'4s2t0s1x30'];
  for (const key of ['r', ...marks, 'Enter']) await page.keyboard.press(key);
  const { report } = (await (await reported).json()) as BattleSheet;
  const ships = report!.account.sides.flatMap((side) => side.ships);
  const hulls = [0, 0.15, 0.35, 0.6, 0.85];
  const fates = { s: 'sunk', x: 'scuttled', t: 'struck' };
  expect(ships.map(({ fate, hullDamage }) => (fate === 'afloat' ? hullDamage : fate))).toEqual(
    marks.map((key) => hulls[Number(key)] ?? fates[key as keyof typeof fates]),
  );
});
