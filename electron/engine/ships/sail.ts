import { sum } from '../plane.ts';

/** Largest first, with the traders last. A `sloop` is a ship-rigged sloop of war. */
export const SAILING_TYPES = [
  'ship of the line',
  'frigate',
  'corvette',
  'sloop',
  'brig',
  'schooner',
  'cutter',
  'lugger',
  'gunboat',
  'Indiaman',
  'merchantman',
] as const;
export type SailingType = (typeof SAILING_TYPES)[number];

export const RIGS = ['ship', 'brig', 'ketch', 'schooner', 'cutter', 'lugger'] as const;
export type Rig = (typeof RIGS)[number];

export const GUN_KINDS = ['long', 'carronade'] as const;
export type GunKind = (typeof GUN_KINDS)[number];

/** Both sides together. The pounds are those of her own navy. */
export interface SailingGuns {
  count: number;
  pounds: number;
  kind: GunKind;
}

/** The particulars that only a sailing ship has. */
export interface Sail {
  rig: Rig;
  masts: number;
  /** What she was called: "a 36". She often carried more. */
  ratedGuns: number;
  /** One for each of her class's `batteries`, in the same order: long guns first, heaviest first. */
  guns: SailingGuns[];
  /** Or sweeps. Most ships have none. */
  oars: number;
  /** Builder's measure. */
  burthenT: number;
  draughtM: number;
}

const UNDER_SAIL = new Set<string>(SAILING_TYPES);

export function isSailingType(type: string): type is SailingType {
  return UNDER_SAIL.has(type);
}

export function isTrader({ type }: { type: string }): boolean {
  return type === 'Indiaman' || type === 'merchantman';
}

/** Square sails cannot lie as close to the wind as the others. */
export function isSquareRigged({ rig }: Pick<Sail, 'rig'>): boolean {
  return rig === 'ship' || rig === 'brig' || rig === 'ketch';
}

/** The weight of shot from one side, of one kind of gun or of all. */
export function broadsideLb({ guns }: Pick<Sail, 'guns'>, kind?: GunKind): number {
  const counted = guns.filter((each) => kind === undefined || each.kind === kind);
  return sum(counted.map(({ count, pounds }) => count * pounds)) / 2;
}

/** "14 × 32-pdr carronades". */
export function poundersInWords({ count, pounds, kind }: SailingGuns): string {
  const carronades = count === 1 ? ' carronade' : ' carronades';
  return `${count} × ${pounds}-pdr${kind === 'carronade' ? carronades : ''}`;
}
