import { describe, expect, test } from 'vitest';
import { ServiceBook } from '../../../../electron/api/fleet/service.ts';
import { plainText } from '../../../../electron/diary/prose.ts';
import type { Entries } from '../../../../electron/engine/battles/tabletop/boxes.ts';
import { believedContact } from '../../../../electron/engine/campaign/belief.ts';
import { isPrize } from '../../../../electron/engine/campaign/commerce/calling.ts';
import type { CampaignEvent, Fact } from '../../../../electron/engine/campaign/events.ts';
import { nationOf } from '../../../../electron/engine/campaign/force.ts';
import { found, sideOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY } from '../../../../electron/engine/clock.ts';
import { takePossession, yielded } from '../../../../electron/engine/campaign/commerce/prizes.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { scripted, type Script } from '../../dice/scripted.ts';
import { ADVANCE, factOf, factsOf, forceIn, play, refusalOf, type Played } from '../play.ts';
import { cover, off, OPEN_SEA } from '../sea.ts';
import { anchorage, BRIG, BRITAIN, DENMARK, put } from '../seams/under-sail.ts';
import { ask } from '../war/war.ts';
import {
  atSea,
  audited,
  bringTo,
  convoyIn,
  passHours,
  RYE,
  TABLES,
  TIMBER,
  tradeSea,
} from './trade-sea.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { briefingOf } from '../../../../electron/api/briefing.ts';

const LOUGEN = 'lougen-1805';
const FRIGATE = 'amphion-1798';
const LINER = 'ardent-1764';

function until(state: Campaign, kind: Fact['kind'], script: Script = {}): Played {
  const all: Played = { state, events: [], questions: [], halted: false };
  for (let steps = 0; factsOf(all, kind).length === 0; steps++) {
    expect(steps, `steps to "${kind}"`).toBeLessThan(12);
    const { state: next, events } = audited(all.state, ADVANCE, script);
    all.state = next;
    all.events.push(...events);
  }
  return all;
}

function eager(state: Campaign): Campaign {
  state.options.mistakenIdentity = false;
  state.staff.sightingOrders = { weaker: 'fight', even: 'fight', stronger: 'fight' };
  return state;
}

/** The player's ships are to windward of an enemy with too little rigging to get away. */
function meeting(ours: string[], theirs: string[], state = eager(tradeSea([]))): Campaign {
  put(state, BRITAIN, { id: 'ours', classes: ours, position: off(-1) });
  for (const { condition } of put(state, DENMARK, { id: 'theirs', classes: theirs }).ships) {
    condition.engineDamage = 0.7;
  }
  return state;
}

const contactOf = (...ships: Parameters<typeof meeting>) =>
  until(meeting(...ships), 'battle-joined').state;

function onTheTabletop(state: Campaign, entries: Entries, script?: Script): Played {
  const battleId = state.openBattles[0]!.id;
  const laid = audited(state, { kind: 'tabletop', battleId }).state;
  const ships = state.openBattles[0]!.contact.sides.flatMap((side) => side.ships);
  const marks = Object.fromEntries(ships.map(({ id }) => [`ship/${id}/mark`, 'none']));
  const all = { 'battle/minutes': '30', ...marks, ...entries };
  const fought = audited(laid, { kind: 'tabletop result', battleId, entries: all }).state;
  return until(fought, 'battle-fought', script);
}

const STRUCK = { 'ship/theirs-ship-1/mark': 'struck', 'ship/theirs-ship-1/hull': '40%' };
const prizeIn = ({ forces }: Campaign) => found(forces.find(isPrize), 'prize');

test.each([
  ['off a port is manned from the shore', anchorage('korsor'), 1],
  ['far from any is destroyed', OPEN_SEA, 0],
])('TRD-4: a ship that strikes, with no ship to take her, %s', (_, position, prizes) => {
  const state = tradeSea([]);
  const ours = put(state, BRITAIN, { classes: [BRIG], position });
  const given = [yielded(ours, ours.ships[0]!, 'struck')];
  state.forces = [];
  takePossession(umpireOf(state, scripted()), DENMARK, [], given, position);
  expect(state.forces.filter(isPrize).map(({ side }) => side)).toEqual(Array(prizes).fill(DENMARK));
});

