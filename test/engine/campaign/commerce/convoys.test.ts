import { describe, expect, test } from 'vitest';
import { tradeBooksOf } from '../../../../electron/engine/campaign/commerce/books.ts';
import {
  escortsOrderedFor,
  isPrivateer,
  isTrade,
} from '../../../../electron/engine/campaign/commerce/calling.ts';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import { sideOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { nextReturnAfter } from '../../../../electron/engine/campaign/war/rounds.ts';
import { DAY, HOUR, minuteOf } from '../../../../electron/engine/clock.ts';
import { ADVANCE, factOf, factsOf, forceIn, play, refusalOf, rollsOf } from '../play.ts';
import { cover, OPEN_SEA } from '../sea.ts';
import { BRIG, BRITAIN, DENMARK, GUNBOAT, put } from '../seams/under-sail.ts';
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
import { withTradeThatFits } from '../../../../electron/engine/campaign/commerce/fitting.ts';
import { setupOf } from '../../../../electron/engine/campaign/setup.ts';

type Terms = Omit<Command & { kind: 'order convoy' }, 'kind' | 'forceId'>;

const orderFor = (state: Campaign, terms: Terms): Command => ({
  kind: 'order convoy',
  forceId: convoyIn(state).id,
  ...terms,
});
const ordered = (state: Campaign, terms: Terms) => play(state, orderFor(state, terms));
const idle = (state: Campaign, id: string, classes: string[], port = 'yarmouth') =>
  put(state, BRITAIN, { id, classes, port, routine: true });
const hoursToSaturday = ({ now }: Campaign) => (nextReturnAfter(now) - now) / HOUR;

describe('TRD-1: a convoy', () => {
  test('left to routine takes the idle force of the right size, and weighs at its hour', () => {
    const state = tradeSea([TIMBER]);
    idle(state, 'line', ['victory-1765']);
    idle(state, 'boats', [GUNBOAT]);
    put(state, BRITAIN, { id: 'busy', port: 'yarmouth' });
    idle(state, 'brig', [BRIG]);
    expect(factsOf(passHours(state, 11), 'escort-called')).toMatchObject([
      { force: { id: 'brig' } },
    ]);
    expect(convoyIn(state)).toMatchObject({ port: 'yarmouth', ships: { length: 3 } });
    expect(factOf(passHours(state, 1), 'convoy-weighed')).toMatchObject({
      sail: 50,
      escorts: [{ id: 'brig' }],
      lateDays: 0,
    });
    expect(convoyIn(state).port).toBeNull();
  });

  test('waits for an escort that is coming, but not for ever', () => {
    const state = tradeSea([TIMBER]);
    idle(state, 'brig', [BRIG], 'hull');
    passHours(state, 11 + 24 * TABLES.convoys.escortWaitDays);
    expect(viewOf(state, BRITAIN).commerce?.sailings).toMatchObject([{ waitsFor: 'escort' }]);
    expect(factOf(passHours(state, 1), 'convoy-weighed').escorts).toEqual([]);
  });

  test('takes the escort, the way and the hour that the player gives it', () => {
    const state = tradeSea([TIMBER]);
    idle(state, 'brig', [BRIG]);
    idle(state, 'line', ['victory-1765']);
    passHours(state, 4);
    const played = ordered(state, { escortId: 'line', wayId: 'the Sleeve', when: 'now' });
    expect(factOf(played, 'convoy-weighed')).toMatchObject({
      way: 'by the Sleeve',
      escorts: [{ id: 'line' }],
    });
    expect(convoyIn(played.state).order).toMatchObject({ waypoints: [{ x: 420, y: 295 }, {}] });
    expect(forceIn(played, 'brig')).toMatchObject({ port: 'yarmouth', order: { kind: 'stop' } });
  });

  test('waits for a breeze if so ordered, and the days that it waits cost points', () => {
    const { state } = ordered(tradeSea([TIMBER]), { when: 'breeze' });
    state.weather.wind.force = TABLES.convoys.breezeFromForce - 1;
    expect(factsOf(passHours(state, 12 + 5 * 24), 'convoy-weighed')).toEqual([]);
    state.weather.wind.force++;
    expect(factOf(passHours(state, 1), 'convoy-weighed').lateDays).toBe(5);
    bringTo('wingo-sound', convoyIn(state));
    const points = 50 * 0.1 * (1 - 5 * TABLES.convoys.lateShareADay);
    expect(factOf(passHours(state, 1), 'convoy-came-in').points).toBeCloseTo(points, 1);
  });

  test('that is told to weigh at dusk does so in the evening', () => {
    const { state } = ordered(tradeSea([{ ...TIMBER, gatherHours: 0 }]), { when: 'dusk' });
    const weighed = passHours(state, 24).events.find(({ fact }) => fact.kind === 'convoy-weighed');
    expect(weighed?.at).toBe(minuteOf(new Date('1808-07-04T21:00Z')));
  });

  test('passes a standing order on to the next of its trade', () => {
    const { state } = ordered(tradeSea([{ ...TIMBER, everyDays: 1 }]), {
      wayId: 'the Sleeve',
      escorted: false,
      always: true,
    });
    passHours(state, 24);
    expect(state.forces.filter(isTrade).map(({ name, calling }) => [name, calling])).toMatchObject([
      ['Timber Convoy', { wayId: 'the Sleeve' }],
      ['Second Timber Convoy', { wayId: 'the Sleeve', escorted: false }],
    ]);
  });

  test('stops the clock as it gathers, until there is a standing order for its trade', () => {
    const halts = (state: Campaign) => {
      passHours(state, 23);
      return passHours(state, 1).halted;
    };
    const daily = () => tradeSea([{ ...RYE, everyDays: 1 }], DENMARK);
    expect(halts(daily())).toBe(true);
    expect(halts(ordered(daily(), { wayId: 'the west', always: true }).state)).toBe(false);
  });

  test('scores at each stage for the sail brought in, and is paid off at the last', () => {
    const state = tradeSea([TIMBER]);
    ask(state, BRITAIN as never, { kind: 'see through', hours: 0, tally: { count: 50, done: 0 } });
    bringTo('wingo-sound', convoyIn(state));
    const calling = passHours(state, 1);
    expect(factOf(calling, 'convoy-came-in').onward?.bound).toBe('Ystad');
    expect(factsOf(calling, 'objective-met')).toEqual([]);
    bringTo('ystad', convoyIn(state));
    expect(factsOf(passHours(state, 1), 'objective-met')).toHaveLength(1);
    expect(sideOf(state, BRITAIN).points.shipping).toBe(15);
    expect(state.forces).toEqual([]);
  });

  test.each([
    [1, 4],
    [2, 0],
  ])('in a fog, on a %i, loses %i sail, which rejoin at the port of call', (face, sail) => {
    const { state } = ordered(tradeSea([TIMBER]), { when: 'now' });
    const convoy = convoyIn(state);
    atSea(OPEN_SEA, convoy);
    cover(state, 'fog', OPEN_SEA);
    const told = passHours(state, 4, { straggles: face, stragglers: 6 });
    expect(factOf(told, 'convoy-straggled')).toMatchObject({ sail, cause: 'fog' });
    expect(convoy.calling.sail).toBe(50 - sail);
    bringTo('wingo-sound', ...state.forces);
    passHours(state, 1);
    expect(state.forces).toMatchObject([{ calling: { stage: 1, sail: 50 } }]);
  });

  test('throws no die for stragglers in fine weather', () => {
    const { state } = ordered(tradeSea([TIMBER]), { when: 'now' });
    expect(rollsOf(passHours(state, 8, { straggles: 1 }), 'TRD-1')).toEqual([]);
  });

  test('refuses what merchantmen cannot do, and tells the enemy nothing', () => {
    const state = tradeSea([TIMBER, RYE]);
    const { id: forceId, ships } = convoyIn(state);
    const brig = idle(state, 'brig', [BRIG]);
    const refusals = [
      { kind: 'detach', forceId, shipIds: [ships[0]!.id] },
      { kind: 'merge', forceId: brig.id, intoId: forceId },
      orderFor(state, { singly: true }),
      orderFor(state, { wayId: 'the Kiel Canal' }),
      { kind: 'order convoy', forceId: brig.id },
      { kind: 'order convoy', forceId: state.forces[1]!.id, when: 'now' },
    ].map((command) => refusalOf(state, command as Command));
    expect(refusals).toEqual([
      'Merchantmen can be routed and escorted, but take no such order.',
      'Merchantmen can be routed and escorted, but take no such order.',
      'The underwriters will not cover these ships unless they sail in convoy.',
      'Timber Convoy has no such way to go.',
      'brig is not a convoy.',
      'You have no such force.',
    ]);
    const before = JSON.stringify(viewOf(state, DENMARK));
    const { state: after } = ordered(state, { wayId: 'the Sleeve', when: 'now' });
    expect(JSON.stringify(viewOf(after, DENMARK))).toBe(before);
  });
});

describe('TRD-2: grain', () => {
  test('with no escort runs singly, by different ways and hours apart', () => {
    const state = tradeSea([RYE], DENMARK);
    passHours(state, 12);
    const [first, second] = state.forces.filter(isTrade);
    expect([first?.calling.sail, second?.calling.sail]).toEqual([3, 2]);
    expect(first?.calling.wayId).not.toBe(second?.calling.wayId);
    expect(second?.order).toMatchObject({ sailsAt: state.now + TABLES.convoys.singlyHours * HOUR });
  });

  test.each([
    ['the player’s brig stays in', DENMARK, {}, 0],
    ['unless he has a standing order', DENMARK, { escorted: true }, 1],
    ['an admiralty’s is called, for it to judge', BRITAIN, {}, 1],
  ])('where escorts are only by order, %s', (_, player, standing, called) => {
    const state = tradeSea([{ ...RYE, firstHours: 1, escortOnlyByOrder: true }], player);
    put(state, DENMARK, { port: 'fladstrand', routine: true });
    tradeBooksOf(state, RYE.id).standing = standing;
    passHours(state, 3);
    expect(escortsOrderedFor(state, convoyIn(state))).toHaveLength(called);
  });

  test('fills the granary, which the enemy hears of only on Saturday', () => {
    const state = tradeSea([RYE], DENMARK);
    bringTo('arendal', convoyIn(state));
    expect(factOf(passHours(state, 1), 'convoy-came-in').breadDays).toBe(50);
    const daysSeenBy = (side: string) => viewOf(state, side).commerce?.granary.days;
    expect([daysSeenBy(DENMARK), daysSeenBy(BRITAIN)]).toEqual([50, 40]);
    passHours(state, hoursToSaturday(state), { 'fits-out': 6 });
    expect([daysSeenBy(DENMARK), daysSeenBy(BRITAIN)]).toEqual([45, 45]);
  });

  const { granary } = TABLES;
  test.each([
    [granary.fed.fromDays, 'fed'],
    [granary.fed.fromDays - 1, 'short commons'],
    [granary['short commons'].fromDays - 1, 'bark bread'],
    [granary['bark bread'].fromDays - 1, 'famine'],
  ] as const)('at %i days means %s, and scores so', (days, hunger) => {
    const state = tradeSea([]);
    state.now = nextReturnAfter(state.now) - HOUR;
    state.commerce!.granary.days = days + 1;
    const told = passHours(state, 1, { 'fits-out': 1 });
    expect(factOf(told, 'granary-reckoned')).toMatchObject({ days, hunger });
    expect([DENMARK, BRITAIN].map((side) => sideOf(state, side).points.shipping)).toEqual([
      granary[hunger].ownPoints,
      granary[hunger].enemyPoints,
    ]);
    expect(state.forces.filter(isPrivateer)).toHaveLength(hunger === 'famine' ? 0 : 1);
  });
});

test('TRD-3: a privateer cruises by herself, takes no orders, and goes home when her time is up', () => {
  const state = tradeSea([], DENMARK);
  passHours(state, hoursToSaturday(state) + 1, { 'fits-out': 1 });
  const privateer = state.forces[0]!;
  expect(privateer.order.kind).toBe('patrol');
  expect(refusalOf(state, { kind: 'stop', forceId: privateer.id })).toMatch(/is a privateer/);
  atSea({ x: 470, y: 268 }, privateer);
  passHours(state, 24 * TABLES.privateers.cruiseDays, { 'fits-out': 1 });
  expect(state.forces).toMatchObject([{ order: { kind: 'sail', port: 'arendal' } }]);
});

test('a player’s scenario keeps the trade only as a war, with its ports in the same hands', () => {
  const setup = setupOf('gunboat-war-1808');
  const fitted = (changes: object) =>
    withTradeThatFits({ ...setup, scenario: { ...setup.scenario, ...changes } });
  expect(fitted({}).commerce).toBe(setup.commerce);
  expect(fitted({ scope: 'sortie' }).commerce).toBeUndefined();
  const { commerce, warWaters } = fitted({
    coasts: { ...setup.scenario.coasts, sweden: 'denmark' },
  });
  expect(commerce).toBeUndefined();
  const kinds = warWaters?.theatres.flatMap(({ briefs }) => briefs.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(['take ships', 'show the flag']));
});

describe('TRD-5: the winter', () => {
  const at = (date: string) => minuteOf(new Date(`${date}Z`));
  const lateAutumn = () => {
    const state = tradeSea([TIMBER], BRITAIN, at('1808-10-19T20:00'));
    const brig = put(state, BRITAIN, { id: 'brig', routine: true });
    brig.order = { kind: 'patrol', waypoints: [OPEN_SEA, { x: 300, y: 330 }] };
    brig.ships[0]!.condition.hullDamage = 0.2;
    const { state: sailed } = ordered(state, { when: 'now' });
    sailed.now = at('1808-10-20T00:00') + TABLES.winter.lastPassageDays * DAY - HOUR;
    sailed.commerce!.granary.days = 10;
    return sailed;
  };

  test('lays everything up, and the next season begins with its first convoy', () => {
    const wintered = audited(lateAutumn(), ADVANCE);
    expect(wintered.state.now).toBe(at('1809-04-01T00:00'));
    expect(factOf(wintered, 'convoy-came-in').sail).toBe(50);
    expect(wintered.state.forces).toMatchObject([
      { id: 'brig', order: { resume: { length: 2 } }, ships: [{ condition: { hullDamage: 0 } }] },
    ]);
    const spring = audited(wintered.state, ADVANCE);
    expect(factOf(spring, 'season-opened')).toMatchObject({ year: 1809, days: 25 });
    expect(factOf(spring, 'convoy-gathered').sail).toBe(50);
  });

  test('is not skipped by a campaign that ends before the spring', () => {
    const state = { ...lateAutumn(), ends: at('1808-12-01T00:00') };
    expect(audited(state, ADVANCE).state.now).toBe(state.now + HOUR);
  });
});
