import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULEBOOK } from '../../electron/engine/campaign/setup.ts';
import { begin, Page, Sitting } from './page.ts';

const VESSEL = 'tables.vessel';
const OPEN = 'tables.zones.open.check';
const COASTAL = 'tables.zones.coastal.check';
const { count, sides, rows } = RULEBOOK.tables.vessel;
const vessel = { count, sides, rows };
const NEVER = { sides: 8, from: 1, to: 0, yes: 'A sail', no: 'An empty sea' };

function edit(sitting: Sitting, edits: Record<string, unknown>) {
  return sitting.move('command', { command: { kind: 'house rules', edits } });
}

function bookOf({ page, id }: Sitting) {
  return page.call('ruleBook', { id });
}

function trial(
  { page, id }: Sitting,
  edits: Record<string, unknown>,
  tableId = 'ENC-4 What is met',
) {
  return page.call('tryEdit', { id, tableId, edits });
}

test('an edit is played by, told, marked on its rolls, kept over a restart, and undone', async () => {
  const sitting = await begin();
  const before = await bookOf(sitting);
  await edit(sitting, { [OPEN]: NEVER, [COASTAL]: NEVER, 'house.coal.economicalKn': 12 });
  await sitting.restart();
  await sitting.advance();
  const diary = await sitting.exported();
  expect(diary).toContain('“Open square” (ENC-1). The throw: 1d8 (it was 1d10)');
  expect(diary).toContain('Economical speed: 12 knots (it was 10 knots)');
  expect(diary).toMatch(/Coastal square \(your version\).*An empty sea/);
  const own = (await bookOf(sitting)).tables.filter((table) => table.own);
  expect(own.map(({ title }) => title)).toEqual(['Coastal square', 'Open square', 'Coal']);

  await edit(sitting, { [OPEN]: null, [COASTAL]: null, 'house.coal.economicalKn': 10 });
  expect(await bookOf(sitting)).toEqual(before);
  expect(await sitting.exported()).toMatch(
    /An empty sea[^]*“Coal” \(FOR-3\) is the original again/,
  );
  await sitting.move('undo');
  expect((await bookOf(sitting)).changes).toHaveLength(3);
});

test('a changed modifier makes the tables that take it the player’s own', async () => {
  const sitting = await begin();
  await edit(sitting, { 'tables.modifiers.darkness': -2 });
  const own = (await bookOf(sitting)).tables.filter((table) => table.own);
  expect(own.map(({ rule }) => rule)).toEqual(['ENC-1', 'ENC-1', 'ENC-2']);
  expect(own[0]!.dice!.rows[0]!.chances.map((each) => Math.round(100 * each))).toEqual([
    64, 36, 51, 19,
  ]);
});

test('what the rules could not play by is refused with the reason', async () => {
  const sitting = await begin();
  const warship = {
    ...rows[1],
    result: { allegiance: 'own', kind: 'warship', wireless: 'always' },
  };
  const cases: [Record<string, unknown>, string][] = [
    [{ [VESSEL]: { ...vessel, count: 20 } }, 'might roll for ever'],
    [{ [VESSEL]: { ...vessel, sides: 1 } }, 'from 2 to 10,000 sides'],
    [{ [VESSEL]: { ...vessel, rows: [...rows, rows[3]] } }, 'both have 3'],
    [{ [VESSEL]: { ...vessel, rows: rows.with(1, warship) } }, 'must be hostile'],
    [{ [VESSEL]: { ...vessel, rows: [{ ...rows[0], result: 'x' }] } }, '“Flag” must be one of'],
    [{ [VESSEL]: NEVER }, 'A throw is of 1 to 100 dice'],
    [{ 'house.sighting.obscuredModifier': -9 }, '1d6 at −9'],
    [{ 'house.coal.economicalKn': 0 }, 'from 6 knots to 16 knots'],
    [{ 'house.war.neutrals.stages.war': -2 }, 'must be more than “She declares war at”'],
    [{ 'steam.turnMin': 4 }, 'cannot change'],
    [{ 'house.constructor.prototype.x': 1 }, 'cannot change'],
    [{ 'house.coal.economicalKn': 10 }, 'would change nothing'],
  ];
  for (const [edits, words] of cases) {
    const command = { kind: 'house rules', edits };
    expect(await sitting.page.refusal('command', { ...sitting.base, command })).toContain(words);
  }
});

