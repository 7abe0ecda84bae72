import { round } from '../../plane.ts';
import { nearestPointDeg } from '../sailing/wind.ts';
import { holderOf, isInPlay, pieceAt, piecesOf } from './battle.ts';
import type { Battle, BoatOrders, GunOrders, Orders, Ship } from './battle.ts';
import { endOf } from './deck.ts';
import type { Passage } from './helm.ts';

/** A charge takes turns to replace, so it is not thrown away on less than this. */
const LEAST_PCT = 20;

export function usualGunOrders(): GunOrders {
  return { target: null, aim: 'hull', shot: 'round', when: 'best', leastPct: LEAST_PCT };
}

export function usualOrders({ courseDeg, anchored }: Pick<Ship, 'courseDeg' | 'anchored'>): Orders {
  return {
    byCaptain: true,
    way: anchored ? 'anchor' : 'sail',
    courseDeg,
    wear: true,
    holdOnCm: 0,
    mostCm: null,
    cut: false,
    board: null,
    hands: { oars: null, 'small arms': null, boarding: null },
    strike: false,
  };
}

export function usualBoatOrders(): BoatOrders {
  return { byCaptain: true, launch: 0, errand: 'board', courseDeg: 0, target: null, rowers: null };
}

/** What is left of her helm orders after a move. A later course comes forward once the one before is done with. */
export function runDown({ orders }: Ship, passage: Passage): void {
  const { movedCm, begunAtCm = [] } = passage;
  const isOnCourse = (): boolean =>
    nearestPointDeg(endOf(passage).courseDeg) === nearestPointDeg(orders.courseDeg);
  let begun = begunAtCm.filter((atCm) => atCm <= movedCm).length;
  while (orders.later?.length && (begun-- > 0 || isOnCourse())) {
    Object.assign(orders, orders.later.shift());
  }
  for (const course of [orders, ...(orders.later ?? [])]) {
    course.holdOnCm = Math.max(0, round(course.holdOnCm - movedCm));
  }
}

/** An order lapses with its target, and one to fire at a certain step with the move that it was for. */
export function dropLapsedOrders(battle: Battle): void {
  for (const piece of piecesOf(battle)) {
    for (const { orders } of piece.guns) {
      if (typeof orders.when === 'number') orders.when = 'best';
      if (orders.target === null) continue;
      const target = pieceAt(battle, orders.target);
      if (!isInPlay(target) || holderOf(target) === holderOf(piece)) orders.target = null;
    }
  }
}
