import { round } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { traitFactor } from './fleet/traits.ts';
import { classOf } from './force.ts';
import type { Campaign, Rulebook } from './state.ts';

/** The rules read the option from the campaign. A plan made from a view finds it on each ship. */
type Stokehold = Rulebook & { state?: Pick<Campaign, 'options'> };
type Burner = Pick<Ship, 'classId' | 'captain'> & { burnsNoCoal?: boolean };

/** Stands for no limit, since a view is JSON and cannot hold an infinity. */
const ENDLESS_NM = 1_000_000;

/** FOR-3: a standing load plus the cube of speed, fitted to the class's published range. */
export function burnTph(rulebook: Stokehold, ship: Burner, speedKn: number): number {
  if (ship.burnsNoCoal === true || rulebook.state?.options.noCoal === true) return 0;
  const { coalT, rangeNm, rangeAtKn } = classOf(rulebook, ship);
  const { standingShare } = rulebook.house.coal;
  const cruisingTph = ((coalT * rangeAtKn) / rangeNm) * traitFactor(rulebook, ship, 'coalBurn');
  return cruisingTph * (standingShare + (1 - standingShare) * (speedKn / rangeAtKn) ** 3);
}

/** A torpedo boat burns only a few kilograms in a minute. */
const COAL_DECIMALS = 4;

export function burnCoal(rulebook: Stokehold, ship: Ship, speedKn: number, hours: number): void {
  const leftT = ship.coalT - burnTph(rulebook, ship, speedKn) * hours;
  ship.coalT = round(Math.max(0, leftT), COAL_DECIMALS);
}

export function takeInCoal(rulebook: Rulebook, ship: Ship, tons: number): void {
  ship.coalT = round(Math.min(classOf(rulebook, ship).coalT, ship.coalT + tons), COAL_DECIMALS);
}

/** The share of her coal left in the emptiest ship. */
export function coalPctOf(rulebook: Rulebook, ships: readonly Ship[]): number {
  let least = Infinity;
  for (const ship of ships) least = Math.min(least, ship.coalT / classOf(rulebook, ship).coalT);
  return round(100 * least);
}

export function isFullOfCoal(rulebook: Rulebook, ships: readonly Ship[]): boolean {
  return ships.every((ship) => ship.coalT >= classOf(rulebook, ship).coalT);
}

/** How far every ship can still steam at an economical speed, keeping a reserve in hand. */
export function enduranceNm(rulebook: Stokehold, ships: readonly Ship[]): number {
  const { economicalKn, reserve } = rulebook.house.coal;
  return rangeAtNm(rulebook, ships, economicalKn) / reserve;
}

/** How far every ship can steam at this speed, to the last shovelful. */
export function rangeAtNm(rulebook: Stokehold, ships: readonly Ship[], speedKn: number): number {
  let leastNm = ENDLESS_NM;
  for (const ship of ships) {
    const tph = burnTph(rulebook, ship, speedKn);
    if (tph > 0) leastNm = Math.min(leastNm, (ship.coalT / tph) * speedKn);
  }
  return leastNm;
}
