/** What a side's orders will bring in the coming turn, by the same code that plays it. */
import { round } from '../../plane.ts';
import { pointOfSail } from '../sailing/wind.ts';
import {
  enemyOf,
  fighting,
  isOnTable,
  rangeCm,
  shipAt,
  type Battle,
  type Orders,
  type Ship,
} from './battle.ts';
import { bearOff } from './bearing-off.ts';
import { isAlongside } from './boarding.ts';
import { tangleOf } from './fouling.ts';
import { groundingPct, stopAtShore } from './grounding.ts';
import { isFast, steered, tackingModifiers } from './helm.ts';
import { layOn, shotsOf, targetsFor } from './laying.ts';
import { isIdle } from './limits.ts';
import { broadsidesLeftIn } from './magazine.ts';
import { usualOrders } from './orders.ts';
import type { Prospect, Shot } from './parts.ts';
import { endOf, movedCm, passageBy, type Passage } from './passage.ts';
import type { Quarterdeck, Scene } from './play.ts';
import { chanceOf } from './rolling.ts';
import { arrive, passageOf, reconcile } from './sailing.ts';

const PERCENT = 100;

/** It shares only what never changes, so that the shore need not be indexed again. */
export function copyOf({ land, banks, terms, edits, ...rest }: Battle): Battle {
  const copy = JSON.parse(JSON.stringify(rest)) as typeof rest;
  return Object.assign(copy, { land, banks, terms }, edits && { edits });
}

function cannotStir(scene: Scene, ship: Ship): boolean {
  const isBecalmed = scene.battle.wind.calm && !ship.underWay && ship.rating.oarsCm === 0;
  return ship.anchored || ship.inIrons || isBecalmed || isFast(scene, ship);
}

/** The enemy's orders are hidden, so only those of his ships that cannot stir are taken to be in the way. */
export function passagesOf(deck: Quarterdeck): Passage[] {
  const { battle, side } = deck;
  const isOurs = (ship: Ship): boolean => ship.side === side && ship.lost === null;
  if (isIdle(deck)) return battle.ships.filter(isOurs).map((ship) => passageBy(ship, 'lying'));
  const passages = battle.ships
    .filter((ship) => isOurs(ship) || (isOnTable(ship) && cannotStir(deck, ship)))
    .map((ship) => (isOurs(ship) ? passageOf(deck, ship, ship.orders) : passageBy(ship, 'lying')));
  reconcile(deck, passages);
  bearOff(deck, passages);
  return passages.filter(({ ship }) => isOurs(ship));
}

/** Where each enemy that is moving will be if he holds his course and canvas. It reads none of his orders. */
export function reckonedOn(deck: Quarterdeck): Passage[] {
  if (isIdle(deck)) return [];
  return fighting(deck.battle, enemyOf(deck.side))
    .filter((ship) => ship.underWay || ship.canvas === 'oars')
    .map((ship) => {
      const passage = steered(deck, ship, usualOrders(ship), false);
      stopAtShore(deck, passage);
      return passage;
    })
    .filter((passage) => movedCm(passage) > 0);
}

function cannotBear(scene: Scene, ship: Ship): boolean {
  const { battle, tables } = scene;
  const { longDice, carronadeDice } = ship.rating;
  const reachCm = Math.min(battle.sightCm, tables.bands[longDice > 0 ? 'long' : 'close'].toCm);
  const near = targetsFor(scene, ship.side).filter(
    (each) => each.kind !== 'boat' && rangeCm(ship, each) <= reachCm,
  );
  const isArmed = longDice + carronadeDice > 0;
  return isArmed && near.length > 0 && near.every((each) => !layOn(scene, ship, each, 'hull'));
}

function grapplesOf(scene: Scene, ship: Ship): Pick<Prospect, 'grapples'> {
  const { board } = ship.orders;
  if (board === null) return {};
  const other = shipAt(scene.battle, board);
  const throws = !tangleOf(scene.battle, ship, other) && isAlongside(scene, ship, other);
  return throws ? { grapples: board } : {};
}

/** One for each of the passages. */
export function prospectsOf(deck: Quarterdeck, passages: Passage[]): Prospect[] {
  const { battle, tables } = deck;
  const after = { battle: { ...battle, ships: battle.ships.map((ship) => ({ ...ship })) }, tables };
  for (const passage of passages) {
    arrive(after, { ...passage, ship: shipAt(after.battle, passage.ship.place) });
  }
  for (const passage of reckonedOn(deck)) {
    Object.assign(shipAt(after.battle, passage.ship.place), endOf(passage));
  }
  return passages.map((passage) => {
    const { ship, manner, helm, inertiaCm, meets } = passage;
    const ghost = shipAt(after.battle, ship.place);
    const tacks =
      helm === 'tack' ? chanceOf(tables.tacking.check, tackingModifiers(deck, ship)) : 1;
    const shotsWithin = (fireWithin: Orders['fireWithin']): Shot[] =>
      isIdle(deck) ? [] : shotsOf(after, { ...ghost, orders: { ...ghost.orders, fireWithin } });
    const shots = shotsWithin(ghost.orders.fireWithin);
    const [withheld] = shots.length === 0 ? shotsWithin('long') : [];
    return {
      manner,
      helm,
      pointOfSail: pointOfSail(ghost.courseDeg, battle.wind.fromDeg),
      inertiaCm,
      movedCm: movedCm(passage),
      groundingPct: groundingPct(passage),
      missStaysPct: round((1 - tacks) * PERCENT, 1),
      meets,
      ...grapplesOf(after, ghost),
      ...(!isIdle(deck) && cannotBear(after, ghost) && { cannotBear: true }),
      ...(ship.loadingTurns ? { loadingTurns: ship.loadingTurns } : {}),
      ...(broadsidesLeftIn(ship) === 0 && { isSpent: true }),
      shots,
      ...(withheld && { withheld }),
    };
  });
}
