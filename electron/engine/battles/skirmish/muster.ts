/** HND-1: from a contact to a skirmish. */
import { clamp, compassDeg, round, roundPoint, type Point } from '../../plane.ts';
import { ONE_POUND_BORE_MM } from '../../ships/sailing/fitting-out.ts';
import type { Combatant, Contact, ContactSide, Station } from '../contact.ts';
import { onTable, originOf, stationsOf } from '../deployment.ts';
import type { ShoreBattery, SoftTarget } from '../ground.ts';
import type { FightingSide } from '../roster.ts';
import { nearestPointDeg, sailableDeg } from '../sailing/wind.ts';
import { markObjectives } from '../works.ts';
import { YARDS_PER_NM } from '../yards.ts';
import { piecesOf, type Battle, type Gun, type GunPlace, type Piece } from './battle.ts';
import type { Ship, Site } from './battle.ts';
import { closeUp, findBerths } from './berths.ts';
import { launchBoats } from './boats.ts';
import { damageBrought, handsBrought, wreckOldGuns } from './condition.ts';
import type { BoatDesign, Design, Hand } from './design.ts';
import { meanRangeCm } from './ending.ts';
import { workFor } from './gunnery.ts';
import {
  beamOf,
  designOf,
  gunPlaces,
  gunTypeOf,
  isTrader,
  pointsOf,
  sizeOf,
  spread,
} from './model.ts';
import { namesFor } from './names.ts';
import { usualBoatOrders, usualGunOrders, usualOrders } from './orders.ts';
import type { Scene } from './play.ts';
import { postAll } from './posts.ts';
import type { SkirmishTables } from './tables.ts';
import { YARDS_PER_CM } from './terms.ts';
import { seeingOf, windOf } from './weather.ts';

/** A battery is a round work so wide, and so much wider for each gun. */
const WORKS = { leastCm: 14, gunCm: 5 };
const BOAT = { leastCm: 7, seatCm: 0.9, beamCm: 4.6 };
/** With its boats away, a ship keeps this share of her people. */
const SHIP_KEEPERS = 0.3;

function inCm(position: Point, origin: Point): Point {
  const { x, y } = onTable(position, origin);
  return roundPoint({ x: x / YARDS_PER_CM, y: y / YARDS_PER_CM });
}

function gunOf(place: GunPlace): Gun {
  return { ...place, loading: 0, wrecked: false, fired: 0, orders: usualGunOrders() };
}

function enlist({ figures }: Battle, { place, side }: Piece, hands: Hand[]): void {
  for (const { name, role, arm } of hands) {
    figures.push({
      name,
      role,
      arm,
      index: figures.length,
      side,
      home: place,
      health: 'fit',
      task: 'idle',
      on: place,
      gun: null,
      water: null,
      prisoner: false,
      foreCm: 0,
      starboardCm: 0,
      loading: 0,
      from: null,
    });
  }
}

function addShip(
  scene: Scene,
  combatant: Combatant,
  design: Design,
  side: number,
  at: Station,
): Ship {
  const { battle, tables } = scene;
  const { lengthCm, oars } = design;
  const size = sizeOf(lengthCm, tables);
  const points = pointsOf(size, tables);
  const damage = damageBrought(combatant, points);
  const guns = gunPlaces(design).map(gunOf);
  wreckOldGuns(combatant, guns, tables);
  const position = inCm(at.position, battle.origin);
  const { wind, terms } = battle;
  const anchored = terms.sides?.[side]?.anchored === true;
  // A course on the chart that lies to windward is made good in tacks, and she opens on one of them.
  const isBeating = at.speedKn > 0 && !anchored && !wind.calm && !terms.asPlaced;
  const sailedDeg = isBeating
    ? sailableDeg(at.courseDeg, wind.fromDeg, at.courseDeg)
    : at.courseDeg;
  const courseDeg = nearestPointDeg(sailedDeg);
  const ship: Ship = {
    kind: 'ship',
    id: combatant.id,
    name: combatant.name,
    place: battle.ships.length,
    side,
    combatant: JSON.parse(JSON.stringify({ ...combatant, under: undefined })) as Combatant,
    crew: combatant.crew ?? 'trained',
    lengthCm,
    beamCm: beamOf(lengthCm),
    size,
    points,
    oars,
    guns,
    trader: isTrader(combatant.shipClass),
    position,
    courseDeg,
    berth: position,
    orders: usualOrders({ courseDeg, anchored }),
    damage,
    before: { damage: { ...damage }, wrecked: guns.map(({ wrecked }) => wrecked) },
    runCm: tables.scale.openingRunCm,
    swung: 0,
    anchored,
    weighing: 0,
    cableCut: false,
    aground: combatant.aground === true,
    movedCm: 0,
    rowed: false,
    sinksIn: null,
    lost: null,
    hitsTaken: 0,
    harmedBy: null,
  };
  battle.ships.push(ship);
  const hands = handsBrought(combatant, design.crew);
  const commander = hands.find(({ role }) => role === 'captain');
  const named = (hand: Hand): Hand =>
    hand === commander ? { ...hand, name: combatant.captain ?? hand.name } : hand;
  enlist(battle, ship, hands.map(named));
  return ship;
}

