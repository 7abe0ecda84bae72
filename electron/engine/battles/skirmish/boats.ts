/** SKM-4, SKM-10: ships' boats. */
import { ahead, bearingDeg, distance, round, roundPoint, type Point } from '../../plane.ts';
import { gapCm } from '../sailing/hulls.ts';
import { handsOn, holderOf, isAlive, isBoarded, isInPlay, shipAt } from './battle.ts';
import type { Battle, Boat, Figure, Ship } from './battle.ts';
import { endOf, nearestOnKeel, onDeck, poseAt } from './deck.ts';
import { pulledPoses, stillTrack } from './helm.ts';
import { usualBoatOrders } from './orders.ts';
import type { Track } from './parts.ts';
import { canBoard, type Tracks } from './passages.ts';
import { tell, type Play, type Scene } from './play.ts';
import { boatRowersOf, inOrderFor } from './posts.ts';
import { cornerOf, isAshore, seaRoomCm } from './shore.ts';
import { STEPS } from './terms.ts';

/** Boats keep so far apart, and try these berths to right and left. */
const BERTH_CM = 7;
const BERTHS = [0, 1, -1, 2, -2, 4, -4, 9, -9];

export function nearestTo<Item>(
  point: Point,
  items: Item[],
  whereIs: (item: Item) => Point,
): Item | undefined {
  const off = (item: Item): number => distance(point, whereIs(item));
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || off(item) < off(best) ? item : best),
    undefined,
  );
}

/** Everyone alive on a deck, able or not. */
export function aboard({ figures }: Battle, { place }: { place: number }): Figure[] {
  return figures.filter((figure) => figure.on === place && isAlive(figure));
}

export function stowedIn({ boats }: Battle, ship: Ship): Boat[] {
  return boats.filter((boat) => boat.state === 'stowed' && boat.ship === ship.place);
}

/** The most that can go in a stowed boat now. One hand must stay in the ship. */
export function mostToLaunch({ battle }: Scene, boat: Boat): number {
  const ship = shipAt(battle, boat.ship);
  const isFree = isInPlay(ship) && holderOf(ship) === boat.side && !isBoarded(battle, ship);
  if (boat.state !== 'stowed' || !isFree) return 0;
  return Math.max(0, Math.min(boat.seats, handsOn(battle, ship).length - 1));
}

/** She is put in the water alongside, at a berth of her own. */
export function lower(battle: Battle, boat: Boat, figures: Figure[]): void {
  const ship = shipAt(battle, boat.ship);
  const turn = battle.boats.filter((each) => each.ship === ship.place).indexOf(boat);
  const foreCm = -Math.floor(turn / 2) * (boat.lengthCm + 1);
  const offCm = (turn % 2 === 0 ? 1 : -1) * ((ship.beamCm + boat.beamCm) / 2 + 1);
  const berths = [offCm, -offCm].map((starboardCm) =>
    roundPoint(onDeck(ship, { foreCm, starboardCm })),
  );
  boat.position = berths.find((berth) => !isAshore(battle, berth)) ?? ship.position;
  boat.courseDeg = ship.courseDeg;
  boat.state = 'away';
  for (const figure of figures) figure.on = boat.place;
}

/** Gives the boats that go away. It rolls nothing, so the panel can show them. */
export function launchBoats(scene: Scene, side: number): Boat[] {
  const { battle } = scene;
  return battle.boats.filter((boat) => {
    if (boat.side !== side || boat.orders.launch === 0) return false;
    const count = Math.min(boat.orders.launch, mostToLaunch(scene, boat));
    boat.orders.launch = 0;
    if (count === 0) return false;
    const hands = inOrderFor('boarding', handsOn(battle, shipAt(battle, boat.ship)));
    const seamen = hands.filter(({ role }) => role === 'seaman');
    // An officer or a marine for every two seamen, so that each boat has some.
    const leaders = hands.slice(0, Math.ceil(count / 3));
    lower(battle, boat, [...new Set([...leaders, ...seamen, ...hands])].slice(0, count));
    return true;
  });
}

/** The ship that her errand takes her to. */
export function shipSought({ battle }: Scene, boat: Boat): Ship | undefined {
  const { errand, target } = boat.orders;
  const nearest = (ships: Ship[]): Ship | undefined =>
    nearestTo(boat.position, ships, ({ position }) => position);
  if (errand === 'board' && !boat.survivors) {
    const open = battle.ships.filter((ship) => canBoard(boat.side, ship));
    return open.find(({ place }) => place === target) ?? nearest(open);
  }
  if (errand !== 'return' && errand !== 'board') return undefined;
  const ours = battle.ships.filter(
    (ship) => isInPlay(ship) && holderOf(ship) === boat.side && ship.sinksIn === null,
  );
  return ours.find(({ place }) => place === boat.ship) ?? nearest(ours);
}

