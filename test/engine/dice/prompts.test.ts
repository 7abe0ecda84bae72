import { describe, expect, test } from 'vitest';
import { promptOf } from '../../../electron/api/dice/prompt.ts';
import { asSeenBy } from '../../../electron/engine/battles/as-seen.ts';
import type { Replay } from '../../../electron/engine/battles/replay.ts';
import { NO_ASKS, type Asks } from '../../../electron/engine/campaign/asks.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { copyOf } from '../../../electron/engine/campaign/umpire.ts';
import { Cup } from '../../../electron/engine/dice/cup.ts';
import { keyedDice, type Dice } from '../../../electron/engine/dice/dice.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { beginRoom } from '../../../electron/engine/room/room-campaign.ts';
import { brinkOfBattle, lonePassage } from '../../api/positions.ts';
import { ADVANCE, rollsOf } from '../campaign/play.ts';
import { emptySea, middleOf, NOON, off, OPEN_SEA, place, sailingTo } from '../campaign/sea.ts';
import { byHand, EVERYTHING, rollsIn, typedDiceIn } from './by-hand.ts';
import { scripted } from './scripted.ts';

const SEEDS = process.env.DOGGER_DICE_SEEDS ? Number(process.env.DOGGER_DICE_SEEDS) : 12;
const seeds = Array.from({ length: SEEDS }, (_, seed) => `prompts ${seed}`);

function only(kinds: Asks['kinds'], rest: Partial<Asks> = {}): { asks: Asks } {
  return { asks: { ...NO_ASKS, kinds, ...rest } };
}

function kindsIn({ prompts }: ReturnType<typeof byHand>): string[] {
  return [...new Set(prompts.map(({ question }) => question.claim.kind))];
}

/** So many turns of a battle, commanded by the side at a place. */
function fought(start: Campaign, turns: number, playing: Parameters<typeof byHand>[2] = {}) {
  const battleId = start.openBattles[0]!.id;
  let played = byHand(start, { kind: 'fight', battleId, rules: 'steam', how: 'watch' });
  const replay = played.battles[0]!.replay as Replay;
  const prompts = [];
  let typed = 0;
  for (let turn = 0; turn < turns && played.state.openBattles.length > 0; turn++) {
    played = byHand(played.state, { kind: 'battle turn', battleId }, playing);
    const { turns: more, rescues } = played.battles[0]!.sequel!;
    replay.turns.push(...more);
    replay.rescues = rescues;
    prompts.push(...played.prompts);
    typed += played.typed;
  }
  return { replay, prompts, typed };
}

describe('what is asked for', () => {
  test('only the kinds that are ticked', () => {
    const state = lonePassage();
    expect(kindsIn(byHand(state, ADVANCE, { asks: NO_ASKS }))).toEqual([]);
    expect(kindsIn(byHand(state, ADVANCE, only({ weather: true })))).toEqual(['weather']);
    expect(kindsIn(byHand(state, ADVANCE, only({ encounters: true })))).toEqual(['encounters']);
    expect(kindsIn(byHand(state, { kind: 'delegate' }))).toEqual([]);
  });

  test('a force can differ from the rest, either way', () => {
    const state = lonePassage();
    place(state, 'germany', { id: 'second', position: off(60), order: sailingTo(off(60, -200)) });
    const forcesAsked = (all: boolean) => {
      const forces = [{ id: 'second', kinds: { encounters: !all } }];
      const { prompts } = byHand(state, ADVANCE, only({ encounters: all }, { forces }));
      return [...new Set(prompts.map(({ question }) => question.claim.forceId))];
    };
    expect(forcesAsked(false)).toEqual(['second']);
    expect(forcesAsked(true)).toEqual(['germany']);
  });

  test('the weather follows the dice that are typed', () => {
    const state = emptySea('germany');
    const typing = (face: (sides: number) => number) =>
      byHand(state, ADVANCE, { own: (_, sides) => face(sides) });
    const [low, high] = [typing(() => 1), typing((sides) => sides)];
    expect(low.state.weather.systems).toMatchObject([
      { kind: 'depression', force: 8 },
      { kind: 'fog' },
      { kind: 'rain' },
    ]);
    expect(high.state.weather.systems).toEqual([]);
    expect(high.state.weather.wind.force).toBeGreaterThan(low.state.weather.wind.force);
    expect(rollsOf(high, 'CLK-2')).toMatchObject([
      { faces: [100, 100, 100], row: 'Nothing new', source: 'typed' },
      { faces: [10, 10], source: 'typed' },
    ]);
  });

  test('a salvo is one prompt, with all its hits and what they wreck', () => {
    const { state } = byHand(brinkOfBattle(), ADVANCE, { asks: NO_ASKS });
    const own: Dice = (key, sides) => (key.endsWith('to-hit') ? 1 : keyedDice('hits')(key, sides));
    const { replay, prompts } = fought(state, 3, { own });
    const salvoes = replay.turns.flatMap((turn) => turn.salvoes);
    const gunnery = prompts.filter(({ question }) => question.claim.about.includes(' fires at '));
    expect(gunnery).toHaveLength(salvoes.length);
    expect(salvoes.flatMap(({ hits }) => hits).some(({ gun }) => gun?.roll)).toBe(true);
    expect(new Set(rollsIn(salvoes).map(({ source }) => source))).toEqual(new Set(['typed']));
  });

  test('the enemy’s guns are Dogger’s unless they are ticked', () => {
    const { state } = byHand(brinkOfBattle(), ADVANCE, { asks: NO_ASKS });
    const { prompts } = fought(state, 2, only({ steam: true }));
    expect(new Set(prompts.map(({ question }) => question.claim.side))).toEqual(
      new Set(['germany']),
    );
  });

  test('a roll can have 100 dice, and no more', () => {
    const rows = [{ from: 1, to: 999, text: 'Any', result: 0 }];
    const table = { name: 'many', rule: 'X', title: 'Many', sides: 6, rows };
    const cup = new Cup(keyedDice('many'), 'cup');
    cup.read({ ...table, count: 100 });
    expect(cup.take()[0]?.faces).toHaveLength(100);
    expect(() => cup.read({ ...table, count: 101 })).toThrow('at most 100 dice');
  });
});

