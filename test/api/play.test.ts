import { describe, expect, test } from 'vitest';
import { WATCH } from '../../electron/engine/clock.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { middleOf, off, SIDES } from '../engine/campaign/sea.ts';
import { query } from '../store/steps.ts';
import { arranged, begin, Page, SCENARIO, seen } from './page.ts';
import { brinkOfBattle, lonePassage, passageAsking } from './positions.ts';

const MOST_MOVES = 500;

test.each(SIDES)('%s can be played to the verdict, exported, and played on', async (side) => {
  const sitting = await begin(side);
  const { page, id } = sitting;
  const umpires = { id, format: 'markdown', dice: true, turns: null, umpire: true } as const;
  expect(await page.refusal('export', umpires)).toMatch(/sealed until the verdict/);

  for (let moves = 0; !sitting.desk.view.finished && moves < MOST_MOVES; moves++) {
    await sitting.playOn('fight');
    if (moves === 2) expect(sitting.desk).toEqual(await sitting.restart());
  }
  const { view, log } = sitting.desk;
  expect(view).toMatchObject({ side: { id: side }, finished: true });
  expect(view.verdict?.sides.map((each) => each.id)).toEqual(SIDES);
  expect(await page.refusal('run', sitting.base)).toMatch(/^The verdict is in/);
  expect(await page.call('log', { id, fromTurn: sitting.desk.logFrom })).toEqual(log);

  const own = await page.call('export', { ...umpires, umpire: false });
  expect(own).toMatchObject({ fileName: 'war.md', text: expect.stringMatching(/^# war\n/m) });
  expect((await page.call('export', umpires)).text.length).toBeGreaterThan(own.text.length);
  expect((await page.call('library', {})).campaigns).toMatchObject([
    { id, name: 'war', summary: { finished: true, now: view.now } },
  ]);
  const file = CampaignFile.open(sitting.path);
  expect(file.verify()).toEqual({ ok: true, problems: [] });
  file.close();

  await sitting.move('command', { command: { kind: 'play on' } });
  expect((await sitting.advance()).view).toMatchObject({ finished: false, ends: null });
  expect(await page.refusal('export', umpires)).toMatch(/sealed/);
});

test('a campaign with no name takes its scenario’s, and one with no seed draws its own', async () => {
  const page = new Page();
  const blank = { scenarioId: SCENARIO, side: 'entente', name: ' ', seed: '' };
  await page.call('create', blank);
  await page.call('create', blank);
  const { campaigns, scenarios } = await page.call('library', {});
  const { title } = scenarios[0]!;
  expect(campaigns.map(({ name }) => name).sort()).toEqual([title, `${title} 2`]);
  const seeds = campaigns.map(({ name }) => {
    const file = CampaignFile.open(`${page.libraryDir}/${name}.dogger`);
    const { seed } = file.state;
    file.close();
    return seed;
  });
  expect(new Set(seeds).size).toBe(2);
});

describe('a move based on an old revision', () => {
  test.each([
    ['command', { command: { kind: 'advance' } }],
    ['run', {}],
    ['answer', { answer: { choice: 'pass', always: false } }],
    ['undo', {}],
    ['redo', {}],
  ] as const)('is refused: %s', async (name, input) => {
    const sitting = await arranged(lonePassage());
    const stale = sitting.base;
    const desk = await sitting.advance();
    expect(await sitting.page.refusal(name, { ...stale, ...input })).toMatch(/has moved on/);
    expect(await sitting.restart()).toEqual(desk);
  });

  test('is refused even when undo has come back to the same position', async () => {
    const sitting = await arranged(lonePassage());
    const stale = sitting.base;
    await sitting.advance();
    await sitting.move('undo');
    expect(await sitting.page.refusal('run', stale)).toMatch(/has moved on/);
  });

  test('lets a double click play one watch', async () => {
    const sitting = await arranged(passageAsking(0));
    const body = JSON.stringify({ ...sitting.base, command: { kind: 'advance' } });
    const responses = await Promise.all([1, 2].map(() => sitting.page.post('command', body)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 400]);
    const { now } = sitting.desk.view;
    expect((await sitting.restart()).view.now).toBe(now + WATCH);
  });
});

describe('reckoning an order', () => {
  const sail = { kind: 'sail', forceId: 'germany', port: null, speedKn: 12 } as const;

  test('gives what the desk will show, and does not give the order', async () => {
    const sitting = await arranged(lonePassage());
    const { page, id, desk } = sitting;
    const command = { ...sail, waypoints: [off(0, 60)] };
    const reckoning = await page.call('reckon', { id, command });
    expect(reckoning).toMatchObject({ nm: 60, goal: 'E7', arrives: desk.view.now + 300 });
    expect(await sitting.restart()).toEqual(desk);
    expect((await sitting.move('command', { command })).reckonings).toEqual({ germany: reckoning });
  });

  test('is refused in the words that the order would be', async () => {
    const { page, id, base } = await arranged(lonePassage());
    const command = { ...sail, waypoints: [], port: 'rosyth' };
    const words = 'Rosyth is not one of your ports.';
    expect(await page.refusal('reckon', { id, command })).toBe(words);
    expect(await page.refusal('command', { ...base, command })).toBe(words);
  });

  test.each([1e9, -1e300])('copes with a waypoint at %d', async (far) => {
    const { page, id } = await arranged(lonePassage());
    const command = { ...sail, waypoints: [{ x: far, y: far }, middleOf('F6')] };
    const { status } = await page.post('reckon', JSON.stringify({ id, command }));
    expect([200, 400]).toContain(status);
  });
});

test('a battle that is not put to the player is served only once it is over', async () => {
  const brink = brinkOfBattle();
  brink.options.resultsAtOnce = true;
  const sitting = await arranged(brink);
  const { page, id } = sitting;
  await sitting.advance();
  while (sitting.desk.decision) await sitting.answer('fight');
  expect(sitting.desk.view.forces[0]?.inAction).toBe(true);
  const [battleId] = query(sitting.path, 'SELECT id FROM battles') as [string];
  const words = await page.refusal('battle', { id, battleId });
  expect(await page.refusal('battle', { id, battleId: 'never fought' })).toBe(words);
  const raging = seen(sitting.desk);
  expect(JSON.stringify(raging)).not.toContain(battleId);

  await sitting.move('run');
  expect(sitting.desk.log).toContainEqual(expect.objectContaining({ battleId }));
  const { replay } = await page.call('battle', { id, battleId });
  expect(replay?.ships).toHaveLength(4);
  expect(replay?.turns.length).toBeGreaterThan(1);

  await sitting.move('undo');
  expect(await page.refusal('battle', { id, battleId })).toBe(words);
});

test('the tables screen gives the printed odds', async () => {
  const { page, id } = await arranged(lonePassage());
  const { zones, vessels } = await page.call('tables', { id });
  expect(zones.map(({ chances }) => chances.map((chance) => Math.round(100 * chance)))).toEqual([
    [64, 51, 36],
    [30, 20, 10],
  ]);
  expect(vessels.rows[0]?.chances).toEqual([1 / 12, 0, 0]);
  expect(vessels.rows[13]?.chances).toEqual([0, 0, 1 / 12]);
  expect(vessels.rows[13]?.enemyHears).toBeCloseTo(1 / 18, 12);
});
