/** HND-1: a ship is put on the table, with her guns, her figures and her boats. */
import { round, roundPoint, type Point } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import type { Combatant, Station } from '../contact.ts';
import { onTable } from '../deployment.ts';
import { nearestPointDeg, sailableDeg } from '../sailing/wind.ts';
import { piecesOf, type Battle, type Gun, type GunPlace, type Piece, type Ship } from './battle.ts';
import { damageBrought, handsBrought, shareOutShot, wreckOldGuns } from './condition.ts';
import type { BoatDesign, Design, Hand } from './design.ts';
import { beamOf, gunPlaces, pointsOf, sizeOf } from './model.ts';
import { usualBoatOrders, usualGunOrders, usualOrders } from './orders.ts';
import type { Scene } from './play.ts';
import { YARDS_PER_CM } from './terms.ts';

const BOAT = { leastCm: 7, seatCm: 0.9, beamCm: 4.6 };

export function inCm(position: Point, origin: Point): Point {
  const { x, y } = onTable(position, origin);
  return roundPoint({ x: x / YARDS_PER_CM, y: y / YARDS_PER_CM });
}

export function gunOf(place: GunPlace): Gun {
  return { loading: 0, wrecked: false, fired: 0, orders: usualGunOrders(), ...place };
}

export function enlist({ figures }: Battle, { place, side }: Piece, hands: Hand[]): void {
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

export function addShip(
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
  shareOutShot(scene, combatant, guns);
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
    runCm: anchored ? 0 : tables.scale.openingRunCm,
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

export function addBoat(
  { battle, tables }: Scene,
  ship: Ship,
  design: BoatDesign,
  at: number,
): void {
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
