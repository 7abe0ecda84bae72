import { DAY, HOUR } from '../../clock.ts';
import { round, sum } from '../../plane.ts';
import { gunsIn } from '../../ships/ship-class.ts';
import type { Condition, Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Rulebook } from '../state.ts';
import { traitFactor } from './traits.ts';

const DAMAGE_DECIMALS = 3;

function less(damage: number, by: number, least = 0): number {
  return round(Math.min(damage, Math.max(least, damage - by)), DAMAGE_DECIMALS);
}

function wearStepsOf({ house }: Rulebook, { steamedHours = 0 }: Ship): number {
  const { hoursPerStep, mostSteps } = house.fleet.wear;
  return Math.min(mostSteps, Math.floor(steamedHours / hoursPerStep));
}

/** The part of her engine damage that is only wear. Nothing but a dock takes it away. */
export function wearOf(rulebook: Rulebook, ship: Ship): number {
  const lost = wearStepsOf(rulebook, ship) * rulebook.house.fleet.wear.speedLostPerStep;
  return Math.min(ship.condition.engineDamage, round(lost, DAMAGE_DECIMALS));
}

/** FOR-3: long steaming costs a ship her speed, a little at a time. */
export function wearEngines(rulebook: Rulebook, ship: Ship, speedKn: number, hours: number): void {
  const { hardFromShare, hardFactor, speedLostPerStep } = rulebook.house.fleet.wear;
  const hard = speedKn >= classOf(rulebook, ship).speedKn * hardFromShare;
  const counted = hours * (hard ? hardFactor : 1) * traitFactor(rulebook, ship, 'wear');
  const before = wearStepsOf(rulebook, ship);
  ship.steamedHours = round((ship.steamedHours ?? 0) + counted);
  const lost = (wearStepsOf(rulebook, ship) - before) * speedLostPerStep;
  if (lost === 0) return;
  const { condition } = ship;
  condition.engineDamage = round(Math.min(1, condition.engineDamage + lost), DAMAGE_DECIMALS);
}

export function isDueForRefit(rulebook: Rulebook, ship: Ship): boolean {
  return wearStepsOf(rulebook, ship) >= rulebook.house.fleet.wear.refitAtSteps;
}

/** Under sail, she has lost a mast or her rudder. */
function isMaimed({ mastsLost = 0, rudderLost = false }: Condition): boolean {
  return mastsLost > 0 || rudderLost;
}

export function isDamaged({ condition }: Ship): boolean {
  if (isMaimed(condition)) return true;
  const { hullDamage, engineDamage, bottomTorn, gunsLost } = condition;
  return hullDamage > 0 || engineDamage > 0 || bottomTorn || gunsLost.some((guns) => guns > 0);
}

/** She has something wrong with her besides wear. */
export function isHurt(rulebook: Rulebook, ship: Ship): boolean {
  const { hullDamage, engineDamage, bottomTorn, gunsLost } = ship.condition;
  if (isMaimed(ship.condition)) return true;
  if (hullDamage > 0 || bottomTorn || gunsLost.some((guns) => guns > 0)) return true;
  return engineDamage > 0 && engineDamage > wearOf(rulebook, ship);
}

/** FOR-4: she has damage that cannot be made good alongside. */
export function needsDock(rulebook: Rulebook, ship: Ship): boolean {
  if (!isHurt(rulebook, ship)) return false;
  const { docks, harbour } = rulebook.house.fleet;
  const { hullDamage, engineDamage, bottomTorn, gunsLost } = ship.condition;
  return (
    bottomTorn ||
    isMaimed(ship.condition) ||
    hullDamage >= docks.fromHullDamage ||
    round(engineDamage - wearOf(rulebook, ship), DAMAGE_DECIMALS) >= docks.fromEngineDamage ||
    classOf(rulebook, ship).batteries.some(
      ({ calibreMm }, place) => calibreMm >= harbour.lightGunsUnderMm && (gunsLost[place] ?? 0) > 0,
    )
  );
}

export function isCrippled({ house }: Rulebook, { condition }: Ship): boolean {
  return condition.hullDamage >= house.fleet.foundering.fromHullDamage;
}

