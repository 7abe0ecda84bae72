import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { test } from './player.ts';
import { snapshot } from './snapshot.ts';

const HOSTILE = '<script>alert(1)</script> [/quote] & ⚓ Цесаревич';

test('a diary is written, amended, illustrated, searched and found again', async ({
  player,
  page,
}) => {
  const diary = page.getByTestId('diary');
  const leaves = diary.locator('[data-leaf]');
  const leaf = (hasText: string) => leaves.filter({ hasText });
  const choose = async (at: Locator, name: string) => {
    await at.locator('[data-opener]').press('Enter');
    await page.getByRole('menuitem', { name, exact: true }).press('Enter');
  };
  const finish = async () => {
    await page.keyboard.press('Escape');
    await expect(player.button('Done')).toBeHidden();
  };
  const open = async () => {
    await page.getByRole('link', { name: 'Old war' }).click();
    await page.getByRole('link', { name: 'Diary', exact: true }).click();
    await player.button('First day').click();
    await expect(diary.getByRole('heading', { name: 'Old war' })).toBeInViewport();
  };
  const save = join(import.meta.dirname, '../saves/format-1.dogger');
  copyFileSync(save, join(player.library, 'Old war.dogger'));
  await page.reload();
  await open();
  const note = leaf('Цесаревич');

  await test.step('write between two entries by keyboard, and begin a chapter', async () => {
    await expect(diary).toBeFocused();
    for (const key of ['j', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter']) {
      await page.keyboard.press(key);
    }
    await page.keyboard.insertText(`Signal to *Fürst Bismarck*: ${HOSTILE}`);
    await finish();
    await expect(leaves.nth(1)).toContainText(`Signal to Fürst Bismarck: ${HOSTILE}`);
    await expect(note.getByText('Fürst Bismarck')).toHaveCSS('font-style', 'italic');
    await choose(note, 'Begin a chapter here');
    await page.keyboard.insertText('<b>North</b> about');
    await finish();
    await expect(page.getByRole('navigation', { name: 'Contents' })).toContainText('<b>North</b>');
  });

  await test.step('rewrite, hide and delete, and take each back', async () => {
    const first = leaves.first();
    const original = await first.locator('p').innerText();
    await choose(first, 'Rewrite');
    await page.getByLabel('Your wording').fill('We sail **tonight**.');
    await finish();
    await expect(first).toContainText('We sail tonight.');
    await expect(first).not.toContainText(original);
    await player.button('see the original').click();
    await expect(first).toContainText(original);
    for (const [at, choice] of [
      [leaf('We sail tonight'), 'Restore the original'],
      [leaf('We sail tonight'), 'Hide'],
      [note, 'Delete'],
    ] as const) {
      await choose(at, choice);
      await expect(at).toBeHidden();
      await page.keyboard.press(choice === 'Hide' ? 'z' : 'Control+z');
      await expect(at).toBeVisible();
    }
    await page.keyboard.press('Control+z');
    await expect(page.getByRole('alert')).toContainText('nothing to put back');
    await player.button('Dismiss').click();
  });

  await test.step('add a photograph that lies on its side, among files that are refused', async () => {
    await choose(note, 'Edit');
    const mimeType = 'image/jpeg';
    await diary.locator('[type=file]').setInputFiles([
      { name: 'orders.jpg', mimeType, buffer: Buffer.from('Not a picture') },
      { name: 'table.jpg', mimeType, buffer: await snapshot(page) },
    ]);
    await expect(page.getByRole('alert')).toContainText('“orders.jpg” is not a picture');
    await page.getByLabel('Caption').fill('The van 🚢');
    await page.getByLabel('Caption').evaluate((box) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(30e6)], 'huge.jpg'));
      box.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await expect(page.getByRole('alert')).toContainText('“huge.jpg” is too large');
    await player.expectAccessible();
    await player.button('Dismiss').click();
    const picture = note.getByRole('img', { name: 'The van 🚢' });
    await expect(player.button('Done')).toBeHidden();
    await expect(picture).toHaveJSProperty('naturalWidth', 800);
    await expect(picture).toHaveJSProperty('naturalHeight', 1600);
    const kept = await page.request.get(await picture.evaluate((img: HTMLImageElement) => img.src));
    expect((await kept.body()).includes('54.18N')).toBe(false);
  });

  await test.step('add one at full size, put it first, delete the other and take that back', async () => {
    await choose(note, 'Edit');
    await page.getByLabel('at full size').check();
    const file = { name: 'whole.jpg', mimeType: 'image/jpeg', buffer: await snapshot(page) };
    await diary.locator('[type=file]').setInputFiles(file);
    await player.button('Move earlier').click();
    await player.button('Delete').last().click();
    await finish();
    await expect(note.getByRole('img')).toHaveJSProperty('naturalHeight', 2400);
    await player.button('Put it back').click();
    await expect(note.getByRole('figure')).toHaveText(['', 'The van 🚢']);
  });

  await test.step('keep words that cannot be saved, and those typed as the page closes', async () => {
    await page.route('**/api/writeNote', (route) => route.abort());
    await page.keyboard.press('w');
    await page.keyboard.insertText('Coal is short.');
    await expect(page.getByLabel('The words that are not saved')).toHaveValue('Coal is short.');
    await page.unroute('**/api/writeNote');
    await page.getByLabel('Write in the diary').blur();
    await expect(page.getByTestId('saved').first()).toHaveText('Saved');
    await page.getByLabel('Write in the diary').fill('Coal is short. So is time.');
    await page.reload();
    await player.launch();
    await open();
    await expect(leaves.first()).toContainText('We sail tonight.');
    await expect(note).toContainText('The van 🚢');
    await player.button('Today').click();
    await expect(leaf('Coal is short. So is time.')).toBeVisible();
  });

  await test.step('search, look at the chart as it stood, and mark it posted', async () => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.keyboard.press('/');
    await page.keyboard.insertText('furst');
    await player.button('Filter').click();
    await page.getByLabel('Kind').selectOption('Your notes');
    const found = page.getByRole('region', { name: 'Found' });
    await expect(found.locator('mark')).toHaveText(['Fürst']);
    await found.locator('mark').click();
    await expect(note).toBeInViewport();
    await choose(note, 'Mark as posted up to here');
    await expect(diary).toContainText('Posted up to here');
    await player.expectAccessible();

    const [stood, now] = [await note.boundingBox(), await player.clock.innerText()];
    await choose(note, 'The chart as it stood');
    const past = page.getByRole('region', { name: 'The chart as it stood' });
    await expect(past).toContainText('at 20:00, Friday 28 April 1905');
    await past.getByTestId('chart').click();
    await expect(past.locator('polyline.draft')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(note.locator('[data-opener]')).toBeFocused();
    expect([await note.boundingBox(), await player.clock.innerText()]).toEqual([stood, now]);
  });
});