function addBoat({ battle, tables }: Scene, ship: Ship, design: BoatDesign, at: number): void {
  const { name, oars, seats, gun } = design;
  const lengthCm = round(BOAT.leastCm + seats * BOAT.seatCm);
  const mount = gun === 'volley gun' ? 'rail' : 'bow';
  battle.boats.push({
    kind: 'boat',
    id: `${ship.id}/boat ${at}`,
    name: `${ship.name}’s ${name}`,
    place: piecesOf(battle).length,
    side: ship.side,
    crew: ship.crew,
    position: ship.position,
    courseDeg: ship.courseDeg,
    lengthCm,
    beamCm: BOAT.beamCm,
    guns: gun ? [gunOf({ type: gun, mount, foreCm: lengthCm / 2, starboardCm: 0 })] : [],
    oars,
    seats,
    points: tables.boats.points,
    state: 'stowed',
    ship: ship.place,
    damage: 0,
    survivors: false,
    orders: usualBoatOrders(),
  });
}

function batteryGuns(
  works: ShoreBattery,
  tables: SkirmishTables,
): { guns: Gun[]; widthCm: number } {
  const count = clamp(Math.ceil(works.guns / tables.model.gunsAModel), 1, tables.shore.mostGuns);
  const pounds = round((works.calibreMm / ONE_POUND_BORE_MM) ** 3);
  const type = gunTypeOf({ kind: 'long', pounds }, tables);
  const widthCm = WORKS.leastCm + count * WORKS.gunCm;
  const { gunsLost } = works.condition;
  const wrecked = Math.min(
    round((count * gunsLost) / works.guns),
    count - Number(gunsLost < works.guns),
  );
  const guns = Array.from({ length: count }, (_, at) => {
    const starboardCm = round((-spread(at, count) * (count - 1) * (WORKS.gunCm + 2)) / 2, 1);
    const foreCm = round(Math.sqrt((widthCm / 2) ** 2 - starboardCm ** 2), 1);
    return { ...gunOf({ type, mount: 'shore', foreCm, starboardCm }), wrecked: at < wrecked };
  });
  return { guns, widthCm };
}

function addSite(
  { battle, tables }: Scene,
  contact: Contact,
  works: ShoreBattery | SoftTarget,
): void {
  const side = contact.sides[0].side === works.side ? 0 : 1;
  const isBattery = 'guns' in works;
  const { guns, widthCm } = isBattery
    ? batteryGuns(works, tables)
    : { guns: [], widthCm: WORKS.leastCm };
  const { points } = tables.shore;
  const site: Site = {
    kind: 'site',
    id: works.id,
    name: works.name,
    place: piecesOf(battle).length,
    side,
    crew: 'trained',
    position: inCm(works.position, battle.origin),
    courseDeg: isBattery ? compassDeg(round(works.facingDeg)) : 0,
    lengthCm: widthCm,
    beamCm: widthCm,
    guns,
    battery: isBattery ? { guns: works.guns, arcDeg: works.arcDeg } : null,
    points,
    damage: Math.floor(works.condition.damage * points),
    orders: { byCaptain: true },
    condition: { ...works.condition },
    marked: false,
  };
  battle.sites.push(site);
  if (!isBattery || works.condition.damage >= 1) return;
  const nation = contact.sides[side].ships[0]?.shipClass.nation ?? works.side;
  const count = guns.reduce((hands, { type }) => hands + tables.guns[type].hands, 1);
  const hands = namesFor(nation, works.name, count).map((name, at): Hand => ({
    name,
    role: at === 0 ? 'captain' : 'gunner',
    arm: at === 0 ? 'musket' : 'cutlass',
  }));
  enlist(battle, site, hands);
}

function markBatteries({ battle, tables }: Scene, contact: Contact): void {
  const batteries = battle.sites.filter(({ battery }) => battery);
  const works = batteries.map((site) => ({ ...site, hitsToDestroy: site.points }));
  const stations = contact.sides.map(({ position }) => inCm(position, battle.origin));
  markObjectives(works, contact, stations, tables.shore.marksWithinCm);
  for (const [at, site] of batteries.entries()) site.marked = works[at]?.marked === true;
}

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

/** Gunboats with no stations of their own row in line abreast, so that each has her gun clear. */
function stationsFor(party: ContactSide, { scale }: SkirmishTables): Station[] {
  const intervalYd = scale.intervalCm * YARDS_PER_CM;
  const isFlotilla = party.ships.every(
    (ship) => ship.shipClass.type === 'gunboat' && !ship.station,
  );
  if (!isFlotilla) return stationsOf(party, intervalYd);
  const abeam = ((party.courseDeg + 90) * Math.PI) / 180;
  return party.ships.map((_, at) => {
    const offNm = (Math.ceil(at / 2) * (at % 2 === 0 ? -1 : 1) * intervalYd) / 3 / YARDS_PER_NM;
    const { x, y } = party.position;
    const position = { x: x + Math.sin(abeam) * offNm, y: y - Math.cos(abeam) * offNm };
    return { position, courseDeg: party.courseDeg, speedKn: party.speedKn };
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
