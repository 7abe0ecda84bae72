import { DAY } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import { round } from '../../plane.ts';
import { strengthOf } from '../force.ts';
import { enemyOf } from '../sides.ts';
import { tell, type Umpire } from '../umpire.ts';
import { hasOceanBases } from './atlantic.ts';
import type { Cruise } from './books.ts';
import type { AtlanticHarm } from './facts.ts';
import { awardOpenly, bothSides, pointsForHarm, scored } from './score.ts';

/** One side is the stronger in an action when it has this many times the other's strength. */
const CLEAR_ODDS = 1.5;

export function modifier(reason: string, by: number): Modifier[] {
  return by === 0 ? [] : [{ reason, by }];
}

function huntersOf({ state, house }: Umpire, quarry: Cruise): Cruise[] {
  return state.war.cruises.filter(
    ({ side, conduct, due, since, ships }) =>
      side !== quarry.side &&
      conduct === 'hunt' &&
      due === null &&
      ships.length > 0 &&
      state.now - since >= house.war.atlantic.passageDays * DAY,
  );
}

/** WAR-5: raiders are found the sooner for their boldness, their fame and the cruisers sent after them. */
export function huntModifiers(umpire: Umpire, cruise: Cruise): Modifier[] {
  const { conducts, modifiers, strengthPerHunterModifier } = umpire.house.war.atlantic;
  const hunters = huntersOf(umpire, cruise).flatMap(({ ships }) => ships);
  const pressure = Math.ceil(strengthOf(umpire, hunters) / strengthPerHunterModifier);
  const unopposed = !hasOceanBases(umpire, enemyOf(umpire.scenario, cruise.side).id);
  return [
    ...modifier('Its orders', conducts[cruise.conduct].hunted),
    ...modifier('Weeks of sinkings', Math.min(cruise.notoriety, modifiers.mostNotoriety)),
    ...modifier('Cruisers sent to hunt', Math.min(pressure, modifiers.mostHunters)),
    ...modifier('The enemy has no stations', unopposed ? modifiers.noStations : 0),
  ];
}

function suffer(umpire: Umpire, cruise: Cruise, damage: number, cup: Cup): AtlanticHarm {
  const { state, scenario } = umpire;
  const { side } = cruise;
  const ship = cup.draw(`ship/${side}`, cruise.ships);
  const hullDamage = Math.min(1, round(ship.condition.hullDamage + damage, 3));
  const points = scored(state, pointsForHarm(umpire, ship, hullDamage));
  awardOpenly(state, enemyOf(scenario, side).id, 'warships', points);
  ship.condition = { ...ship.condition, hullDamage };
  if (hullDamage >= 1) cruise.ships = cruise.ships.filter((other) => other !== ship);
  const hurt = damage > 0 ? 'damaged' : 'unhurt';
  return {
    side,
    ship: { id: ship.id, name: ship.name },
    fate: hullDamage >= 1 ? 'sunk' : hurt,
    points,
  };
}

/** WAR-5: raiders are brought to action by a hunting group, or by the cruisers of a station. */
export function fightInTheAtlantic(umpire: Umpire, cruise: Cruise, cup: Cup): void {
  const { state, house, scenario } = umpire;
  const { action, modifiers, stationStrength } = house.war.atlantic;
  const groups = huntersOf(umpire, cruise);
  const group = groups.length > 0 ? cup.draw('hunter', groups) : null;
  const odds =
    (group ? strengthOf(umpire, group.ships) : stationStrength) / strengthOf(umpire, cruise.ships);
  const { result } = cup.read(action, {
    modifiers: [
      ...modifier('The hunters are the stronger', odds >= CLEAR_ODDS ? modifiers.odds : 0),
      ...modifier('The raiders are the stronger', odds <= 1 / CLEAR_ODDS ? -modifiers.odds : 0),
    ],
  });
  const raider = suffer(umpire, cruise, result.raider, cup);
  const hunter: AtlanticHarm = group
    ? suffer(umpire, group, result.hunter, cup)
    : {
        side: enemyOf(scenario, cruise.side).id,
        ship: null,
        fate: result.hunter > 0 ? 'damaged' : 'unhurt',
        points: 0,
      };
  tell(umpire, bothSides(state), { kind: 'atlantic-action', raider, hunter }, cup.take());
}
