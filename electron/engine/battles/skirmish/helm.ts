/** SKM-2, SKM-3, SKM-6: where one ship's orders take her, with no other ship in her way. */
import { between, clamp, compassDeg, round, roundPoint, turnDeg, type Point } from '../../plane.ts';
import { nearestPointDeg, POINT_DEG, pointOfSail } from '../sailing/wind.ts';
import { handsOn, isBoarded, isGrappled, isInPlay, quartersLost } from './battle.ts';
import type { LaterCourse, Orders, Piece, Pose, Ship } from './battle.ts';
import { headingOf, poseAt } from './deck.ts';
import type { Manner, Prospect, Track } from './parts.ts';
import type { Scene } from './play.ts';
import { rowersOf } from './posts.ts';
import { seaRoomCm } from './shore.ts';
import { STEPS } from './terms.ts';

const QUARTERS = 4;
const HAIR_CM = 1e-6;
/** Under oars she comes round in the first steps of her move. */
const PIVOT_STEPS = 4;

export interface Passage extends Track, Pick<Prospect, 'changes' | 'runCm' | 'stoppedBy'> {
  /** Her `swung` afterwards. */
  swung: number;
  /** How far into the move she begins each of her later courses. */
  begunAtCm?: number[];
}

/** SKM-1, SKM-6. */
export function basicMoveCm({ tables }: Pick<Scene, 'tables'>, ship: Ship): number {
  return tables.sizes[ship.size].moveCm * (1 - quartersLost(ship) / QUARTERS);
}

/** SKM-2: the most that she can sail in a turn on this heading. */
export function limitCm(scene: Scene, ship: Ship, courseDeg: number): number {
  const { wind } = scene.battle;
  const point = pointOfSail(courseDeg, wind.fromDeg);
  if (wind.calm || point === 'head to wind') return 0;
  return basicMoveCm(scene, ship) * scene.tables.sailing[point];
}

/** SKM-3: the distance that earns her one change of course. */
export function changeCmOf({ tables: { helm } }: Scene, { combatant }: Ship): number {
  return helm.changeCm * (combatant.condition.rudderLost ? helm.rudderless : 1);
}

/** SKM-10: in step with the oars that are manned. */
export function rowingCm(scene: Scene, ship: Ship, orders: Orders = ship.orders): number {
  const rowers = rowersOf(scene, ship, orders);
  return rowers === 0 ? 0 : round((scene.tables.oars.paceCm[ship.size] * rowers) / ship.oars);
}

/** She can neither move nor turn, whatever her orders. */
export function isHeld({ battle }: Scene, ship: Ship): boolean {
  if (!isInPlay(ship) || ship.aground || isGrappled(battle, ship)) return true;
  return isBoarded(battle, ship) || handsOn(battle, ship).length === 0;
}

export function stillTrack({ place, position, courseDeg }: Piece): Track {
  return { ship: place, manner: 'lying', poses: [{ position, courseDeg }], movedCm: 0 };
}

function lying(ship: Ship, manner: Manner = 'lying'): Passage {
  const { place, position, courseDeg, runCm } = ship;
  const poses = [{ position, courseDeg }];
  return { ship: place, manner, poses, movedCm: 0, changes: [], runCm, stoppedBy: null, swung: 0 };
}

/** A copy, with some things changed. A spread would slow all that reads a passage afterwards. */
export function altered(passage: Passage, change: Partial<Passage>): Passage {
  return Object.assign({}, passage, change);
}

export function along({ position, courseDeg }: Pose, lengthCm: number): Point {
  const { x, y } = headingOf(courseDeg);
  return { x: position.x + x * lengthCm, y: position.y + y * lengthCm };
}

function eachStep(first: Pose, poseOf: (step: number) => Pose): Pose[] {
  const poses = [{ position: first.position, courseDeg: first.courseDeg }];
  for (let step = 1; step <= STEPS; step++) poses.push(poseOf(step));
  return poses;
}

/** A straight pull, on a course to which she comes round first. */
export function pulledPoses(from: Pose, courseDeg: number, movedCm: number): Pose[] {
  const byDeg = turnDeg(from.courseDeg, courseDeg);
  const end = along({ position: from.position, courseDeg }, movedCm);
  return eachStep(from, (step) => ({
    position: roundPoint(between(from.position, end, step / STEPS)),
    courseDeg: compassDeg(round(from.courseDeg + byDeg * Math.min(1, step / PIVOT_STEPS))),
  }));
}

