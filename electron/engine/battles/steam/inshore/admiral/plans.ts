import {
  ahead,
  bearingDeg,
  compassDeg,
  distance,
  round,
  roundPoint,
  type Point,
} from '../../../../plane.ts';
import type { Column } from '../../admiral/line.ts';
import { isBig, slowestKn, type Plan, type Situation } from '../../admiral/situation.ts';
import { clearanceYd, enemyOf, nearestTo, sideAt, type Warship } from '../../battle.ts';
import { divisionsOf, inLineAhead, shipsIn } from '../../orders.ts';
import { bearsOn } from '../battery-fire.ts';
import { fortsOf, type Inshore } from '../inshore.ts';
import { objectivesOf } from '../objective.ts';
import { triesLeft } from '../refloating.ts';
import { NEARSHORE } from '../tables.ts';
import { bombardFrom, worthShelling } from './bombardment.ts';
import { dangersTo, isFair, isSafe, type Dangers } from './dangers.ts';
import { findWay, isStale, steerAlong, strikeOff, type Passage } from './passage.ts';

const { admiral } = NEARSHORE;
const BEARINGS_DEG = Array.from({ length: 16 }, (_, step) => step * 22.5);

/** Of the safe water by the nearest battery that he can reach first, that which is furthest from the enemy. */
function refugeFor(
  { guide }: Column,
  inshore: Inshore,
  dangers: Dangers,
  situation: Situation,
): Passage {
  const { battle, side, enemies } = situation;
  const threats = enemies.length > 0 ? enemies : [sideAt(battle, side).lastSeen];
  const none: Passage = { purpose: 'refuge', laidOn: battle.turn, legs: null };
  const forts = fortsOf(battle, side);
  const fort = nearestTo(guide.position, forts);
  if (!fort || distance(guide.position, fort.position) > admiral.refugeWithinYd) return none;
  const berths = admiral.refugeRangesYd
    .flatMap((offYd) => BEARINGS_DEG.map((deg) => roundPoint(ahead(fort.position, deg, offYd), 0)))
    .filter((at) => distance(guide.position, at) < clearanceYd(at, threats) && isSafe(at, dangers))
    .sort((a, b) => clearanceYd(b, threats) - clearanceYd(a, threats));
  for (const berth of berths.slice(0, admiral.triesStations)) {
    const legs = findWay(guide.position, berth, dangers, { inshore, origin: battle.origin });
    if (legs) return { purpose: 'refuge', laidOn: battle.turn, legs, site: fort.place };
  }
  return none;
}

/** A beaten force, or a cripple, runs in under its own batteries. */
function shelterAshore(
  column: Column,
  inshore: Inshore,
  dangers: Dangers,
  situation: Situation,
): Plan | null {
  const { battle, side } = situation;
  const { division } = column;
  const fortFor = (passage: Passage): string | undefined =>
    fortsOf(battle, side).find(({ place }) => place === passage.site)?.name;
  let { passage } = division;
  if (passage?.legs) strikeOff(passage.legs, column, situation.tables);
  if (
    passage?.purpose !== 'refuge' ||
    (passage.legs !== null && !fortFor(passage)) ||
    isStale(passage, column, dangers, battle.turn)
  ) {
    passage = refugeFor(column, inshore, dangers, situation);
  }
  division.passage = passage;
  if (passage.legs === null) return null;
  const doing = `${passage.legs.length > 0 ? 'Making for' : 'Lying under'} the guns of ${fortFor(passage) ?? ''}`;
  return { steering: steerAlong(passage.legs, column, situation), doing, laidOff: true };
}

/** He goes round whatever keeps him from an enemy whom his guns cannot reach. */
function workRound(
  column: Column,
  enemy: Warship,
  inshore: Inshore,
  dangers: Dangers,
  situation: Situation,
): Plan | null {
  const { battle } = situation;
  const { division, guide } = column;
  const { coast } = dangers;
  const fetches = (at: Point): boolean =>
    distance(at, enemy.position) <= admiral.engagesWithinYd
      ? !coast.liesBetween(at, enemy.position)
      : isFair(at, enemy.position, dangers);
  if (fetches(guide.position)) return null;
  let { passage } = division;
  if (passage?.legs) strikeOff(passage.legs, column, situation.tables);
  if (
    passage?.purpose !== 'close' ||
    passage.legs?.length === 1 ||
    battle.turn >= passage.laidOn + admiral.replanTurns
  ) {
    const legs = findWay(guide.position, enemy.position, dangers, {
      inshore,
      origin: battle.origin,
      fetches,
    });
    passage = { purpose: 'close', laidOn: battle.turn, legs };
  }
  division.passage = passage;
  if (!passage.legs?.length) return null;
  const steering = { ...steerAlong(passage.legs, column, situation), attack: false };
  return { steering, doing: `Working round to ${enemy.name}`, laidOff: true };
}

