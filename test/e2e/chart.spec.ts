import { expect, type Page } from '@playwright/test';
import { test } from './player.ts';
import { campaignWhere } from './seeds.ts';

/** A spot well inside a square of open sea, found from its lettering in the north-west corner. */
async function inside(page: Page, square: string) {
  const box = await page.locator(`[data-square=${square}]`).boundingBox();
  if (!box) throw new Error(`${square} is not on the screen.`);
  return [box.x + 25, box.y + 25] as const;
}

test('a route is plotted by mouse, dragged, speeded up and ordered', async ({ player, page }) => {
  await player.begin('Germany', 'route');
  const card = page.getByTestId('route');
  const coalLeft = async () => parseInt(await card.locator('dd').last().innerText());

  await page.mouse.click(...(await inside(page, 'E7')));
  await page.mouse.click(...(await inside(page, 'D5')));
  await expect(card).toContainText('Raiding Squadron, to D5');
  await expect(card).toContainText('the route to the Atlantic, and stops short of it');
  await expect(card.getByRole('listitem').last()).toHaveText(/^D5 \d+%$/);

  await page.getByRole('button', { name: 'Waypoint 2, in D5' }).hover();
  await page.mouse.down();
  await page.mouse.move(...(await inside(page, 'E3')), { steps: 5 });
  await page.mouse.up();
  await expect(card).toContainText('to E3');

  const atCruising = await coalLeft();
  await card.getByRole('slider').fill('18');
  await expect.poll(coalLeft).toBeLessThan(atCruising);
  await player.expectAccessible();

  await player.press('Enter');
  await expect(player.log).toContainText(/make for E3.* by E7, at eighteen knots/);
  await player.press('Control+z');
  await expect(player.log).not.toContainText('make for E3');

  await page.locator('svg').getByText('To the Atlantic').click();
  await expect(card).toContainText('Raiding Squadron, to the Atlantic');
  await expect(card).not.toContainText('stops short');
});

test('a route is typed, and an unknown place is named', async ({ player, page }) => {
  await player.begin('Germany', 'route');
  await page.keyboard.press('r');
  const box = page.getByLabel('Add waypoints by name');
  await expect(box).toBeFocused();
  await box.fill('g8, Atlantis');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('no square or port called “Atlantis”');

  await box.fill('g8 then kiel');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('route')).toContainText('to Kiel');
  await player.press('Enter');
  await expect(page.getByRole('article', { name: 'Raiding Squadron' })).toContainText(
    'Bound for Kiel',
  );
});

test('a meeting shows its dice and their rules, and can become a standing order', async ({
  player,
  page,
}) => {
  const war = campaignWhere('entente', ({ questions: [first] }) => {
    return first?.kind === 'civilian' && first.meeting === 'neutral steamer';
  });
  await player.begin('The Entente', war.seed);
  while (!(await player.decision.isVisible())) await player.press('Space');

  const dice = player.log.getByRole('list', { name: 'Dice' });
  await expect(dice).toContainText('1d10');
  await dice.getByRole('button', { name: 'ENC-4' }).first().click();
  await expect(page.getByRole('dialog')).toContainText(/ruling/i);
  await page.keyboard.press('Escape');

  await player.decision.getByRole('checkbox').check();
  await player.move(() => player.button('Stop and search').click());
  await page.getByRole('link', { name: 'Operations' }).click();
  await expect(page.getByLabel(/^Neutral steamers/)).toHaveValue('search');
});

test('a double click plays one watch, and a second window is told to look again', async ({
  player,
  page,
  context,
}) => {
  await player.begin('Germany', 'twice');
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByTestId('clock')).toContainText('20:00');

  const moves: string[] = [];
  page.on('request', (request) => moves.push(request.url()));
  await player.move(() =>
    player.button('Next watch').evaluate((button: HTMLElement) => [button.click(), button.click()]),
  );
  expect(moves.filter((url) => url.endsWith('/command'))).toHaveLength(1);

  await second.getByRole('button', { name: 'Next watch' }).click();
  await expect(second.getByRole('alert')).toContainText('moved on in another window');
  await expect(second.getByTestId('clock')).toHaveText(await player.clock.innerText());
});
