import { dateOf } from '../../clock.ts';
import { compassDeg, round, type Point } from '../../plane.ts';
import type { Combatant, Contact, ContactSide, Station } from '../contact.ts';
import { onTable, originOf, stationsOf } from '../deployment.ts';
import { YARDS_PER_NM } from '../yards.ts';
import {
  closestRangeYd,
  fitnessOf,
  totalDamage,
  type Battle,
  type BattleSide,
  type Warship,
} from './battle.ts';
import { formDivisions } from './divisions.ts';
import { coastOf } from './inshore/coast.ts';
import { freshPilotage, inshoreOf } from './inshore/inshore.ts';
import { putToSea } from './inshore/launching.ts';
import { markObjectives } from './inshore/objective.ts';
import { usualShipOrders } from './orders.ts';
import { rateShip } from './ratings.ts';
import { inTouch } from './sight.ts';
import type { SteamTables } from './tables.ts';

/** A ship's condition says only how many guns are gone, so the losses are spread evenly. */
function oldWrecks(guns: number, lost: number): number[] {
  const wrecks = Math.min(guns, lost);
  return Array.from({ length: wrecks }, (_, wreck) => Math.floor(((wreck + 0.5) * guns) / wrecks));
}

function seaShare(smallCraft: boolean, seaState: number, { movement }: SteamTables): number {
  const slowing = smallCraft ? movement.smallCraftSlowing : movement.shipSlowing;
  const lost = Math.max(0, seaState - slowing.fromSeaState) * slowing.sharePerState;
  return Math.max(movement.leastSeaShare, 1 - lost);
}

function wayOf(station: Station, origin: Point): Station {
  const courseDeg = compassDeg(round(station.courseDeg));
  return { position: onTable(station.position, origin), courseDeg, speedKn: station.speedKn };
}

function muster(
  { id, name, shipClass, condition, crew = 'trained', aground = false }: Combatant,
  berth: Station & Pick<Warship, 'place' | 'side'>,
  seaState: number,
  tables: SteamTables,
): Warship {
  const rating = rateShip(shipClass, tables);
  const batteries = rating.batteries.map((battery, place) => ({
    wrecked: oldWrecks(battery.guns.length, condition.gunsLost[place] ?? 0),
    shellsFired: condition.roundsFired[place] ?? 0,
    ...battery,
  }));
  const fullSpeedKn = round(shipClass.speedKn * seaShare(rating.smallCraft, seaState, tables), 1);
  const { hullDamage, engineDamage } = condition;
  return {
    id,
    name,
    place: berth.place,
    side: berth.side,
    crew,
    orders: usualShipOrders(),
    position: berth.position,
    cameFrom: berth.position,
    courseDeg: berth.courseDeg,
    speedKn: aground ? 0 : round(Math.min(berth.speedKn, fullSpeedKn * (1 - engineDamage)), 1),
    fullSpeedKn,
    turnedDeg: 0,
    steadyTurns: 0,
    rangedOn: null,
    openingFitness: fitnessOf({ batteries, hullDamage, water: 0 }),
    hullDamage,
    engineDamage,
    flooding: [0, 0, 0, 0],
    water: 0,
    listDeg: 0,
    leaking: false,
    fires: 0,
    jammed: 0,
    dazedTurns: 0,
    torpedoesFired: condition.torpedoesFired,
    tubesReadyOn: 0,
    searchlightDeg: null,
    lit: false,
    towedBy: null,
    aground,
    bottomTorn: condition.bottomTorn,
    heeled: false,
    pilotage: freshPilotage(aground),
    oldCasualties: condition.casualties,
    casualties: 0,
    hitsTaken: 0,
    hauledOut: false,
    doom: null,
    lost: null,
    className: rating.className,
    type: rating.type,
    lengthYd: rating.lengthYd,
    size: rating.size,
    armour: rating.armour,
    torpedo: rating.torpedo,
    wooden: rating.wooden,
    endurance: rating.endurance,
    complement: rating.complement,
    smallCraft: rating.smallCraft,
    batteries,
  };
}

function deploy(contact: Contact, side: 0 | 1, tables: SteamTables): Warship[] {
  const own = contact.sides[side];
  const stations = stationsOf(own, tables.movement.intervalYd);
  const firstPlace = side === 0 ? 0 : contact.sides[0].ships.length;
  return own.ships.map((ship, listed) => {
    const way = wayOf(stations[listed] ?? own, originOf(contact));
    return muster(ship, { ...way, place: firstPlace + listed, side }, contact.seaState, tables);
  });
}

function sideFrom(own: ContactSide, enemy: ContactSide, contact: Contact): BattleSide {
  const { side, aim, breaksAtPct } = own;
  return {
    side,
    aim,
    breaksAtPct,
    surprised: contact.surprised === side,
    commanded: false,
    breakOff: aim === 'escape',
    withdrawing: false,
    lastSeen: wayOf(enemy, originOf(contact)),
    told: {
      turn: 0,
      inRange: false,
      fireOpened: false,
      enemyCourseDeg: null,
      losingTouch: false,
      beaten: false,
      news: null,
    },
    shots: 0,
    hits: 0,
  };
}

export function openBattle(contact: Contact, tables: SteamTables): Battle {
  const { key, light, nightfall, daybreak = null, wind, seaState, sides } = contact;
  const fleets = [deploy(contact, 0, tables), deploy(contact, 1, tables)];
  const ships = fleets.flat();
  const origin = originOf(contact);
  const inshore = contact.ground && inshoreOf(contact, contact.ground, tables);
  if (inshore) putToSea(ships, coastOf(inshore, { origin }));
  const visibilityYd = round(contact.visibilityNm * YARDS_PER_NM);
  const year = dateOf(contact.at).getFullYear();
  const battle: Battle = {
    key,
    nightfall,
    daybreak,
    wind,
    seaState,
    origin,
    turn: 0,
    opening: { light, visibilityYd },
    light,
    visibilityYd,
    fireControl: tables.gunnery.fireControl.findLast((era) => era.fromYear <= year)?.factor ?? null,
    sides: [sideFrom(sides[0], sides[1], contact), sideFrom(sides[1], sides[0], contact)],
    ships,
    divisions: sides.flatMap((side, place) => formDivisions(side, fleets[place] ?? [], tables)),
    running: [],
    inshore,
    lull: { turns: 0, rangeYd: closestRangeYd({ ships }), damage: totalDamage({ ships }) },
    lastRangeYd: 0,
    unseenTurns: null,
    slippedAway: false,
  };
  if (contact.edits) battle.edits = contact.edits;
  markObjectives(battle, contact);
  if (inTouch(battle, tables)) battle.unseenTurns = 0;
  return battle;
}
