/** SKM-8, SKM-10: reading the tables of guns and firearms. */
import { SHOTS, type Piece, type ShotKind } from './battle.ts';
import type { GunType } from './design.ts';
import type { Scene } from './play.ts';
import type { Cell, SkirmishTables } from './tables.ts';

export function shotsFor({ guns }: SkirmishTables, type: GunType): ShotKind[] {
  return SHOTS.filter((shot) => guns[type].shots[shot]);
}

/** The shot that a gun fires when this is ordered. */
export function shotFor(tables: SkirmishTables, type: GunType, shot: ShotKind): ShotKind {
  return tables.guns[type].shots[shot] ? shot : (shotsFor(tables, type)[0] ?? shot);
}

/** Null out of reach. The range is one that has been rounded up. */
export function cellIn({ gunnery }: SkirmishTables, cells: Cell[], rangeCm: number): Cell | null {
  const cell = cells[gunnery.bandsCm.findIndex((toCm) => rangeCm <= toCm)];
  return cell && cell.pct > 0 ? cell : null;
}

export function reachOf({ gunnery }: SkirmishTables, cells: Cell[]): number {
  return gunnery.bandsCm[cells.findLastIndex(({ pct }) => pct > 0)] ?? 0;
}

export function cellAt(
  tables: SkirmishTables,
  type: GunType,
  shot: ShotKind,
  rangeCm: number,
): Cell | null {
  return cellIn(tables, tables.guns[type].shots[shot] ?? [], rangeCm);
}

export function reachCm(tables: SkirmishTables, type: GunType, shot: ShotKind): number {
  return reachOf(tables, tables.guns[type].shots[shot] ?? []);
}

/** Only the 6-pounder's case and round shot are the author's. */
export function ruleFor(type: GunType, shot: ShotKind): string {
  return type === '6-pounder' && (shot === 'round' || shot === 'case') ? 'SKM-8' : 'SKM-10';
}

export function isGunboat(piece: Piece): boolean {
  return piece.kind === 'ship' && piece.combatant.shipClass.type === 'gunboat';
}

/**
 * SKM-10: a ship's model gun stands for several, and a gunboat's only for itself. The 6-pounder is
 * the author's, and always does its whole points.
 */
export function pointsShareOf(
  { battle, tables }: Scene,
  firer: Piece,
  type: GunType,
  target?: Piece,
): number {
  if (type === '6-pounder' || !isGunboat(firer)) return 1;
  const { calmShare, breezeShare, atLargeShare } = tables.gunboats;
  const isLarge = target?.kind === 'ship' && target.size === 'large';
  return (battle.wind.calm ? calmShare : breezeShare) * (isLarge ? atLargeShare : 1);
}
