/** What the orders will bring, or the order that is being tried. */
import type {
  GunLine,
  GunPlace,
  GunProspect,
  SkirmishProspect,
  SkirmishShot,
  SkirmishTrack,
} from '../../../../electron/api/types.ts';
import type { Orders } from '../../orders/orders.svelte.ts';
import type { Table } from '../../table.svelte.ts';
import { menAt, STEPS, type Man } from '../record.ts';

/** What the guns could do at one moment of the move. */
export interface Moment {
  /** Of the guns that are ready. */
  lines: GunLine[];
  /** The points that they would do, on average. */
  worth: number;
  /** The guns that the orders will fire then. */
  firing: number;
}

const UNREADY: GunProspect['silent'][] = ['wrecked', 'spent', 'loading', 'unmanned'];

/** Only for a piece that the player may give orders to now. */
export function prospectOf(
  orders: Orders,
  place: number | undefined,
): SkirmishProspect | undefined {
  if (!orders.onPlan) return undefined;
  return [...orders.trialGhosts, ...(orders.panel?.ghosts ?? [])].find(({ ship }) => ship === place)
    ?.plan;
}

/** The place of the piece whose orders are in the panel. */
export function connedBy(orders: Orders): number | undefined {
  return orders.unit?.ships[0]?.ship;
}

/** Every figure. In the present, ours stand where the orders post them. */
export function menShown({ replay, playback }: Table, orders: Orders, turn: number): Man[] {
  const men = menAt(replay, turn);
  const posted = turn === playback.lastTurn ? orders.panel?.under?.skirmish?.figures : undefined;
  for (const post of posted ?? []) Object.assign(men[post.figure] ?? {}, post);
  return men;
}

export function isReady({ silent }: GunProspect): boolean {
  return !UNREADY.includes(silent);
}

/** `which` is as in a control's ID: all, a mount, or one gun's place. */
export function gunsAmong(
  { guns }: SkirmishProspect,
  places: readonly GunPlace[],
  which: string,
): GunProspect[] {
  return guns.filter(({ gun }) => ['all', String(gun), places[gun]?.mount].includes(which));
}

export function worthOf(lines: readonly GunLine[]): number {
  return lines.reduce((total, { chancePct, points }) => total + (chancePct * points) / 100, 0);
}

export function shotsOf(guns: readonly GunProspect[]): SkirmishShot[] {
  return guns.flatMap(({ shot }) => shot ?? []);
}

export function momentsOf(guns: readonly GunProspect[]): Moment[] {
  const ready = guns.filter(isReady);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const lines = ready.flatMap((gun) => gun.lines.find((line) => line.step === step) ?? []);
    const firing = shotsOf(guns).filter((shot) => shot.step === step).length;
    return { lines, worth: worthOf(lines), firing };
  });
}

/** The piece that has the orders, and each enemy, as they will move if he holds on. */
export function tracksAhead(orders: Orders): SkirmishTrack[] {
  const own = prospectOf(orders, connedBy(orders));
  return own ? [own, ...(orders.panel?.under?.skirmish?.reckoned ?? [])] : [];
}

export function isMoving(orders: Orders, place: number): boolean {
  return tracksAhead(orders).some(({ ship, poses }) => ship === place && poses.length > 1);
}