/** Unarmoured ships leave the batteries to the line, if there is one that can deal with them. */
function standsOff({ division }: Column, situation: Situation): boolean {
  const { battle, side } = situation;
  if (
    division.kind === 'line' ||
    !objectivesOf(battle, side).some(({ kind }) => kind === 'battery')
  )
    return false;
  const betters = division.kind === 'light' ? ['line'] : ['line', 'light'];
  return divisionsOf(battle, side).some(
    (other) =>
      betters.includes(other.kind) &&
      other.parent === null &&
      worthShelling(shipsIn(battle, other), situation).length > 0,
  );
}

/** He draws off from any battery that has him under its guns, and then waits. */
function standOff({ guide, ships }: Column, { battle, side }: Situation): Plan {
  const forts = fortsOf(battle, enemyOf(side)).filter((fort) => bearsOn(fort, guide.position));
  const fort = nearestTo(guide.position, forts);
  const steering = fort
    ? inLineAhead(compassDeg(round(bearingDeg(fort.position, guide.position))), slowestKn(ships))
    : inLineAhead(guide.courseDeg, 0);
  return { steering, doing: 'Standing off from the batteries' };
}

/** What the coast makes a captain do instead of his plan for open water. Null if it makes no odds. */
export function inshorePlan(column: Column, usual: Plan, situation: Situation): Plan | null {
  const { battle, side, chief, enemies } = situation;
  const { inshore } = battle;
  const { division, guide } = column;
  if (!inshore || guide.aground || usual.steering.attack) return null;
  if (situation.own.some(({ orders }) => orders.tow === guide.place)) return null;
  const dangers = dangersTo(guide, inshore, situation, true);
  const { aim, breakOff } = sideAt(battle, side);
  if (breakOff || division.parent !== null) {
    const hunted = aim !== 'escape' || division.parent !== null;
    return hunted && fortsOf(battle, side).length > 0
      ? shelterAshore(column, inshore, dangers, situation)
      : null;
  }
  const threats = enemies.filter(
    (enemy) => isBig(enemy) && !sideAt(battle, enemy.side).withdrawing,
  );
  if (
    objectivesOf(battle, side).length > 0 &&
    clearanceYd(guide.position, threats) > admiral.shipsFirstYd
  ) {
    const plan = standsOff(column, situation)
      ? null
      : bombardFrom(column, inshore, dangers, situation);
    if (plan) return plan;
    if (threats.length === 0) return standOff(column, situation);
  }
  const enemy = nearestTo(guide.position, chief);
  if (!enemy || usual.wantedYd === undefined) return null;
  return workRound(column, enemy, inshore, dangers, situation);
}

/** He has come to bombard, and has no ship left that can get at what remains, nor any enemy to fight. */
export function hasShotHisBolt(situation: Situation): boolean {
  const { battle, side, enemies } = situation;
  if (objectivesOf(battle, side).length === 0 || enemies.length > 0) return false;
  return divisionsOf(battle, side)
    .filter(({ parent }) => parent === null)
    .every(
      (division) =>
        worthShelling(shipsIn(battle, division), situation).length === 0 ||
        (division.passage?.purpose === 'bombard' && division.passage.legs === null),
    );
}

/** A tug is not sent under the enemy's guns, nor onto rocks, nor to a ship that may yet get off alone. */
export function isWorthTowing(cripple: Warship, situation: Situation): boolean {
  const { battle, side } = situation;
  if (fortsOf(battle, enemyOf(side)).some((fort) => bearsOn(fort, cripple.position))) return false;
  if (!cripple.aground) return true;
  const { groundedOn, failures } = cripple.pilotage;
  const hazard = battle.inshore?.hazards.find(({ name }) => name === groundedOn);
  return hazard?.kind === 'sandbar' && triesLeft(failures) === 0;
}
