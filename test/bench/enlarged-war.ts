import type { ScenarioShip, ScenarioSide } from '../../electron/engine/campaign/scenario.ts';
import { setupOf } from '../../electron/engine/campaign/setup.ts';
import type { Setup } from '../../electron/engine/campaign/state.ts';

/** The first copy keeps the original's ID and name. */
function marked(text: string, copy: number, separator: string): string {
  return copy === 1 ? text : `${text}${separator}${copy}`;
}

function sisters(ships: ScenarioShip[], copy: number): ScenarioShip[] {
  return ships.map((ship) => ({
    ...ship,
    id: marked(ship.id, copy, '-copy-'),
    name: marked(ship.name, copy, ' No. '),
  }));
}

function multiplied(side: ScenarioSide, times: number): ScenarioSide {
  const copies = Array.from({ length: times }, (_, index) => index + 1);
  return {
    ...side,
    forces: copies.flatMap((copy) =>
      side.forces.map((force) => ({
        ...force,
        id: marked(force.id, copy, '-copy-'),
        name: marked(force.name, copy, ' No. '),
        ships: sisters(force.ships, copy),
      })),
    ),
    reinforcements: copies.flatMap((copy) =>
      side.reinforcements.map((draft) => ({
        ...draft,
        force: marked(draft.force, copy, ' No. '),
        ships: sisters(draft.ships, copy),
      })),
    ),
    pools: side.pools.map((pool) => ({
      ...pool,
      ships: copies.flatMap((copy) => sisters(pool.ships, copy)),
    })),
  };
}

/** `war-1905` with so many copies of every force, reinforcement and pool, and no other change. */
export function enlargedWar(times: number): Setup {
  const setup = setupOf('war-1905');
  const { scenario } = setup;
  const [one, other] = scenario.sides;
  return {
    ...setup,
    scenario: { ...scenario, sides: [multiplied(one, times), multiplied(other, times)] },
  };
}

/** A council sends out one mission at most. Here they are held as many times as often. */
export function crowdedWar(times: number): Setup {
  const setup = enlargedWar(times);
  const { house } = setup;
  const [least, most] = house.strategy.councilHours;
  return {
    ...setup,
    house: {
      ...house,
      strategy: { ...house.strategy, councilHours: [least / times, most / times] },
    },
  };
}
