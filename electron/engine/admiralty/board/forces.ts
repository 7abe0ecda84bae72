import { rangeAtNm } from '../../campaign/supply.ts';
import { beatOf } from '../../campaign/sailing-orders.ts';
import { shipsBoundTo } from '../../campaign/sides.ts';
import type { ShipCount } from '../../campaign/state.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView } from '../../campaign/view.ts';
import { isOceanGoing } from '../../campaign/war/atlantic.ts';
import type { Cup } from '../../dice/cup.ts';
import { sum } from '../../plane.ts';
import { strengthOfType } from '../../tables/house-tables.ts';
import type { Board, OpenWorld } from './board.ts';

export type Arm = 'battle' | 'coast' | 'cruisers' | 'flotilla' | 'minelayers' | 'liner' | 'train';

/** Engines are not kept at more than this share of their best speed for a whole passage. */
export const PASSAGE_SHARE = 0.8;

/** A fleet keeps this many cruiser forces at home, to be its eyes. */
const KEPT_AT_HOME = 3;

export function isTorpedoCraft({ type }: Pick<ShipCount, 'type'>): boolean {
  return type === 'destroyer' || type === 'torpedo boat';
}

export function isCapital({ type }: Pick<ShipCount, 'type'>): boolean {
  return type === 'battleship' || type === 'coast defence ship';
}

export function isArmoured(ship: Pick<ShipCount, 'type'>): boolean {
  return isCapital(ship) || ship.type === 'armoured cruiser';
}

export function hasBattleships({ ships }: Pick<ForceView, 'ships'>): boolean {
  return ships.some(isCapital);
}

/** What a force is good for. */
export function armOf({ ships }: Pick<ForceView, 'ships'>): Arm {
  let arm: Arm | undefined;
  let liners = 0;
  let boats = 0;
  for (const ship of ships) {
    const { type } = ship;
    if (type === 'battleship') return 'battle';
    if (type === 'coast defence ship') arm = 'coast';
    else if (type === 'minelayer' && arm !== 'coast') arm = 'minelayers';
    else if (type === 'collier') arm ??= 'train';
    else if (type === 'auxiliary cruiser') liners++;
    else if (isTorpedoCraft(ship)) boats++;
  }
  if (arm) return arm;
  if (liners === ships.length) return 'liner';
  return boats * 2 > ships.length ? 'flotilla' : 'cruisers';
}

/** Whether the scenario itself sends one of its ships to the ocean. */
export function isRaider({ scenario }: World, force: ForceView): boolean {
  const raiders = shipsBoundTo(scenario, force.side, 'break out');
  return raiders.length > 0 && force.ships.some(({ id }) => raiders.includes(id));
}

export function strengthSeen({ house }: World, seen: readonly ShipCount[]): number {
  return sum(seen.map(({ type, count }) => strengthOfType(house, type) * count));
}

/** The speed of a force of such ships, by the enemy's navy list. */
export function slowestKn({ enemyNavy }: OpenWorld, seen: readonly ShipCount[]): number {
  return Math.min(...seen.map(({ type }) => enemyNavy.speedKn[type] ?? 0));
}

export function totalStrength(forces: readonly ForceView[]): number {
  return sum(forces.map(({ strength }) => strength));
}

export function isIdle(force: ForceView): boolean {
  return force.order.kind === 'stop' && beatOf(force).length === 0;
}

/** Its captain has the enemy to think of. */
export function isBusy({ touches }: ForceView): boolean {
  return touches.some(({ stance, parted }) => parted || stance !== 'hold on');
}

export function worstHurt({ ships }: ForceView): { ship: string; damage: number } {
  const { name, condition } = ships.reduce((worst, each) =>
    each.condition.hullDamage > worst.condition.hullDamage ? each : worst,
  );
  return { ship: name, damage: condition.hullDamage };
}

/** The forces of these arms that could leave port at a pinch. */
export function withSteamUp(board: Board, ...arms: Arm[]): ForceView[] {
  const { tables, temper, ledger, world } = board;
  return board.free.filter(
    (force) =>
      force.port !== null &&
      isIdle(force) &&
      !(force.id in ledger.duties) &&
      arms.includes(armOf(force)) &&
      !isRaider(world, force) &&
      worstHurt(force).damage <= temper.mostDamage &&
      force.ships.every(
        ({ coalPct, shellPct, needsDock }) =>
          !needsDock && Math.min(coalPct, shellPct) >= tables.sally.coalPct,
      ),
  );
}

/** A navy that has lost too many battleships, or has them in dock, takes no risks with the rest. */
export function isFleetInBeing({ world, view, tables }: Board): boolean {
  const isBattleship = ({ type }: Pick<ShipCount, 'type'>): boolean => type === 'battleship';
  const fit = sum(view.forces.map(({ ships }) => ships.filter(isBattleship).length));
  return fit < (world.ownNavy.ships.find(isBattleship)?.count ?? 0) * tables.fleetInBeing;
}

function isMostlyInDock({ view }: Board, { id, ships }: ForceView): boolean {
  return view.fleet.berths.filter(({ belongsTo }) => belongsTo?.id === id).length > ships.length;
}

/** Those that are coaled, rested and up to strength too. */
export function ready(board: Board, ...arms: Arm[]): ForceView[] {
  const spared = arms.filter((arm) => arm !== 'battle' || !isFleetInBeing(board));
  return withSteamUp(board, ...spared).filter(
    (force) =>
      !(force.id in board.ledger.resting) &&
      !isMostlyInDock(board, force) &&
      force.ships.every(({ coalPct }) => coalPct >= board.tables.readyCoalPct),
  );
}

/** WAR-5: the liners, and any force of big cruisers that the fleet can do without. */
export function spareForOcean(board: Board): ForceView[] {
  const cruisers = board.view.forces.filter(
    (force) => force.pool === null && armOf(force) === 'cruisers',
  );
  const arms: Arm[] = cruisers.length > KEPT_AT_HOME ? ['liner', 'cruisers'] : ['liner'];
  return ready(board, ...arms).filter(({ ships }) => ships.every(isOceanGoing));
}

export function drawOne<Item>(
  cup: Cup,
  name: string,
  items: readonly Item[],
  weightOf: (item: Item) => number = () => 1,
): Item | undefined {
  return items.length === 0 ? undefined : cup.drawWeighted(name, items, weightOf);
}

/** FOR-3: whether the coal will last a dash of so many miles, and the way home after it. */
export function hasCoalToDash(
  { world, tables }: Board,
  { ships }: ForceView,
  dash: { nm: number; speedKn: number },
  homeNm: number,
): boolean {
  const dashShare = dash.nm / rangeAtNm(world, ships, dash.speedKn);
  const homeShare = homeNm / rangeAtNm(world, ships, world.house.coal.economicalKn);
  return dashShare + homeShare <= tables.coalShare;
}

/** FOR-3: the best speed, up to the one wanted, at which the coal lasts so many miles; or null. */
export function speedForKn(
  { world, tables }: Board,
  forces: readonly ForceView[],
  nm: number,
  wantedKn: number,
): number | null {
  const ships = forces.flatMap((force) => force.ships);
  const bestKn = Math.min(...forces.map(({ bestSpeedKn }) => bestSpeedKn));
  const fastestKn = Math.floor(Math.min(wantedKn, bestKn * PASSAGE_SHARE));
  const slowestKn = Math.max(1, Math.min(fastestKn, world.house.coal.economicalKn));
  for (let speedKn = fastestKn; speedKn >= slowestKn; speedKn--) {
    if (rangeAtNm(world, ships, speedKn) * tables.coalShare >= nm) return speedKn;
  }
  return null;
}
