import { expect } from '@playwright/test';
import { factOf, factsOf } from '../engine/campaign/play.ts';
import { test } from './player.ts';
import { campaignWhere } from './seeds.ts';

const NOTE = 'Keep *well* clear of <b>Shetland</b>.';

test(
  'the Breakout is sailed to its verdict, across a restart, and exported',
  { tag: '@journey' },
  async ({ player, page }) => {
    const war = campaignWhere(
      'germany',
      (played) =>
        factsOf(played, 'battle-fought', 'germany')[0]?.account.sides.every(
          ({ hits }) => hits > 0,
        ) ?? false,
      [{ kind: 'sail', forceId: 'bight-patrol', waypoints: [], port: 'emden', speedKn: 10 }],
    );
    const { account } = factOf(war, 'battle-fought', 'germany');
    const ships = account.sides.flatMap((side) => side.ships).filter(({ madeOut }) => !madeOut);

    await test.step('give an order by mouse, and write a note by keyboard', async () => {
      await player.begin('Germany', war.seed, 'Nordwind');
      await player.button(/^Bight Patrol$/).click();
      await page.locator('[data-port=emden] text').click();
      await expect(page.getByTestId('route')).toContainText('Bight Patrol, to Emden');
      await player.move(() => player.button('Give the order').click());
      await page.keyboard.press('w');
      await page.keyboard.type(NOTE);
      await page.keyboard.press('Escape');
      await expect(player.log).toContainText('Keep well clear of <b>Shetland</b>.');
      await player.move(() => player.button('Next watch').click());
    });

    await test.step('close the app at a decision, and find it waiting', async () => {
      while (!(await player.decision.isVisible())) await player.goOn();
      const before = await page.getByRole('main').getByLabel('Decisions and the log').innerText();
      await player.comeBack('Nordwind');
      expect(await page.getByLabel('Decisions and the log').innerText()).toBe(before);
      await player.expectAccessible();
    });

    await test.step('meet the enemy, take the result, and replay it', async () => {
      while (!(await player.contact.isVisible())) await player.goOn();
      await page.keyboard.press('Space');
      await expect(player.clock).toBeHidden();
      await player.press('3');
      const report = page.getByRole('region', { name: 'Report of the battle' });
      for (const { name } of ships) await expect(report).toContainText(name);
      await page.keyboard.press('r');
      await page.keyboard.press('End');
      const table = page.getByRole('region', { name: 'Battle table' });
      const own = account.sides.find(({ side }) => side === 'germany');
      await expect(table).toContainText(`Our hits ${own?.hits}`);
      await page.keyboard.press('Escape');
      await expect(table).toBeHidden();
      await player.press('Space');
    });

    await test.step('undo, close the app, and redo', async () => {
      const after = await player.clock.innerText();
      await player.press('Control+z');
      await expect(player.clock).not.toHaveText(after);
      await player.comeBack('Nordwind');
      await player.move(() => player.button('Redo').click());
      await expect(player.clock).toHaveText(after);
    });

    await test.step('reach the verdict that the rules give', async () => {
      while (!(await player.verdict.isVisible())) await player.goOn();
      const totals = war.state.verdict?.sides.map(({ total }) => String(total).replace('-', '−'));
      const row = player.verdict.getByRole('row', { name: 'Total' });
      await expect(row.getByRole('cell')).toHaveText(totals ?? []);
    });

    await test.step('export the log', async () => {
      await page.getByRole('link', { name: 'Read and export the log' }).click();
      await player.button('Share…').click();
      await page.getByRole('radio', { name: 'Markdown' }).check();
      await page.getByLabel('With the dice').check();
      await page.getByLabel('With charts and photographs').uncheck();
      const { name, text } = await player.download(() => player.button(/^Save$/).click());
      await page.keyboard.press('Escape');
      expect(name).toMatch(/^Nordwind, turns 1-\d+\.md$/);
      expect(text).toMatch(/^# Nordwind\n/m);
      expect(text).toContain('Keep *well* clear of &lt;b&gt;Shetland&lt;/b&gt;.');
      expect(text).toContain('ENC-1');
      expect(text).toContain('The campaign ended');
      for (const { vessel } of factsOf(war, 'civilian-dealt-with', 'germany')) {
        expect(text).toContain(vessel.adjective);
      }
      for (const { operation } of factsOf(war, 'operation-began', 'entente')) {
        expect(text).not.toContain(operation.name);
      }
      expect(text).not.toContain(war.seed);
    });
  },
);

test('the Entente’s side is played to its verdict by keyboard alone', async ({ player, page }) => {
  const war = campaignWhere('entente', ({ questions }) => questions.length > 0);
  await page.getByRole('radio', { name: 'Germany', exact: true }).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type(war.seed);
  await page.keyboard.press('Enter');
  await expect(player.clock).toBeVisible();

  let decisions = 0;
  while (!(await player.verdict.isVisible())) {
    if (await player.decision.isVisible()) decisions++;
    await player.goOn();
  }
  expect(decisions).toBe(war.questions.length);
  await player.move(() => player.button('Play on').press('Enter'));
  await expect(player.verdict).toBeHidden();
  await expect(player.button('Run until something happens')).toBeEnabled();
});