/** Which way she turns for a point: 1 is to starboard. Right about, she keeps out of the wind's eye. */
function handFor({ battle }: Scene, fromDeg: number, toDeg: number, wear: boolean): number {
  const byDeg = turnDeg(fromDeg, toDeg);
  const hand = Math.sign(byDeg);
  const toWindDeg = hand * turnDeg(fromDeg, battle.wind.fromDeg);
  const tacks = !battle.wind.calm && toWindDeg > 0 && toWindDeg < Math.abs(byDeg);
  return tacks && (wear || Math.abs(byDeg) === 180) ? -hand : hand;
}

/** SKM-3: a ship that has not stirred, and is not on her course, turns on her anchor. */
export function orSwinging(scene: Scene, ship: Ship, orders: Orders, passage: Passage): Passage {
  if (passage.movedCm > 0 || passage.changes.length > 0 || passage.manner === 'rowing') {
    return passage;
  }
  const fromDeg = nearestPointDeg(ship.courseDeg);
  const hand = handFor(scene, fromDeg, nearestPointDeg(orders.courseDeg), false);
  const still = altered(lying(ship), { stoppedBy: passage.stoppedBy });
  if (hand === 0) return still;
  const turns = Math.max(0, ship.swung * hand) + 1;
  if (turns < scene.tables.helm.swingTurns) {
    return altered(still, { manner: 'swinging', swung: turns * hand });
  }
  const poses = eachStep(ship, (step) => ({
    position: ship.position,
    courseDeg: step < STEPS ? ship.courseDeg : compassDeg(fromDeg + hand * POINT_DEG),
  }));
  return altered(still, { manner: 'swinging', poses });
}

function sailedPoses(ship: Ship, changes: Passage['changes'], movedCm: number): Pose[] {
  const first = { atCm: 0, position: ship.position, courseDeg: nearestPointDeg(ship.courseDeg) };
  let made = 0;
  return eachStep(ship, (step) => {
    const atCm = (movedCm * step) / STEPS;
    if (movedCm === 0) made = Math.ceil((changes.length * step) / STEPS);
    else while ((changes[made]?.atCm ?? Infinity) <= atCm + HAIR_CM) made++;
    const leg = changes[made - 1] ?? first;
    return { position: roundPoint(along(leg, atCm - leg.atCm)), courseDeg: leg.courseDeg };
  });
}

/** SKM-2, SKM-3: her changes of course and the distance sailed, from any place and with so much in hand. */
export function sailedBy(
  scene: Scene,
  ship: Ship,
  from: Pose & Pick<Ship, 'runCm'>,
  orders: Pick<Orders, 'courseDeg' | 'wear' | 'holdOnCm' | 'mostCm' | 'later'>,
): Pick<Passage, 'changes' | 'movedCm'> & { isBroughtUp: boolean; begunAtCm: number[] } {
  let wanted: LaterCourse = orders;
  let taken = 0;
  const begunAtCm: number[] = [];
  const changeCm = changeCmOf(scene, ship);
  const changes: Passage['changes'] = [];
  let leg = { atCm: 0, position: from.position, courseDeg: nearestPointDeg(from.courseDeg) };
  let endCm: number;
  let isBroughtUp = false;
  for (;;) {
    const wantedDeg = nearestPointDeg(wanted.courseDeg);
    const next = leg.courseDeg === wantedDeg ? orders.later?.[taken] : undefined;
    if (next) {
      wanted = next;
      taken++;
      continue;
    }
    const mostCm = limitCm(scene, ship, leg.courseDeg);
    // SKM-3: the new heading's limit counts what she has sailed already.
    if (changes.length > 0 && mostCm <= leg.atCm) {
      endCm = leg.atCm;
      break;
    }
    const wantCm = Math.min(mostCm, orders.mostCm ?? Infinity) - leg.atCm;
    const roomCm = seaRoomCm(scene.battle, leg, wantCm, ship.lengthCm / 2);
    endCm = leg.atCm + roomCm;
    const earnedAtCm = (changes.length + 1) * changeCm - from.runCm;
    const holdOnCm = endCm === 0 ? 0 : wanted.holdOnCm;
    const atCm = Math.max(leg.atCm, holdOnCm, earnedAtCm);
    if (leg.courseDeg === wantedDeg || atCm > endCm + HAIR_CM) {
      isBroughtUp = roomCm < wantCm;
      break;
    }
    const hand = handFor(scene, leg.courseDeg, wantedDeg, orders.wear);
    const position = roundPoint(along(leg, atCm - leg.atCm));
    leg = { atCm, position, courseDeg: compassDeg(leg.courseDeg + hand * POINT_DEG) };
    changes.push(leg);
    while (begunAtCm.length < taken) begunAtCm.push(atCm);
  }
  return { changes, movedCm: endCm, isBroughtUp, begunAtCm };
}

