/** SKM-10: all ships move together, and none passes through another. */
import { distance } from '../../plane.ts';
import type { Modifier } from '../../dice/roll.ts';
import { modifiersOf } from '../sailing/checks.ts';
import { gapCm } from '../sailing/hulls.ts';
import { nearestPointDeg } from '../sailing/wind.ts';
import { holderOf, isGrappled, isOnTable, shipAt } from './battle.ts';
import type { Battle, Piece, Ship } from './battle.ts';
import { poseAt } from './deck.ts';
import { altered, cutShort, isHeld, limitCm, orSwinging, pulledPoses, stillTrack } from './helm.ts';
import type { Passage } from './helm.ts';
import type { Track } from './parts.ts';
import type { Scene } from './play.ts';
import { seaRoomCm, shoalAt } from './shore.ts';
import { STEPS } from './terms.ts';

const HAIR_CM = 0.01;

/** By place. Whatever is not on the table has none. */
export type Tracks = (Track | undefined)[];

function isUnderSail({ turn, wind }: Battle, { movedCm, rowed }: Ship): boolean {
  return turn === 0 ? !wind.calm : movedCm > 0 && !rowed;
}

/** How far anyone can see that she will go, if she holds her course and pace. It reads none of her orders. */
export function reckonedCm(scene: Scene, piece: Piece): number {
  const { battle } = scene;
  if (piece.kind !== 'ship' || piece.anchored || isHeld(scene, piece)) return 0;
  const wantCm = isUnderSail(battle, piece)
    ? limitCm(scene, piece, nearestPointDeg(piece.courseDeg))
    : piece.movedCm;
  return seaRoomCm(battle, piece, wantCm, piece.lengthCm / 2);
}

export function reckonedTrack(scene: Scene, piece: Piece): Track {
  const movedCm = reckonedCm(scene, piece);
  if (piece.kind !== 'ship' || movedCm === 0) return stillTrack(piece);
  const manner = isUnderSail(scene.battle, piece) ? 'sailing' : 'rowing';
  return {
    ship: piece.place,
    manner,
    poses: pulledPoses(piece, piece.courseDeg, movedCm),
    movedCm,
  };
}

/** Whether two could come within so much water of each other in this move. */
export function mayMeet(one: Piece, its: Track, other: Piece, theirs: Track, cm: number): boolean {
  const spanCm = (one.lengthCm + other.lengthCm) / 2 + its.movedCm + theirs.movedCm;
  return distance(one.position, other.position) <= spanCm + cm;
}

/** It is her own way that carries her into the other, at this step. */
function runsAboard(ship: Ship, its: Track, other: Ship, theirs: Track, step: number): boolean {
  const now = poseAt(its, step);
  const there = poseAt(theirs, step);
  if (distance(now.position, there.position) > (ship.lengthCm + other.lengthCm) / 2) return false;
  const { position } = poseAt(its, step - 1);
  if (position === now.position) return false;
  const gap = gapCm(ship, now, other, there);
  if (gap >= 0) return false;
  return gap < gapCm(ship, { position, courseDeg: now.courseDeg }, other, there) - HAIR_CM;
}

/**
 * Stops each of `passages` short of any ship that it would run into, in place. The ships of `others`
 * keep to their tracks.
 */
export function keepApart(scene: Scene, passages: Map<Ship, Passage>, others: Tracks = []): void {
  const { ships } = scene.battle;
  const trackOf = (ship: Ship): Track | undefined => passages.get(ship) ?? others[ship.place];
  const pairs: { ship: Ship; other: Ship }[] = [];
  for (const [ship, its] of passages) {
    for (const other of ships) {
      const theirs = other === ship || its.movedCm === 0 ? undefined : trackOf(other);
      if (theirs && mayMeet(ship, its, other, theirs, 0)) pairs.push({ ship, other });
    }
  }
  for (let step = 1; step <= STEPS && pairs.length > 0; step++) {
    const met = pairs.filter(({ ship, other }) => {
      const [its, theirs] = [trackOf(ship), trackOf(other)];
      return its && theirs && runsAboard(ship, its, other, theirs, step);
    });
    for (const { ship, other } of met) {
      const passage = passages.get(ship);
      if (!passage || typeof passage.stoppedBy === 'number') continue;
      const stopped = altered(cutShort(scene, ship, passage, step - 1), { stoppedBy: other.place });
      passages.set(ship, orSwinging(scene, ship, ship.orders, stopped));
    }
  }
}

/** An enemy ship that is in play, or one that has struck and waits for a prize crew. */
export function canBoard(side: number, ship: Ship): boolean {
  return isOnTable(ship) && ship.sinksIn === null && holderOf(ship) !== side;
}

/** Where a die may end a ship's move. */
export interface Risk {
  step: number;
  modifiers: Modifier[];
}

/** The first step at which she is near enough to throw her grapnels. */
export function grappleOn(
  { battle, tables }: Scene,
  ship: Ship,
  tracks: (ship: Ship) => Track | undefined,
): (Risk & { other: Ship }) | null {
  const { board } = ship.orders;
  if (board === null || ship.lost !== null || isGrappled(battle, ship)) return null;
  const other = shipAt(battle, board);
  const [its, theirs] = [tracks(ship), tracks(other)];
  const { reachCm, lyingStill } = tables.boarding;
  if (!its || !theirs || !canBoard(ship.side, other)) return null;
  if (!mayMeet(ship, its, other, theirs, reachCm)) return null;
  for (let step = 0; step <= STEPS; step++) {
    if (gapCm(ship, poseAt(its, step), other, poseAt(theirs, step)) > reachCm) continue;
    const modifiers = modifiersOf([theirs.movedCm === 0 && ['She lies still', lyingStill]]);
    return { step, other, modifiers };
  }
  return null;
}

/** The first step at which she stands on over a shoal. One that she is leaving is no risk. */
export function shoalOn(scene: Scene, ship: Ship, track: Track): (Risk & { name: string }) | null {
  if (scene.battle.hazards.length === 0 || track.movedCm === 0) return null;
  for (let step = 1; step <= STEPS; step++) {
    const { position } = poseAt(track, step);
    const shoal = shoalAt(scene, position);
    const before = poseAt(track, step - 1).position;
    if (!shoal || distance(position, shoal.position) >= distance(before, shoal.position)) continue;
    const modifiers = modifiersOf([[`A ${ship.size} ship`, scene.tables.shoals.size[ship.size]]]);
    return { step, name: shoal.name, modifiers };
  }
  return null;
}
