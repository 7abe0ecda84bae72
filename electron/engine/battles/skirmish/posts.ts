/** SKM-10: each figure's task for the turn, and where on deck it puts him. */
import { distance, round } from '../../plane.ts';
import { handsOn, holderOf, isBoarded, isInPlay, isOnTable, piecesOf } from './battle.ts';
import { canFire, targetsOf } from './battle.ts';
import type { Boat, DeckSpot, Figure, Gun, Orders, Piece, Ship, Task } from './battle.ts';
import { spotOn } from './deck.ts';
import type { Role } from './design.ts';
import type { Scene } from './play.ts';

/** With fewer hands than these, her captain and her helmsman turn to with the rest. */
const OFFICERS_FROM: Partial<Record<Role, number>> = { captain: 5, helmsman: 7 };
/** A figure's base. */
const ELBOW_CM = 2.2;

/** Shares of her length from amidships: where her sides begin to close in, and where the deck ends. */
const DECK = { waist: 0.33, ends: 0.44, leastCm: 2 };
/** With no post, figures stand along her keel between these. */
const KEEL = { from: -0.28, to: 0.36 };

const SPOTS = new WeakMap<Piece, DeckSpot[]>();

/** Who is taken first. */
const TAKEN: Record<'oars' | 'guns' | 'boarding', Role[]> = {
  oars: ['seaman', 'helmsman', 'marine', 'gunner', 'mate', 'captain'],
  guns: ['gunner', 'seaman', 'mate', 'marine', 'helmsman', 'captain'],
  boarding: ['mate', 'marine', 'seaman', 'gunner', 'captain', 'helmsman'],
};

export function inOrderFor(task: keyof typeof TAKEN, hands: Figure[]): Figure[] {
  const ordered: Figure[] = [];
  for (const role of TAKEN[task]) {
    for (const figure of hands) if (figure.role === role) ordered.push(figure);
  }
  return ordered;
}

/** Unless told otherwise she mans every oar, but keeps one hand from them. */
export function rowersOf({ battle }: Scene, ship: Ship, orders: Orders = ship.orders): number {
  if (orders.way !== 'oars' || ship.oars === 0) return 0;
  const hands = handsOn(battle, ship).length;
  return Math.min(ship.oars, hands, orders.hands.oars ?? Math.max(1, hands - 1));
}

/** SKM-4. */
export function boatRowersOf({ battle }: Scene, boat: Boat): number {
  return Math.min(boat.oars, handsOn(battle, boat).length, boat.orders.rowers ?? Infinity);
}

/** The guns that face the nearest enemy are manned first. */
function inOrderOfNeed({ battle }: Scene, piece: Piece): Gun[][] {
  const sound = piece.guns.filter(canFire);
  const off = (enemy: Piece): number => distance(enemy.position, piece.position);
  const [nearest] = targetsOf(battle, holderOf(piece)).sort((a, b) => off(a) - off(b));
  if (!nearest) return [sound];
  const { foreCm, starboardCm } = spotOn(piece, nearest.position);
  const facing = { port: -starboardCm, starboard: starboardCm, bow: foreCm, stern: -foreCm };
  const faces = ({ mount }: Gun): boolean =>
    mount === 'shore' || (mount !== 'rail' && facing[mount] >= 0);
  return [sound.filter(faces), sound.filter((gun) => !faces(gun))];
}

/** One hand fires a gun, and its whole crew loads it. Gives back the hands that are left over. */
function manGuns(scene: Scene, piece: Piece, hands: Figure[]): Figure[] {
  const free = inOrderFor('guns', hands);
  const crews = piece.guns.map(() => 0);
  const man = (gun: Gun, wanted: number): void => {
    const at = piece.guns.indexOf(gun);
    while ((crews[at] ?? 0) < wanted) {
      const figure = free.shift();
      if (!figure) return;
      const post = crews[at] ?? 0;
      crews[at] = post + 1;
      figure.task = 'guns';
      figure.gun = at;
      standAt(figure, piece, gun, post);
    }
  };
  const crewOf = (gun: Gun): number => scene.tables.guns[gun.type].hands;
  const groups = inOrderOfNeed(scene, piece);
  for (const guns of groups) {
    for (const gun of guns) man(gun, 1);
    for (const gun of guns) if (gun.loading > 0) man(gun, crewOf(gun));
  }
  for (const guns of groups) for (const gun of guns) man(gun, crewOf(gun));
  return free;
}

