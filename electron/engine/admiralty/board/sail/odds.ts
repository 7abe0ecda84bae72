/** WAR-2: under sail, what a force is worth depends on the wind. */
import { forecastFor, type Outlook } from '../../../campaign/forecast.ts';
import { weatherAt } from '../../../campaign/scene.ts';
import type { ShipCount, Wind } from '../../../campaign/state.ts';
import type { World } from '../../../campaign/umpire.ts';
import type { ForceView } from '../../../campaign/view.ts';
import { HOUR } from '../../../clock.ts';
import { round, sum, type Point } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { strengthOfType } from '../../../tables/house-tables.ts';
import type { Board } from '../board.ts';

type Typed = Pick<ShipCount, 'type'>;

/** At this force or less, a ship can neither bring her guns to bear nor get away from oars. */
export const LIGHT_AIRS = 1;
/** The odds against merchantmen with no escort. */
const BEST_ODDS = 99;

export function isGunboat({ type }: Typed): boolean {
  return type === 'gunboat';
}

export function isOfTheLine({ type }: Typed): boolean {
  return type === 'ship of the line';
}

export function rows({ ships }: Pick<ForceView, 'ships'>): boolean {
  return ships.some(isGunboat);
}

/** It has nothing that could stand being rowed down. */
export function isSmall({ ships }: Pick<ForceView, 'ships'>): boolean {
  return !ships.some((ship) => isOfTheLine(ship) || ship.type === 'frigate');
}

export function gunboatFactor(world: World, windForce: number): number {
  const { calm, lightAirs, lightBreeze, breeze } = cruisingOf(world).gunboats.worth;
  return [calm, lightAirs, lightBreeze][windForce] ?? breeze;
}

export function strengthIn(world: World, seen: readonly ShipCount[], windForce: number): number {
  const each = seen
    .filter((ships) => !isTrader(ships))
    .map((ships) => {
      const factor = isGunboat(ships) ? gunboatFactor(world, windForce) : 1;
      return strengthOfType(world.house, ships.type) * ships.count * factor;
    });
  return sum(each);
}

export function oddsIn(
  world: World,
  forces: readonly ForceView[],
  seen: readonly ShipCount[],
  windForce: number,
): number {
  const factor = gunboatFactor(world, windForce);
  const ours = sum(forces.map((force) => force.strength * (rows(force) ? factor : 1)));
  const theirs = strengthIn(world, seen, windForce);
  return theirs === 0 ? BEST_ODDS : Math.min(BEST_ODDS, round(ours / theirs, 2));
}

export function oddsWanted({ world, temper }: Pick<Board, 'temper'> & { world: World }): number {
  return world.house.strategy.warOdds * temper.oddsFactor;
}

/** By the forecast, which may be wrong. */
export function windExpected({ view }: { view: Outlook }, position: Point, inHours = 0): Wind {
  return weatherAt(forecastFor(view, view.now + inHours * HOUR), position).wind;
}
