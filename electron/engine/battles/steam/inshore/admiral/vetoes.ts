import { ahead, distance, type Point } from '../../../../plane.ts';
import { YARDS_PER_KNOT_MINUTE } from '../../../yards.ts';
import type { Veto } from '../../admiral/pilot.ts';
import type { Plan, Situation } from '../../admiral/situation.ts';
import { enemyOf, sideAt, type Warship } from '../../battle.ts';
import { penetrationAt } from '../../hits.ts';
import { trackAhead } from '../../movement.ts';
import { LINE_AHEAD_DEG } from '../../orders.ts';
import { bearsOn } from '../battery-fire.ts';
import { fortsOf, type Fort, type Inshore } from '../inshore.ts';
import { isInField } from '../minefields.ts';
import { NEARSHORE } from '../tables.ts';
import { dangersTo, hazardOn, minesOn, runsAshore, type Dangers } from './dangers.ts';

const { admiral } = NEARSHORE;

/** It is near enough to hit her, and its shells would get in. */
function isRespected(fort: Fort, at: Point, ship: Warship, { tables }: Situation): boolean {
  const rangeYd = distance(fort.position, at);
  return (
    rangeYd <= admiral.respectsGunsYd &&
    bearsOn(fort, at) &&
    penetrationAt(fort.gun, rangeYd, tables) >= ship.armour.upperworks
  );
}

/** The gravest first. A way that has been laid off is checked for the coming turn alone. */
export function inshoreVetoes(
  plan: Plan,
  guide: Warship,
  inshore: Inshore,
  situation: Situation,
): Veto[] {
  const { battle, side, tables } = situation;
  if (guide.aground || plan.steering.speedKn === 0) return [];
  const dangers = dangersTo(guide, inshore, situation, !plan.laidOff);
  const tracks = new Map<number, Point[]>();
  const trackOn = (courseDeg: number): Point[] => {
    const track =
      tracks.get(courseDeg) ??
      trackAhead(guide, { courseDeg, speedKn: plan.steering.speedKn }, tables);
    tracks.set(courseDeg, track);
    return track;
  };
  const runOn = (courseDeg: number, yards: number): Point[] => {
    const track = trackOn(courseDeg);
    return [...track, ahead(track.at(-1) ?? guide.position, courseDeg, yards)];
  };
  const spareYd = plan.laidOff ? 0 : NEARSHORE.coast.lookoutYd;
  const berthYd = plan.laidOff ? NEARSHORE.coast.berthYd : admiral.landBerthYd;
  const clearing = (danger?: { name: string }): string | null =>
    danger ? `Keeping clear of ${danger.name}` : null;
  const shore = (track: Point[]): string | null =>
    runsAshore(track, dangers, berthYd) ? 'Keeping off the shore' : null;
  const near: Veto[] = [(_, courseDeg) => shore(runOn(courseDeg, spareYd))];
  if (dangers.hazards.length > 0)
    near.push((_, courseDeg) => clearing(hazardOn(runOn(courseDeg, spareYd), dangers)));
  if (dangers.mines.length > 0)
    near.push((_, courseDeg) => clearing(minesOn(runOn(courseDeg, spareYd), dangers)));
  if (plan.laidOff) return near;
  const forts = plan.steering.attack ? [] : fortsOf(battle, enemyOf(side));
  const batteries: Veto = (_, courseDeg) => {
    const next = trackOn(courseDeg).at(-1) ?? guide.position;
    const fort = forts.find(
      (each) =>
        isRespected(each, next, guide, situation) &&
        distance(each.position, next) < distance(each.position, guide.position),
    );
    return fort ? `Keeping out from under ${fort.name}` : null;
  };
  const seaRoom: Veto = (_, courseDeg, speedKn) => {
    const turnYd = speedKn * YARDS_PER_KNOT_MINUTE * tables.turnMin;
    // The turn's own legs have passed the first veto.
    return shore(runOn(courseDeg, turnYd * admiral.lookaheadTurns).slice(-2));
  };
  return [...near, batteries, seaRoom];
}

function isInPilotageWater(
  { position }: Warship,
  { coast, hazards }: Dangers,
  spareYd: number,
): boolean {
  return (
    !coast.keepsOff(position, position, admiral.cornerOffYd) ||
    hazards.some((hazard) => distance(position, hazard.position) <= hazard.reachYd + spareYd)
  );
}

/** NSH-9: he knows that he is among mines if the field is known, or one has been found nearby. */
function isAmongMines({ position, side }: Warship, { minefields, mines }: Inshore): boolean {
  return (
    minefields.some((field) => field.known && field.side !== side && isInField(position, field)) ||
    mines.some(
      (mine) => mine.side !== side && distance(position, mine.position) <= admiral.minesSuspectedYd,
    )
  );
}

/** Near a danger his ships keep in the guide's wake, and among mines he slows unless he is running. */
export function withCare(
  plan: Plan,
  ships: Warship[],
  inshore: Inshore,
  situation: Situation,
): Plan {
  const [guide] = ships;
  if (!guide) return plan;
  const { battle, side } = situation;
  const steering = { ...plan.steering };
  const dangers = dangersTo(guide, inshore, situation, true);
  if (ships.some((ship) => isInPilotageWater(ship, dangers, admiral.closesUpWithinYd))) {
    steering.lineDeg = LINE_AHEAD_DEG;
  }
  if (!plan.laidOff && isInPilotageWater(guide, dangers, 0)) {
    steering.speedKn = Math.min(steering.speedKn, admiral.pilotageKn);
  }
  if (!steering.attack && !sideAt(battle, side).breakOff && isAmongMines(guide, inshore)) {
    steering.speedKn = Math.min(steering.speedKn, situation.tables.nearshore.mines.fastOverKn);
  }
  return { ...plan, steering };
}
