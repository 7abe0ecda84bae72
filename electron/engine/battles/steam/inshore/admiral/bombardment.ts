import { ahead, distance, roundPoint, sum, type Point } from '../../../../plane.ts';
import { YARDS_PER_KNOT_MINUTE } from '../../../yards.ts';
import type { Column } from '../../admiral/line.ts';
import { slowestKn, type Plan, type Situation } from '../../admiral/situation.ts';
import {
  enemyOf,
  nearestTo,
  PERCENT,
  shellsLeft,
  type Battery,
  type Warship,
} from '../../battle.ts';
import { baseHitPct, gunFactors } from '../../chances.ts';
import { worthFiring } from '../../gunnery.ts';
import { divisionsOf } from '../../orders.ts';
import { seaOf } from '../../play.ts';
import { withFactors } from '../../tables.ts';
import { bearsOn, fortHitPct } from '../battery-fire.ts';
import { isTooHigh } from '../elevation.ts';
import { fortsOf, isFort, type Fort, type Inshore, type Site } from '../inshore.ts';
import { objectivesOf } from '../objective.ts';
import { isBombardingGun, shoreSeenAtYd } from '../shore-fire.ts';
import { NEARSHORE } from '../tables.ts';
import { isFair, isSafe, type Dangers } from './dangers.ts';
import { findWay, isStale, steerAlong, strikeOff, type Passage } from './passage.ts';

const { admiral } = NEARSHORE;
const BEARINGS_DEG = Array.from({ length: 24 }, (_, step) => step * 15);
const ABEAM_DEG = 90;

/** Where a line is to stop, broadside on, and the point from which it runs in. */
interface Station {
  entry: Point;
  van: Point;
  cost: number;
}

/** Whether any of her guns would open fire at this range. */
function wouldFire(ship: Warship, rangeYd: number, { tables }: Situation): boolean {
  const isFit = (battery: Battery): boolean =>
    isBombardingGun(ship, battery) &&
    battery.wrecked.length < battery.guns.length &&
    shellsLeft(battery) > 0 &&
    rangeYd <= battery.reachYd &&
    worthFiring(
      battery,
      withFactors(baseHitPct(rangeYd, tables), gunFactors(ship, battery), tables),
      tables,
    );
  return ship.batteries.some(isFit);
}

/** NSH-3: he will not heel a ship in a seaway, or one that is holed or battered. */
function mayHeel(ship: Warship, { battle, tables }: Situation): boolean {
  return (
    seaOf(battle, tables) === 'moderate' &&
    !ship.smallCraft &&
    !ship.leaking &&
    ship.hullDamage < admiral.heelsUnderHull
  );
}

/** What he came for, of the things that these ships could still harm. */
export function worthShelling(ships: Warship[], situation: Situation): Site[] {
  const armed = ships.filter((ship) => wouldFire(ship, admiral.stationRangesYd[0] ?? 0, situation));
  return objectivesOf(situation.battle, situation.side).filter((site) =>
    armed.some((ship) => !isTooHigh(site) || mayHeel(ship, situation)),
  );
}

/** Roughly, the share of a hull that the enemy's batteries would take in a turn from a ship lying here. */
function fireAt(at: Point, ship: Warship, forts: Fort[], { tables }: Situation): number {
  const bearing = forts.filter((fort) => bearsOn(fort, at));
  const blows = bearing.map(({ position, guns, condition, gun }) => {
    const shells = (guns - condition.gunsLost) * gun.shellsPerTurn;
    return (shells * fortHitPct(distance(position, at), tables) * gun.blow) / PERCENT;
  });
  return sum(blows) / ship.endurance;
}

function canShell(
  site: Site,
  at: Point,
  ship: Warship,
  dangers: Dangers,
  situation: Situation,
): boolean {
  const rangeYd = distance(at, site.position);
  return (
    rangeYd <= shoreSeenAtYd(situation.battle, situation.tables) &&
    wouldFire(ship, rangeYd, situation) &&
    !(isFort(site) && dangers.coast.masks(site, at))
  );
}

