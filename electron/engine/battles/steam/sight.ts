import { bearingDeg, clamp, compassDeg, round, ahead } from '../../plane.ts';
import { YARDS_PER_KNOT_MINUTE, YARDS_PER_NM } from '../yards.ts';
import {
  afloat,
  clearanceYd,
  enemyOf,
  nearestTo,
  rangeYd,
  shipAt,
  type Battle,
  type Seeing,
  type Warship,
} from './battle.ts';
import { isEngagedWithShore } from './inshore/objective.ts';
import { isCaughtNapping } from './play.ts';
import type { SteamTables } from './tables.ts';

function twilit(fromYd: number, toYd: number, shareLeft: number): Seeing {
  return {
    light: 'twilight',
    visibilityYd: round(toYd + (fromYd - toYd) * clamp(shareLeft, 0, 1)),
  };
}

/** STM-3: through twilight the horizon closes in steadily until it is dark, or opens until day. */
export function lightNow(
  { opening, nightfall, daybreak, turn }: Battle,
  { turnMin, sight }: SteamTables,
): Seeing {
  const dusk = nightfall && !(daybreak && daybreak.inMin < nightfall.inMin);
  const change = dusk ? nightfall : daybreak;
  if (!change) return opening;
  const minutesLeft = change.inMin - turn * turnMin;
  const thenYd = round(change.visibilityNm * YARDS_PER_NM);
  const finalYd = (dusk ? Math.min : Math.max)(opening.visibilityYd, thenYd);
  if (minutesLeft <= 0) return { light: dusk ? 'dark' : 'day', visibilityYd: finalYd };
  if (minutesLeft > sight.twilightMin) return opening;
  const shareLeft = minutesLeft / Math.min(sight.twilightMin, change.inMin);
  return twilit(opening.visibilityYd, finalYd, shareLeft);
}

/** The minutes until dark: 0 by night, and infinite if no night is coming. */
export function minutesToDark({ light, nightfall, turn }: Battle, tables: SteamTables): number {
  if (light === 'dark') return 0;
  return nightfall ? nightfall.inMin - turn * tables.turnMin : Infinity;
}

export function isThick({ light, visibilityYd }: Seeing, { sight }: SteamTables): boolean {
  return light === 'dark' || visibilityYd < sight.thickUnderYd;
}

/** All that makes a ship easier or harder to see. */
type Showing = Pick<Warship, 'searchlightDeg' | 'fires' | 'lit' | 'smallCraft'>;

/** By night, a searchlight or a fire shows where she is. */
export function isBeacon({ searchlightDeg, fires }: Showing): boolean {
  return searchlightDeg !== null || fires > 0;
}

/** STM-3: how far off she can be seen. Once sighted she is held beyond where she was found. */
export function seenAtYd(ship: Showing, seeing: Seeing, { sight }: SteamTables): number {
  const { light, visibilityYd } = seeing;
  if (light !== 'dark') return visibilityYd * sight.heldTimes;
  if (isBeacon(ship) || ship.lit) return visibilityYd * sight.beaconTimes;
  return visibilityYd * (ship.smallCraft ? sight.smallCraftTimes : sight.heldTimes);
}

/** The enemy ships that any of a side's own can see. */
export function seenBy(battle: Battle, side: number, tables: SteamTables): Warship[] {
  const own = afloat(battle, side);
  return afloat(battle, enemyOf(side)).filter((enemy) => {
    const sightYd = seenAtYd(enemy, battle, tables);
    return own.some((ship) => rangeYd(ship, enemy) <= sightYd);
  });
}

export function inTouch(battle: Battle, tables: SteamTables): boolean {
  return (
    seenBy(battle, 0, tables).length > 0 ||
    seenBy(battle, 1, tables).length > 0 ||
    isEngagedWithShore(battle)
  );
}

/** Each side marks the enemy nearest its flagship, or runs on its reckoning of him. */
export function plotEnemy(battle: Battle, tables: SteamTables): void {
  battle.sides.forEach((own, side) => {
    const [flagship] = afloat(battle, side);
    const enemy = flagship && nearestTo(flagship.position, seenBy(battle, side, tables));
    const { position, courseDeg, speedKn } = enemy ?? own.lastSeen;
    const runYd = enemy ? 0 : speedKn * YARDS_PER_KNOT_MINUTE * tables.turnMin;
    const { x, y } = ahead(position, courseDeg, runYd);
    own.lastSeen = { position: { x: round(x), y: round(y) }, courseDeg, speedKn };
  });
}

/** STM-3: each light is laid on the nearest enemy that it reaches, a torpedo craft before any other. */
export function burnSearchlights(battle: Battle, tables: SteamTables): void {
  const seen = battle.light === 'dark' ? [0, 1].map((side) => seenBy(battle, side, tables)) : null;
  for (const ship of battle.ships) {
    ship.searchlightDeg = null;
    ship.lit = false;
  }
  if (!seen) return;
  const reachYd = Math.min(tables.sight.searchlightYd, battle.visibilityYd);
  for (const { side, ships, kind, searchlights } of battle.divisions) {
    if (searchlights === 'off' || isCaughtNapping(battle, side, tables)) continue;
    if (searchlights === 'captains' && (kind === 'flotilla' || kind === 'train')) continue;
    for (const ship of ships.map((place) => shipAt(battle, place))) {
      const wanted =
        searchlights === 'on' || clearanceYd(ship.position, seen[side] ?? []) <= reachYd;
      if (!wanted) continue;
      const near = afloat(battle, enemyOf(side)).filter((each) => rangeYd(ship, each) <= reachYd);
      const boats = near.filter(({ smallCraft }) => smallCraft);
      const target = nearestTo(ship.position, boats.length > 0 ? boats : near);
      const trainedDeg = target ? bearingDeg(ship.position, target.position) : ship.courseDeg;
      ship.searchlightDeg = compassDeg(round(trainedDeg));
      if (target) target.lit = true;
    }
  }
}
