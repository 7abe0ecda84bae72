/** CLK-1: what a side could do about word of the enemy. */
import { HOUR } from '../../clock.ts';
import { alongTrack, distance, lengthOf, round, roundPoint, type Point } from '../../plane.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import { rangeAtNm } from '../supply.ts';
import {
  bestSpeedKn,
  forceOf,
  isEngaged,
  isHomeward,
  oddsAgainst,
  passageSpeedKn,
  shipsWith,
  strengthOf,
  touchesOf,
} from '../force.ts';
import { CHASING_SHARE } from '../interception.ts';
import { allowedTo } from '../navigation.ts';
import { isOfShipsAtSea } from '../news/report.ts';
import { briefOf, portOf, sideOf } from '../sides.ts';
import type { Force, Report } from '../state.ts';
import type { Seen } from '../view.ts';
import { cruisingKnOf } from './allotment.ts';
import { paceOf } from './minutes.ts';
import type { Offer } from './offer.ts';
import { forcesInHand, hasBattleships, isFitToFight, isFree } from './readiness.ts';

export interface Responder {
  forceId: string;
  /** At its best speed, as the gull flies. */
  hours: number;
}

export type Word = Pick<Report, 'at' | 'position' | 'ships' | 'source'> &
  Partial<Pick<Report, 'courseDeg'>>;

interface Candidate {
  force: Force;
  hours: number;
  strength: number;
}

/** Word that names no ships is followed up only from this share of the distance. */
const RUMOUR_SHARE = 0.5;
/** A force that covers a port steams to and fro between these distances from it. */
const COVERING_NM = [20, 45];
const MOST_OFFERED = 2;
const MUCH_STRONGER = 1.5;
const GOOD_ODDS = 1.5;
/** The way out at speed, and half as much coal again for the search and an easy passage home. */
const LEGS_AT_SPEED = 1.5;
const HEAVY_SHIPS: readonly ShipType[] = [
  'battleship',
  'coast defence ship',
  'armoured cruiser',
  'ship of the line',
  'frigate',
];
const SHADOWING_KN = 21;

/** The player's forces that could be sent to a place, the soonest there first. */
export function respondersTo(world: Seen, side: string, position: Point): Responder[] {
  return forcesInHand(world, side)
    .filter((force) => isFree(world, force) && isFitToFight(world, force))
    .filter((force) => allowedTo(world, force, position) === position)
    .map(({ id, position: from, ships }) => ({
      forceId: id,
      hours: round(distance(from, position) / passageSpeedKn(world, ships), 1),
    }))
    .sort((one, other) => one.hours - other.hours);
}

function candidatesFor(world: Seen, side: string, { position }: Word): Candidate[] {
  const { state } = world;
  return respondersTo(world, side, position).flatMap(({ forceId, hours }) => {
    const force = forceOf(state, forceId);
    return force ? { force, hours, strength: strengthOf(world, shipsWith(state, force)) } : [];
  });
}

function oddsOf(world: Seen, strength: number, { ships }: Word): { odds?: number } {
  return ships ? { odds: oddsAgainst(world, strength, ships) } : {};
}

function isMatch(world: Seen, strength: number, word: Word): boolean {
  return (oddsOf(world, strength, word).odds ?? Infinity) >= world.house.staff.odds.evenFrom;
}

function strongestOf(candidates: readonly Candidate[]): Candidate[] {
  return candidates.toSorted((one, other) => other.strength - one.strength);
}

/** The enemy is steaming on meanwhile, so in a war the age of the news counts against the reach. */
function isInTime(world: Seen, word: Word, { hours }: Candidate): boolean {
  const { reachHours } = paceOf(world);
  if (world.scenario.scope !== 'war') return hours <= reachHours;
  const ageHours = (world.state.now - word.at) / HOUR;
  return ageHours + hours <= reachHours * (word.ships ? 1 : RUMOUR_SHARE);
}

/** It can make the passage at speed and come home, and is his match or can safely dog his heavy ships. */
function isOfUse(world: Seen, word: Word, { force, strength }: Candidate): boolean {
  const bestKn = bestSpeedKn(world, force.ships, 0);
  const rangeNm = rangeAtNm(world, force.ships, bestKn * CHASING_SHARE);
  const hasCoal = rangeNm >= LEGS_AT_SPEED * distance(force.position, word.position);
  if (!hasCoal && !world.state.options.noCoal) return false;
  const isHeavy = word.ships?.some(({ type }) => HEAVY_SHIPS.includes(type)) ?? false;
  if (!isMatch(world, strength, word)) return isHeavy && bestKn >= SHADOWING_KN;
  // In a war the battle fleet is not sent after a rumour, or after ships that it could never catch.
  return isHeavy || world.scenario.scope !== 'war' || !hasBattleships(world, force);
}

function chasersOf(world: Seen, side: string, word: Word): Candidate[] {
  const useful = candidatesFor(world, side, word).filter((each) => isOfUse(world, word, each));
  return useful.filter(({ force }) => force.chased !== word.at);
}

