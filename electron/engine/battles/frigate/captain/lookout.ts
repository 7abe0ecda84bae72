/** Where a captain expects every other ship to be. He knows his own side's orders, and guesses the enemy's. */
import { ahead, compassDeg } from '../../../plane.ts';
import { pointOfSail, sailableDeg } from '../../sailing/wind.ts';
import { enemyOf, fighting, isDismasted, isOnTable, rangeCm, standing } from '../battle.ts';
import type { Firer, Ship } from '../battle.ts';
import { isFast, sailingCm } from '../helm.ts';
import { termsFor } from '../inshore/inshore.ts';
import { endOf } from '../passage.ts';
import type { Quarterdeck, Scene } from '../play.ts';
import { passageOf } from '../sailing.ts';
import { ghostOf } from './ghost.ts';
import { metalOf, type Metal } from './gunner.ts';
import { JUDGEMENT } from './tables.ts';

/** Copies of her, as she lies now and after each of the coming turns. */
export type Wake<Thing = Ship> = Thing[];

export interface Foe {
  firer: Firer;
  metal: Metal;
  /** What she may do, the likeliest first. */
  guesses: { share: number; wake: Wake<Firer> }[];
}

/** What one side's captains share while they write a turn's orders. */
export interface Lookout extends Quarterdeck {
  /** By place. Each captain puts in his own, once he has chosen it. */
  wakes: Map<number, Wake>;
  foes: Foe[];
  /** GPT-3: the buoys are gone. */
  isChannel: boolean;
  /** The places of the enemies that have been chosen so far, once for each captain. */
  chosen: number[];
}

export function after<Thing>(wake: Wake<Thing>, turns: number): Thing {
  const thing = wake[Math.min(turns, wake.length - 1)];
  if (!thing) throw new Error('A wake has no beginning.');
  return thing;
}

export function liesStill(scene: Scene, ship: Ship): boolean {
  return ship.anchored || isFast(scene, ship) || (isDismasted(ship) && ship.canvas !== 'oars');
}

/** She turns so much at once, and then holds on under the same canvas. */
function holdingOn(scene: Scene, wake: Wake, byDeg = 0): Wake {
  const { fromDeg } = scene.battle.wind;
  let last = after(wake, Infinity);
  if (liesStill(scene, last)) return wake;
  const turned = compassDeg(last.courseDeg + byDeg);
  const courseDeg = last.canvas === 'oars' ? turned : sailableDeg(turned, fromDeg, last.courseDeg);
  const onCm = sailingCm(scene, last, last.canvas, pointOfSail(courseDeg, fromDeg));
  while (wake.length <= JUDGEMENT.helm.foresight.turns) {
    const turning = ahead(last.position, last.courseDeg, last.underWay ? last.rating.inertiaCm : 0);
    last = ghostOf(last);
    last.position = ahead(turning, courseDeg, onCm);
    last.courseDeg = courseDeg;
    last.underWay = onCm > 0;
    wake.push(last);
  }
  return wake;
}

/** Under the orders that she has now. */
export function orderedWake(scene: Scene, ship: Ship): Wake {
  const passage = passageOf(scene, ship, ship.orders);
  const { canvas, anchor } = ship.orders;
  const { position, courseDeg } = endOf(passage);
  const moved = ghostOf(ship);
  moved.position = position;
  moved.courseDeg = courseDeg;
  moved.underWay = passage.underWay;
  moved.anchored = anchor;
  moved.canvas = canvas;
  return holdingOn(scene, [ship, moved]);
}

function foeOf(scene: Scene, firer: Firer): Foe {
  const metal = metalOf(scene, firer);
  if (firer.kind === 'site' || liesStill(scene, firer)) {
    return { firer, metal, guesses: [{ share: 1, wake: [firer] }] };
  }
  const { holdsOnShare } = JUDGEMENT.fight;
  const { shallowDeg } = scene.tables.helm;
  const guesses = (firer.rudderShot ? [0] : [0, -shallowDeg, shallowDeg]).map((byDeg) => ({
    share: firer.rudderShot ? 1 : byDeg === 0 ? holdsOnShare : (1 - holdsOnShare) / 2,
    wake: holdingOn(scene, [firer], byDeg),
  }));
  return { firer, metal, guesses };
}

export function offEnemyCm({ foes }: Lookout, ship: Ship): number {
  const afloat = foes.filter(({ firer }) => firer.kind === 'ship' || firer.marked);
  return Math.min(...afloat.map(({ firer }) => rangeCm(ship, firer)));
}

export function lookoutOf(deck: Quarterdeck): Lookout {
  const { battle, tables, side } = deck;
  const enemy = enemyOf(side);
  const works = standing(battle, enemy).filter(({ battery, marked }) => battery ?? marked);
  const isChannel = termsFor(battle, side).unbuoyed === true;
  const wakes = new Map<number, Wake>();
  for (const ship of battle.ships.filter(isOnTable)) {
    const isOurs = ship.side === side && ship.lost === null;
    if (isOurs && !ship.orders.byCaptain) wakes.set(ship.place, orderedWake(deck, ship));
    // In a channel the van chooses first, and counts on the ships astern to give way.
    else wakes.set(ship.place, isOurs && isChannel ? [ship] : holdingOn(deck, [ship]));
  }
  const foes = [...fighting(battle, enemy), ...works].map((firer) => foeOf(deck, firer));
  return { battle, tables, side, wakes, foes, isChannel, chosen: [] };
}
