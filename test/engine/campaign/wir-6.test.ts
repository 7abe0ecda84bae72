import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../electron/engine/clock.ts';
import { distance } from '../../../electron/engine/plane.ts';
import { meet, MOVERS } from './meeting.ts';
import { factOf, playFor, timesOf } from './play.ts';
import { NOON, OPEN_SEA, otherSide } from './sea.ts';

describe('WIR-6', () => {
  it.each([
    { vessel: 2, choice: 'pass', madeOut: 6, stories: 0 },
    { vessel: 5, choice: 'pass', madeOut: 6, stories: 0 },
    { vessel: 7, choice: 'pass', madeOut: 1, stories: 1 },
    { vessel: 8, choice: 'search', madeOut: 1, stories: 1 },
    { vessel: 12, choice: 'pass', madeOut: 1, stories: 1 },
    { vessel: 12, choice: 'avoid', madeOut: 4, stories: 0 },
    { vessel: 12, choice: 'avoid', madeOut: 5, stories: 1 },
    { vessel: 12, choice: 'prize', madeOut: 6, stories: 0 },
    { vessel: 12, choice: 'sink', madeOut: 6, stories: 0 },
  ] as const)(
    'row $vessel, "$choice" and a $madeOut leave $stories to tell',
    ({ vessel, choice, madeOut, stories }) => {
      const onTheWay = meet({ vessel, 'made-out': madeOut }, { choice }).state.stories;
      expect(onTheWay.filter(({ report }) => report.source === 'story')).toHaveLength(stories);
    },
  );

  it.each(MOVERS)(
    'brings the story of $side to the enemy when she reaches port (under the $by)',
    (mover) => {
      const met = meet({ vessel: 8 }, mover);
      const enemy = otherSide(mover.side);
      expect(viewOf(met.state, enemy).reports).toEqual([]);

      const played = playFor(met.state, 7 * DAY, { until: 'report-received' });
      const { report, haven } = factOf(played, 'report-received', enemy);
      expect(haven).toBe(factOf(met, 'civilian-met').vessel.destination);
      expect(report).toMatchObject({ source: 'story', at: NOON, ships: null });
      expect(distance(report.position, OPEN_SEA)).toBeLessThanOrEqual(10);
      expect(timesOf(played, 'report-received')[0]).toBeGreaterThan(NOON + 12 * HOUR);
      expect(played.state.stories).toEqual([]);
    },
  );
});
