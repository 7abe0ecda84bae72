import { isHomeward, oddsAgainst } from '../campaign/force.ts';
import type { ShipCount, Stance } from '../campaign/state.ts';
import type { World } from '../campaign/umpire.ts';
import type { ForceView } from '../campaign/view.ts';
import { lightAt } from '../chart/sky.ts';
import { HOUR, type Minute } from '../clock.ts';
import { leastOddsOf, type OpenWorld } from './board/board.ts';
import {
  armOf,
  isArmoured,
  isCapital,
  isRaider,
  isTorpedoCraft,
  slowestKn,
  worstHurt,
} from './board/forces.ts';
import { DOGGED_HOURS } from './board/harassment.ts';
import type { Duty, Ledger } from './books.ts';
import { openWorldOf } from './open-world.ts';

export type Instructions = Pick<Ledger, 'temper' | 'duties'>;

/** The duties in which a fight can only get in the way. */
const SHY: readonly Duty['task'][] = ['break out', 'lay mines', 'bait'];

function isShy(world: World, force: ForceView, { temper, duties }: Instructions): boolean {
  const task = duties[force.id]?.task;
  const { mostDamage } = world.house.strategy.tempers[temper];
  return (
    (task !== undefined && SHY.includes(task)) ||
    ['minelayers', 'train'].includes(armOf(force)) ||
    (world.scenario.scope === 'war' && worstHurt(force).damage > mostDamage) ||
    isRaider(world, force) ||
    isHomeward(force)
  );
}

/** Boats close in while there is still light to follow him by, and the battle waits for the dark. */
function isNightComing({ chart }: World, { position }: ForceView, now: Minute): boolean {
  const place = chart.lonLatOf(position);
  return [now, now + HOUR].some((at) => lightAt(place, at) === 'dark');
}

/** Battleships never shadow. In a war, nor does any force that could not get away if he turned on it. */
function mayShadow(world: OpenWorld, force: ForceView, seen: readonly ShipCount[]): boolean {
  if (force.ships.some(isCapital)) return false;
  return world.scenario.scope === 'sortie' || force.bestSpeedKn > slowestKn(world, seen);
}

export function stanceInFleet(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  instructions: Instructions,
  now?: Minute,
): Stance {
  const { ignoreOdds } = world.house.admiralty;
  const temper = world.house.strategy.tempers[instructions.temper];
  const open = openWorldOf(world, force.side);
  const task = instructions.duties[force.id]?.task;
  const odds = oddsAgainst(world, force.strength, seen);
  if (isShy(world, force, instructions)) return odds >= ignoreOdds ? 'hold on' : 'run';
  if (force.pool !== null) return 'shadow';
  if (task === 'night attack' && seen.some(isArmoured)) {
    return now !== undefined && isNightComing(world, force, now) ? 'fight' : 'shadow';
  }
  if (odds < leastOddsOf({ world: open, temper })) {
    return task !== 'raid trade' && mayShadow(open, force, seen) ? 'shadow' : 'run';
  }
  // In a war, a squadron has better things to do than to run down an armed trawler.
  const isPicket = (ships: ShipCount): boolean =>
    isTorpedoCraft(ships) || (world.scenario.scope === 'war' && ships.type === 'armed auxiliary');
  if (seen.every(isPicket) && armOf(force) !== 'flotilla') return 'hold on';
  // A much weaker enemy will run, so he is let go if he has the legs. A trap is sprung regardless.
  const isUncatchable = odds >= ignoreOdds && slowestKn(open, seen) > force.bestSpeedKn;
  return isUncatchable && task !== 'cover' ? 'hold on' : 'fight';
}

/** Boats have little coal for a long chase. */
export function patienceInFleet(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  { duties }: Instructions,
): number {
  const { scenario, house } = world;
  const { outpaced, inWar } = house.strategy.patienceHours;
  const task = duties[force.id]?.task;
  if (task === 'shadow' || task === 'night attack') return DOGGED_HOURS;
  const isLow = force.ships.some(
    (ship) => isTorpedoCraft(ship) && ship.coalPct < house.strategy.sally.coalPct,
  );
  if (isLow && force.pool === null) return 0;
  if (force.ships.some(isCapital) && !seen.some(isCapital)) return outpaced;
  return scenario.scope === 'war' ? inWar : Infinity;
}
