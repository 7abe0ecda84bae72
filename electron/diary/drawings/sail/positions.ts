/** Ships in plan, at numbered moments, as the old histories draw a single-ship action. */
import type { Minute } from '../../../engine/clock.ts';
import { clamp, distance, round } from '../../../engine/plane.ts';
import type { Frame } from '../frame.ts';
import { INK, inkOf, path, shape, stroked } from '../ink.ts';
import { fixAt } from '../plan-tracks.ts';
import { wreckIn } from '../signs.ts';
import type { BattlePlan, PlanShip, SailPlan, Shape } from '../types.ts';

/** It is 20 long, with its bowsprit before that. */
const HULL = 'M0-10C3.4-6.5 3.6-1 3.3 4Q3.1 8 2.2 10H-2.2Q-3.1 8-3.3 4C-3.6-1-3.4-6.5 0-10z';
const SPARS = 'M0-10V-13.5M-5-4.5H5M-5.6 .5H5.6M-4 5.5H4';
const HULL_PX = 20;
const LENGTHS_PX = { least: 12, most: 26 };
const FLAME =
  'M0 6C-6 6-6.5 0-3.5-3C-3.5-1-2.5 0-1.5 0C-2.5-3-1-6 1.5-8C1.5-4 5-3 5 1.5C5 4.5 3 6 0 6z';
const MOST_MOMENTS = 5;
/** A ship's positions are at least this far apart, or they would be taken for one. */
const MOMENTS_APART_PX = 44;

export type Look = 'passing' | 'last' | 'prize';

export function lengthPxOf({ lengthYd = 0, boat }: PlanShip, frame: Frame): number {
  if (boat) return LENGTHS_PX.least;
  return clamp(lengthYd * frame.pxPerUnit, LENGTHS_PX.least, LENGTHS_PX.most);
}

/** A prize is gilt. Neither she nor a boat has yards across. */
export function hullOf(own: boolean, look: Look, lengthPx: number, isBoat = false): Shape[] {
  const ink = inkOf({ own });
  const fill = { passing: INK.paper, last: ink, prize: INK.brass }[look];
  return [
    shape('g', { transform: `scale(${round(lengthPx / HULL_PX, 2)})` }, [
      ...path(HULL, { fill, stroke: ink, 'stroke-width': look === 'passing' ? 0.8 : 1.3 }),
      ...path(look === 'prize' || isBoat ? '' : SPARS, stroked(ink, 0.7)),
    ]),
  ];
}

export function flameIn(ink: string): Shape[] {
  return path(FLAME, { fill: INK.brass, stroke: ink, 'stroke-width': 1.2 });
}

export function endOf({ fate }: PlanShip): 'afloat' | 'prize' | 'burnt' | 'sunk' {
  if (fate === null) return 'afloat';
  if (fate === 'struck' || fate === 'taken') return 'prize';
  return fate === 'burnt' || fate === 'blew up' ? 'burnt' : 'sunk';
}

export function wreckOf(ship: PlanShip): Shape[] {
  return (endOf(ship) === 'burnt' ? flameIn : wreckIn)(inkOf(ship));
}

/** The opening, the first gun, and others spread through the fight, while the ships are well apart from each. */
export function momentsOf(
  { from, to }: BattlePlan,
  { firstFire, turnMin }: SailPlan,
  ships: readonly PlanShip[],
  frame: Frame,
): Minute[] {
  const hasMoved = (one: Minute, other: Minute): boolean =>
    ships.some((ship) => {
      const [a, b] = [fixAt(ship, one), fixAt(ship, other) ?? ship.passages.at(-1)?.at(-1)];
      return !!a && !!b && distance(frame.px(a), frame.px(b)) >= MOMENTS_APART_PX;
    });
  const start = firstFire ?? from;
  const spread = Array.from(
    { length: MOST_MOMENTS - 1 },
    (_, index) => start + round(((to - start) * index) / (MOST_MOMENTS - 1) / turnMin) * turnMin,
  );
  const moments: Minute[] = [];
  for (const at of [from, ...spread]) {
    if ([...moments, to].every((other) => hasMoved(at, other))) moments.push(at);
  }
  return moments;
}