describe('while a table is edited', () => {
  test('its exact odds stand beside the original’s, under each modifier', async () => {
    const { odds, refusal } = await trial(await begin(), {
      [VESSEL]: { ...vessel, count: 2, sides: 6 },
    });
    expect(refusal).toBeNull();
    expect(odds.map(({ by }) => by)).toEqual([0, -1, 1]);
    const warship = odds[2]!.results.find(({ text }) => text === 'Hostile warship')!;
    expect(warship.chance).toBeCloseTo(4 / 36, 12);
    expect(warship.original).toBeCloseTo(1 / 12, 12);
  });

  test('each fault has mends that put it right', async () => {
    const sitting = await begin();
    const faulty = {
      gap: rows.toSpliced(5, 1),
      overlap: rows.with(5, { ...rows[5]!, to: 6 }),
      unreachable: [...rows, { ...rows[0]!, from: 20, to: 20 }],
    };
    for (const [kind, rows] of Object.entries(faulty)) {
      const { problems } = await trial(sitting, { [VESSEL]: { ...vessel, rows } });
      expect(problems.map((each) => each.kind)).toEqual([kind]);
      const mended = await trial(sitting, { [VESSEL]: problems[0]!.mends[0]!.rolled });
      expect(mended).toMatchObject({ problems: [], refusal: null });
    }
  });

  test('a pasted table brings its dice and ranges, and known words keep their effects', async () => {
    const { page, id } = await begin();
    const text = '2d6\tShip\n2-7\tcruiser\n8+\tBattleship';
    const tableId = 'ENC-7 Kind of neutral warship';
    expect((await page.call('pasteOver', { id, tableId, text })).rolled).toEqual({
      count: 2,
      sides: 6,
      rows: [
        { from: 2, to: 7, text: 'cruiser', result: 'protected cruiser' },
        { from: 8, to: 12, text: 'Battleship', result: 'battleship' },
      ],
    });
  });

  test.each([
    [
      '1d12\tMet\n1-9\tOwn fishing boat\n10\tA scout\n11-12\tA drifter',
      'ENC-4 What is met',
      [null, '10', '11'],
    ],
    ['1d12\tShip\n12\tA giant\n1-11\tA minnow', 'ENC-7 Kind of neutral warship', ['12', '1–5']],
    [
      'd100\tShip\n1-40\tA boat\n41-95\tCruiser\n96-00\tA giant',
      'ENC-7 Kind of neutral warship',
      ['1–5', null, '12'],
    ],
  ])('unknown words do what the same roll did: %j', async (text, tableId, guesses) => {
    const { page, id } = await begin();
    const { preview, rolled } = await page.call('pasteOver', { id, tableId, text });
    expect(preview.map(({ guessedFrom }) => guessedFrom?.range ?? null)).toEqual(guesses);
    const giant = preview.findIndex((row) => /giant|scout/.test(row.text));
    expect(preview[giant].effect).toMatch(/^Ship: battleship$|^Flag: hostile · Vessel: warship/);
    expect(JSON.stringify(rolled.rows[giant].result)).toMatch(/battleship|warship/);
  });

  test('an added modifier has odds of its own, and a line in the diary', async () => {
    const sitting = await begin();
    const edits = { [VESSEL]: { ...vessel, added: { dark: -1 } }, 'tables.modifiers.ownCoast': 0 };
    const { odds } = await trial(sitting, edits);
    const dark = odds.find(({ label }) => label === 'Darkness')!;
    expect(dark).toMatchObject({ by: -1, originalBy: 0 });
    expect(dark.results[0]).toMatchObject({ chance: expect.closeTo(1 / 12, 9), original: 0 });
    await edit(sitting, edits);
    await sitting.restart();
    expect(await sitting.exported()).toContain(
      'The modifier “Darkness” is added, at −1. The modifier “Own coast” is struck out.',
    );
  });

  test('a large edit is summed up in the diary', async () => {
    const sitting = await begin();
    const renamed = rows.slice(2).map((row) => ({ ...row, text: `${row.text}, far off` }));
    await edit(sitting, { [VESSEL]: { count: 2, sides: 6, rows: renamed } });
    expect(await sitting.exported()).toContain(
      '(ENC-4), with a throw of 2d6, two rows struck out and twelve other changes.\n',
    );
  });
});

test('a hidden rule set stays hidden until it is brought back', async () => {
  const sitting = await begin();
  await sitting.page.call('hideRuleSet', { setId: 'nearshore', hidden: true });
  await sitting.restart();
  expect((await bookOf(sitting)).hidden).toEqual(['nearshore']);
  await sitting.page.call('hideRuleSet', { setId: 'nearshore', hidden: false });
  expect((await bookOf(sitting)).hidden).toEqual([]);
});

