import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../../electron/engine/admiralty/trials/figures.ts';
import { huntIn } from '../../../electron/engine/admiralty/trials/hunt.ts';
import { PLAYERS } from '../../../electron/engine/admiralty/trials/opponents.ts';
import { commandSchema } from '../../../electron/engine/campaign/commands.ts';
import type { CampaignEvent } from '../../../electron/engine/campaign/events.ts';
import { SCENARIOS, setupOf } from '../../../electron/engine/campaign/setup.ts';
import { simulate } from '../../../electron/engine/campaign/simulation.ts';
import { step } from '../../../electron/engine/campaign/step.ts';
import { worldOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { HOUR } from '../../../electron/engine/clock.ts';
import { Cup } from '../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { factsOf } from '../campaign/play.ts';
import { OPEN_SEA, reportOf } from '../campaign/sea.ts';
import { quietWar } from './war.ts';

function news(hour: number, of: string, by?: string, ageHours = 0): CampaignEvent {
  const source = by ? 'sighting' : 'civilian wireless';
  const report = reportOf(OPEN_SEA, (hour - ageHours) * HOUR, { source });
  const cause = by ? { of, by } : { of };
  const fact = { kind: 'report-traced', side: 'entente', report, cause } as const;
  return { at: hour * HOUR, turn: 1, knownTo: [], fact, rolls: [] };
}

describe('the hunt for the raiders', () => {
  const RAIDERS = 'raiding-squadron';
  const met = news(20, RAIDERS, 'northern-patrol');

  it.each([
    ['a sighting alone', [met], false, true],
    ['news, and then a sighting', [news(10, RAIDERS), met], true, true],
    ['news after the sighting', [met, news(22, RAIDERS)], false, true],
    ['news too late to have led to it', [news(19.5, RAIDERS), met], false, true],
    ['stale news', [news(18, RAIDERS, undefined, 13), met], false, true],
    ['news of other ships', [news(10, 'bight-patrol'), met], false, true],
    ['a sighting by a base’s patrol', [news(10, RAIDERS, 'entente-4')], true, false],
    ['nothing', [], false, false],
  ])('counts %s', (_, events, heard, intercepted) => {
    expect(huntIn(setupOf('breakout-1905'), events)).toEqual({ heard, intercepted, fought: false });
  });
});

describe('an opponent', () => {
  it('who is idle keeps every force in port, and loses', () => {
    const run = simulate('humber-1905', 'idle', { opponent: { side: 'germany', plays: 'idle' } });
    expect(factsOf(run, 'left-port', 'germany')).toEqual([]);
    expect(figuresOf(run)).toMatchObject({ winner: 'entente', battlesByPart: [0, 0, 0, 0, 0, 0] });
  });

  it('who is random gives commands of many kinds, and none that is refused', () => {
    const state = quietWar();
    const [world, view] = [worldOf(state.setup), viewOf(state, state.player)];
    const commands = Array.from({ length: 200 }, (_, watch) =>
      PLAYERS.random(world, view, new Cup(keyedDice('random'), `${watch}`)),
    ).flat();
    expect(commands.filter((command) => !commandSchema.safeParse(command).success)).toEqual([]);
    expect(commands.filter((command) => step(state, command).kind !== 'done')).toEqual([]);
    expect(new Set(commands.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(7);
  });
});

describe('a scenario', () => {
  it.each(SCENARIOS.map((scenario) => [scenario.id, scenario] as const))(
    '%s names each force and ship once, of a class that is known',
    (id, { sides }) => {
      const forces = sides.flatMap((side) => side.forces.map(({ id }) => id));
      const ships = sides
        .flatMap((side) => [...side.forces, ...side.pools, ...side.reinforcements])
        .flatMap((body) => body.ships);
      expect(new Set(forces).size).toBe(forces.length);
      expect(new Set(ships.map(({ id }) => id)).size).toBe(ships.length);
      expect(ships.filter(({ classId }) => !(classId in setupOf(id).classes))).toEqual([]);
    },
  );

  it('of the whole war begins with 150 ships or more', () => {
    const { sides } = setupOf('war-1905').scenario;
    const ships = sides
      .flatMap((side) => [...side.forces, ...side.pools])
      .flatMap((body) => body.ships);
    expect(ships.length).toBeGreaterThanOrEqual(150);
  });
});
