import type { Scenario, ScenarioSide } from '../campaign/scenario.ts';
import { briefOf, enemyOf } from '../campaign/sides.ts';
import type { World } from '../campaign/umpire.ts';
import type { OpenWorld } from './board/board.ts';
import { navyListOf } from './navy-list.ts';

/** All that is public of the enemy: who he is. */
function censored({ id, name, countries, alliedFlags, doctrine }: ScenarioSide): ScenarioSide {
  return {
    id,
    name,
    countries,
    alliedFlags,
    doctrine,
    briefing: '',
    handicap: 0,
    enemyBoundFor: null,
    commanders: [],
    objectives: [],
    forces: [],
    reinforcements: [],
    pools: [],
  };
}

/** WAR-2: the world without the enemy's plans, bases and objectives, but with his navy list. */
export function openWorldOf(world: World, side: string): OpenWorld {
  const { chart, scenario, traffic, classes, tables, house } = world;
  const enemy = enemyOf(scenario, side);
  const [first, second] = scenario.sides;
  const sides: Scenario['sides'] =
    first === enemy ? [censored(first), second] : [first, censored(second)];
  const [ownNavy, enemyNavy] = [
    navyListOf(world, briefOf(scenario, side)),
    navyListOf(world, enemy),
  ];
  const open = { ...scenario, sides };
  return { chart, scenario: open, traffic, classes, tables, house, ownNavy, enemyNavy };
}
