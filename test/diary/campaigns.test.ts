import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../electron/diary/entries.ts';
import { EXPORT_FORMATS } from '../../electron/api/export.ts';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { simulate } from '../../electron/engine/campaign/simulation.ts';
import { fact } from './facts.ts';
import { BOTH, exported, faultsIn, linesOf, passagesOf, scenario } from './logs.ts';

/** The same campaign as one side knows it, with all that is hidden from that side changed. */
function withOtherSecrets(events: CampaignEvent[], side: string): CampaignEvent[] {
  const others = BOTH.filter((other) => other !== side);
  return structuredClone(events)
    .filter(({ knownTo }) => knownTo.includes(side))
    .flatMap((event) => {
      for (const roll of event.rolls.filter(({ secret }) => secret)) {
        Object.assign(roll, { faces: roll.faces.map(() => 99), total: 99, row: 'Another row' });
      }
      if (event.fact.kind === 'battle-fought') {
        for (const enemy of event.fact.account.sides.filter((party) => party.side !== side)) {
          Object.assign(enemy, { forces: [], aim: 'fight' });
          for (const ship of enemy.ships) {
            Object.assign(ship, {
              hullDamage: 0.9,
              engineDamage: 0.9,
              gunsLost: 9,
              casualties: 99,
            });
          }
        }
      }
      return [
        { ...event, knownTo: others, fact: fact('enemy-sighted') },
        { ...event, knownTo: [], fact: fact('neutral-mistaken') },
        event,
      ];
    });
}

describe.each(['1', '3', '5'])('the campaign of seed %s', (seed) => {
  const { events } = simulate('breakout-1905', seed);

  test.each([...BOTH, 'umpire'])('reads soundly, and in order of time, to %s', (viewer) => {
    const lines = linesOf(events, { viewer });
    const times = passagesOf(events, { viewer }).map(({ at }) => at);
    expect(lines.length).toBeGreaterThan(10);
    expect(lines.flatMap(faultsIn)).toEqual([]);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });

  test.each(BOTH)('shows %s each die that it rolled, and no secret one’s fall', (viewer) => {
    const rolled = events
      .filter(({ knownTo }) => knownTo.includes(viewer))
      .flatMap(({ at, rolls }) =>
        rolls.map(({ title, faces, row, secret }) =>
          [at, title, secret ? null : faces, secret ? null : row].join(),
        ),
      );
    const shown = passagesOf(events, { viewer })
      .flatMap((passage) => (passage.kind === 'note' ? [] : passage.dice))
      .map(({ at, title, faces, row }) => [at, title, faces, row].join());
    expect(rolled.length).toBeGreaterThan(10);
    expect(shown.toSorted()).toEqual(rolled.toSorted());
  });

  test.each(BOTH)('exports the same bytes to %s when hidden things change', (viewer) => {
    const changed = withOtherSecrets(events, viewer);
    for (const format of EXPORT_FORMATS) {
      expect(exported(changed, { viewer, format })).toBe(exported(events, { viewer, format }));
    }
    expect(exported(changed, { viewer: 'umpire' })).not.toBe(
      exported(events, { viewer: 'umpire' }),
    );
  });

  test('has the same first entries when a step stops short for a decision', () => {
    const whole = entriesOf(events, scenario);
    const meetings = events.flatMap(({ fact: { kind } }, index) =>
      kind === 'civilian-met' || kind === 'enemy-sighted' ? index + 1 : [],
    );
    expect(meetings.length).toBeGreaterThan(0);
    for (const end of meetings.slice(0, 10)) {
      const part = entriesOf(events.slice(0, end), scenario);
      expect(part).toEqual(whole.slice(0, part.length));
    }
  });
});
