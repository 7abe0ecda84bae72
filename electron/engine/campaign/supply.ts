/** FOR-3, STO-1: what follows from a ship's supply, whether it is coal or stores. */
import { round } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { passageSpeedKn } from './force.ts';
import { supplyOf, type Consumer, type Hold, type Victualled } from './seams/supply.ts';
import type { Rulebook } from './state.ts';

/** Stands for no limit, since a view is JSON and cannot hold an infinity. */
const ENDLESS_NM = 1_000_000;
/** A torpedo boat burns only a few kilograms in a minute. */
const DECIMALS = 4;

export function capacityOf(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): number {
  return supplyOf(rulebook).capacity(rulebook, ship);
}

export function supplyLeft(rulebook: Rulebook, ship: Hold): number {
  return supplyOf(rulebook).left(rulebook, ship);
}

export function setSupply(rulebook: Rulebook, ship: Hold, amount: number): void {
  supplyOf(rulebook).stow(rulebook, ship, amount);
}

/** A copy of her, with this much aboard. */
export function withSupply<Held extends Hold>(
  rulebook: Rulebook,
  ship: Held,
  amount: number,
): Held {
  const copy = { ...ship };
  setSupply(rulebook, copy, amount);
  return copy;
}

/** She has run out, and cannot move without it. */
export function isPowerless(rulebook: Rulebook, ship: Hold): boolean {
  return supplyOf(rulebook).isPowerless(rulebook, ship);
}

/** STO-1: one of them has run out of stores, and her people are on short allowance. */
export function mustMakePort(rulebook: Rulebook, ships: readonly Hold[]): boolean {
  return supplyOf(rulebook).mustMakePort(rulebook, ships);
}

export function usedAnHour(rulebook: Victualled, ship: Consumer, speedKn: number): number {
  if (ship.burnsNoCoal === true || rulebook.state?.options.noCoal === true) return 0;
  return supplyOf(rulebook).usedAnHour(rulebook, ship, speedKn);
}

export function useSupply(rulebook: Victualled, ship: Ship, speedKn: number, hours: number): void {
  const left = supplyLeft(rulebook, ship) - usedAnHour(rulebook, ship, speedKn) * hours;
  setSupply(rulebook, ship, round(Math.max(0, left), DECIMALS));
}

export function takeInSupply(rulebook: Rulebook, ship: Ship, amount: number): void {
  const held = Math.min(capacityOf(rulebook, ship), supplyLeft(rulebook, ship) + amount);
  setSupply(rulebook, ship, round(held, DECIMALS));
}

export function setSupplyPct(rulebook: Rulebook, ship: Hold, pct: number, decimals: number): void {
  setSupply(rulebook, ship, round((capacityOf(rulebook, ship) * pct) / 100, decimals));
}

export function fillUp(rulebook: Rulebook, ship: Hold): void {
  setSupply(rulebook, ship, capacityOf(rulebook, ship));
}

export function shareLeft(rulebook: Rulebook, ship: Hold): number {
  return supplyLeft(rulebook, ship) / capacityOf(rulebook, ship);
}

/** The share that is left in the emptiest ship. */
export function supplyPctOf(rulebook: Rulebook, ships: readonly Ship[]): number {
  let least = Infinity;
  for (const ship of ships) least = Math.min(least, shareLeft(rulebook, ship));
  return round(100 * least);
}

export function isFullySupplied(rulebook: Rulebook, ships: readonly Ship[]): boolean {
  return ships.every((ship) => supplyOf(rulebook).isFull(rulebook, ship));
}

/** How far every ship can still go at an economical speed, keeping a reserve in hand. */
export function enduranceNm(rulebook: Victualled, ships: readonly Ship[]): number {
  const { economicalKn, reserve } = rulebook.house.coal;
  return rangeAtNm(rulebook, ships, economicalKn) / reserve;
}

/** How far every ship can go when ordered to this speed, until the first has nothing left. */
export function rangeAtNm(rulebook: Victualled, ships: readonly Ship[], speedKn: number): number {
  const madeKn = passageSpeedKn(rulebook, ships, speedKn);
  let leastNm = ENDLESS_NM;
  for (const ship of ships) {
    const used = usedAnHour(rulebook, ship, speedKn);
    if (used > 0) leastNm = Math.min(leastNm, (supplyLeft(rulebook, ship) / used) * madeKn);
  }
  return leastNm;
}
