import { round } from '../../plane.ts';
import { GUN_KINDS, type SailingGuns } from '../sail.ts';
import type { SailingClass } from '../ship-class.ts';
import type { WholeSailing } from './particulars.ts';

/** A ship of war, stored for sea, displaced about this much for each ton of her burthen. */
export const DISPLACEMENT_TO_A_TON = 1.4;
/** The bore for an iron shot of one pound. It grows as the cube root of the weight. */
export const ONE_POUND_BORE_MM = 51.3;

export function boreMmOf(pounds: number): number {
  return round(ONE_POUND_BORE_MM * Math.cbrt(pounds));
}

function inOrder(one: SailingGuns, other: SailingGuns): number {
  return GUN_KINDS.indexOf(one.kind) - GUN_KINDS.indexOf(other.kind) || other.pounds - one.pounds;
}

/** Adds the figures that every class has, whatever drives her. */
export function fittedOut({ sail, overruled, ...whole }: WholeSailing): SailingClass {
  const guns = sail.guns.toSorted(inOrder);
  return {
    ...whole,
    displacementT: round(sail.burthenT * DISPLACEMENT_TO_A_TON),
    coalT: 0,
    rangeNm: 0,
    rangeAtKn: 0,
    batteries: guns.map(({ count, pounds }) => ({
      count,
      calibreMm: boreMmOf(pounds),
    })),
    torpedoTubes: null,
    armour: 'none',
    beltMm: 0,
    deckMm: 0,
    sail: { ...sail, guns },
    ...(overruled && { overruled }),
  };
}
