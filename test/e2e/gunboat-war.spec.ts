import { expect, type Page } from '@playwright/test';
import type { Command, Desk, Point } from '../../electron/api/types.ts';
import { test, type Player } from './player.ts';

const MOST_MOVES = 12;
/** Open sea, far from every force and trade of the scenario. */
const DUELS = [
  { rules: 'Skirmish', ours: 'Curlew', shipClass: 'cruizer-1797', theirs: 'Maagen', x: 240 },
  { rules: 'Frigate', ours: 'Thetis', shipClass: 'amphion-1798', theirs: 'Svanen', x: 300 },
] as const;
const LATITUDE = 200;

/** With the umpire's hand: a steady wind, and to leeward of each British ship a Dane too lame to run. */
async function layOnDuels(page: Page) {
  const id = decodeURIComponent(/campaign\/([^/?]+)/.exec(page.url())![1]!);
  const post = async (method: string, data: object) => {
    const response = await page.request.post(new URL(`/api/${method}`, page.url()).href, { data });
    expect(response.ok(), await response.text()).toBe(true);
    return (await response.json()) as Desk;
  };
  let desk = await post('open', { id });
  const give = async (command: Command) => {
    desk = await post('command', { id, revision: desk.revision, command });
  };
  const rule = (ruling: (Command & { kind: 'ruling' })['ruling']) =>
    give({ kind: 'ruling', ruling });
  const add = (side: string, name: string, shipClass: string, position: Point) =>
    rule({ kind: 'add', side, name, shipClass, to: { position } });
  const forceNamed = (wanted: string) =>
    [...desk.view.forces, ...(desk.opposite?.view.forces ?? [])].find(
      ({ name }) => name === wanted,
    )!;

  await give({ kind: 'role', role: 'umpire' });
  await rule({ kind: 'wind', fromDeg: 270, force: 4, hours: 48 });
  if (desk.view.weather.systems.length > 0) await rule({ kind: 'clear weather', centre: null });
  for (const { ours, shipClass, theirs, x } of DUELS) {
    await add('britain', ours, shipClass, { x, y: LATITUDE });
    await add('denmark-norway', theirs, 'lougen-1805', { x: x + 0.5, y: LATITUDE });
    const shipId = forceNamed(theirs).ships[0]!.id;
    await rule({ kind: 'condition', shipId, figures: { engineDamagePct: 70 } });
  }
  await give({ kind: 'role', role: 'britain' });
  for (const match of ['weaker', 'even', 'stronger'] as const) {
    await give({ kind: 'sighting order', match, order: 'fight' });
  }
  for (const { ours, x } of DUELS) {
    const waypoints = [{ x: x + 20, y: LATITUDE }];
    await give({ kind: 'sail', forceId: forceNamed(ours).id, waypoints, port: null, speedKn: 12 });
  }
  await page.reload();
}

async function goOnUntil(player: Player, isThere: () => Promise<boolean>) {
  for (let moves = 0; !(await isThere()); moves++) {
    expect(moves).toBeLessThan(MOST_MOVES);
    await player.goOn();
  }
}

test(
  'a convoy sails, a contact is fought under each sailing resolver, and the log is exported',
  { tag: '@journey' },
  async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const tab = (name: string) => page.getByRole('link', { name, exact: true }).click();
    const logged = (words: RegExp) => async () => (await player.log.innerText()).search(words) >= 0;

    await test.step('give the first convoy its way and its hour', async () => {
      await page.getByRole('radio', { name: /Gunboat War/ }).check();
      await player.begin('Britain', 'convoy', 'Wingo');
      const orders = page.getByRole('group', { name: 'Orders for Baltic Convoy' });
      await goOnUntil(player, () => orders.isVisible());
      await player.move(() =>
        orders.getByRole('combobox', { name: 'Weigh' }).selectOption('Not until ordered'),
      );
      await layOnDuels(page);
      await tab('War');
      await expect(page.getByRole('region', { name: /Norway’s granary/ })).toContainText(
        'bread for',
      );
      await player.move(() =>
        orders.getByRole('combobox', { name: /^Way/ }).selectOption('sleeve'),
      );
      await player.move(() =>
        orders.getByRole('combobox', { name: 'Weigh' }).selectOption('At once'),
      );
      await expect(orders.getByRole('combobox', { name: 'Now' })).toHaveValue('routine');
      await tab('Chart');
    });

    for (const { rules, ours, theirs } of DUELS) {
      await test.step(`fight ${theirs} under the rules that are recommended`, async () => {
        const contact = player.contact.filter({ hasText: ours });
        await goOnUntil(player, () => contact.isVisible());
        const picked = contact.getByLabel('Fight under').locator(':checked');
        await expect(picked).toHaveText(new RegExp(`${rules}.*recommended`));
        await player.move(() => contact.getByRole('button', { name: 'Command' }).click());

        const orders = page.getByRole('region', { name: 'Orders' });
        const target = orders.getByRole('combobox', { name: 'Target', exact: true });
        await player.move(() => target.selectOption({ index: 1 }));
        await expect(target.locator(':checked')).toContainText(theirs);
        await player.press('3');
        await expect(page.getByRole('region', { name: 'Report of the battle' })).toContainText(
          theirs,
        );
        await page.keyboard.press('Space');
        await expect(player.clock).toBeVisible();
      });
    }

    await test.step('export the log', async () => {
      await goOnUntil(player, logged(/(Report of the action[^]*){2}/));
      await tab('Diary');
      await player.button('Share…').click();
      await page.getByRole('radio', { name: 'Markdown' }).check();
      await page.getByLabel('With the dice').check();
      await page.getByLabel('With charts and photographs').uncheck();
      const { text } = await player.download(() => player.button(/^Save$/).click());
      expect(text).toContain('1808');
      expect(text).toMatch(
        /Baltic Convoy, of [a-z-]+ sail, weighed from Yarmouth for Wingo Sound, up the middle of the Sleeve/,
      );
      for (const { ours, theirs } of DUELS) {
        expect(text).toMatch(
          new RegExp(`Report of the action.*${ours}.*Danish brig \\*${theirs}\\*`),
        );
      }
      expect(text).not.toMatch(/\b(coal|wireless|steamed|steamer)\b/i);
    });
  },
);
