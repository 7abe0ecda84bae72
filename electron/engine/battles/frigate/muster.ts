/** HND-1: from a contact to a battle. */
import {
  ahead,
  bearingDeg,
  compassDeg,
  distance,
  round,
  roundPoint,
  type Point,
} from '../../plane.ts';
import type { Combatant, Contact, ContactSide, Station } from '../contact.ts';
import { onTable, originOf, stationsOf } from '../deployment.ts';
import type { Ground } from '../ground.ts';
import { pointOfSail } from '../sailing/wind.ts';
import { isInside, nearestWhere } from '../shoreline.ts';
import { markObjectives } from '../works.ts';
import { crewOf, isCrippled, isDismasted } from './battle.ts';
import type { Battle, BattleSide, Ship, Site } from './battle.ts';
import { meanRangeCm, rangesOf } from './ending.ts';
import { strandingOn } from './grounding.ts';
import { usualOrders } from './orders.ts';
import { stowShot } from './magazine.ts';
import type { Scene } from './play.ts';
import { ratingOf } from './ratings.ts';
import { specialRules } from './special-rules.ts';
import type { FrigateTables } from './tables.ts';
import { YARDS_PER_CM } from './terms.ts';
import { sightCmOf, windOf } from './weather.ts';

/** A side that is brought up to the opening range is left so far off any shore in its way. */
const OFFING_CM = 12;

function inCm(position: Point, origin: Point): Point {
  const { x, y } = onTable(position, origin);
  return roundPoint({ x: x / YARDS_PER_CM, y: y / YARDS_PER_CM });
}

/** Her old damage is crossed off her card before she begins. */
function bringDamage(ship: Ship): void {
  const { condition, shipClass } = ship.combatant;
  const { hullBoxes, masts, boxesAMast, crewBoxes } = ship.rating;
  const mastsGone = Math.min(masts, condition.mastsLost ?? 0);
  ship.hullLost = round(Math.min(1, condition.hullDamage) * hullBoxes);
  const rigging = round(Math.min(1, condition.engineDamage) * masts * boxesAMast);
  ship.riggingLost = Math.max(rigging, mastsGone * boxesAMast);
  const manned = Math.max(1, round(crewBoxes * (1 - condition.casualties / shipClass.complement)));
  ship.crewLost = Math.max(0, crewOf(ship) - manned);
  ship.rudderShot = condition.rudderLost === true;
  ship.crippledOn = isCrippled(ship) ? 0 : null;
  ship.before = { hullLost: ship.hullLost, riggingLost: ship.riggingLost, crewLost: ship.crewLost };
}

function shipOf({ battle, tables }: Scene, combatant: Combatant, side: number, at: Station): Ship {
  const courseDeg = compassDeg(round(at.courseDeg));
  const aground = combatant.aground === true;
  const ship: Ship = {
    kind: 'ship',
    id: combatant.id,
    name: combatant.name,
    place: battle.ships.length,
    side,
    combatant: JSON.parse(JSON.stringify(combatant)) as Combatant,
    rating: ratingOf(combatant.shipClass, tables, combatant.condition.gunsLost),
    crew: combatant.crew ?? 'trained',
    orders: usualOrders({ courseDeg, canvas: 'easy', anchored: false }),
    position: inCm(at.position, battle.origin),
    courseDeg,
    hullLost: 0,
    riggingLost: 0,
    crewLost: 0,
    before: { hullLost: 0, riggingLost: 0, crewLost: 0 },
    fires: 0,
    leaks: 0,
    rudderShot: false,
    officersDown: 0,
    canvas: 'furled',
    underWay: false,
    inIrons: false,
    anchored: false,
    aground,
    movedCm: 0,
    fired: 0,
    lost: null,
    hitsTaken: 0,
    harmedBy: null,
    crippledOn: null,
    crippledBy: null,
    lostTo: null,
  };
  bringDamage(ship);
  stowShot(battle, ship);
  if (at.speedKn > 0 && !aground && !isDismasted(ship)) {
    ship.canvas = 'easy';
    ship.underWay =
      !battle.wind.calm && pointOfSail(courseDeg, battle.wind.fromDeg) !== 'head to wind';
  }
  return ship;
}

function sitesOf({ battle, tables: { shore } }: Scene, contact: Contact, ground: Ground): Site[] {
  const sites = [...ground.batteries, ...ground.softTargets].map((site, listed): Site => {
    const isBattery = 'guns' in site;
    return {
      kind: 'site',
      id: site.id,
      name: site.name,
      place: battle.ships.length + listed,
      side: contact.sides[0].side === site.side ? 0 : 1,
      position: inCm(site.position, battle.origin),
      battery: isBattery
        ? {
            guns: site.guns,
            dice: Math.ceil(site.guns / shore.gunsADie),
            facingDeg: site.facingDeg,
            arcDeg: site.arcDeg,
          }
        : null,
      orders: null,
      hitsToDestroy: isBattery ? site.guns * shore.hitsAGun : shore.softHits,
      opinion: isBattery ? 0 : shore.opinion[site.kind],
      condition: { ...site.condition },
      marked: false,
    };
  });
  const stations = contact.sides.map(({ position }) => inCm(position, battle.origin));
  markObjectives(sites, contact, stations, shore.marksWithinCm);
  return sites;
}