describe('HND-4: a sailing contact on the tabletop', () => {
  test.each(['frigate', 'skirmish'] as const)(
    'has the cards of the %s rules, if he picked them',
    (rules) => {
      const state = contactOf([BRIG], [LOUGEN]);
      const laid = audited(state, {
        kind: 'tabletop',
        battleId: state.openBattles[0]!.id,
        rules,
      }).state;
      const briefing = briefingOf(laid, laid.openBattles[0]!, undefined);
      expect([!!briefing.sail, !!briefing.skirmish]).toEqual([
        rules === 'frigate',
        rules === 'skirmish',
      ]);
    },
  );

  test('a ship that is only marked as struck is hurt, and no wreck', () => {
    const { state } = onTheTabletop(contactOf([BRIG], [LOUGEN]), {
      'ship/theirs-ship-1/mark': 'struck',
    });
    expect(prizeIn(state).ships[0]!.condition.hullDamage).toBeCloseTo(0.6, 1);
  });
});

describe('TRD-4: grain ships with no escort', () => {
  const chase = (script: Script, chaser = BRIG, weather?: 'fog') => {
    const state = eager(tradeSea([RYE]));
    atSea(OPEN_SEA, convoyIn(state));
    put(state, BRITAIN, { id: 'ours', classes: [chaser], position: off(-0.2) });
    if (weather) cover(state, weather, OPEN_SEA);
    return until(state, 'chase-ended', script);
  };

  test.each([
    [[1, 2], 0],
    [[2, 2], 1],
    [[2, 3], 2],
  ])('on %j have %i brought to, with no battle', (escapes, broughtTo) => {
    const played = chase({ escapes, consorts: 1 });
    expect(factOf(played, 'chase-ended', BRITAIN).broughtTo).toBe(broughtTo);
    expect(factsOf(played, 'battle-joined')).toEqual([]);
    expect(convoyIn(played.state)).toMatchObject({
      calling: { sail: 5 - broughtTo },
      ships: { length: 2 },
    });
  });

  test('get away more easily in a fog', () => {
    const played = chase({ escapes: 1 + TABLES.overhauling.obscured }, BRIG, 'fog');
    expect(factOf(played, 'chase-ended').broughtTo).toBe(0);
  });

  test('lose more sail than are named, and score only once they are sailed in', () => {
    const played = chase({ escapes: [6, 1], consorts: 2 });
    const { state } = played;
    const crew = 2 * TABLES.prizes.leastCrew;
    expect(factOf(played, 'prizes-taken')).toMatchObject({
      prizes: [{ sail: 2 }],
      sentIn: { crew },
    });
    expect(factOf(played, 'sail-lost', DENMARK)).toMatchObject({ sail: 2, left: 3 });
    expect(forceIn(played, 'ours').ships[0]!.condition.casualties).toBe(crew);
    expect(sideOf(state, BRITAIN).points.shipping).toBe(0);
    bringTo('aberdeen', prizeIn(state));
    expect(factOf(passHours(state, 1), 'prizes-brought-in').prizes).toMatchObject([
      { fate: 'sold' },
    ]);
    expect(sideOf(state, BRITAIN).points.shipping).toBe(2 * RYE.prizePoints);
  });

  test('are destroyed, for less, by a captor with no men to spare', () => {
    const state = eager(tradeSea([RYE]));
    atSea(OPEN_SEA, convoyIn(state));
    put(state, BRITAIN, { position: off(-0.2) }).ships[0]!.condition.casualties = 80;
    expect(factOf(until(state, 'prizes-taken', { escapes: [6, 1] }), 'prizes-taken')).toMatchObject(
      {
        sentIn: null,
        destroyed: [{ why: 'unmanned' }],
        points: RYE.prizePoints * TABLES.prizes.destroyedShare,
      },
    );
  });
});