/** How long a dock needs to make her sound, in whole hours. */
export function dockWorkMin(rulebook: Rulebook, ship: Ship): number {
  const { docks } = rulebook.house.fleet;
  const shipClass = classOf(rulebook, ship);
  const { hullDamage, engineDamage, gunsLost, bottomTorn } = ship.condition;
  const standardDays =
    hullDamage * docks.daysForHull +
    engineDamage * docks.daysForEngines +
    (sum(gunsLost) / Math.max(1, gunsIn(shipClass))) * docks.daysForGuns +
    (bottomTorn ? docks.daysForBottom : 0);
  const size = (shipClass.displacementT / docks.standardT) ** docks.sizePower;
  const days = Math.max(docks.leastDays, standardDays * size);
  return round((days * traitFactor(rulebook, ship, 'dockTime') * DAY) / HOUR) * HOUR;
}

/** Does this share of the dockyard's work. A torn bottom, a mast or a rudder is not sound until all of it is done. */
export function mend(ship: Ship, share: number): void {
  const { condition } = ship;
  condition.hullDamage = less(condition.hullDamage, condition.hullDamage * share);
  condition.engineDamage = less(condition.engineDamage, condition.engineDamage * share);
  condition.gunsLost = condition.gunsLost.map((guns) => guns - Math.floor(guns * share));
  condition.bottomTorn &&= share < 1;
  if (share >= 1) {
    delete condition.mastsLost;
    delete condition.rudderLost;
  }
  ship.steamedHours = round((ship.steamedHours ?? 0) * (1 - share));
  delete ship.patchable;
}

/** FOR-4: to be called when a ship has been hurt. Her people can patch a part of what is new. */
export function noteDamage(rulebook: Rulebook, ship: Ship, before: Condition): void {
  const { hullShare, engineShare } = rulebook.house.fleet.patching;
  const hull = Math.max(0, ship.condition.hullDamage - before.hullDamage);
  const engines = Math.max(0, ship.condition.engineDamage - before.engineDamage);
  if (hull === 0 && engines === 0) return;
  delete ship.keptFromDock;
  const knack = traitFactor(rulebook, ship, 'patching');
  const old = ship.patchable ?? { hull: 0, engines: 0 };
  ship.patchable = {
    hull: round(old.hull + hull * hullShare * knack, DAMAGE_DECIMALS),
    engines: round(old.engines + engines * engineShare * knack, DAMAGE_DECIMALS),
  };
}

/** An hour's patching. */
export function patch(rulebook: Rulebook, ship: Ship): void {
  const { patchable, condition } = ship;
  if (!patchable) return;
  const { sharePerHour } = rulebook.house.fleet.patching;
  const worn = wearOf(rulebook, ship);
  condition.hullDamage = less(condition.hullDamage, Math.min(sharePerHour, patchable.hull));
  const engines = Math.min(sharePerHour, patchable.engines);
  condition.engineDamage = less(condition.engineDamage, engines, worn);
  patchable.hull = less(patchable.hull, sharePerHour);
  patchable.engines = less(patchable.engines, sharePerHour);
  if (patchable.hull === 0 && patchable.engines === 0) delete ship.patchable;
}

/** An hour's work in one of her own ports, on damage too slight for a dock. */
export function mendAlongside(rulebook: Rulebook, ship: Ship, hour: number): void {
  if (!isHurt(rulebook, ship) || needsDock(rulebook, ship)) return;
  const { mendingSharePerHour, hoursPerLightGun } = rulebook.house.fleet.harbour;
  const { condition } = ship;
  const worn = wearOf(rulebook, ship);
  condition.hullDamage = less(condition.hullDamage, mendingSharePerHour);
  condition.engineDamage = less(condition.engineDamage, mendingSharePerHour, worn);
  if (hour % hoursPerLightGun !== 0) return;
  const battery = condition.gunsLost.findIndex((guns) => guns > 0);
  condition.gunsLost = condition.gunsLost.map((guns, place) => guns - (place === battery ? 1 : 0));
}