/** A gun's crew stand inboard of it, to one hand and the other. */
function standAt(figure: Figure, { beamCm }: Piece, gun: Gun, post: number): void {
  const asideCm = (post % 2 === 0 ? 1 : -1) * ELBOW_CM * 0.7;
  const inboardCm = Math.min(ELBOW_CM * 1.2, beamCm / 4) + Math.floor(post / 2) * ELBOW_CM;
  const isAthwart =
    gun.mount === 'rail'
      ? gun.starboardCm !== 0
      : gun.mount === 'port' || gun.mount === 'starboard';
  const fore = isAthwart ? asideCm : -Math.sign(gun.foreCm) * (inboardCm + ELBOW_CM / 2);
  const across = isAthwart ? -Math.sign(gun.starboardCm) * inboardCm : asideCm;
  figure.foreCm = round(gun.foreCm + fore, 1);
  figure.starboardCm = round(gun.starboardCm + across, 1);
}

/** In files along the deck, between two shares of her length from amidships. */
function lineUp(piece: Piece, figures: Figure[], from: number, to: number, files: number[]): void {
  const ranks = Math.ceil(figures.length / files.length);
  let at = 0;
  for (const figure of figures) {
    const share = from + ((to - from) * (Math.floor(at / files.length) + 0.5)) / ranks;
    figure.foreCm = round(share * piece.lengthCm, 1);
    figure.starboardCm = round((files[at % files.length] ?? 0) * piece.beamCm, 1);
    at++;
  }
}

/** Room for a base at each, from aft forward. The ends of a deck hold only one file. */
function deckSpots({ lengthCm, beamCm }: Piece): DeckSpot[] {
  const ranks = Math.floor((DECK.ends * lengthCm) / ELBOW_CM);
  const aside = Math.floor((beamCm / 2 - ELBOW_CM / 2) / ELBOW_CM);
  return Array.from({ length: 2 * ranks + 1 }, (_, rank) => (rank - ranks) * ELBOW_CM).flatMap(
    (foreCm) => {
      const files = Math.abs(foreCm) <= DECK.waist * lengthCm ? aside : 0;
      return Array.from({ length: 2 * files + 1 }, (_, file) => ({
        foreCm: round(foreCm, 1),
        starboardCm: round((file - files) * ELBOW_CM, 1),
      }));
    },
  );
}

/** Each takes a spot where nobody stands: her own people from aft, and prisoners from forward. */
function findRoom(piece: Piece, figures: Figure[], posted: Figure[]): void {
  const isFree = ({ foreCm, starboardCm }: DeckSpot): boolean =>
    posted.every(
      (each) =>
        Math.abs(each.foreCm - foreCm) >= DECK.leastCm ||
        Math.hypot(each.foreCm - foreCm, each.starboardCm - starboardCm) >= DECK.leastCm,
    );
  const all = SPOTS.get(piece) ?? deckSpots(piece);
  SPOTS.set(piece, all);
  const spots = all.filter(isFree);
  for (const figure of figures)
    Object.assign(figure, figure.prisoner ? spots.pop() : spots.shift());
}

function give(figures: Figure[], task: Task): void {
  for (const figure of figures) figure.task = task;
}

function takeFor(task: Task, from: Figure[], count: number): Figure[] {
  const taken = from.filter((figure) => figure.task === 'idle').slice(0, count);
  give(taken, task);
  return taken;
}