describe('FRG-3: a ship that strikes', () => {
  const bookOf = ({ setup }: Campaign, side: string, events: CampaignEvent[]) =>
    new ServiceBook(setup.scenario, side, events);

  test('is sailed in, refitted, and joins her captor’s fleet with her record', () => {
    const { state, events } = onTheTabletop(contactOf([BRIG], [LOUGEN]), STRUCK);
    const prize = prizeIn(state);
    expect(prize).toMatchObject({ side: BRITAIN, order: { port: 'aberdeen' } });
    expect(prize.ships[0]!.condition.hullDamage).toBeCloseTo(0.4, 1);
    const struckFor = sideOf(state, BRITAIN).points.warships;

    bringTo('aberdeen', prize);
    events.push(...passHours(state, 1).events);
    const [berth] = state.fleet.berths;
    expect(berth).toMatchObject({ side: BRITAIN, ship: { id: 'theirs-ship-1' } });
    expect(berth!.workMin).toBeGreaterThanOrEqual(TABLES.prizes.refitDays * DAY);
    expect(sideOf(state, BRITAIN).points.warships).toBeCloseTo(
      struckFor * (1 + TABLES.prizes.warshipShare),
      0,
    );

    berth!.began! -= berth!.workMin;
    const joined = until(state, 'rejoined');
    const force = forceIn(joined, factOf(joined, 'rejoined').force.id);
    expect(force).toMatchObject({ side: BRITAIN, ships: [{ condition: { hullDamage: 0 } }] });
    expect(nationOf(state.setup, force)).toBe('britain');
    const ours = bookOf(state, BRITAIN, events);
    expect(ours.records.get('theirs-ship-1')!.lines.map(({ prose }) => plainText(prose))).toEqual([
      expect.stringMatching(/^Under Danish colours, fought our ships .*, and struck to us\.$/),
      'Manned as a prize, and sent in to Aberdeen.',
      'Bought into the service at Aberdeen.',
      expect.stringContaining('To the yard at Aberdeen'),
    ]);
    expect(ours.roll).toMatchObject([{ kind: 'prize', classId: LOUGEN }]);
    expect(bookOf(state, DENMARK, events).roll).toMatchObject([{ kind: 'lost' }]);
  });

  test('can be retaken, and then comes off the roll of losses', () => {
    const { state, events } = onTheTabletop(contactOf([BRIG], [LOUGEN]), STRUCK);
    atSea(off(60), prizeIn(state));
    put(state, DENMARK, { id: 'rescuer', classes: [LOUGEN], position: off(59.5) });
    const played = until({ ...state, player: DENMARK }, 'prizes-taken', { escapes: 6 });
    expect(factOf(played, 'prizes-taken', DENMARK).prizes).toMatchObject([{ retaken: true }]);
    expect(factOf(played, 'sail-lost', BRITAIN).left).toBeNull();
    expect(nationOf(state.setup, prizeIn(played.state))).toBe('denmark');
    expect(bookOf(state, DENMARK, [...events, ...played.events]).roll).toEqual([]);
  });

  test('is burnt if she will not swim, and counts towards an objective all the same', () => {
    const state = contactOf([BRIG], [LOUGEN]);
    const tally = { count: 1, done: 0 };
    ask(state, BRITAIN as never, {
      kind: 'take ships',
      hours: 0,
      tally: { ...tally, types: ['brig'] },
    });
    ask(state, BRITAIN as never, {
      kind: 'take ships',
      hours: 0,
      tally: { ...tally, types: ['gunboat'] },
    });
    const played = onTheTabletop(state, { ...STRUCK, 'ship/theirs-ship-1/hull': '99%' });
    expect(factOf(played, 'prizes-taken').destroyed).toMatchObject([{ why: 'sinking' }]);
    expect(factsOf(played, 'objective-met')).toMatchObject([
      { directive: { tally: { types: ['brig'] } } },
    ]);
  });

  test('from an escorted convoy takes sail with her, and the convoy goes on', () => {
    const state = eager(tradeSea([TIMBER], DENMARK));
    const convoy = convoyIn(state);
    atSea(OPEN_SEA, convoy);
    put(state, BRITAIN, { routine: true, order: { kind: 'escort', forceId: convoy.id } });
    put(state, DENMARK, { classes: [LOUGEN], position: off(-1) });
    const [struck, sunk] = convoy.ships.map(({ id }) => `ship/${id}/mark`);
    const joined = until(state, 'battle-joined').state;
    expect(believedContact(joined, joined.openBattles[0]!).sides[1]).toMatchObject({
      aim: 'escape',
      ships: [{}, ...Array<object>(3).fill({ shipClass: { id: TIMBER.classId } })],
    });
    const played = onTheTabletop(joined, { [struck!]: 'struck', [sunk!]: 'sunk' }, { consorts: 4 });
    expect(factOf(played, 'prizes-taken')).toMatchObject({
      prizes: [{ sail: 4 }],
      destroyed: [{ why: 'sunk' }],
    });
    expect(convoyIn(played.state)).toMatchObject({ calling: { sail: 45 }, ships: { length: 3 } });
    expect(sideOf(played.state, DENMARK).points.warships).toBeLessThan(1);
    expect(bookOf(state, BRITAIN, played.events).roll).toEqual([]);
  });

  test.each(['frigate', 'skirmish'] as const)('under the %s rules is a prize too', (rules) => {
    const joined = contactOf([FRIGATE], [LOUGEN]);
    const fight = {
      kind: 'fight',
      battleId: joined.openBattles[0]!.id,
      rules,
      how: 'result',
    } as const;
    let fought = joined;
    const herEnd = () => fought.engagements[0]?.outcome.sides[1].ships[0];
    const isTaken = () => herEnd()?.fate === 'struck' && herEnd()!.condition.hullDamage < 0.8;
    for (let seed = 0; seed < 30 && !isTaken(); seed++) {
      fought = play(joined, fight, { dice: keyedDice(`prize ${seed}`) }).state;
    }
    const hers = herEnd()!;
    const played = until(fought, 'battle-fought');
    expect(factOf(played, 'battle-fought').account.rules).toBe(rules);
    const { hullDamage, gunsLost } = prizeIn(played.state).ships[0]!.condition;
    expect([hullDamage, gunsLost]).toEqual([hers.condition.hullDamage, hers.condition.gunsLost]);
  });
});

