import { describe, expect, test } from 'vitest';
import { diceOf } from '../../../electron/diary/dice.ts';
import { entriesOf } from '../../../electron/diary/entries.ts';
import { plainText } from '../../../electron/diary/prose.ts';
import { NO_ASKS } from '../../../electron/engine/campaign/asks.ts';
import { portable, withOwnTables } from '../../../electron/engine/campaign/own-tables/keeping.ts';
import { withTotals } from '../../../electron/engine/campaign/own-tables/wording.ts';
import { stepByHand } from '../../../electron/engine/campaign/step.ts';
import { DAY, HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { diceInText } from '../../../electron/engine/tables/dice-in-text.ts';
import { scripted } from '../dice/scripted.ts';
import { factsOf, play, playFor, refusalOf, rollsOf, timesOf } from './play.ts';
import { cover, emptySea, middleOf, MIDNIGHT, off, OPEN_SEA, place, sailingTo } from './sea.ts';

const row = (from, to, text, calls?) => ({ from, to, text, ...(calls && { calls }) });
const table = (id, rows = [row(1, 6, 'Gulls')], more = {}) => ({
  id,
  title: id,
  dice: '1d6',
  rows,
  notes: '',
  ...more,
});
const keep = (...tables) => ({ kind: 'keep tables', tables });
const having = (state, ...tables) => play(state, keep(...tables)).state;
const byHand = (tableId, more = {}) => ({
  kind: 'roll table',
  tableId,
  modifier: 0,
  about: '',
  ...more,
});
const entries = ({ state, events }) =>
  entriesOf(events, state.setup.scenario).filter(({ kind }) => kind === 'own-table-rolled');
const told = (played) => entries(played).map(({ prose }) => plainText(prose));

const SEA = table('Sea', [row(1, 3, 'calm'), row(5, 6, '1d4+1 trawlers', 'Flag')]);
const FLAG = table('Flag', [row(11, 36, 'Dutch!'), row(41, 66, 'Danish')], { dice: 'd66' });
const STATE = having(emptySea('germany'), SEA, FLAG);

describe('by hand', () => {
  test('a row’s dice are rolled, and so is the table that it calls', () => {
    const dice = scripted({ words: 2, Flag: [3, 5], Sea: 6 });
    const played = play(STATE, byHand('Sea', { about: 'the Bight' }), { dice });
    expect(told(played)).toEqual(['Sea, for the Bight: 3 trawlers. Flag: Dutch!']);
    expect(diceOf(entries(played)[0], false)).toMatchObject([
      { dice: '1d6', faces: [6], row: '1d4+1 trawlers' },
      { dice: '1d4', faces: [2], total: 3 },
      { dice: 'd66', faces: [3, 5], total: 35 },
    ]);
  });

  test.each([
    [2, 0, 'Sea: Calm.'],
    [3, 1, 'Sea: Nothing.'],
    [1, -4, 'Sea: Calm.'],
  ])('his own %i, modified by %i', (face, modifier, words) => {
    const played = play(STATE, byHand('Sea', { faces: [face], modifier }));
    expect(told(played)).toEqual([words]);
    expect(rollsOf(played, 'OWN-1')).toMatchObject([{ total: face + modifier, source: 'typed' }]);
  });

  test('faces that the dice cannot show are refused', () => {
    expect(refusalOf(STATE, byHand('Sea', { faces: [7] }))).toContain('cannot show 7');
    expect(refusalOf(STATE, byHand('Flag', { faces: [1] }))).toContain('d66 is 2 dice');
  });

  test('each roll has its own dice, and the same again after an undo', () => {
    const state = having(STATE, table('Wide', undefined, { dice: '10d100' }));
    const roll = (from) => play(from, byHand('Wide'), { dice: keyedDice('hand') });
    const first = roll(state);
    expect(roll(state).events).toEqual(first.events);
    expect(roll(first.state).events).not.toEqual(first.events);
  });

  test('he is asked for the dice if he has chosen to throw his own tables’', () => {
    const asks = { ...NO_ASKS, kinds: { own: true } };
    const asked = stepByHand(STATE, byHand('Flag'), {}, { asks });
    const typed = asked.question.throws[0].keys.map((key) => ({ key, sides: 6, face: 4 }));
    const done = stepByHand(STATE, byHand('Flag'), { [asked.key]: { typed, left: [] } }, { asks });
    expect(rollsOf(done, 'OWN-1')).toMatchObject([{ total: 44, row: 'Danish', source: 'typed' }]);
  });

  test.each([
    ['1d6 Dutch trawlers are seen', '1 Dutch trawler is seen'],
    ['D3 hours’ delay', '1 hour’s delay'],
    ['1d6 ferries and 1d4 torpedoes', '1 ferry and 1 torpedo'],
    ['1d6 of the boats', '1 of the boats'],
    ['Roll 1d6: on a 6 she sinks', 'Roll 1d6 (1): on a 6 she sinks'],
  ])('“%s”, on a 1', (text, words) => {
    const rolled = diceInText(text).map((found) => ({ ...found, total: 1 }));
    expect(withTotals(text, rolled)).toBe(words);
  });
});

describe('keeping tables', () => {
  const calling = (id, other) => table(id, [row(1, 3, '', other), row(4, 6, '', other)]);

  test('a circle is refused, and named', () => {
    expect(refusalOf(STATE, keep(calling('Flag', 'Port'), calling('Port', 'Sea')))).toBe(
      'Tables cannot call each other in a circle: “Sea” calls “Flag”, which calls “Port”, which calls “Sea”.',
    );
    expect(refusalOf(STATE, keep(calling('Port', 'Port')))).toContain('“Port” calls itself.');
  });

  test('the longest chain, with two ways down each link, is one roll a table', () => {
    const chain = Array.from({ length: 199 }, (_, link) => calling(`T${link}`, `T${link + 1}`));
    const state = having(emptySea('germany'), ...chain, table('T199'));
    const played = play(state, byHand('T0'));
    expect(rollsOf(played, 'OWN-1')).toHaveLength(200);
    expect(told(played)).toEqual(['T199: Gulls.']);
    expect(refusalOf(state, keep(table('More')))).toContain('at most 200');
  });

  test('a removed table is called no more, and the last leaves no trace', () => {
    const { state } = play(STATE, { kind: 'remove table', tableId: 'Flag' });
    expect(state.setup.ownTables[0].rows[1]).toEqual(row(5, 6, '1d4+1 trawlers'));
    expect(play(state, { kind: 'remove table', tableId: 'Sea' }).state).toEqual(
      emptySea('germany'),
    );
  });

  test('tables from elsewhere replace their namesakes, and keep their calls', () => {
    const trigger = { kind: 'battle', forces: ['gone'], modifiers: {}, stops: false };
    const given = [
      { ...calling('Sea', 'x'), title: 'Port', trigger },
      table('x', undefined, { title: 'FLAG' }),
    ];
    expect(withOwnTables(STATE.setup, portable(given)).ownTables).toMatchObject([
      SEA,
      { id: 'Flag', title: 'FLAG', dice: '1d6' },
      { title: 'Port', rows: [{ calls: 'Flag' }, { calls: 'Flag' }], trigger: { forces: 'any' } },
    ]);
  });
});

describe('triggers', () => {
  const onEntering = (more = {}, rows?) =>
    table('Sea', rows, {
      trigger: {
        kind: 'square',
        squares: 'any',
        forces: 'any',
        modifiers: {},
        stops: false,
        ...more,
      },
    });
  function underWay() {
    const state = emptySea('germany');
    place(state, 'germany', { id: 'cruiser', order: sailingTo(off(60)) });
    const [position, order] = [middleOf('H8'), sailingTo(middleOf('H9'))];
    place(state, 'germany', { id: 'patrol', routine: true, position, order });
    place(state, 'entente', { position: off(0, -120), order: sailingTo(off(-60, -120)) });
    return state;
  }
  const sail = (...tables) => playFor(having(underWay(), ...tables), WATCH);

  test.each([
    [{}, ['F6', 'H9']],
    [{ squares: 'coastal' }, ['H9']],
    [{ squares: 'open' }, ['F6']],
    [{ squares: ['F6', 'D4'] }, ['F6']],
    [{ forces: 'on operations' }, ['F6']],
    [{ forces: ['patrol', 'entente'] }, ['H9']],
  ])('entering a square, with %j', (narrowed, squares) => {
    const played = sail(onEntering(narrowed));
    const facts = factsOf(played, 'own-table-rolled');
    expect(facts.map(({ scene }) => scene.square).sort()).toEqual(squares);
    expect(factsOf(played, 'own-table-rolled', 'entente')).toEqual([]);
  });

  test('the war goes as it would have without them', () => {
    const dice = keyedDice('same');
    const plain = playFor(underWay(), 2 * WATCH, { dice });
    const hung = playFor(having(underWay(), onEntering()), 2 * WATCH, { dice });
    expect({ ...hung.state, setup: null }).toEqual({ ...plain.state, setup: null });
    expect(hung.events.filter(({ fact }) => fact.kind !== 'own-table-rolled')).toEqual(
      plain.events,
    );
  });

  test('circumstances modify the dice', () => {
    const modifiers = { ownCoast: 2, thick: -1, dark: -3 };
    const state = having(underWay(), onEntering({ modifiers, squares: ['H9'] }));
    cover(state, 'fog', middleOf('H9'));
    expect(rollsOf(playFor(state, WATCH), 'OWN-1')).toMatchObject([
      { total: 4, modifiers: [{ reason: 'Fog or heavy rain' }, { reason: 'Own coast' }] },
    ]);
  });

  test.each([
    ['A wreck', true],
    ['Nothing.', false],
  ])('“%s” stops the clock: %s', (text, stops) => {
    const hung = onEntering({ squares: ['F6'], stops: true }, [row(1, 6, text)]);
    const played = play(having(underWay(), hung), { kind: 'advance' });
    expect(played.state.now === timesOf(played, 'own-table-rolled')[0]).toBe(stops);
    expect(played.state.staff.stops.some(({ drawn }) => drawn?.[0].text === text)).toBe(stops);
    expect(entries(played)[0].quiet).toBe(!stops);
  });

  test('each day, at its hour', () => {
    const daily = table('Post', undefined, { trigger: { kind: 'day', hour: 7, stops: false } });
    expect(
      timesOf(playFor(having(emptySea('germany'), daily), 2 * DAY), 'own-table-rolled'),
    ).toEqual([1, 2].map((day) => MIDNIGHT + day * DAY + 7 * HOUR));
  });

  test('after a battle, when it ends, and for his side alone', () => {
    const state = emptySea('germany');
    place(state, 'germany', { position: OPEN_SEA });
    place(state, 'entente', { position: off(5) });
    const trigger = { kind: 'battle', forces: ['germany'], modifiers: {}, stops: false };
    const played = playFor(having(state, table('Salvage', undefined, { trigger })), 2 * WATCH, {
      choice: 'fight',
      until: 'battle-fought',
    });
    expect(timesOf(played, 'own-table-rolled')).toEqual(timesOf(played, 'battle-fought'));
    expect(told(played)).toEqual(['Salvage, after the action: Gulls.']);
    expect(entries(played)[0].side).toBe('germany');
  });
});
