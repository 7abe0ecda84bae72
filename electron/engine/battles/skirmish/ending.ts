/** HND-2, SKM-10: how a skirmish ends. */
import { distance, round, sum } from '../../plane.ts';
import type { Ending } from '../contact.ts';
import { silencerOf } from '../roster.ts';
import { commandOf, enemyOf, fighting, handsOn, isAble, isInPlay } from './battle.ts';
import type { Battle, Piece } from './battle.ts';
import type { SkirmishTurn } from './parts.ts';
import type { Play, Scene } from './play.ts';
import { isCaptive, isOut } from './prizes.ts';

/** A side's ships, its prizes, and its boats that are manned for a fight. */
export function forceOf(battle: Battle, side: number): Piece[] {
  return commandOf(battle, side).filter((piece) =>
    piece.kind === 'boat'
      ? !piece.survivors && handsOn(battle, piece).length > 0
      : piece.kind === 'ship',
  );
}

/** From each ship and boat to the nearest enemy ship, or the nearest battery that she has come to silence. */
export function rangesOf(battle: Battle): number[] {
  return [0, 1].flatMap((side) => {
    const enemies = commandOf(battle, enemyOf(side)).filter(
      (piece) => piece.kind === 'ship' || (piece.kind === 'site' && piece.marked),
    );
    if (enemies.length === 0) return [];
    return forceOf(battle, side).map(({ position }) =>
      Math.min(...enemies.map((enemy) => distance(position, enemy.position))),
    );
  });
}

export function meanRangeCm(battle: Battle): number {
  const ranges = rangesOf(battle);
  return round(sum(ranges) / Math.max(1, ranges.length), 2);
}

function didHarm({ shots, smallArms, events }: SkirmishTurn): boolean {
  return (
    shots.some(({ hit, swept }) => hit || swept.some(({ wound }) => wound?.health)) ||
    smallArms.some(({ wounds }) => wounds.some(({ health }) => health)) ||
    events.some(({ kind }) => kind === 'melee' || kind === 'lost')
  );
}

/** A turn of closing is never counted. One that brings them nearer than since the last blow begins the count afresh. */
export function noteLull(play: Play, beforeCm: number): void {
  const { battle, tables, record } = play;
  const nowCm = meanRangeCm(battle);
  const closingCm = tables.ending.closingCm / Math.max(1, rangesOf(battle).length / 2);
  const isBringingOut =
    battle.terms.cuttingOut !== undefined &&
    battle.ships.some((ship) => ship.lost === 'taken' && ship.movedCm > 0 && !isOut(play, ship));
  if (didHarm(record) || isBringingOut || nowCm <= battle.lull.rangeCm - closingCm) {
    battle.lull = { turns: 0, rangeCm: nowCm };
  } else if (nowCm > beforeCm - closingCm) battle.lull.turns++;
}

function hasNightFallen({ light, opening }: Battle): boolean {
  return light === 'dark' && opening.light !== 'dark';
}

/** The quiet turns that end it: fewer once a side is running, or night falls, out of gunshot. */
export function lullAllowed({ battle, tables }: Scene): number {
  const { partedTurns, idleTurns } = tables.ending;
  if (!hasNightFallen(battle) && !battle.sides.some(({ withdrawing }) => withdrawing))
    return idleTurns;
  const gunshotCm = Math.min(battle.sightCm, Math.max(...tables.gunnery.bandsCm));
  return Math.min(...rangesOf(battle)) > gunshotCm ? Math.min(partedTurns, idleTurns) : idleTurns;
}

function hasForce(battle: Battle, side: number): boolean {
  const isBoarding = battle.figures.some(
    (each) => each.side === side && each.from !== null && isAble(each),
  );
  return isBoarding || forceOf(battle, side).length > 0;
}

/** With nothing afloat, a side holds out only by its batteries, or while a prize is still to be brought out. */
function isBeaten(scene: Scene, side: number): boolean {
  const { battle } = scene;
  if (hasForce(battle, side)) return false;
  if (!hasForce(battle, enemyOf(side))) return true;
  const ships = battle.ships.filter((ship) => ship.side === side);
  if (battle.terms.cuttingOut === enemyOf(side) && ships.length > 0) {
    return !ships.some((ship) => isCaptive(ship) && !isOut(scene, ship));
  }
  return !battle.sites.some(
    (site) => site.side === side && isInPlay(site) && (site.marked || ships.length === 0),
  );
}

/** A prize is out, and the attacker is neither bringing out another nor trying for one with boats or boarders. */
function isCutOut(scene: Scene): boolean {
  const { terms, ships, figures } = scene.battle;
  const side = terms.cuttingOut;
  const prizes = ships.filter((ship) => ship.side !== side && ship.lost === 'taken');
  if (side === undefined || prizes.length === 0) return false;
  const isTrying =
    figures.some((each) => each.from !== null && isAble(each)) ||
    (fighting(scene.battle, enemyOf(side)).length > 0 &&
      forceOf(scene.battle, side).some(({ kind }) => kind === 'boat'));
  return !isTrying && prizes.every((ship) => isOut(scene, ship));
}

function endingAfloat(scene: Scene): Ending | null {
  const { battle, tables } = scene;
  const { sides, lull } = battle;
  if (isBeaten(scene, 0) || isBeaten(scene, 1)) return 'destroyed';
  if (isCutOut(scene)) {
    return [0, 1].every((side) => fighting(battle, side).length > 0) ? 'broken off' : 'destroyed';
  }
  if (battle.turn >= tables.ending.mostTurns) return 'broken off';
  if (lull.turns === 0 || lull.turns < lullAllowed(scene)) return null;
  if (hasNightFallen(battle)) return 'darkness';
  return sides[0].withdrawing === sides[1].withdrawing ? 'broken off' : 'escaped';
}

/** Null while the battle goes on, as it does while any ship is sinking. */
export function endingOf(scene: Scene): Ending | null {
  const { battle } = scene;
  if (battle.ended) return battle.ended;
  if (battle.ships.some(({ sinksIn }) => sinksIn !== null)) return null;
  const ending = endingAfloat(scene);
  const silencer = silencerOf(battle);
  if (silencer === undefined || battle.terms.cuttingOut !== undefined) return ending;
  return ending !== null || fighting(battle, enemyOf(silencer)).length === 0 ? 'silenced' : null;
}

/** A cutting-out is won by a prize. By now, any that was not brought out has been given up. */
export function verdictOf({ terms, ships }: Battle): 0 | 1 | undefined {
  const attacker = terms.cuttingOut;
  if (attacker === undefined) return undefined;
  if (ships.some((ship) => ship.side !== attacker && isCaptive(ship))) return attacker;
  return attacker === 0 ? 1 : 0;
}