function assign(scene: Scene, piece: Piece, hands: Figure[]): void {
  const idle = (): Figure[] => hands.filter(({ task }) => task === 'idle');
  const wanted = piece.kind === 'ship' ? piece.orders.hands : null;
  if (piece.kind !== 'site') {
    const rowers = piece.kind === 'ship' ? rowersOf(scene, piece) : boatRowersOf(scene, piece);
    if (rowers > 0) takeFor('oars', inOrderFor('oars', hands), rowers);
  }
  if (wanted?.boarding) takeFor('boarding', inOrderFor('boarding', hands), wanted.boarding);
  const armed = hands.filter(({ arm }) => arm !== 'cutlass');
  const marines = armed.filter(({ role }) => role === 'marine');
  const marksmen = wanted?.['small arms'] ?? null;
  takeFor(
    'small arms',
    marines.concat(armed.filter(({ role }) => role !== 'marine')),
    marksmen ?? marines.length,
  );
  if (piece.kind === 'ship') {
    for (const figure of idle()) {
      if (hands.length < (OFFICERS_FROM[figure.role] ?? Infinity)) continue;
      figure.task = figure.role === 'captain' ? 'command' : 'helm';
    }
  }
  const isPrize = piece.kind === 'ship' && piece.lost !== null;
  if (!isPrize && piece.guns.length > 0) manGuns(scene, piece, idle());
  if (marksmen === null) takeFor('small arms', armed, armed.length);
}

/** On a ship or a battery, a man who is down lies where he fell unless the deck is crowded. */
function place(piece: Piece, living: Figure[]): void {
  const down = piece.kind === 'boat' ? [] : living.filter(({ health }) => health === 'down');
  const aboard = living.filter((figure) => !down.includes(figure));
  const at = (...tasks: Task[]): Figure[] => aboard.filter(({ task }) => tasks.includes(task));
  if (piece.kind === 'boat') {
    lineUp(piece, at('oars', 'small arms', 'idle'), 0.3, -0.45, [-0.23, 0.23]);
    return;
  }
  lineUp(piece, at('helm', 'command'), -0.42, -0.3, [0]);
  lineUp(piece, at('oars'), 0.25, -0.27, [-0.3, 0.3]);
  const spare = at('small arms', 'boarding', 'idle');
  lineUp(piece, spare, KEEL.from, KEEL.to, [0]);
  const fighters = at('melee');
  const boarders = fighters.filter(({ from }) => from !== null);
  const defenders = fighters.filter(({ from }) => from === null);
  lineUp(piece, boarders, 0.01, 0.38, [0, -0.25, 0.25]);
  lineUp(piece, defenders, -0.01, -0.38, [0, -0.25, 0.25]);
  const isCrowded =
    spare.length * ELBOW_CM > (KEEL.to - KEEL.from) * piece.lengthCm ||
    fighters.length > 0 ||
    spare.some(({ prisoner }) => prisoner);
  if (piece.kind !== 'ship' || !isCrowded) return;
  const unposted = [...spare, ...down];
  findRoom(
    piece,
    unposted,
    aboard.filter((figure) => !unposted.includes(figure)),
  );
}

/** Posts everyone on one deck. With boarders on it, all hands repel them. */
export function postHands(scene: Scene, piece: Piece): void {
  const { battle } = scene;
  const aboard = battle.figures.filter(
    ({ on, health }) => on === piece.place && health !== 'killed',
  );
  for (const figure of aboard) {
    figure.task = 'idle';
    figure.gun = null;
  }
  if (isBoarded(battle, piece)) {
    give([...handsOn(battle, piece, 0), ...handsOn(battle, piece, 1)], 'melee');
  } else if (isInPlay(piece)) assign(scene, piece, handsOn(battle, piece));
  place(piece, aboard);
}

export function postAll(scene: Scene): void {
  for (const piece of piecesOf(scene.battle)) if (isOnTable(piece)) postHands(scene, piece);
}

/** For each of a piece's guns, the figures at it. */
export function gunCrews({ battle }: Scene, piece: Piece): number[] {
  const crews = piece.guns.map(() => 0);
  for (const { gun } of handsOn(battle, piece)) {
    if (gun !== null) crews[gun] = (crews[gun] ?? 0) + 1;
  }
  return crews;
}
