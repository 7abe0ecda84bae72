import { copyFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Player, test } from './player.ts';

const SEED = 'a secret seed';

test('typed words outlast a file that is moved, and another window', async ({ player, page }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be moved.');
  const { keyboard } = page;
  const unsaved = page.getByLabel('The words that are not saved');
  const trouble = page.getByRole('region', { name: 'Trouble with the file' });
  page.on('dialog', (dialog) => void dialog.accept());
  await player.begin('Germany', SEED, 'war');

  await test.step('a note waits through another screen and a reload', async () => {
    copyFileSync(join(player.library, 'war.dogger'), join(player.library, 'older'));
    renameSync(join(player.library, 'war.dogger'), join(player.library, 'Spring.dogger'));
    await keyboard.press('w');
    await keyboard.insertText('Coal is short.');
    await expect(trouble).toContainText('is now called “Spring”');
    await player.expectAccessible();
    await page.getByRole('link', { name: 'Fleet', exact: true }).click();
    await page.reload();
    await expect(unsaved).toHaveValue('Coal is short.');
    await player.button('Go on with it').click();
    await page.getByRole('link', { name: 'Chart', exact: true }).click();
    await expect(player.log).toContainText('Coal is short.');
    await expect(unsaved).toBeHidden();
  });

  await test.step('two windows that change one note keep both wordings', async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const [each, words] of [
      [other, 'Coal is plentiful.'],
      [page, 'Coal is gone.'],
    ] as const) {
      const log = each.getByTestId('log');
      await log.getByRole('button', { name: 'Edit' }).press('Enter');
      await each.keyboard.press('ControlOrMeta+a');
      await each.keyboard.insertText(words);
      if (each === other) await expect(log.getByTestId('saved')).toHaveText('Saved');
    }
    await expect(page.getByLabel('The other window wrote')).toHaveValue('Coal is plentiful.');
    await player.button('Keep both').click();
    await expect(player.log).toContainText('Coal is plentiful.');
    await expect(player.log).toContainText('Coal is gone.');
    await other.close();
  });

  await test.step('a copy that is put in its place destroys neither', async () => {
    renameSync(join(player.library, 'older'), join(player.library, 'Spring.dogger'));
    await keyboard.press('n');
    await player.button('Go on with mine').click();
    await expect(page.getByText('You are now playing “Spring (rescued)”')).toBeVisible();
    await player.press('n');
    await keyboard.press('k');
    await expect(page.getByRole('heading', { name: 'Spring (rescued)' })).toBeVisible();
    await keyboard.press('Escape');
    await expect(player.log).toContainText('Coal is gone.');
    expect(readdirSync(player.library)).toEqual(
      expect.arrayContaining(['Spring.dogger', 'Spring (rescued).dogger']),
    );
  });
});

// The usual player fails a test on any error of the page's, and this one provokes them.
test('a fault of Dogger’s own leaves a message, a report and a way back', async ({ page }) => {
  const player = new Player(page);
  const card = page.getByRole('region', { name: 'A fault in Dogger' });
  try {
    await player.launch();
    await player.begin('Germany', SEED, 'war');
    const before = await player.clock.innerText();

    await test.step('a step whose desk cannot be drawn is undone', async () => {
      await page.route('**/api/command', async (route) => {
        const desk = await (await route.fetch()).json();
        await route.fulfill({ json: { ...desk, view: { ...desk.view, forces: null } } });
      });
      await page.keyboard.press('n');
      await expect(page.getByRole('heading', { name: 'cannot draw this screen' })).toBeVisible();
      await player.expectAccessible();
      await player.button('Undo the last step').click();
      await expect(player.clock).toHaveText(before, { useInnerText: true });
      await expect(player.button('Undo')).toBeDisabled();
    });

    await test.step('a handler or a promise that throws is told without its words', async () => {
      for (const script of [
        'setTimeout(() => { throw new Error("Thrown at F7") })',
        'void Promise.reject(new Error("Rejected at F7"))',
      ]) {
        await page.evaluate(script);
        await expect(card).toContainText('stands at its last step');
        await expect(card).not.toContainText('F7');
        await card.getByRole('button', { name: 'Dismiss' }).click();
      }
    });

    await test.step('the report has the faults, and neither the seed nor the token', async () => {
      await page.evaluate('location.hash = "#/report"');
      await page.getByLabel('What were you doing?').fill('Running a watch');
      await player.expectAccessible();
      const { text } = await player.download(() => player.button('Save the report').click());
      for (const part of ['Version: 0', 'Running a watch', 'TypeError', 'Thrown at', 'Rejected at'])
        expect(text).toContain(part);
      const [cookie] = await page.context().cookies();
      for (const secret of [SEED, cookie!.value]) expect(text).not.toContain(secret);
      const copy = await player.download(() => player.button('Save a copy of the').click());
      expect([copy.name, copy.text.slice(0, 6)]).toEqual(['war (copy).dogger', 'SQLite']);
    });
  } finally {
    await player.quit();
    rmSync(player.library, { recursive: true, force: true });
  }
});
