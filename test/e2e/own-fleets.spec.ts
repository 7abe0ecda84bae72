import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { workbookOf } from '../import/workbooks.ts';
import { test } from './player.ts';

const BOOK = workbookOf({
  Paints: [['Grey', 'Buff']],
  Ships: [
    ['Name', 'Class', 'Tons', 'Knots', 'Belt'],
    ['Kent', 'Monmoth', '', '', ''],
    ['=Asama', 'Asama', 9700, 21.5, 7],
  ],
});

test('a fleet is imported, mended, overruled and exported, and its models are fought', async ({
  player,
  page,
}) => {
  await test.step('import a workbook, with two rows to mend', async () => {
    await page.getByRole('link', { name: 'Your fleets' }).click();
    await player.button('Import a fleet list').click();
    const file = {
      name: 'china-station.xlsx',
      mimeType: 'application/zip',
      buffer: Buffer.from(BOOK),
    };
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await player.button('Make it Monmouth').click();
    await expect(player.button('Import 1 ship')).toBeDisabled();
    await player.button('inches').click();
    await player.button('Import 2 ships').click();
  });

  await test.step('correct a figure, overrule a value, and find both after a reload', async () => {
    await page.getByRole('option', { name: '=Asama' }).click();
    await expect(page.getByLabel('Belt, mm')).toHaveValue('178');
    await page.getByLabel('Tons', { exact: true }).fill('10,000');
    await expect(page.getByLabel('Hull: Size')).toHaveValue('40');
    await page.getByLabel('Hull: Size').fill('50');
    await expect(page.getByLabel('Hull: Endurance')).toHaveValue('266');
    await player.expectAccessible();
    await expect(page.getByTestId('saved')).toHaveText('Saved');
    await page.reload();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      player.button('Export as CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /\n'=Asama,.*,10000,.*steam size = 50\r\n/,
    );
  });

  await test.step('mark the fleet as owned, and meet it in the battle room', async () => {
    await page.getByRole('link', { name: 'Your fleets' }).click();
    await page.getByRole('link', { name: 'Mark your models' }).click();
    await player.button('China station').click();
    await expect(page.getByTestId('saved')).toHaveText('Saved');
    await page.getByRole('link', { name: 'Back to the start' }).click();
    await page.getByRole('link', { name: 'Build a battle' }).click();
    await player.button('Add Monmouth to Blue Fleet').click();
    await player.button('Draw an opponent').click();
    await expect(
      page.getByRole('region', { name: 'Side 2' }).getByLabel('Ship’s name'),
    ).toHaveValue('=Asama');
  });
});