describe('secrecy', () => {
  const shown = ({ prompts }: ReturnType<typeof byHand>) =>
    prompts.map(({ question, view }) => JSON.stringify([promptOf(question, ADVANCE), view]));

  test.each(seeds)('every die that is typed is one that his log shows (%s)', (seed) => {
    const state = { ...emptySea('germany', NOON, { mistakenIdentity: true }), seed };
    place(state, 'germany', { order: sailingTo(off(0, -240)), speedKn: 20 });
    place(state, 'entente', { position: off(120), order: sailingTo(off(120, -200)) });
    // Low faces meet a vessel in every square, and often a warship.
    const own: Dice = (key, sides) => (key.includes('ENC-1') ? 1 : keyedDice(seed)(key, sides));
    const dice: Dice = (key, sides) => (/ENC-[78]/.test(key) ? 1 : keyedDice(seed)(key, sides));
    const { events, typed } = byHand(state, ADVANCE, { own, dice });
    expect(typed).toBeGreaterThan(0);
    expect(typedDiceIn(events.filter(({ knownTo }) => knownTo.includes('germany')))).toBe(typed);
  });

  test.each(seeds)('no prompt, nor its minute, changes with what is hidden (%s)', (seed) => {
    const plain = lonePassage(seed);
    const hiding = copyOf(plain);
    const order = sailingTo(middleOf('D9'));
    place(hiding, 'entente', { id: 'far', position: middleOf('D10'), order });
    const field = { id: 'field', side: 'entente', radiusNm: 2, mines: 12, laidAt: NOON };
    hiding.tasks.fields.push({ ...field, centre: { ...OPEN_SEA, y: OPEN_SEA.y - 10 } });
    const clear: Dice = (key, sides) =>
      key.includes('/minefield/') ? scripted()(key, sides) : keyedDice(seed)(key, sides);

    const among = byHand(hiding, ADVANCE, { dice: clear });
    expect(among.events.some(({ fact }) => fact.kind === 'mines-passed')).toBe(true);
    expect(shown(among)).toEqual(shown(byHand(plain, ADVANCE, { dice: clear })));
  });

  test.each([
    ['night-attack', 0],
    ['night-attack', 1],
    ['heligoland', 0],
  ] as const)('in %s, side %i is asked only for dice that it sees', (id, side) => {
    const { state } = beginRoom(readyMade(id), side, 'secrecy');
    const { replay, prompts, typed } = fought(state, SEEDS);
    const seen = asSeenBy(replay, side);
    expect(typed).toBeGreaterThan(0);
    expect(typedDiceIn(seen)).toBe(typed);
    const unseen = replay.ships.filter(({ name }, ship) => seen.ships[ship]?.name !== name);
    const headings = prompts.map(({ question }) => `${question.claim.about} `).join();
    expect(unseen.filter(({ name }) => headings.includes(`${name} `))).toEqual([]);
  });

  test('an umpire throws the secret dice, if he chooses to', () => {
    const state = lonePassage();
    const secretsAsked = (umpire: boolean, secrets: boolean) => {
      const own: Dice = () => 1;
      const playing = { asks: { ...EVERYTHING, secrets }, own };
      const { events } = byHand({ ...state, role: { umpire, inHand: [] } }, ADVANCE, playing);
      return rollsIn(events).some(({ secret, source }) => secret && source);
    };
    expect(secretsAsked(true, true)).toBe(true);
    expect(secretsAsked(true, false)).toBe(false);
    expect(secretsAsked(false, true)).toBe(false);
  });
});
