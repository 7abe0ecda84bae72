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
  lit: boolean;
}

const SMALL_CRAFT = new Set<ReplayShip['type']>(
  SHIP_TYPES.filter((type) => isSmallCraft({ type })),
);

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
  const sighted = ({ ship, fixes, searchlightDeg }: ReplayMove): Sighted => {
    const fix = fixes.at(-1);
    const shown = ships[ship];
    return {
      ship,
      x: fix?.[0] ?? 0,
      y: fix?.[1] ?? 0,
      smallCraft: shown !== undefined && SMALL_CRAFT.has(shown.type),
      fires: fires[ship] ?? 0,
      searchlightDeg: searchlightDeg ?? null,
      lit: false,
    };
  };

  const { moves, salvoes, incidents, visibilityYd } = turn;
  const lookouts = batteries.filter(isOurs).map(sighted);
  const enemies: Sighted[] = [];
  for (const move of moves) {
    if (struck.includes(move.ship) || ships[move.ship]?.shore) continue;
    (isOurs(move) ? lookouts : enemies).push(sighted(move));
  }
  const reachYd = Math.min(tables.sight.searchlightYd, visibilityYd) + SLACK_YD;
  for (const lookout of lookouts) {
    const enemy = lookout.searchlightDeg !== null && litBy(lookout, enemies, reachYd);
    if (enemy) enemy.lit = true;
  }
  const seen: number[] = [];
  for (const enemy of enemies) {
    const sightYd = seenAtYd(enemy, turn, tables) + SLACK_YD;
    if (lookouts.some((lookout) => distance(lookout, enemy) <= sightYd)) seen.push(enemy.ship);
  }
  for (const { ship, target } of salvoes) seen.push(ship, target);
  for (const incident of incidents) {
    if (incident.kind === 'bombarded') seen.push(incident.ship);
    if (incident.kind === 'torpedoes-fired') seen.push(incident.target);
  }
  seen.push(...struck);
  return seen.filter((ship) => ships[ship]?.side !== side);
}