/** The long approach is not played: the sides are brought straight in to the opening range. */
function closeUp({ battle, tables }: Scene): void {
  const overCm = Math.min(...rangesOf(battle)) - tables.scale.openingCm;
  if (overCm <= 0 || overCm === Infinity) return;
  const fleets = [0, 1].map((side) => battle.ships.filter((ship) => ship.side === side));
  const guides = [0, 1].map((side) => {
    const guide =
      fleets[side]?.[0] ?? battle.sites.find((site) => site.side === side && site.marked);
    return guide?.position;
  });
  const [first, second] = guides;
  if (!first || !second) return;
  const free = fleets.map((ships) => ships.length > 0 && !ships.some(({ aground }) => aground));
  for (const [side, ships] of fleets.entries()) {
    if (!free[side]) continue;
    const towardsDeg = side === 0 ? bearingDeg(first, second) : bearingDeg(second, first);
    const lookCm = overCm / free.filter(Boolean).length + OFFING_CM;
    const shares = ships.map(
      ({ position }) =>
        strandingOn(battle, position, ahead(position, towardsDeg, lookCm))?.share ?? 1,
    );
    const byCm = Math.max(0, lookCm * Math.min(...shares) - OFFING_CM);
    for (const ship of ships) ship.position = roundPoint(ahead(ship.position, towardsDeg, byCm));
  }
}

/** Each ship begins afloat, and clear of those listed before her. */
function findBerths({ ships, land, banks }: Battle): void {
  for (const ship of ships) {
    const isClear = (place: Point): boolean =>
      !isInside(land, roundPoint(place)) &&
      !isInside(banks, roundPoint(place)) &&
      ships
        .slice(0, ship.place)
        .every(
          ({ position, rating }) =>
            distance(place, position) >= (rating.lengthCm + ship.rating.lengthCm) / 2,
        );
    ship.position = roundPoint(nearestWhere(ship.position, isClear));
  }
}

function sideOf({ side, aim, breaksAtPct }: ContactSide, { surprised }: Contact): BattleSide {
  return {
    side,
    aim,
    breaksAtPct,
    surprised: surprised === side,
    commanded: false,
    breakOff: false,
    withdrawing: false,
    shots: 0,
    hits: 0,
    opinion: 0,
  };
}

function emptyTable(contact: Contact, tables: FrigateTables): Battle {
  const { key, light, nightfall, daybreak = null, edits, options, sides, ground } = contact;
  const origin = originOf(contact);
  const drawn = (rings: Point[][] = []): Point[][] =>
    rings.map((ring) => ring.map((point) => inCm(point, origin)));
  const sightCm = sightCmOf(contact.visibilityNm, tables);
  const wind = windOf(contact.wind, tables);
  return {
    key,
    light,
    sightCm,
    nightfall,
    daybreak,
    options: { ...options },
    terms: { ...contact.under?.frigate },
    origin,
    turn: 0,
    opening: { light, sightCm },
    wind,
    becalmed: wind.calm,
    heavySea: contact.seaState >= tables.weather.heavyFromSea,
    sides: [sideOf(sides[0], contact), sideOf(sides[1], contact)],
    ships: [],
    sites: [],
    tangles: [],
    land: drawn(ground?.land),
    banks: drawn(ground?.sands),
    hazards: (ground?.hazards ?? []).map((each) => ({
      ...each,
      position: inCm(each.position, origin),
    })),
    soundings: ground !== null && ground.land.length + ground.hazards.length > 0,
    lull: { turns: 0, rangeCm: 0 },
    ...(edits && { edits }),
  };
}

export function openBattle(contact: Contact, tables: FrigateTables): Battle {
  const battle = emptyTable(contact, tables);
  const scene = { battle, tables };
  for (const [side, party] of contact.sides.entries()) {
    const stations = stationsOf(party, tables.scale.intervalCm * YARDS_PER_CM);
    for (const [inLine, combatant] of party.ships.entries()) {
      battle.ships.push(shipOf(scene, combatant, side, stations[inLine] ?? party));
    }
  }
  if (contact.ground) battle.sites = sitesOf(scene, contact, contact.ground);
  findBerths(battle);
  if (!battle.terms.asPlaced) closeUp(scene);
  for (const rule of specialRules()) rule.open?.(scene, contact);
  battle.lull.rangeCm = meanRangeCm(battle);
  return battle;
}
