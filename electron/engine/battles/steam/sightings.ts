import { distance, type Point } from '../../plane.ts';
import { isSmallCraft, SHIP_TYPES } from '../../ships/ship-class.ts';
import type { Lookouts } from '../lookouts.ts';
import type { ReplayHead, ReplayMove, ReplayShip, ReplayTurn } from '../replay.ts';
import { seenAtYd } from './sight.ts';
import type { SteamTables } from './tables.ts';

/** A replay's fixes are rounded. */
const SLACK_YD = 2;

/** A ship at the end of a turn. */
interface Sighted extends Point {
  ship: number;
  smallCraft: boolean;
  fires: number;
  searchlightDeg: number | null;
}

function isSmall({ type }: ReplayShip): boolean {
  return SHIP_TYPES.some((each) => each === type && isSmallCraft({ type }));
}

/** STM-3: a light is laid on the nearest enemy that it reaches, a small craft before any other. */
function litBy(light: Point, enemies: readonly Sighted[], reachYd: number): Sighted | undefined {
  return enemies
    .filter((enemy) => distance(light, enemy) <= reachYd)
    .sort(
      (a, b) =>
        Number(b.smallCraft) - Number(a.smallCraft) || distance(light, a) - distance(light, b),
    )[0];
}

/**
 * STM-3: the enemy ships that a side's ships and batteries could see at the end of a turn. A ship
 * that fired her guns, was fired at or has struck is seen too.
 */
export function sightedIn(
  { ships }: ReplayHead,
  turn: ReplayTurn,
  { batteries, fires, struck }: Lookouts,
  side: number,
  tables: SteamTables,
): number[] {
  const isOurs = ({ ship }: { ship: number }): boolean => ships[ship]?.side === side;
  const small = ships.map(isSmall);
  const sighted = ({ ship, fixes, searchlightDeg }: ReplayMove): Sighted => {
    const [x = 0, y = 0] = fixes.at(-1) ?? [];
    const showing = { smallCraft: small[ship] ?? false, fires: fires[ship] ?? 0 };
    return { ship, x, y, searchlightDeg: searchlightDeg ?? null, ...showing };
  };

  const { moves, salvoes, incidents, visibilityYd } = turn;
  const afloat = moves
    .filter(({ ship }) => !struck.includes(ship) && !ships[ship]?.shore)
    .map(sighted);
  const lookouts = [...afloat.filter(isOurs), ...batteries.filter(isOurs).map(sighted)];
  const enemies = afloat.filter((ship) => !isOurs(ship));
  const reachYd = Math.min(tables.sight.searchlightYd, visibilityYd) + SLACK_YD;
  const lit = lookouts
    .filter(({ searchlightDeg }) => searchlightDeg !== null)
    .map((light) => litBy(light, enemies, reachYd));
  const inSight = enemies.filter((enemy) => {
    const sightYd = seenAtYd({ lit: lit.includes(enemy), ...enemy }, turn, tables) + SLACK_YD;
    return lookouts.some((lookout) => distance(lookout, enemy) <= sightYd);
  });
  const engaged = salvoes.flatMap(({ ship, target }) => [ship, target]);
  for (const incident of incidents) {
    if (incident.kind === 'bombarded') engaged.push(incident.ship);
    if (incident.kind === 'torpedoes-fired') engaged.push(incident.target);
  }
  const seen = [...inSight.map(({ ship }) => ship), ...engaged, ...struck];
  return seen.filter((ship) => !isOurs({ ship }));
}