/** The cheapest first: the harm that he would take while he did the work, and the time that it would cost. */
function stationsFor(
  site: Site,
  column: Column,
  dangers: Dangers,
  situation: Situation,
): Station[] {
  const { battle, side, tables } = situation;
  const { division, guide, ships } = column;
  const halfYd = ((ships.length - 1) * tables.movement.intervalYd) / 2;
  const turnYd = Math.max(1, slowestKn(ships)) * YARDS_PER_KNOT_MINUTE * tables.turnMin;
  const taken = divisionsOf(battle, side)
    .filter((other) => other !== division && other.passage?.purpose === 'bombard')
    .map((other) => other.passage?.legs?.at(-1) ?? battle.ships[other.ships[0] ?? 0]?.position)
    .filter((at) => at !== undefined);
  // A channel is no place to lie in, or to turn a line in afterwards.
  const openWater = { ...dangers, channels: [] };
  const forts = fortsOf(battle, enemyOf(side));
  const stations: Station[] = [];
  for (const rangeYd of admiral.stationRangesYd) {
    if (!wouldFire(guide, rangeYd, situation)) continue;
    for (const deg of BEARINGS_DEG) {
      const middle = ahead(site.position, deg, rangeYd);
      if (
        !isSafe(middle, dangers) ||
        !dangers.coast.keepsOff(middle, middle, admiral.stationRoomYd)
      )
        continue;
      if (taken.some((at) => distance(at, middle) < halfYd + admiral.stationsApartYd)) continue;
      for (const courseDeg of [deg + ABEAM_DEG, deg - ABEAM_DEG]) {
        const van = roundPoint(ahead(middle, courseDeg, halfYd), 0);
        const rear = ahead(middle, courseDeg, -halfYd);
        const entry = roundPoint(ahead(rear, courseDeg, -admiral.runInYd), 0);
        const harm = sum([van, middle, rear].map((at) => fireAt(at, guide, forts, situation))) / 3;
        const cramped = [van, entry].some((at) => !isSafe(at, openWater));
        const workTurns =
          (PERCENT / baseHitPct(rangeYd, tables)) * (cramped ? admiral.crampedTimes : 1);
        const passageTurns = distance(guide.position, entry) / turnYd;
        const cost =
          (harm + admiral.turnWorthHull) * workTurns + admiral.turnWorthHull * passageTurns;
        stations.push({ entry, van, cost });
      }
    }
  }
  return stations.sort((a, b) => a.cost - b.cost);
}

function layPassage(
  sites: Site[],
  column: Column,
  inshore: Inshore,
  dangers: Dangers,
  situation: Situation,
): Passage {
  const { origin, turn: laidOn } = situation.battle;
  const { guide } = column;
  const site = nearestTo(guide.position, sites.some(isFort) ? sites.filter(isFort) : sites);
  let tries = 0;
  for (const { entry, van } of site ? stationsFor(site, column, dangers, situation) : []) {
    if (!site || !isSafe(entry, dangers) || !isFair(entry, van, dangers)) continue;
    if (!canShell(site, van, guide, dangers, situation)) continue;
    const way = findWay(guide.position, entry, dangers, { inshore, origin });
    if (way) return { purpose: 'bombard', laidOn, legs: [...way, van], site: site.place };
    if (++tries === admiral.triesStations) break;
  }
  return { purpose: 'bombard', laidOn, legs: null };
}

/** NSH-1 to NSH-4: he takes the berth that costs least, stops broadside on, and heels if he must. */
export function bombardFrom(
  column: Column,
  inshore: Inshore,
  dangers: Dangers,
  situation: Situation,
): Plan | null {
  const { division, guide, ships } = column;
  const sites = worthShelling(ships, situation);
  if (sites.length === 0) return null;
  const inReach = sites.filter((site) => canShell(site, guide.position, guide, dangers, situation));
  let { passage } = division;
  if (passage?.legs) strikeOff(passage.legs, column, situation.tables);
  const arrived = passage?.legs?.length === 0;
  const isWanted = (site: Site): boolean => site.place === passage?.site;
  const serves = arrived
    ? inReach.some(
        (site) =>
          isWanted(site) || distance(site.position, guide.position) <= admiral.staysWithinYd,
      )
    : passage?.legs === null || sites.some(isWanted);
  if (
    passage?.purpose !== 'bombard' ||
    !serves ||
    isStale(passage, column, dangers, situation.battle.turn)
  ) {
    passage = layPassage(sites, column, inshore, dangers, situation);
  }
  division.passage = passage;
  if (passage.legs === null) return null;
  const steering = steerAlong(passage.legs, column, situation);
  const { name = '' } = sites.find(isWanted) ?? nearestTo(guide.position, inReach) ?? {};
  if (passage.legs.length > 0)
    return { steering, doing: `Standing in to shell ${name}`, laidOff: true };
  const heel = inReach.some(isTooHigh) && ships.some((ship) => mayHeel(ship, situation));
  return {
    steering: { ...steering, heel },
    doing: `${heel ? 'Heeling to shell' : 'Shelling'} ${name}`,
    laidOff: true,
  };
}