function sailing(scene: Scene, ship: Ship, orders: Orders): Passage {
  if (scene.battle.wind.calm || basicMoveCm(scene, ship) === 0) return lying(ship);
  const { changes, movedCm, isBroughtUp, begunAtCm } = sailedBy(scene, ship, ship, orders);
  const stoppedBy = isBroughtUp ? 'shore' : null;
  if (movedCm === 0 && changes.length === 0) return altered(lying(ship), { stoppedBy });
  return {
    ship: ship.place,
    manner: 'sailing',
    poses: sailedPoses(ship, changes, movedCm),
    movedCm,
    changes,
    runCm: round(ship.runCm + movedCm - changes.length * changeCmOf(scene, ship), 3),
    stoppedBy,
    swung: 0,
    begunAtCm,
  };
}

/** SKM-10: she pulls ahead only if she can come round to her course in this turn. */
function rowing(scene: Scene, ship: Ship, orders: Orders): Passage {
  const pivotDeg = scene.tables.oars.pivotDeg[ship.size];
  const byDeg = turnDeg(ship.courseDeg, round(orders.courseDeg));
  const courseDeg = compassDeg(ship.courseDeg + clamp(byDeg, -pivotDeg, pivotDeg));
  const paceCm = Math.abs(byDeg) > pivotDeg ? 0 : rowingCm(scene, ship, orders);
  const wantCm = Math.min(paceCm, orders.mostCm ?? Infinity);
  const { position } = ship;
  const movedCm = seaRoomCm(scene.battle, { position, courseDeg }, wantCm, ship.lengthCm / 2);
  const passage = lying(ship, 'rowing');
  if (movedCm < wantCm) passage.stoppedBy = 'shore';
  if (movedCm > 0 || byDeg !== 0) passage.poses = pulledPoses(ship, courseDeg, movedCm);
  passage.movedCm = movedCm;
  return passage;
}

export function passageOf(scene: Scene, ship: Ship, orders: Orders = ship.orders): Passage {
  if (isHeld(scene, ship)) return lying(ship);
  if (orders.way === 'anchor') return orSwinging(scene, ship, orders, lying(ship));
  if (ship.anchored && !orders.cut) return lying(ship, 'weighing');
  if (orders.way === 'oars' && rowersOf(scene, ship, orders) > 0) {
    return rowing(scene, ship, orders);
  }
  return orSwinging(scene, ship, orders, sailing(scene, ship, orders));
}

/** Her move, ended at this step. She keeps the changes that she had made by then. */
export function cutShort(scene: Scene, ship: Ship, passage: Passage, step: number): Passage {
  if (passage.movedCm === 0 || step >= STEPS) return passage;
  const movedCm = round((passage.movedCm * step) / STEPS, 3);
  const changes = passage.changes.filter(({ atCm }) => atCm <= movedCm + HAIR_CM);
  const isSailing = passage.manner === 'sailing';
  const { position } = poseAt(passage, step);
  const courseDeg = changes.at(-1)?.courseDeg ?? nearestPointDeg(ship.courseDeg);
  const poses = passage.poses.map((pose, at) =>
    at <= step ? pose : { position, courseDeg: isSailing ? courseDeg : pose.courseDeg },
  );
  const earnedCm = isSailing ? movedCm - changes.length * changeCmOf(scene, ship) : 0;
  const runCm = Math.max(0, round(ship.runCm + earnedCm, 3));
  return altered(passage, { poses, movedCm, changes, runCm, stoppedBy: null });
}
