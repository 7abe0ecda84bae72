import { describe, expect, test } from 'vitest';
import { flagOf, found, sideOf } from '../../../../electron/engine/campaign/sides.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { booksOf } from '../../../../electron/engine/campaign/war/books.ts';
import { nameVessel } from '../../../../electron/engine/campaign/war/names.ts';
import { sendIn } from '../../../../electron/engine/campaign/war/prizes.ts';
import { awardTrade } from '../../../../electron/engine/campaign/war/score.ts';
import { recordTonnage } from '../../../../electron/engine/campaign/war/trade.ts';
import { TRADE_ROUTES } from '../../../../electron/engine/campaign/war/waters.ts';
import { northSea } from '../../../../electron/engine/chart/north-sea.ts';
import { DAY } from '../../../../electron/engine/clock.ts';
import { distance, legsOf } from '../../../../electron/engine/plane.ts';
import { ferry } from '../../../diary/facts.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { place, portAt } from '../sea.ts';
import { emptyWar, passHours, passToSaturday, TABLES } from './war.ts';

const ON_THE_BERGEN_TRACK = { x: 220, y: 225 };
const ON_THE_HOOK_TRACK = { x: 260, y: 624 };

function inConvoy() {
  const state = emptyWar('entente');
  booksOf(state, 'entente').convoy = true;
  sideOf(state, 'germany').standingOrders['hostile steamer'] = 'sink';
  return state;
}

describe('WAR-3: trade', () => {
  test('every route starts at its port and keeps to the sea', () => {
    for (const { port, track } of TRADE_ROUTES) {
      expect(track[0]).toEqual(portAt(port));
      expect(legsOf(track).filter((leg) => !northSea().isClear(...leg))).toEqual([]);
    }
  });

  test('an unopposed cruiser stops a route, and neither side knows until Saturday', () => {
    const state = emptyWar();
    const raider = place(state, 'germany', { position: ON_THE_BERGEN_TRACK });
    const scores = () => state.sides.map(({ id }) => viewOf(state, id).war.score);
    const before = scores();
    passHours(state, 30);
    expect(scores()).toEqual(before);
    raider.port = 'kiel';
    const saturday = passToSaturday(state);
    expect(factOf(saturday, 'trade-returned', 'entente').ownStopped).toEqual([
      { route: 'Bergen trade', days: 2 },
    ]);
    expect(sideOf(state, 'germany').points.shipping).toBe(2 * TABLES.trade.pointsPerStoppedDay);
    expect(booksOf(state, 'entente').estimate.shipping).toBe(2 * TABLES.trade.pointsPerStoppedDay);
  });

  test('a stronger ship on the route keeps it open', () => {
    const state = emptyWar();
    place(state, 'germany', { position: ON_THE_BERGEN_TRACK });
    place(state, 'entente', { position: { x: 120, y: 296 } });
    expect(factOf(passToSaturday(state), 'trade-returned', 'entente').ownStopped).toEqual([]);
  });

  test('only so much of a week’s sinkings counts in full', () => {
    const state = emptyWar();
    const { fullPointsAWeek, shareBeyond } = TABLES.trade;
    expect(awardTrade(state, 'germany', fullPointsAWeek + 4)).toBe(
      fullPointsAWeek + 4 * shareBeyond,
    );
    expect(awardTrade(state, 'germany', 4)).toBe(4 * shareBeyond);
    passToSaturday(state);
    expect(awardTrade(state, 'germany', 4)).toBe(4);
  });

  test.each([
    { face: 1, kind: 'prize-retaken', shipping: 0, takenT: 0 },
    { face: 12, kind: 'prize-arrived', shipping: 2, takenT: 1800 },
  ] as const)('on a $face, the log tells $kind', ({ face, kind, shipping, takenT }) => {
    const state = emptyWar();
    awardTrade(state, 'germany', 2);
    recordTonnage(state, 'germany', ferry.tons);
    sendIn(umpireOf(state, scripted()), place(state, 'germany'), ferry, 2);
    expect(viewOf(state, 'germany').war.prizes).toMatchObject([{ port: 'Heligoland' }]);
    expect(factsOf(passToSaturday(state, scripted({ retaken: face })), kind)).toHaveLength(1);
    expect(viewOf(state, 'germany')).toMatchObject({
      points: { shipping },
      war: { prizes: [], takenT },
    });
    expect(viewOf(state, 'entente').war.lostT).toBe(takenT);
  });

  test('a side hears every name of a flag before it hears one twice', () => {
    const umpire = umpireOf(emptyWar(), scripted());
    for (const { id, steamerNames } of umpire.traffic.flags) {
      const heard = steamerNames.map(() =>
        nameVessel(umpire, 'germany', flagOf(umpire, id), false),
      );
      expect(new Set(heard)).toEqual(new Set(steamerNames));
    }
  });
});