/** Where she pulls for, and how far short of it she stops. */
function goalOf(scene: Scene, boat: Boat, tracks: Tracks): { at: Point; shortCm: number } | null {
  if (boat.orders.errand === 'rescue') {
    const men = scene.battle.figures.flatMap(({ water }) => water?.position ?? []);
    const at = nearestTo(boat.position, men, (position) => position);
    return at ? { at, shortCm: boat.lengthCm / 2 } : null;
  }
  const ship = shipSought(scene, boat);
  const track = ship && tracks[ship.place];
  if (!ship || !track) return null;
  const at = nearestOnKeel(ship, endOf(track), boat.position);
  return { at, shortCm: (ship.beamCm + boat.lengthCm) / 2 };
}

function pull(scene: Scene, boat: Boat, courseDeg: number, wantCm: number): Track {
  if (wantCm <= 0) return stillTrack(boat);
  const from = { position: boat.position, courseDeg };
  const movedCm = round(seaRoomCm(scene.battle, from, wantCm, boat.lengthCm / 2), 2);
  const poses = pulledPoses(boat, courseDeg, movedCm);
  return { ship: boat.place, manner: 'rowing', poses, movedCm };
}

/**
 * SKM-4: so far for each figure rowing, whatever the wind. She pulls round land, and wide of any ship in her
 * way, and of any friendly boat whose track is already among `tracks`.
 */
export function boatTrack(scene: Scene, boat: Boat, tracks: Tracks): Track {
  const paceCm = boatRowersOf(scene, boat) * scene.tables.boats.rowerCm;
  if (boat.orders.errand === 'row') return pull(scene, boat, boat.orders.courseDeg, paceCm);
  const goal = goalOf(scene, boat, tracks);
  if (!goal) return stillTrack(boat);
  const { position } = boat;
  const corner = cornerOf(scene.battle, position, goal.at, boat.lengthCm / 2);
  const straightDeg = bearingDeg(position, corner ?? goal.at);
  const wantCm = corner ? paceCm : Math.min(paceCm, distance(position, goal.at) - goal.shortCm);
  const friends = scene.battle.boats.filter(
    ({ side, place }) => side === boat.side && place < boat.place,
  );
  const sought = shipSought(scene, boat);
  const isClearOf = (track: Track, other: Boat | Ship, step: number): boolean => {
    const theirs = tracks[other.place];
    return !theirs || gapCm(boat, poseAt(track, step), other, poseAt(theirs, step)) >= 0;
  };
  const isClear = (track: Track): boolean =>
    friends.every((friend) => isClearOf(track, friend, STEPS)) &&
    scene.battle.ships.every(
      (ship) => ship === sought || [STEPS / 2, STEPS].every((step) => isClearOf(track, ship, step)),
    );
  const wide = (berths: number): Track => {
    const end = ahead(ahead(position, straightDeg, wantCm), straightDeg + 90, berths * BERTH_CM);
    const courseDeg = round(bearingDeg(position, end)) % 360;
    return pull(scene, boat, courseDeg, wantCm > 0 ? Math.min(paceCm, distance(position, end)) : 0);
  };
  return wide(BERTHS.find((berths) => isClear(wide(berths))) ?? 0);
}

export function isAlongside({ tables }: Scene, boat: Boat, ship: Ship): boolean {
  return gapCm(boat, boat, ship, ship) <= tables.boarding.reachCm;
}

export function hoistIn(battle: Battle, boat: Boat, ship: Ship): void {
  for (const figure of battle.figures) if (figure.on === boat.place) figure.on = ship.place;
  Object.assign(boat, { state: 'stowed', ship: ship.place, survivors: false });
  boat.orders = usualBoatOrders();
}

export function recoverBoats(play: Play): void {
  for (const boat of play.battle.boats) {
    const ship = boat.state === 'away' ? shipSought(play, boat) : undefined;
    if (!ship || holderOf(ship) !== boat.side || !isAlongside(play, boat, ship)) continue;
    hoistIn(play.battle, boat, ship);
    tell(play, { kind: 'hoisted-in', ship: boat.place });
  }
}
