import { expect } from '@playwright/test';
import { pngOf } from './map.ts';
import { test } from './player.ts';

const FLEET = [
  'Name;Squadron;Tons;Knots;Guns',
  'Asama;Flying Squadron;9700;21,5;4 x 203 mm',
  'Tokiwa;Flying Squadron;9700;21,5;4 x 203 mm',
].join('\r\n');
const WATCHES_IN_A_DAY = 6;

test(
  'a fleet is imported, a scenario built on a new map, a table edited, and a day played with typed dice',
  { tag: '@journey' },
  async ({ player, page }) => {
    test.slow();
    const { keyboard } = page;
    const bench = (name: string) =>
      page.getByRole('navigation', { name: 'The workshop' }).getByRole('link', { name }).click();
    const turnTo = (name: string) =>
      page
        .getByRole('navigation', { name: /^Steps|pages$/ })
        .getByRole('button', { name })
        .click();
    const choose = (name: string, label: string) =>
      page.getByRole('combobox', { name }).selectOption({ label });
    const type = async (label: string, text: string) => {
      await page.getByLabel(label, { exact: true }).fill(text);
      await keyboard.press('Enter');
    };

    await test.step('import a fleet', async () => {
      await page.getByRole('link', { name: 'Your fleets' }).click();
      await player.button('Import a fleet list').click();
      const file = { name: 'Cruisers.csv', mimeType: 'text/csv', buffer: Buffer.from(FLEET) };
      await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
      await player.button('Import 2 ships').click();
      await expect(page.getByRole('option', { name: 'Tokiwa 9,700 t' })).toBeVisible();
    });

    await test.step('chart a sea from a picture', async () => {
      const click = async (column: number, row: number) => {
        const grid = (await page
          .getByRole('application', { name: 'The map' })
          .locator('rect.edge')
          .boundingBox())!;
        await page.mouse.click(
          grid.x + (grid.width * column) / 12,
          grid.y + (grid.height * row) / 9,
        );
      };
      await bench('Seas');
      const map = { name: 'The Narrows.png', mimeType: 'image/png', buffer: pngOf() };
      await page.locator('input[accept*=png]').setInputFiles(map);
      await turnTo('Land');
      await click(4, 1);
      await turnTo('Coasts');
      await choose('Owner', 'Japan');
      await player.button('Add a coast').click();
      await choose('Owner', 'Russia');
      await click(11, 1);
      await turnTo('Ports');
      await click(2, 4.5);
      await keyboard.type('Westhaven\n');
      await click(8.5, 2.5);
      await keyboard.type('Easthaven\n');
      await expect(page.getByText('Ready to play')).toBeVisible();
    });

    await test.step('build a scenario on it, led by the check', async () => {
      await bench('Scenarios');
      await choose('The new scenario’s sea', 'The Narrows');
      await type('The new scenario’s name', 'The Easthaven raid');
      await type('First day', 'Feb 8th, 1904');
      await player.button(/Japan has no forces/).click();
      await choose('Bring in one of your fleets', 'Cruisers');
      await player.button(/^Flying Squadron/).click();
      await player.button(/^Put at sea/).click();
      await page.getByTestId('chart').click();
      await expect(page.getByText(/^At sea in [FG]5/)).toBeVisible();
      await choose('Opening orders', 'Sweep in line abreast');
      for (const square of ['d8', 'e2', 'g8']) await type('The square for the waypoints', square);

      await player.button(/Russia has no forces/).click();
      await player.button('Add a force').click();
      await choose('A ship to add', 'Askold class protected cruiser');
      await player.button('Add to New Squadron').click();
      await expect(page.getByText('Ready to play, from either side')).toBeVisible();
      await player.expectAccessible();
      await player.button('Play…').click();
      await expect(page.getByRole('radio', { name: 'The Easthaven raid' })).toBeChecked();
      await player.begin('Japan', 'narrows');
      await expect(player.clock).toContainText('8 February 1904');
      await expect(page.getByTestId('chart')).toContainText('Easthaven');
    });

    await test.step('edit a table, and take up the dice', async () => {
      const table = page.getByRole('region', { name: 'What is met', exact: true });
      await keyboard.press('t');
      await page.getByRole('searchbox').fill('hostile liner ferry');
      await page.getByRole('link', { name: /a table of “What is met”/ }).click();
      await player.button('Edit What is met').click();
      await table.getByLabel('Row 11, to').fill('11');
      await table.getByRole('button', { name: /^Give 11 to “Hostile warship”/ }).click();
      await player.move(() => player.button('Play by this').click());

      await page.getByRole('link', { name: 'Who rolls the dice' }).click();
      const chosen = page.waitForResponse('**/api/chooseDice');
      await page.getByLabel('Encounters: All forces').check();
      await chosen;
      await page.getByRole('link', { name: 'Chart', exact: true }).click();
    });

    await test.step('play a day, typing each die', async () => {
      const card = page.getByRole('group', { name: 'Your dice' });
      let thrown = 0;
      for (let watch = 0; watch < WATCHES_IN_A_DAY; watch++) {
        await player.press('n');
        while (await card.isVisible()) {
          await keyboard.press('6');
          await expect(page.locator('main[aria-busy=true]')).toHaveCount(0);
          thrown++;
        }
      }
      await expect(player.clock).toContainText(/9 February 1904.*20:00/);
      expect(thrown).toBeGreaterThanOrEqual(WATCHES_IN_A_DAY);
      await player.log.getByRole('button', { name: 'Show dice' }).first().click();
      await expect(player.log).toContainText('your throw');
      await expect(player.log).toContainText('“Hostile warship”: 10–11 (it was 10)');
    });
  },
);
