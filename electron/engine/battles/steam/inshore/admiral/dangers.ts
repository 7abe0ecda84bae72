import {
  between,
  distance,
  legsOf,
  lengthOf,
  nearestOnLeg,
  type Point,
} from '../../../../plane.ts';
import { enemyOf, type Battle, type Warship } from '../../battle.ts';
import type { SteamTables } from '../../tables.ts';
import { coastOf, type Coast } from '../coast.ts';
import { reachShareAt, type Fairway } from '../hazards.ts';
import type { Inshore } from '../inshore.ts';
import { shoalsFor } from '../shoal-water.ts';
import { NEARSHORE } from '../tables.ts';

const SOUNDING_YD = 150;

/** Water to keep out of. */
export interface Danger {
  name: string;
  position: Point;
  reachYd: number;
}

/** All that a ship's side knows to be dangerous to her. */
export interface Dangers {
  coast: Coast;
  hazards: Danger[];
  channels: Fairway[];
  mines: Danger[];
}

/** With no `berth`, each danger reaches just as far as the rules say. An unknown field is never one. */
export function dangersTo(
  ship: Warship,
  inshore: Inshore,
  { battle, tables }: { battle: Battle; tables: SteamTables },
  berth: boolean,
): Dangers {
  const { hazardBerthYd, mineBerthYd } = NEARSHORE.admiral;
  const spareYd = berth ? hazardBerthYd : 0;
  const reachYd = tables.nearshore.hazards.farBrackets * tables.bracketYd + spareYd;
  const fields = inshore.minefields
    .filter(({ side, known }) => known && side === enemyOf(ship.side))
    // Once in a field, she has nothing to gain by steering round it.
    .filter(({ centre, radiusYd }) => distance(ship.position, centre) > radiusYd)
    .map(({ centre, radiusYd }) => ({
      name: 'a minefield',
      position: centre,
      reachYd: radiusYd + spareYd,
    }));
  const marked = inshore.mines
    .filter(({ live }) => live)
    .map(({ position }) => ({
      name: 'a mine',
      position,
      reachYd: berth ? mineBerthYd : ship.lengthYd,
    }));
  return {
    coast: coastOf(inshore, battle),
    hazards: shoalsFor(ship, inshore).hazards.map(({ name, position }) => ({
      name,
      position,
      reachYd,
    })),
    channels: inshore.channels.map(({ track, widthYd, reachShare }) => ({
      track,
      widthYd: Math.max(widthYd / 2, widthYd - spareYd),
      reachShare,
    })),
    mines: [...fields, ...marked],
  };
}

/** How far inside a danger's reach a point lies. It is not positive for a point that is safe. */
function depthYd(danger: Danger, at: Point, channels: Fairway[]): number {
  const awayYd = distance(at, danger.position);
  if (awayYd > danger.reachYd) return 0;
  return danger.reachYd * reachShareAt(channels, at) - awayYd;
}

/** Whether a leg goes more than so far into a danger's reach. */
function goesDeeper(
  danger: Danger,
  from: Point,
  to: Point,
  channels: Fairway[],
  thanYd: number,
): boolean {
  const insideYd =
    danger.reachYd - distance(danger.position, nearestOnLeg(danger.position, from, to));
  if (insideYd <= 0 || channels.length === 0) return insideYd > thanYd;
  const count = Math.max(1, Math.ceil(distance(from, to) / SOUNDING_YD));
  for (let step = 0; step <= count; step++) {
    if (depthYd(danger, between(from, to, step / count), channels) > thanYd) return true;
  }
  return false;
}

/** The first danger that a track runs into, or that it does not draw out of. */
function entered(all: Danger[], track: Point[], channels: Fairway[]): Danger | undefined {
  const [start] = track;
  const end = track.at(-1);
  if (!start || !end) return undefined;
  const runYd = lengthOf(track);
  return all.find((danger) => {
    if (distance(start, danger.position) > runYd + danger.reachYd + SOUNDING_YD) return false;
    const nowYd = depthYd(danger, start, channels);
    if (nowYd > 0) return depthYd(danger, end, channels) >= nowYd;
    return legsOf(track).some(([from, to]) => goesDeeper(danger, from, to, channels, 0));
  });
}

export function hazardOn(track: Point[], { hazards, channels }: Dangers): Danger | undefined {
  return entered(hazards, track, channels);
}

export function minesOn(track: Point[], { mines }: Dangers): Danger | undefined {
  return entered(mines, track, []);
}

export function runsAshore(track: Point[], { coast }: Dangers, berthYd: number): boolean {
  return track.some((to, leg) => leg > 0 && !coast.isClear(track[leg - 1] ?? to, to, berthYd));
}

export function isSafe(at: Point, { coast, hazards, channels, mines }: Dangers): boolean {
  return (
    hazards.every((hazard) => depthYd(hazard, at, channels) <= 0) &&
    mines.every((mine) => depthYd(mine, at, []) <= 0) &&
    coast.hasRoom(at, NEARSHORE.admiral.landBerthYd)
  );
}

/** A leg is fair if it keeps off the land, and goes no deeper into any danger than where it begins. */
export function isFair(
  from: Point,
  to: Point,
  { coast, hazards, channels, mines }: Dangers,
): boolean {
  const keepsOut = (danger: Danger, fairways: Fairway[]): boolean =>
    !goesDeeper(danger, from, to, fairways, Math.max(0, depthYd(danger, from, fairways)));
  return (
    coast.isClear(from, to, NEARSHORE.admiral.landBerthYd) &&
    mines.every((mine) => keepsOut(mine, [])) &&
    hazards.every((hazard) => keepsOut(hazard, channels))
  );
}
