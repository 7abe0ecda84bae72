import type { Cup } from '../../../dice/cup.ts';
import { NEARSHORE, type Nearshore } from './tables.ts';

/** NSH-8: after three failures she waits for the tide, or a tow. */
export function triesLeft(failures: number): number {
  return Math.max(0, NEARSHORE.refloating.tries.length - failures);
}

/** NSH-8. */
export function getsOff(
  failures: number,
  refloatOnD6: boolean,
  cup: Cup,
  { refloating }: Nearshore = NEARSHORE,
): boolean {
  const check = refloating.tries[failures];
  if (!check) return false;
  return cup.passes(refloatOnD6 ? { ...check, sides: refloating.optionalSides } : check);
}

/** NSH-8. */
export function isTowedOff(
  size: number,
  tugSize: number,
  cup: Cup,
  { refloating }: Nearshore = NEARSHORE,
): boolean {
  return cup.passes(refloating.towOff, {
    modifiers: tugSize >= size ? [refloating.largerTug] : [],
  });
}

/** NSH-8: rolled in each turn that she lies aground in a storm. */
export function breaksUp(
  bottomTorn: boolean,
  cup: Cup,
  { refloating }: Nearshore = NEARSHORE,
): boolean {
  return cup.passes(refloating.stormLoss, { modifiers: bottomTorn ? [refloating.tornBottom] : [] });
}