describe('WAR-3: convoy', () => {
  test.each([
    [TABLES.convoy.afterTons - 1, false],
    [TABLES.convoy.afterTons, true],
  ])('with %i tons lost it is ordered: %s', (tons, convoy) => {
    const state = emptyWar('entente');
    place(state, 'entente', { port: 'harwich', routine: true });
    recordTonnage(state, 'germany', tons);
    passToSaturday(state);
    expect(viewOf(state, 'entente').war.convoy).toBe(convoy);
    expect(refusalOf(state, { kind: 'convoy', forceId: 'entente' }) === null).toBe(convoy);
  });

  test('an escort goes to the port, and sails out and home with its convoy, on routine duty', () => {
    const state = inConvoy();
    place(state, 'entente', { port: 'sheerness', routine: true });
    const assigned = play(state, { kind: 'convoy', forceId: 'entente' });
    expect(factOf(assigned, 'escort-assigned').port).toBe('Harwich');
    const out = playFor(assigned.state, 1.5 * DAY);
    const { convoy } = found(
      viewOf(out.state, 'entente').war.routes.find(({ id }) => id === 'hook'),
      'route',
    );
    expect(
      distance(found(convoy, 'convoy').position, forceIn(out, 'entente').position),
    ).toBeLessThan(3);
    const home = playFor(out.state, DAY);
    expect(factOf(home, 'convoy-arrived')).toMatchObject({
      lost: 0,
      points: TABLES.convoy.safePoints,
    });
    expect(forceIn(home, 'entente')).toMatchObject({ port: 'harwich', operation: null });
  });

  test('another order ends the duty', () => {
    const state = inConvoy();
    place(state, 'entente', { port: 'harwich', routine: true });
    const assigned = play(state, { kind: 'convoy', forceId: 'entente' }).state;
    const sail = { forceId: 'entente', waypoints: [ON_THE_BERGEN_TRACK], port: null, speedKn: 10 };
    const sent = play(assigned, { kind: 'sail', ...sail }).state;
    expect(factOf(passHours(sent, 1), 'escort-released').route).toBe('Dutch butter trade');
  });

  test.each([
    { escorted: false, sunk: 3 },
    { escorted: true, sunk: 0 },
  ])(
    'a raider on the track sinks $sunk when the convoy is escorted: $escorted',
    ({ escorted, sunk }) => {
      const state = inConvoy();
      passHours(state, 25);
      place(state, 'germany', { position: { x: 215, y: 628 } });
      if (escorted) {
        const order = { kind: 'sail' as const, waypoints: [], port: 'harwich', resume: [] };
        place(state, 'entente', { position: { x: 206, y: 629 }, routine: true, order });
        found(state.war.routes.hook, 'route').escortId = 'entente';
      }
      const played = passHours(state, 4, scripted({ attack: 4 }));
      expect(factsOf(played, 'convoy-attacked', 'germany')).toMatchObject([{ escorted, sunk }]);
      expect(factsOf(played, 'convoy-beset', 'entente')).toMatchObject([{ sunk }]);
      expect(sideOf(state, 'entente').reports).toHaveLength(1);
    },
  );

  test('the enemy’s view holds no convoy, and a standing order can spare it', () => {
    const state = inConvoy();
    sideOf(state, 'germany').standingOrders['hostile steamer'] = 'pass';
    place(state, 'germany', { position: ON_THE_HOOK_TRACK });
    expect(factsOf(passHours(state, 40), 'convoy-attacked')).toEqual([]);
    const seen = (side: string) => viewOf(state, side).war.routes.filter(({ convoy }) => convoy);
    expect(seen('entente')).toHaveLength(3);
    expect(seen('germany')).toEqual([]);
  });
});
