/** What a captain expects of a ship's guns, and of her people with cutlass in hand. */
import { canFire, handsOn, type Figure, type Gun, type Piece, type Ship } from '../battle.ts';
import { isFighter } from '../boarding.ts';
import { MOUNT_DEG } from '../laying.ts';
import { pointsShareOf } from '../ordnance.ts';
import type { Scene } from '../play.ts';
import { JUDGEMENT } from './tables.ts';

const PERCENT = 100;
const TRIFLE_POINTS = 1;
/** What each point of a modifier in a duel adds to a man's worth. */
const WORTH_A_POINT = 0.35;

/** The guns that point one way. */
export interface Tier {
  mount: Exclude<Gun['mount'], 'rail'>;
  /** Clockwise from her bow, and how far out from her middle they stand. */
  deg: number;
  outCm: number;
  /** The points to be expected of them all with round shot, in each band of range. */
  points: number[];
  /** They stand so far to either hand of their middle. */
  spanCm: number;
  /** The share of them that is loaded in each of the coming turns. */
  loaded: number[];
}

function tierOf(
  scene: Scene,
  piece: Piece,
  mount: Tier['mount'],
  guns: Gun[],
  hands: number,
): Tier {
  const { tables } = scene;
  const manned = Math.min(1, hands / guns.length);
  const points = new Array<number>(tables.gunnery.bandsCm.length).fill(0);
  const loaded: number[] = new Array<number>(JUDGEMENT.helm.turns).fill(0);
  let spanCm = 0;
  for (const { type, loading, foreCm } of guns) {
    const { shots, hands: crew } = tables.guns[type];
    const share = manned * pointsShareOf(scene, piece, type);
    let band = 0;
    for (const cell of shots.round ?? []) {
      points[band] = (points[band] ?? 0) + (share * cell.pct * cell.points) / PERCENT;
      band++;
    }
    for (let turn = Math.ceil(loading / crew); turn < loaded.length; turn++) {
      loaded[turn] = (loaded[turn] ?? 0) + 1 / guns.length;
    }
    if (mount === 'port' || mount === 'starboard') spanCm = Math.max(spanCm, Math.abs(foreCm));
  }
  const deg = mount === 'shore' ? 0 : MOUNT_DEG[mount];
  const outCm = (deg % 180 === 0 ? piece.lengthCm : piece.beamCm) / 2;
  return { mount, deg, outCm, points, spanCm, loaded };
}

const MOUNTS = ['port', 'starboard', 'bow', 'stern', 'shore'] as const;

/** A prize's guns are never manned. */
export function metalOf(scene: Scene, piece: Piece, hands: number): Tier[] {
  if (piece.kind === 'ship' && piece.lost !== null) return [];
  const tiers: Tier[] = [];
  for (const mount of MOUNTS) {
    const guns = piece.guns.filter((gun) => gun.mount === mount && canFire(gun));
    if (guns.length > 0) tiers.push(tierOf(scene, piece, mount, guns, hands));
  }
  return tiers;
}

export function pointsAt({ battle, tables }: Scene, { points }: Tier, rangeCm: number): number {
  if (rangeCm > battle.sightCm) return 0;
  const { bandsCm } = tables.gunnery;
  let band = 0;
  while (rangeCm > (bandsCm[band] ?? Infinity)) band++;
  return points[band] ?? 0;
}

/** Beyond this, he thinks nothing of her guns. */
export function gunshotCm({ battle, tables }: Scene, metal: Tier[]): number {
  const bands = metal.map(({ points }) => points.findLastIndex((each) => each >= TRIFLE_POINTS));
  return Math.min(battle.sightCm, tables.gunnery.bandsCm[Math.max(-1, ...bands)] ?? 0);
}

/** Her heaviest tier, at close range. */
export function weightOf(scene: Scene, metal: Tier[]): number {
  return Math.max(0, ...metal.map((tier) => pointsAt(scene, tier, JUDGEMENT.fight.closeCm)));
}

/** In trained, fit seamen. */
export function strengthOf(
  { battle, tables: { boarding } }: Scene,
  piece: Piece,
  hands: Figure[] = handsOn(battle, piece),
): number {
  let strength = 0;
  for (const { role, health } of hands) {
    const by =
      boarding.crew[piece.crew] +
      (isFighter(role) ? boarding.fighter : 0) +
      (health === 'wounded' ? boarding.wounded : 0);
    strength += Math.max(WORTH_A_POINT, 1 + by * WORTH_A_POINT);
  }
  return strength;
}

/** Her guns fire only over her ends, and she is rowed to point them. */
export function isRowedToFire({ oars, guns }: Ship): boolean {
  const isInEnd = ({ mount }: Gun): boolean => mount === 'bow' || mount === 'stern';
  return (
    oars > 0 && guns.some(isInEnd) && guns.every((gun) => isInEnd(gun) || gun.mount === 'rail')
  );
}