/** Whether a force could be there before the scent is cold. */
export function mayBeCaught(world: Seen, side: string, word: Word): boolean {
  return chasersOf(world, side, word).some((each) => isInTime(world, word, each));
}

/** The soonest there, and after it each that is much stronger, until the odds are good. */
export function chasesOf(world: Seen, side: string, report: Report): Offer[] {
  const { scenario } = world;
  const chosen: Candidate[] = [];
  for (const candidate of chasersOf(world, side, report)) {
    const last = chosen.at(-1);
    if (last && scenario.scope === 'war' && candidate.hours > paceOf(world).reachHours) break;
    const odds = last && oddsOf(world, last.strength, report).odds;
    if (chosen.length > 1 && (odds ?? Infinity) >= GOOD_ODDS) break;
    if (!last || candidate.strength >= MUCH_STRONGER * last.strength) chosen.push(candidate);
  }
  return chosen.map(({ force: { id: forceId }, hours, strength }) => {
    const fights = isMatch(world, strength, report);
    return {
      aim: fights ? 'chase' : 'shadow',
      forceId,
      hours,
      command: { kind: fights ? 'intercept' : 'shadow', forceId, reportId: report.id },
      ...oddsOf(world, strength, report),
    };
  });
}

/** Where a search has found nothing, the latest word that has come since, if the force could follow it. */
export function freshScentFor(world: Seen, force: Force): Offer[] {
  const { id: forceId, side, chased } = force;
  return sideOf(world.state, side)
    .reports.filter(
      (report) =>
        report.at > (chased ?? Infinity) && report.heldBy === null && isOfShipsAtSea(report),
    )
    .sort((one, other) => other.at - one.at)
    .flatMap((report): Offer[] => {
      const able = chasersOf(world, side, report).find((each) => each.force === force);
      if (!able || !isInTime(world, report, able) || !isMatch(world, able.strength, report))
        return [];
      const command = { kind: 'intercept', forceId, reportId: report.id } as const;
      const odds = oddsOf(world, able.strength, report);
      return [
        { aim: 'follow', forceId, about: report.square, hours: able.hours, command, ...odds },
      ];
    })
    .slice(0, 1);
}

/** The operations that he could reach, and would overmatch. */
export function recallsOf(world: Seen, side: string, word: Word): Offer[] {
  const { state, house } = world;
  return forcesInHand(world, side).flatMap((force): Offer[] => {
    const { id: forceId, operation, port, order, position } = force;
    if (!operation || port !== null || order.kind === 'escort' || isHomeward(force)) return [];
    if (isEngaged(state, force) || touchesOf(state, force).length > 0) return [];
    const strength = strengthOf(world, shipsWith(state, force));
    const isNear = distance(position, word.position) <= house.reports.urgentNm;
    if (!isNear || isMatch(world, strength, word)) return [];
    const command = { kind: 'return', forceId } as const;
    return [{ aim: 'recall', forceId, command, ...oddsOf(world, strength, word) }];
  });
}

function strongestInPort(world: Seen, side: string, word: Word): Candidate[] {
  const waiting = candidatesFor(world, side, word).filter(
    ({ force, strength }) =>
      force.port !== null && force.order.kind === 'stop' && isMatch(world, strength, word),
  );
  return strongestOf(waiting).slice(0, MOST_OFFERED);
}

/** Where the scenario gives the side a port to defend, its squadrons can lie across the way to it. */
export function coversOf(world: Seen, side: string, word: Word): Offer[] {
  const { chart, scenario } = world;
  const portId = briefOf(scenario, side).objectives.find(({ kind }) => kind === 'defend')?.port;
  if (portId === undefined || word.source === 'port under fire') return [];
  const { name, position } = portOf(world, portId);
  const way = [position, ...(chart.route(position, word.position, { canal: false }) ?? [])];
  if (COVERING_NM.some((nm) => nm > lengthOf(way))) return [];
  const waypoints = COVERING_NM.map((nm) => roundPoint(alongTrack(way, nm)));
  return strongestInPort(world, side, word).map(({ force, strength }) => {
    const forceId = force.id;
    const speedKn = cruisingKnOf(world, force);
    const command = { kind: 'patrol', forceId, waypoints, speedKn } as const;
    return { aim: 'cover', forceId, about: name, command, ...oddsOf(world, strength, word) };
  });
}

/** Battleships that have left port may be met half way, by a force that can stand up to them. */
export function sortiesOf(world: Seen, side: string, word: Word): Offer[] {
  const { chart } = world;
  if (word.ships?.[0]?.type !== 'battleship') return [];
  return strongestInPort(world, side, word).map(({ force, strength }) => {
    const { id: forceId, position } = force;
    const way = [position, ...(chart.route(position, word.position, { canal: false }) ?? [])];
    const halfway = roundPoint(alongTrack(way, lengthOf(way) / 2));
    const speedKn = cruisingKnOf(world, force);
    return {
      aim: 'head off',
      forceId,
      about: chart.squareAt(halfway),
      command: { kind: 'sweep', forceId, waypoints: [halfway], speedKn },
      ...oddsOf(world, strength, word),
    };
  });
}
