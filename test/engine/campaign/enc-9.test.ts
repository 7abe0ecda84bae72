import { describe, expect, it } from 'vitest';
import { found, sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign, Force } from '../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { distance } from '../../../electron/engine/plane.ts';
import { meet, MOVERS } from './meeting.ts';
import { factsOf, playFor, refusalOf, timesOf, type Played } from './play.ts';
import { middleOf, MIDNIGHT, NOON, otherSide, portAt } from './sea.ts';

const WARSHIP = { vessel: 10 };

function pooled({ sides }: Campaign): string[] {
  return sides.flatMap(({ pools }) => pools.flatMap(({ ships }) => ships.map(({ id }) => id)));
}

function patrolIn({ state }: Pick<Played, 'state'>): Force {
  return found(
    state.forces.find(({ pool }) => pool !== null),
    'patrol',
  );
}

function onlyInPools(shipId: string): (state: Campaign) => void {
  return ({ sides }) => {
    for (const pool of sides.flatMap(({ pools }) => pools)) {
      pool.ships = pool.ships.filter(({ id }) => id === shipId);
    }
  };
}

describe.each(MOVERS)('ENC-9, for $side under the $by', (mover) => {
  const square = 'F9';

  it('draws a ship from a hostile pool within reach, who reports and shadows', () => {
    const played = meet(WARSHIP, { ...mover, square });
    const patrol = patrolIn(played);
    const pool = found(
      sideOf(played.state, patrol.side).pools.find(({ port }) => port === patrol.pool),
      'pool',
    );
    expect(patrol).toMatchObject({ side: otherSide(mover.side), silent: false, operation: null });
    expect(distance(portAt(pool.port), middleOf(square))).toBeLessThanOrEqual(pool.reachNm);
    expect(pooled(played.state)).not.toContain(patrol.ships[0]?.id);
    expect(viewOf(played.state, patrol.side)).toMatchObject({
      reports: [{ source: 'sighting' }],
      forces: [{ touches: [{ stance: 'shadow' }] }],
    });
  });

  it('sees only smoke when the pools are empty', () => {
    const played = meet(WARSHIP, { ...mover, square, prepare: onlyInPools('none') });
    expect(factsOf(played, 'smoke-seen', mover.side)).toHaveLength(1);
    expect(played.state.forces).toHaveLength(1);
    expect(sideOf(played.state, otherSide(mover.side)).reports).toEqual([]);
  });

  it('sees only smoke beyond their reach', () => {
    const played = meet(WARSHIP, { ...mover, square: mover.side === 'germany' ? 'G6' : 'D4' });
    expect(factsOf(played, 'smoke-seen')).toHaveLength(1);
  });
});

describe('ENC-9', () => {
  it('sends her home, and back to her pool a day later, if she needs no dock', () => {
    const { state } = meet(WARSHIP, { square: 'C6', prepare: onlyInPools('forward') });
    for (const ship of patrolIn({ state }).ships) ship.condition.hullDamage = 0.05;
    const played = playFor(state, 3 * DAY, { until: 'patrol-rested' });
    const [entered = 0] = timesOf(played, 'entered-port');
    expect(timesOf(played, 'ordered')).toEqual([NOON + 4 * HOUR]);
    expect(timesOf(played, 'patrol-rested')).toEqual([Math.ceil(entered / HOUR) * HOUR + DAY]);
    expect(factsOf(played, 'battle-joined')).toEqual([]);
    expect(played.state.forces).toHaveLength(1);
    expect(sideOf(played.state, 'entente').pools.flatMap(({ ships }) => ships)).toMatchObject([
      { id: 'forward' },
    ]);
  });

  it.each([
    { shipId: 'forward', at: NOON, battles: 0 },
    { shipId: 'forward', at: MIDNIGHT, battles: 0 },
    { shipId: 'ben-rinnes', at: NOON, battles: 1 },
  ])('pressed by a 23-knot cruiser, $shipId fights $battles battles', ({ shipId, at, battles }) => {
    const { state } = meet(WARSHIP, {
      square: 'C6',
      at,
      choice: 'fight',
      prepare: onlyInPools(shipId),
    });
    const played = playFor(state, WATCH, { choice: 'fight', until: 'battle-fought' });
    expect(factsOf(played, 'battle-fought')).toHaveLength(battles);
  });

  it('keeps her from other duties', () => {
    const played = meet(WARSHIP, { by: 'program' });
    expect(refusalOf(played.state, { kind: 'stop', forceId: patrolIn(played).id })).toMatch(
      /base’s patrol/,
    );
  });
});
