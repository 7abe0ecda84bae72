import type { ShoreCondition } from '../../battles/ground.ts';
import type { Minute } from '../../clock.ts';
import { round, sum } from '../../plane.ts';
import { enemyOf, portsHeldBy } from '../sides.ts';
import type { Seen } from '../view.ts';
import type { Circle } from './books.ts';
import {
  dangersTo,
  fieldsOf,
  lapseOf,
  mineRoomOf,
  minesIn,
  shareMooredOf,
  sweepersIn,
} from './minefields.ts';
import { canBombard, isOpenToFire } from './targets.ts';

export interface MinefieldView extends Circle {
  own: boolean;
  /** It guards a port, and is kept up. */
  standing: boolean;
  /** Of the side's own, how many should still be moored. It cannot know what has been swept. */
  mines: number | null;
  /** When it comes off the chart. */
  lapses: Minute | null;
}

/** What a force is fitted to do. */
export interface Outfit {
  mines: number;
  mineRoom: number;
  sweepers: number;
  canBombard: boolean;
}

export interface TasksView {
  /** The side's own, and those of the enemy that it has found and not cleared. */
  minefields: MinefieldView[];
  /** By force. */
  outfits: Record<string, Outfit>;
  /** The enemy's ports that can be bombarded. */
  targets: string[];
  /** The harm done to works ashore, which both sides saw done. It is for `targetAt` and `worksOf`. */
  shore: Record<string, ShoreCondition>;
}

export function minefieldViewsOf(world: Seen, side: string): MinefieldView[] {
  const own = fieldsOf(world)
    .filter((field) => field.side === side)
    .map((field) => ({
      centre: field.centre,
      radiusNm: field.radiusNm,
      own: true,
      standing: field.laidAt === null,
      mines: round(field.mines * shareMooredOf(world, field)),
      lapses: field.laidAt === null ? null : lapseOf(world, field.laidAt),
    }));
  const found = dangersTo(world, side).map(({ centre, radiusNm, lapses }) => ({
    centre,
    radiusNm,
    own: false,
    standing: lapses === null,
    mines: null,
    lapses,
  }));
  return [...own, ...found];
}

export function outfitsOf(world: Seen, side: string): TasksView['outfits'] {
  const outfits: TasksView['outfits'] = {};
  for (const { id, side: owner, ships } of world.state.forces) {
    if (owner !== side) continue;
    outfits[id] = {
      mines: minesIn(world, ships),
      mineRoom: sum(ships.map((ship) => mineRoomOf(world, ship))),
      sweepers: sweepersIn(world, ships).length,
      canBombard: canBombard(world, ships),
    };
  }
  return outfits;
}

export function tasksViewOf(world: Seen, side: string): TasksView {
  const { state } = world;
  const enemy = enemyOf(world.scenario, side).id;
  const targets = portsHeldBy(world, enemy)
    .map(({ id }) => id)
    .filter((port) => isOpenToFire(port, state.shore, world.chart));
  return {
    minefields: minefieldViewsOf(world, side),
    outfits: outfitsOf(world, side),
    targets,
    shore: state.shore,
  };
}
