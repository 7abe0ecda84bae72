/** SKM-10: a ship changes hands. */
import { distance, type Point } from '../../plane.ts';
import { commandOf, enemyOf, fighting, isAble, isAlive, isInPlay, pieceAt } from './battle.ts';
import {
  canFire,
  handsOn,
  isStanding,
  targetsOf,
  type Battle,
  type Gun,
  type Ship,
} from './battle.ts';
import { hoistIn } from './boats.ts';
import { usualGunOrders, usualOrders } from './orders.ts';
import { reachCm, shotFor } from './ordnance.ts';
import { tell, type Play, type Scene } from './play.ts';
import { isOpenWater } from './shore.ts';

/** Those of `side` have her deck, and all others on it are their prisoners. */
function possess({ figures }: Battle, ship: Ship, side: number): void {
  for (const figure of figures) {
    if (figure.on !== ship.place) continue;
    figure.from = null;
    figure.prisoner = figure.side !== side && isAlive(figure);
  }
  ship.orders = usualOrders(ship);
  for (const gun of ship.guns) gun.orders = usualGunOrders();
}

export function strikeColours(
  play: Play,
  ship: Ship,
  rolls: Parameters<typeof tell>[2] = [],
): void {
  ship.lost = 'struck';
  for (const figure of play.battle.figures) {
    if (figure.on === ship.place && figure.side === ship.side) figure.prisoner = isAlive(figure);
  }
  play.incidents.push({ kind: 'struck', ship: ship.place });
  tell(play, { kind: 'lost', ship: ship.place, how: 'struck', by: ship.harmedBy }, rolls);
}

export function retake(play: Play, ship: Ship): void {
  ship.lost = null;
  delete ship.broughtOut;
  possess(play.battle, ship, ship.side);
  tell(play, { kind: 'retaken', ship: ship.place });
}

/**
 * The boarders have carried her. Boats' crews all stay, and of a ship's only a prize crew. A
 * player who led the boats has her.
 */
export function carry(play: Play, ship: Ship, side: number): void {
  const { battle, tables } = play;
  const boarders = battle.figures.filter(({ on, from }) => on === ship.place && from !== null);
  const origins = [...new Set(boarders.map(({ from }) => pieceAt(battle, from ?? ship.place)))];
  const isLeftToCaptains =
    origins.every(({ orders }) => orders.byCaptain) || origins.some(({ kind }) => kind === 'ship');
  let staying = side === ship.side ? 0 : tables.boarding.prizeCrew;
  for (const figure of boarders) {
    const from = pieceAt(battle, figure.from ?? ship.place);
    if (from.kind !== 'ship' || !isInPlay(from) || from.sinksIn !== null) continue;
    if (!isAlive(figure) || (isAble(figure) && staying-- > 0)) continue;
    Object.assign(figure, { on: from.place, from: null });
  }
  for (const from of origins) {
    if (from.kind === 'boat' && from.state === 'away') hoistIn(battle, from, ship);
  }
  const [captor] = origins;
  if (side === ship.side) retake(play, ship);
  else {
    if (ship.lost === null) {
      play.incidents.push({ kind: 'struck', ship: ship.place });
      ship.harmedBy = captor?.place ?? ship.harmedBy;
    }
    ship.lost = 'taken';
    possess(battle, ship, side);
    ship.orders.byCaptain = isLeftToCaptains;
    tell(play, { kind: 'lost', ship: ship.place, how: 'taken', by: ship.harmedBy });
  }
  for (const { orders } of battle.ships) if (orders.board === ship.place) orders.board = null;
}

function hasBattery(battle: Battle, side: number): boolean {
  return commandOf(battle, side).some(({ kind }) => kind === 'site');
}

export function isCaptive({ lost }: Ship): boolean {
  return lost === 'struck' || lost === 'taken';
}

/** Some gun of her old side, in a ship or a battery, could carry to her there if it bore. */
function isUnderGuns({ battle, tables }: Scene, ship: Ship, at: Point): boolean {
  return commandOf(battle, ship.side).some((piece) => {
    if (piece.kind === 'boat' || (piece.kind === 'ship' && piece.lost !== null)) return false;
    const offCm = distance(at, piece.position) - (ship.lengthCm + piece.lengthCm) / 2;
    const carryCm = ({ type }: Gun): number =>
      reachCm(tables, type, shotFor(tables, type, 'round'));
    return piece.guns.some(
      (gun) => canFire(gun) && offCm <= Math.min(battle.sightCm, carryCm(gun)),
    );
  });
}

/** What would keep a prize from being out, if she lay there. */
export function whyNotOut(scene: Scene, ship: Ship, at: Point = ship.position): string | null {
  if (distance(at, ship.berth) < scene.tables.ending.outCm) return 'too near her berth';
  if (isUnderGuns(scene, ship, at)) return 'under the guns';
  return isOpenWater(scene, at) ? null : 'short of open water';
}

export function notePrizesOut(play: Play): void {
  if (play.battle.terms.cuttingOut === undefined) return;
  for (const ship of play.battle.ships) {
    if (ship.lost !== 'taken' || ship.side === play.battle.terms.cuttingOut) continue;
    if (ship.broughtOut || ship.sinksIn !== null || whyNotOut(play, ship) !== null) continue;
    ship.broughtOut = true;
    tell(play, { kind: 'brought-out', ship: ship.place });
  }
}

/** In a cutting-out: she has been brought out, or her side has no ship or battery left to stop her. */
export function isOut({ battle }: Scene, ship: Ship): boolean {
  if (!isCaptive(ship) || ship.sinksIn !== null) return false;
  if (fighting(battle, ship.side).length === 0 && !hasBattery(battle, ship.side)) return true;
  return ship.broughtOut === true;
}

/** Her enemy has a ship that is not sinking, a battery or a manned boat, to which she could be surrendered. */
export function hasCaptor(battle: Battle, { side }: Ship): boolean {
  return targetsOf(battle, side).some((enemy) =>
    enemy.kind === 'ship' ? enemy.sinksIn === null : handsOn(battle, enemy).length > 0,
  );
}

/** Whether her own side has her back when the battle is over. */
export function isGivenUp(scene: Scene, ship: Ship): boolean {
  const { battle } = scene;
  const enemy = enemyOf(ship.side);
  if (!isCaptive(ship)) return false;
  if (battle.terms.cuttingOut === enemy && !isOut(scene, ship)) return true;
  const isManned = battle.figures.some((each) => each.on === ship.place && isStanding(each));
  return isManned && !hasCaptor(battle, ship);
}