describe('HND-2: the rules for a contact under sail', () => {
  const suitsOf = (state: Campaign) => viewOf(state, BRITAIN).battles[0]?.suits;
  const choose = (state: Campaign, rules: 'frigate' | 'skirmish') =>
    ({ kind: 'fight', battleId: state.openBattles[0]!.id, rules, how: 'watch' }) as const;

  test.each([
    [BRIG, 'skirmish', []],
    [FRIGATE, 'frigate', []],
    [LINER, 'frigate', ['skirmish']],
  ])('with a %s are the %s rules', (ours, recommended, unfit) => {
    expect(suitsOf(contactOf([ours], [LOUGEN]))).toMatchObject({
      recommended,
      usual: { rules: recommended },
      unfit: unfit.map((rules) => ({ rules })),
    });
  });

  test('are refused, with the reason on the card, if they do not fit', () => {
    const state = contactOf([LINER], [LOUGEN]);
    expect(refusalOf(state, choose(state, 'skirmish'))).toBe(suitsOf(state)?.unfit[0]?.why);
  });

  test('go by what the player believes is there', () => {
    const state = contactOf([BRIG], [LOUGEN]);
    state.openBattles[0]!.seen = [{ type: 'ship of the line', count: 1 }];
    expect(suitsOf(state)?.recommended).toBe('frigate');
  });

  test('become his favourite only if he overrules the card', () => {
    const state = contactOf([BRIG], [LOUGEN]);
    expect(audited(state, choose(state, 'skirmish')).state.favoured).toBeUndefined();
    expect(audited(state, choose(state, 'frigate')).state.favoured).toEqual({ rules: 'frigate' });
  });

  test.each([
    [BRIG, undefined, 'skirmish'],
    [BRIG, 'frigate', 'frigate'],
    [LINER, 'skirmish', 'frigate'],
    [BRIG, 'brick', 'skirmish'],
  ] as const)('unasked, with a %s and %s favoured, are the %s rules', (ours, favoured, rules) => {
    const state = meeting([ours], [LOUGEN]);
    state.options.resultsAtOnce = true;
    if (favoured) state.favoured = { rules: favoured };
    const { state: after, events } = until(state, 'battle-joined');
    const account = after.engagements[0]?.account ?? factOf({ events }, 'battle-fought').account;
    expect(account.rules).toBe(rules);
  });
});
