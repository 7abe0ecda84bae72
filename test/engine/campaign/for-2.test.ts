import { describe, expect, it } from 'vitest';
import type { Campaign, Stance } from '../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { scripted } from '../dice/scripted.ts';
import { ADVANCE, factOf, factsOf, play, playFor, rollsOf, type Played } from './play.ts';
import {
  cover,
  emptySea,
  MIDNIGHT,
  NOON,
  off,
  OPEN_SEA,
  place,
  portAt,
  sailingTo,
  type Placing,
} from './sea.ts';

/** Two forces that steer straight past each other, so many miles abeam. */
function passing(abeamNm: number, at = NOON, entente: Placing = {}): Campaign {
  const state = emptySea('germany', at);
  place(state, 'germany', { position: off(-35), order: sailingTo(off(80)), speedKn: 23 });
  place(state, 'entente', {
    position: off(35, abeamNm),
    order: sailingTo(off(-80, abeamNm)),
    speedKn: 23,
    ...entente,
  });
  return state;
}

function sightings(state: Campaign): number {
  return factsOf(play(state, ADVANCE), 'enemy-sighted').length;
}

function chase(choice: Stance, own: string, enemy: string): Played {
  const state = emptySea('germany', NOON - WATCH);
  place(state, 'germany', { classes: [own], order: sailingTo(off(0, -150)) });
  place(state, 'entente', {
    position: off(14),
    classes: [enemy],
    order: { kind: 'patrol', waypoints: [off(14, -150), off(14)] },
  });
  return playFor(state, 2 * WATCH, { choice, until: 'battle-joined' });
}

describe('FOR-2', () => {
  const LINE = { searchLine: true, classes: Array<string>(3).fill('monmouth') };
  const LONG_LINE = { searchLine: true, classes: Array<string>(9).fill('river') };

  it.each([
    { when: 'by day, by their smoke', at: NOON, entente: {}, rangeNm: 15 },
    { when: 'at night', at: MIDNIGHT, entente: {}, rangeNm: 2 },
    { when: 'with three ships abreast', at: NOON, entente: LINE, rangeNm: 21 },
    { when: 'with the longest search line', at: NOON, entente: LONG_LINE, rangeNm: 27 },
  ])('sights at $rangeNm miles $when', ({ at, entente, rangeNm }) => {
    expect(sightings(passing(rangeNm - 0.1, at, entente))).toBe(2);
    expect(sightings(passing(rangeNm + 0.1, at, entente))).toBe(0);
  });

  it('gives the range of the nearest ship of a search line, and never one beyond the horizon', () => {
    const played = playFor(passing(26, NOON, LONG_LINE), WATCH);
    const lookouts = factsOf(played, 'enemy-sighted').map(({ lookout }) => lookout);
    expect(lookouts).toMatchObject(Array(2).fill({ rangeNm: 15, wing: true }));
  });

  it.each([0, 0.3, 0.59])('never lets two forces pass unseen %d miles apart in fog', (abeamNm) => {
    for (const eastNm of [33, 34, 35, 36]) {
      const state = passing(abeamNm, NOON, { position: off(eastNm, abeamNm) });
      cover(state, 'fog', OPEN_SEA);
      expect(sightings(state)).toBe(2);
    }
  });

  it('stops the clock at the minute of the sighting', () => {
    expect(play(passing(0), ADVANCE).state.now).toBe(NOON + Math.floor(((70 - 15) / 46) * HOUR));
  });

  it('does not see across land, or into port', () => {
    const state = emptySea('germany');
    const chart = northSea();
    const skagen = portAt('skagen');
    const beyond = chart.nearestSea({ x: skagen.x - 9, y: skagen.y });
    expect(chart.isClear(skagen, beyond)).toBe(false);
    place(state, 'germany', { position: skagen });
    place(state, 'entente', { position: beyond });
    place(state, 'germany', { id: 'offshore', position: portAt('tyne') });
    place(state, 'entente', { id: 'in-port', port: 'tyne' });
    state.now = NOON - 10;
    expect(sightings(state)).toBe(0);
  });

  it.each([
    { face: 1, at: MIDNIGHT, seen: { type: 'battleship', count: 3 } },
    { face: 1, at: NOON, seen: { type: 'armoured cruiser', count: 4 } },
    { face: 2, at: NOON, seen: { type: 'armoured cruiser', count: 2 } },
    { face: 3, at: NOON, seen: { type: 'armoured cruiser', count: 3 } },
    { face: 3, at: MIDNIGHT, seen: { type: 'armoured cruiser', count: 2 } },
  ])('on a secret $face makes three cruisers out as $seen', ({ face, at, seen }) => {
    const played = play(passing(0, at, LINE), ADVANCE, { dice: scripted({ miscount: face }) });
    expect(factOf(played, 'enemy-sighted', 'germany').seen).toEqual([seen]);
    expect(rollsOf(played, 'FOR-2')).toMatchObject([{ secret: true }, { secret: true }]);
  });

  it.each([
    { choice: 'fight', own: 'prinz-adalbert', enemy: 'british-auxiliary', battles: 1 },
    { choice: 'fight', own: 'prinz-adalbert', enemy: 'sentinel', battles: 0 },
    { choice: 'run', own: 'german-auxiliary', enemy: 'eclipse', battles: 1 },
    { choice: 'run', own: 'bremen', enemy: 'eclipse', battles: 0 },
    { choice: 'shadow', own: 'bremen', enemy: 'british-auxiliary', battles: 0 },
  ] as const)(
    '$own told to $choice against $enemy fights $battles battles',
    ({ choice, own, enemy, battles }) => {
      expect(factsOf(chase(choice, own, enemy), 'battle-joined', 'germany')).toHaveLength(battles);
    },
  );

  it('keeps a shadower in touch, and reporting, without a fresh sighting', () => {
    const played = chase('shadow', 'bremen', 'british-auxiliary');
    expect(played.questions).toHaveLength(1);
    expect(viewOf(played.state, 'germany').reports).toMatchObject([{ at: played.state.now }]);
  });

  it('gives up touch an hour after the last sight', () => {
    const played = playFor(passing(10, NOON, { classes: ['british-auxiliary'] }), 2 * WATCH, {
      until: 'touch-lost',
    });
    expect(played.state.now - factOf(played, 'touch-lost').lastSeen).toBe(HOUR);
    expect(played.state.touches).toEqual([]);
  });
});
