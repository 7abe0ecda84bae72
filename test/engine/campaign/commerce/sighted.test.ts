import { describe, expect, it } from 'vitest';
import { shipsInWords } from '../../../../electron/diary/phrases.ts';
import { appearanceOf } from '../../../../electron/engine/campaign/force.ts';
import { ambushesOf } from '../../../../electron/engine/campaign/staff/ambushes.ts';
import { isWorthAStop } from '../../../../electron/engine/campaign/staff/alarms.ts';
import type { ShipCount } from '../../../../electron/engine/campaign/state.ts';
import { step } from '../../../../electron/engine/campaign/step.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { commerceViewOf } from '../../../../electron/engine/campaign/commerce/view.ts';
import { alongTrack, bearingDeg, distance } from '../../../../electron/engine/plane.ts';
import { scripted } from '../../dice/scripted.ts';
import { DENMARK, launch } from '../sea-of-1808.ts';
import { anchorage } from '../seams/under-sail.ts';
import { bringTo, convoyIn, passHours, TIMBER, tradeSea } from './trade-sea.ts';

describe('TRD-1: a convoy is seen for what it is', () => {
  it.each([
    [58, 'sixty merchantmen'],
    [9, 'nine merchantmen'],
    [3, 'three merchantmen'],
  ])('%i sail are reported as %s, and three still stand for them', (sail, words) => {
    const umpire = passHours(tradeSea([{ ...TIMBER, sail: [sail, sail] }]), 1);
    const seen = appearanceOf(umpire, convoyIn(umpire.state));
    expect(shipsInWords(seen)).toBe(words);
    expect(seen).toMatchObject([{ count: 3 }]);
  });
});

describe('CLK-1: word of the enemy, with gunboats lying idle', () => {
  const HEAVY: ShipCount[] = [{ type: 'ship of the line', count: 2 }];
  const CONVOY: ShipCount[] = [...HEAVY, { type: 'merchantman', count: 3 }];

  /** He is coming down the Kattegat for the Sound, and is still some way short of Elsinore. */
  function reported(ships: ShipCount[], windForce: number, { goingAway = false } = {}) {
    const umpire = umpireOf(tradeSea([TIMBER], DENMARK), scripted());
    const { state } = umpire;
    const boats = Array<string>(6).fill('danish-gun-shallop');
    bringTo('elsinore', launch(umpire, DENMARK, 'Boats', anchorage('elsinore'), boats));
    state.weather.wind.force = windForce;
    const { track } = commerceViewOf(umpire, DENMARK).trades[0]!.stages[1]!.ways[0]!;
    const position = alongTrack(track, 75);
    const courseDeg = bearingDeg(position, alongTrack(track, goingAway ? 70 : 80));
    const word = { at: state.now, position, ships, courseDeg, source: 'coast watch' } as const;
    return { umpire, word, offers: ambushesOf(umpire, DENMARK, word) };
  }

  it('stops the clock for a convoy however strong its escort, with an order that can be given', () => {
    const { umpire, word, offers } = reported(CONVOY, 2);
    expect(isWorthAStop(umpire, DENMARK, word)).toBe(true);
    expect(offers).toMatchObject([{ aim: 'ambush', forceId: 'Boats', due: { windForce: 2 } }]);
    const result = step(umpire.state, offers[0]!.command);
    const [boats] =
      result.kind === 'done' ? result.state.forces.filter(({ id }) => id === 'Boats') : [];
    expect(boats?.operation?.name).toMatch(/^Ambush /);
    expect(distance(boats!.position, word.position)).toBeGreaterThan(20);
  });

  it.each([
    ['in a fresh breeze', () => reported(CONVOY, 5)],
    ['for a convoy that is going away', () => reported(CONVOY, 2, { goingAway: true })],
    ['for ships of the line alone', () => reported(HEAVY, 2)],
  ])('offers nothing %s', (_, arrange) => {
    const { umpire, word, offers } = arrange();
    expect(offers).toEqual([]);
    expect(isWorthAStop(umpire, DENMARK, word)).toBe(false);
  });
});
