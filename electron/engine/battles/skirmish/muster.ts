/** HND-1: from a contact to a skirmish. */
import { ahead, type Point } from '../../plane.ts';
import type { Contact, ContactSide, Station } from '../contact.ts';
import { originOf, stationsOf } from '../deployment.ts';
import type { FightingSide } from '../roster.ts';
import { YARDS_PER_NM } from '../yards.ts';
import { addSite, markBatteries } from './batteries.ts';
import { piecesOf, type Battle } from './battle.ts';
import { closeUp, findBerths } from './berths.ts';
import { launchBoats } from './boats.ts';
import { meanRangeCm } from './ending.ts';
import { addBoat, addShip, inCm } from './fitting-out.ts';
import { workFor } from './gunnery.ts';
import { designOf } from './model.ts';
import type { Scene } from './play.ts';
import { postAll } from './posts.ts';
import type { SkirmishTables } from './tables.ts';
import { YARDS_PER_CM } from './terms.ts';
import { seeingOf, windOf } from './weather.ts';

/** Gunboats abreast lie this share of a line's interval apart. */
const ABREAST = 1 / 3;
const COLUMN_SHIPS = 3;
/** With its boats away, a ship keeps this share of her people. */
const SHIP_KEEPERS = 0.3;

function sideOf({ side, aim, breaksAtPct }: ContactSide, contact: Contact): FightingSide {
  const surprised = contact.surprised === side;
  const orders = { commanded: false, breakOff: false, withdrawing: false };
  return { side, aim, breaksAtPct, surprised, ...orders, shots: 0, hits: 0 };
}

function emptyTable(contact: Contact, tables: SkirmishTables): Battle {
  const { key, nightfall, daybreak = null, edits, sides, ground } = contact;
  const origin = originOf(contact);
  const drawn = (rings: Point[][] = []): Point[][] =>
    rings.map((ring) => ring.map((point) => inCm(point, origin)));
  const opening = seeingOf(contact, tables);
  return {
    key,
    ...opening,
    opening,
    nightfall,
    daybreak,
    terms: { ...contact.under?.skirmish },
    origin,
    turn: 0,
    wind: windOf(contact.wind),
    heavySea: contact.seaState >= tables.scale.heavyFromSea,
    sides: [sideOf(sides[0], contact), sideOf(sides[1], contact)],
    ships: [],
    sites: [],
    boats: [],
    figures: [],
    grapples: [],
    land: drawn(ground?.land),
    banks: drawn(ground?.sands),
    hazards: (ground?.hazards ?? []).map((each) => ({
      ...each,
      position: inCm(each.position, origin),
    })),
    lull: { turns: 0, rangeCm: 0 },
    ended: null,
    ...(edits && { edits }),
  };
}

/** 0, 1, -1, 2, -2: from the middle outward. */
function abreast(at: number): number {
  return Math.ceil(at / 2) * (at % 2 === 0 ? -1 : 1);
}

/**
 * With no stations of their own, gunboats row in line abreast, so that each has her gun clear. Other
 * ships follow them, in short columns side by side.
 */
function stationsFor(party: ContactSide, { scale }: SkirmishTables): Station[] {
  const intervalYd = scale.intervalCm * YARDS_PER_CM;
  const { ships, position, courseDeg, speedKn } = party;
  const gunboats = ships.filter(({ shipClass }) => shipClass.type === 'gunboat');
  const others = ships.filter((ship) => !gunboats.includes(ship));
  const isOneColumn = gunboats.length === 0 && others.length <= COLUMN_SHIPS;
  if (isOneColumn || ships.some(({ station }) => station)) return stationsOf(party, intervalYd);
  const stationAt = (aside: number, astern: number): Station => {
    const abeam = ahead(position, courseDeg + 90, (aside * intervalYd) / YARDS_PER_NM);
    const at = ahead(abeam, courseDeg, (-astern * intervalYd) / YARDS_PER_NM);
    return { position: at, courseDeg, speedKn };
  };
  return ships.map((ship) => {
    const at = others.indexOf(ship);
    if (at < 0) return stationAt(abreast(gunboats.indexOf(ship)) * ABREAST, 0);
    const astern = (at % COLUMN_SHIPS) + Math.min(1, gunboats.length);
    return stationAt(abreast(Math.floor(at / COLUMN_SHIPS)), astern);
  });
}

function sendBoatsAway(scene: Scene, side: number): void {
  const { battle } = scene;
  for (const ship of battle.ships.filter((each) => each.side === side)) {
    const people = battle.figures.filter(({ home }) => home === ship.place).length;
    let spare = Math.floor(people * (1 - SHIP_KEEPERS));
    for (const boat of battle.boats.filter((each) => each.ship === ship.place)) {
      boat.orders.launch = Math.min(spare, boat.seats);
      spare -= boat.orders.launch;
    }
  }
  launchBoats(scene, side);
}

export function openBattle(contact: Contact, tables: SkirmishTables): Battle {
  const battle = emptyTable(contact, tables);
  const scene = { battle, tables };
  const fleet = contact.sides.flatMap((party, side) => {
    const stations = stationsFor(party, tables);
    return party.ships.map((combatant, at) => {
      const derived = designOf(combatant.shipClass, combatant.name, tables);
      const design = combatant.under?.skirmish ?? derived;
      return { design, ship: addShip(scene, combatant, design, side, stations[at] ?? party) };
    });
  });
  const { batteries = [], softTargets = [] } = contact.ground ?? {};
  for (const works of [...batteries, ...softTargets]) addSite(scene, contact, works);
  markBatteries(scene, contact);
  findBerths(battle);
  if (!battle.terms.asPlaced) closeUp(scene);
  findBerths(battle);
  for (const { ship, design } of fleet) {
    ship.berth = ship.position;
    for (const [at, boat] of design.boats.entries()) addBoat(scene, ship, boat, at);
  }
  for (const side of [0, 1]) if (battle.terms.sides?.[side]?.boatsAway) sendBoatsAway(scene, side);
  // A side that is surprised has its guns to load.
  for (const piece of piecesOf(battle).filter(({ side }) => battle.sides[side]?.surprised)) {
    for (const gun of piece.guns) gun.loading = workFor(scene, piece, gun);
  }
  postAll(scene);
  battle.lull.rangeCm = meanRangeCm(battle);
  return battle;
}