test('a battle is fought, and fought again, under its own tables', async () => {
  const page = new Page();
  const { battle } = (await page.call('readyMade', {})).find(({ id }) => id === 'cruiser-action')!;
  const { id } = await page.call('beginBattle', { battle, side: 0, seed: 'own' });
  const sitting = new Sitting(page, id, await page.call('open', { id }));
  const result = {
    part: 'hull',
    armour: 'none',
    battery: null,
    hull: 5,
    engines: 0,
    men: 0,
    risk: null,
  };
  const location = { count: 1, sides: 4, rows: [{ from: 1, to: 4, text: 'The galley', result }] };
  await edit(sitting, { 'steam.damage.location': location });
  const battleId = sitting.desk.view.battles[0]!.id;
  await sitting.fight('result');
  const { replay } = await page.call('battle', { id, battleId });
  const hits = replay!.turns.flatMap(({ salvoes }) => salvoes.flatMap((salvo) => salvo.hits));
  expect(hits.length).toBeGreaterThan(0);
  for (const hit of hits)
    expect(hit).toMatchObject({ row: 'The galley', roll: { sides: 4, own: true } });

  const again = await page.call('beginBattle', { battle, side: 1, seed: '', like: id });
  expect((await page.call('ruleBook', again)).changes).toMatchObject([
    { title: 'Where she is hit' },
  ]);
});

describe('a file of house rules', () => {
  const noun = 'house-rule';
  const kept = readFileSync(new URL('../saves/house-rules-1.dogger-rules', import.meta.url));
  const file = { noun, name: 'Kept.dogger-rules', base64: kept.toString('base64') } as const;

  test('is previewed, taken in as one step, and saved as it came', async () => {
    const sitting = await begin();
    const { page, id } = sitting;
    await edit(sitting, { 'house.coal.economicalKn': 12 });
    const { name } = await page.call('takeDocument', file);
    const preview = await page.call('previewHouseRules', { id, name, afresh: true });
    expect(preview.changes.map(({ title, restored }) => [title, restored])).toEqual([
      ['Open square', false],
      ['Coal', true],
      ['Factors: light, smoke and sea', false],
    ]);
    expect(preview.options).toMatchObject([{ rule: 'ENC-8', on: true }]);
    expect(preview.ownTables).toEqual([
      { title: 'Morning rounds', replaces: false, triggered: true },
    ]);

    sitting.desk = await page.call('adoptHouseRules', { ...sitting.base, name, afresh: true });
    const saved = await page.call('fileHouseRules', { id, title: preview.title });
    const { text } = await page.call('giveDocument', { noun, ...saved });
    expect(JSON.parse(text)).toEqual(JSON.parse(kept.toString()));

    await sitting.move('undo');
    expect(sitting.desk.view.options.mistakenIdentity).toBe(false);
    expect((await bookOf(sitting)).changes).toMatchObject([{ title: 'Coal' }]);
  });

  test('can be chosen as a campaign begins', async () => {
    const page = new Page();
    const { name: houseRules } = await page.call('takeDocument', file);
    const form = { scenarioId: 'breakout-1905', side: 'germany', name: '', seed: 's', houseRules };
    const { id } = await page.call('create', form);
    const sitting = new Sitting(page, id, await page.call('open', { id }));
    expect(sitting.desk.view.options.mistakenIdentity).toBe(true);
    expect(await sitting.exported()).toContain('my own version of “Open square”');
  });
});

test.each([1, 4])(
  'a campaign of format %i has a whole rule book, and takes an edit',
  async (format) => {
    const page = new Page();
    const bytes = readFileSync(new URL(`../saves/format-${format}.dogger`, import.meta.url));
    const { id } = await page.call('take', {
      name: 'old.dogger',
      base64: bytes.toString('base64'),
    });
    const { tables } = await page.call('ruleBook', { id });
    const figures = tables.flatMap((table) => table.figures);
    expect(figures.filter(({ value }) => value === undefined).map(({ path }) => path)).toEqual([]);
    const tried = await page.call('tryEdit', {
      id,
      tableId: 'ENC-1 Open square',
      edits: { [OPEN]: NEVER, 'house.strength.frigate': 7 },
    });
    expect(tried).toMatchObject({ refusal: null, changes: true });
  },
);
