import { distance } from '../../plane.ts';
import {
  afloat,
  enemyOf,
  nearestTo,
  rangeYd,
  torpedoesLeft,
  type Battle,
  type Warship,
} from './battle.ts';
import { isLandBetween } from './inshore/coast.ts';
import { isMasked } from './line-of-fire.ts';
import { divisionsOf, shipsIn, type Division } from './orders.ts';
import { seenAtYd } from './sight.ts';
import type { SteamTables } from './tables.ts';

/** What one ship fires at. A battery takes the first of these that it can reach and bear on. */
export interface Aim {
  ship: Warship;
  /** For her lightest guns, a torpedo craft that is close. */
  boat: Warship | undefined;
  targets: Warship[];
}

/** STM-3: a ship that passed out of sight in this turn is fired on as she goes. */
function isInView(ship: Warship, enemy: Warship, battle: Battle, tables: SteamTables): boolean {
  const sightYd = seenAtYd(enemy, battle, tables);
  return rangeYd(ship, enemy) <= sightYd || distance(ship.cameFrom, enemy.cameFrom) <= sightYd;
}

/** The first by `seemsYd` that she has a clear line to. */
function clearest(
  enemies: Warship[],
  isClear: (enemy: Warship) => boolean,
  seemsYd: (enemy: Warship) => number,
): Warship | undefined {
  let best: Warship | undefined;
  let leastYd = Infinity;
  for (const enemy of enemies) {
    const yards = seemsYd(enemy);
    if (yards >= leastYd) continue;
    best = enemy;
    leastYd = yards;
  }
  if (!best || isClear(best)) return best;
  return clearest(enemies.toSpliced(enemies.indexOf(best), 1), isClear, seemsYd);
}

/** Van to van, and so down the two lines, of the ships of her own sort. */
function oppositeNumber(ship: Warship, line: Warship[], enemies: Warship[]): Warship | undefined {
  const alike = enemies.filter((each) => each.smallCraft === ship.smallCraft && !each.hauledOut);
  const foes = alike.length > 0 ? alike : enemies;
  const [van, rear] = [line[0]?.position, line.at(-1)?.position];
  if (!van || !rear || line.length === 1) return nearestTo(ship.position, foes);
  const leadOf = ({ position: { x, y } }: Warship): number =>
    x * (van.x - rear.x) + y * (van.y - rear.y);
  const inOrder = foes.toSorted((a, b) => leadOf(b) - leadOf(a));
  return inOrder[Math.floor(line.indexOf(ship) * Math.min(1, foes.length / line.length))];
}

/** By night a boat keeps her guns quiet until she is lit, or has fired her torpedoes. */
function isStealingIn(ship: Warship, { steering }: Division, { light }: Battle): boolean {
  return light === 'dark' && steering.attack && !ship.lit && torpedoesLeft(ship) > 0;
}

function lineOf(division: Division, battle: Battle): Warship[] {
  return divisionsOf(battle, division.side)
    .filter(({ kind, parent }) => kind === division.kind && parent === division.parent)
    .flatMap((each) => shipsIn(battle, each));
}

/**
 * STM-6: left to herself a ship takes the nearest enemy, but counts as nearer the one whose range she
 * has found, and as farther a small craft, a ship out of the line, or one that her consorts have taken.
 */
export function aimsOf(battle: Battle, side: number, tables: SteamTables): Aim[] {
  const weights = tables.gunnery.targets;
  const friends = afloat(battle, side);
  const foes = afloat(battle, enemyOf(side));
  const takers = battle.ships.map(() => 1);
  const aims: Aim[] = [];
  for (const division of divisionsOf(battle, side)) {
    for (const ship of shipsIn(battle, division)) {
      const order = ship.orders.target === 'division' ? division.fire : ship.orders.target;
      if (order === 'hold' || (order === 'captains' && isStealingIn(ship, division, battle)))
        continue;
      const enemies = foes.filter((enemy) => isInView(ship, enemy, battle, tables));
      // Land is dear to look for, so only the lines that she thinks of firing along are tried.
      const overWater: (boolean | undefined)[] = [];
      const isOverWater = (enemy: Warship): boolean =>
        (overWater[enemy.place] ??= !isLandBetween(battle, ship.position, enemy.position));
      const isClear = (enemy: Warship): boolean =>
        !isMasked(ship, enemy, friends) && isOverWater(enemy);
      const nearest = clearest(enemies, isClear, (enemy) => rangeYd(ship, enemy));
      if (!nearest) continue;
      const seemsYd = (enemy: Warship): number =>
        rangeYd(ship, enemy) *
        (ship.rangedOn === enemy.place ? weights.present : 1) *
        (enemy.smallCraft && !ship.smallCraft ? weights.smallCraft : 1) *
        (enemy.hauledOut ? weights.outOfLine : 1) *
        (takers[enemy.place] ?? 1);
      const named =
        order === 'opposite'
          ? oppositeNumber(ship, lineOf(division, battle), enemies.filter(isOverWater))
          : enemies.find(({ place }) => place === order);
      const ordered = order === 'nearest' ? nearest : named;
      const chosen =
        ordered && isClear(ordered) ? ordered : (clearest(enemies, isClear, seemsYd) ?? nearest);
      takers[chosen.place] = (takers[chosen.place] ?? 1) * weights.perConsort;
      const boats = enemies.filter(
        (enemy) => enemy.smallCraft && rangeYd(ship, enemy) <= weights.boatsWithinYd,
      );
      const boat = clearest(boats, isClear, (enemy) => rangeYd(ship, enemy));
      aims.push({ ship, boat, targets: chosen === nearest ? [chosen] : [chosen, nearest] });
    }
  }
  return aims;
}
