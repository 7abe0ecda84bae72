import { expect } from '@playwright/test';
import { JPEG } from '../api/jpeg.ts';
import { test } from './player.ts';

const POST = `<h2 style="color: red">First blood</h2><p>The <i>Gazelle</i> ran for home.</p>
<figure><img src="/blog/line-1024x768.jpg"><figcaption>The line turns</figcaption></figure>`;

test('a player takes the chair to rule, and pastes an old post into his diary', async ({
  player,
  page,
}) => {
  const hand = page.getByRole('form', { name: 'The umpire’s hand' });
  const rule = () =>
    player.move(() => hand.getByRole('button', { name: 'Make the ruling' }).click());
  await player.begin('Germany', 'hand');
  await page.keyboard.press('q');
  await player.button('Take the umpire’s chair').click();
  await expect(hand.getByLabel('Force or ship')).toBeVisible();
  await page.getByTestId('chart').click();
  await hand.getByLabel('Your reason').fill('They sailed last week');
  await player.expectAccessible();
  await rule();
  await expect(player.log).toContainText(
    /Umpire’s ruling\. .* is placed .*“They sailed last week”/,
  );
  await player.press('Control+z');
  await expect(player.log).not.toContainText('Umpire’s ruling');

  await page.keyboard.press('f');
  await player.button('Damage or repair…').click();
  await hand.getByLabel('Hull lost').fill('35');
  await rule();
  await expect(page.getByText('Had her hull 35 per cent damaged')).toBeVisible();

  await page.goto(page.url().replace('/fleet', '/diary?earlier'));
  const sheet = page.getByRole('region', { name: 'An earlier chapter' });
  await sheet.getByLabel('The post').evaluate((box, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    box.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, POST);
  await expect(sheet.getByLabel('Title')).toHaveValue('First blood');
  await expect(sheet).toContainText('1 picture did not come with the words');
  await sheet
    .locator('[type=file]')
    .setInputFiles({ name: 'LINE.JPG', mimeType: 'image/jpeg', buffer: JPEG });
  await expect(sheet.getByLabel('Caption')).toHaveValue('The line turns');
  await sheet.getByLabel('Date in the war').fill('3/2/1903');
  await expect(sheet).toContainText('could be 3 February or 2 March');
  await sheet.getByLabel('Date in the war').fill('3rd Feb 1903');
  await page.keyboard.press('Escape');

  const book = page.getByTestId('diary');
  await expect(book).toContainText(
    /First blood\s*Tuesday 3 February 1903\s*The Gazelle ran for home/,
  );
  await player.button('The earlier chapter First blood').click();
  await page.getByRole('menuitem', { name: 'Delete the chapter' }).click();
  await expect(book).not.toContainText('First blood');
  await player.button('Put it back').click();
  await player.button('First day').click();
  await expect(book).toContainText('The line turns');
});
