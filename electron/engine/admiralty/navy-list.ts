import { classOf, countTypes } from '../campaign/force.ts';
import type { ScenarioSide } from '../campaign/scenario.ts';
import type { Rulebook, ShipCount } from '../campaign/state.ts';
import { sum } from '../plane.ts';
import type { ShipType } from '../ships/ship-class.ts';
import { strengthOfType } from '../tables/house-tables.ts';

/** What anyone may read of a navy, as it stood when the war began. */
export interface NavyList {
  ships: ShipCount[];
  /** How big its ships are for their types: tons for each point of strength. */
  tonsPerStrength: number;
  /** That of the slowest class of each type. */
  speedKn: Partial<Record<ShipType, number>>;
}

const lists = new WeakMap<ScenarioSide, NavyList>();

function compile(rulebook: Rulebook, { forces, pools }: ScenarioSide): NavyList {
  const classes = [...forces, ...pools].flatMap(({ ships }) =>
    ships.map((ship) => classOf(rulebook, ship)),
  );
  const fighting = classes.filter(({ type }) => type !== 'collier' && type !== 'auxiliary cruiser');
  const tons = sum(fighting.map(({ displacementT }) => displacementT));
  const strength = sum(fighting.map(({ type }) => strengthOfType(rulebook.house, type)));
  const fastestFirst = classes.toSorted((a, b) => b.speedKn - a.speedKn);
  return {
    ships: countTypes(classes.map(({ type }) => type)),
    tonsPerStrength: strength > 0 ? tons / strength : 1,
    speedKn: Object.fromEntries(fastestFirst.map(({ type, speedKn }) => [type, speedKn])),
  };
}

export function navyListOf(rulebook: Rulebook, side: ScenarioSide): NavyList {
  const list = lists.get(side) ?? compile(rulebook, side);
  lists.set(side, list);
  return list;
}
