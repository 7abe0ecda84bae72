/** Land, sands and shoals. */
import { ahead, distance, type Point } from '../../plane.ts';
import type { Hazard } from '../ground.ts';
import { cornersOf, isClear, type Shore } from '../sailing/pilotage.ts';
import { isInside, landfallOn } from '../shoreline.ts';
import type { Battle } from './battle.ts';
import { headingOf } from './deck.ts';
import type { Scene } from './play.ts';

/** The shoreline's index is made for a table on which a move is a few units long. */
export const CM_A_UNIT = 20;
const SOUNDINGS = { meshCm: 2, detourCm: 40 };
const SHRUNK = new WeakMap<Point[][], Point[][]>();

function small({ x, y }: Point): Point {
  return { x: x / CM_A_UNIT, y: y / CM_A_UNIT };
}

function shrunk(rings: Point[][]): Point[][] {
  const made = SHRUNK.get(rings) ?? rings.map((ring) => ring.map(small));
  SHRUNK.set(rings, made);
  return made;
}

function landfall(rings: Point[][], from: Point, to: Point): number | null {
  return rings.length === 0 ? null : landfallOn(shrunk(rings), small(from), small(to));
}

export function isAshore({ land, banks }: Battle, point: Point): boolean {
  return [land, banks].some((rings) => rings.length > 0 && isInside(shrunk(rings), small(point)));
}

export function isMaskedByLand({ land }: Battle, from: Point, to: Point): boolean {
  return landfall(land, from, to) !== null;
}

/** How much of `wantCm` a hull can go before her stem, `bowCm` ahead of her, comes to the shore. */
export function seaRoomCm(
  { land, banks }: Battle,
  { position, courseDeg }: { position: Point; courseDeg: number },
  wantCm: number,
  bowCm: number,
): number {
  if (land.length + banks.length === 0) return wantCm;
  const lookCm = wantCm + bowCm;
  const way = headingOf(courseDeg);
  const to = { x: position.x + way.x * lookCm, y: position.y + way.y * lookCm };
  const share = Math.min(landfall(land, position, to) ?? 1, landfall(banks, position, to) ?? 1);
  return share === 1 ? wantCm : Math.max(0, Math.floor(lookCm * share - bowCm));
}

/** The first turning point on the way round any land. With none, the way is straight, or there is no way. */
export function cornerOf(battle: Battle, from: Point, to: Point, offCm: number): Point | undefined {
  if (battle.land.length + battle.banks.length === 0) return undefined;
  const shore: Shore = { land: shrunk(battle.land), banks: shrunk(battle.banks) };
  const here = small(from);
  const corners = cornersOf(shore, { ...SOUNDINGS, seaRoomCm: offCm / CM_A_UNIT }, here, small(to));
  const corner = corners.findLast((each) => isClear(shore, here, each)) ?? corners[0];
  return corner && { x: corner.x * CM_A_UNIT, y: corner.y * CM_A_UNIT };
}

export const BEARINGS_DEG = Array.from({ length: 16 }, (_, point) => point * 22.5);

/** At least half the compass is clear of land, so she is outside the heads of any bay. */
export function isOpenWater({ battle, tables }: Scene, point: Point): boolean {
  const closed = BEARINGS_DEG.filter((deg) =>
    isMaskedByLand(battle, point, ahead(point, deg, tables.ending.openCm)),
  );
  return closed.length * 2 <= BEARINGS_DEG.length;
}

export function shoalAt({ battle, tables }: Scene, point: Point): Hazard | undefined {
  return battle.hazards.find(({ position }) => distance(position, point) <= tables.shoals.reachCm);
}
