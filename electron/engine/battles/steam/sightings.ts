import { bearingDeg, distance, turnDeg, type Point } from '../../plane.ts';
import { isSmallCraft, SHIP_TYPES } from '../../ships/ship-class.ts';
import type { Replay, ReplayMove, ReplayShip } from '../replay.ts';
import { seenAtYd } from './sight.ts';
import type { SteamTables } from './tables.ts';

/** A replay's fixes and bearings are rounded. */
const SLACK = { yd: 2, deg: 1.5 };

interface Lookout extends Point {
  searchlightDeg: number | undefined;
}

function lookoutOf({ fixes, searchlightDeg }: ReplayMove): Lookout {
  const [x = 0, y = 0] = fixes.at(-1) ?? [];
  return { x, y, searchlightDeg };
}

function isSmall({ type }: ReplayShip): boolean {
  return SHIP_TYPES.some((each) => each === type && isSmallCraft({ type }));
}

function isLitBy(lookout: Lookout, enemy: Point, { sight }: SteamTables): boolean {
  if (lookout.searchlightDeg === undefined) return false;
  const offDeg = Math.abs(turnDeg(lookout.searchlightDeg, bearingDeg(lookout, enemy)));
  return offDeg <= SLACK.deg && distance(lookout, enemy) <= sight.searchlightYd + SLACK.yd;
}

/**
 * STM-3: for each turn, the enemy ships that a side's ships and batteries could see at its end. A
 * ship that fired her guns, or was fired at, was seen too.
 */
export function sightingsIn(replay: Replay, side: number, tables: SteamTables): Set<number>[] {
  const { ships, turns } = replay;
  const isOurs = ({ ship }: { ship: number }): boolean => ships[ship]?.side === side;
  const batteries = (turns[0]?.moves ?? []).filter(
    (move) => isOurs(move) && ships[move.ship]?.type === 'battery',
  );
  const small = ships.map(isSmall);
  const fires = new Map<number, number>();
  const struck = new Set<number>();
  return turns.map((turn) => {
    const { moves, salvoes, incidents } = turn;
    for (const { ship, fires: burning = 0 } of turn.damage) fires.set(ship, burning);
    const afloat = moves.filter(
      (move) => isOurs(move) && !struck.has(move.ship) && !ships[move.ship]?.shore,
    );
    const lookouts = [...afloat, ...batteries].map(lookoutOf);
    const engaged = new Set(salvoes.flatMap(({ ship, target }) => [ship, target]));
    for (const incident of incidents) {
      if (incident.kind === 'struck') struck.add(incident.ship);
      if (incident.kind === 'bombarded') engaged.add(incident.ship);
      if (incident.kind === 'torpedoes-fired') engaged.add(incident.target);
    }
    const seen = moves.filter((move) => {
      if (isOurs(move)) return false;
      if (engaged.has(move.ship) || struck.has(move.ship)) return true;
      const enemy = lookoutOf(move);
      const showing = {
        smallCraft: small[move.ship] ?? false,
        fires: fires.get(move.ship) ?? 0,
        searchlightDeg: move.searchlightDeg ?? null,
        lit: lookouts.some((lookout) => isLitBy(lookout, enemy, tables)),
      };
      const sightYd = seenAtYd(showing, turn, tables) + SLACK.yd;
      return lookouts.some((lookout) => distance(lookout, enemy) <= sightYd);
    });
    return new Set(seen.map(({ ship }) => ship));
  });
}
