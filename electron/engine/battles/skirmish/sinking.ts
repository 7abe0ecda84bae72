/** SKM-6, SKM-10: ships and boats go down, and their people are saved or drown. */
import type { Roll } from '../../dice/roll.ts';
import { between, distance, roundPoint, type Point } from '../../plane.ts';
import { modifiersOf } from '../sailing/checks.ts';
import { handsOn, holderOf, isAble, isInPlay } from './battle.ts';
import type { Boat, Figure, Piece, Ship } from './battle.ts';
import { aboard, lower, nearestTo, stowedIn } from './boats.ts';
import { nearestOnKeel, onDeck } from './deck.ts';
import { usualBoatOrders } from './orders.ts';
import { cupFor, tell, type Play } from './play.ts';
import { lowered } from './wounds.ts';

/** Men in the water are scattered so much more widely across her than they stood. */
const SCATTER = 2;

function indexesOf(figures: Figure[]): number[] {
  return figures.map(({ index }) => index);
}

/** Everyone still on her goes into the water, and throws for wreckage. */
function abandon(play: Play, piece: Ship | Boat, boats: Boat[]): void {
  const { battle, tables } = play;
  const cup = cupFor(play, piece, 'abandon', `${piece.name} goes down`);
  const { wreckage: check } = tables.sinking;
  const men = aboard(battle, piece).map((figure) => ({
    figure,
    check: {
      ...check,
      name: `${check.name} ${figure.index}`,
      title: `${figure.name}: ${lowered(check.title)}`,
    },
  }));
  if (men.length > 1) cup.askTogether(() => men.map((man) => cup.throwFor(man.check)));
  const [wreckage, swimming]: [number[], number[]] = [[], []];
  for (const { figure, check: his } of men) {
    const spot = { foreCm: figure.foreCm, starboardCm: figure.starboardCm * SCATTER };
    figure.water = { position: roundPoint(onDeck(piece, spot), 1), wreckage: cup.passes(his) };
    (figure.water.wreckage ? wreckage : swimming).push(figure.index);
  }
  for (const figure of battle.figures) {
    if (figure.on !== piece.place) continue;
    Object.assign(figure, { on: null, from: null, gun: null, task: 'idle', prisoner: false });
  }
  const places = boats.map(({ place }) => place);
  tell(
    play,
    { kind: 'abandoned', ship: piece.place, boats: places, wreckage, swimming },
    cup.take(),
  );
}

/** Her boats take their own side's people while there are seats: a crew to row, then the hurt. */
function sink(play: Play, ship: Ship): void {
  const { battle, incidents } = play;
  const boats = stowedIn(battle, ship);
  for (const boat of boats) {
    const ours = aboard(battle, ship).filter(({ side }) => side === boat.side);
    for (const figure of ours) Object.assign(figure, { prisoner: false, from: null });
    const rowers = ours.filter(isAble).reverse().slice(0, boat.oars);
    const hurt = ours.filter(({ health }) => health !== 'fit');
    const saved = [...new Set([...rowers, ...hurt, ...ours.reverse()])].slice(0, boat.seats);
    if (saved.length === 0) boat.state = 'sunk';
    else lower(battle, boat, saved);
    boat.survivors = true;
    boat.orders = { ...usualBoatOrders(), errand: 'return' };
  }
  ship.lost = 'sunk';
  ship.sinksIn = null;
  battle.grapples = battle.grapples.filter((pair) => !pair.includes(ship.place));
  incidents.push({ kind: 'sunk', ship: ship.place });
  tell(play, { kind: 'lost', ship: ship.place, how: 'sunk', by: ship.harmedBy });
  abandon(
    play,
    ship,
    boats.filter(({ state }) => state === 'away'),
  );
}

export function founder(play: Play): void {
  const { battle, record } = play;
  for (const boat of battle.boats) {
    if (boat.state !== 'away' || boat.damage < boat.points) continue;
    const by =
      record.shots.findLast(({ target, hit }) => hit && target === boat.place)?.ship ?? null;
    boat.state = 'sunk';
    tell(play, { kind: 'boat-sunk', ship: boat.place, by });
    abandon(play, boat, []);
  }
  for (const ship of battle.ships) {
    if (ship.sinksIn !== null && --ship.sinksIn === 0) sink(play, ship);
  }
}

function sideOf(piece: Piece, { position }: { position: Point }): Point {
  const keel = nearestOnKeel(piece, piece, position);
  return between(keel, position, Math.min(1, piece.beamCm / 2 / (distance(keel, position) || 1)));
}

/** A man is taken from the water by whoever is near and has room: by his friends, if they are. */
function pickUp(play: Play, men: Figure[]): void {
  const { battle, tables } = play;
  const afloat = [
    ...battle.ships.filter(({ sinksIn }) => sinksIn === null),
    ...battle.boats,
  ].filter((each) => isInPlay(each) && handsOn(battle, each).length > 0);
  const taken = new Map<Piece, Figure[]>();
  for (const figure of men) {
    const { water } = figure;
    if (!water) continue;
    const open = afloat.filter(
      (each) => each.kind === 'ship' || aboard(battle, each).length < each.seats,
    );
    const offCm = (piece: Piece): number => distance(sideOf(piece, water), water.position);
    const near = open.filter((piece) => offCm(piece) <= tables.boats.rescueCm);
    const rescuer = near.find((piece) => holderOf(piece) === figure.side) ?? near[0];
    if (rescuer) {
      Object.assign(figure, { on: rescuer.place, water: null, foreCm: 0, starboardCm: 0 });
      figure.prisoner = holderOf(rescuer) !== figure.side;
      taken.set(rescuer, [...(taken.get(rescuer) ?? []), figure]);
      continue;
    }
    const goal = water.wreckage
      ? undefined
      : nearestTo(water.position, open, (each) => each.position);
    if (!goal) continue;
    const share = Math.min(1, tables.boats.swimCm / offCm(goal));
    const position = roundPoint(between(water.position, sideOf(goal, water), share), 1);
    figure.water = { position, wreckage: false };
  }
  for (const [{ place }, figures] of taken) {
    tell(play, { kind: 'picked-up', ship: place, figures: indexesOf(figures) });
  }
}

/** Those who were in the water before this turn's sinkings. Wreckage keeps a man afloat. */
export function swim(play: Play): void {
  const { battle, tables } = play;
  const men = battle.figures.filter(({ water }) => water);
  if (men.length === 0) return;
  pickUp(play, men);
  const { drowning, hurt, heavySea } = tables.sinking;
  const cup = cupFor(play, null, 'swim', 'The swimmers');
  const swimmers = men
    .filter(({ water }) => water && !water.wreckage)
    .map((figure) => ({
      figure,
      check: {
        ...drowning,
        name: `${drowning.name} ${figure.index}`,
        title: `${figure.name}: ${lowered(drowning.title)}`,
      },
      modifiers: modifiersOf([
        figure.health !== 'fit' && ['He is hurt', hurt],
        battle.heavySea && ['A heavy sea', heavySea],
      ]),
    }));
  if (swimmers.length === 0) return;
  cup.askTogether(() => swimmers.map(({ check, modifiers }) => cup.throwFor(check, modifiers)));
  const drowned = swimmers
    .filter(({ check, modifiers }) => cup.passes(check, { modifiers }))
    .map(({ figure }) => Object.assign(figure, { health: 'drowned', water: null }));
  const rolls: Roll[] = cup.take();
  tell(play, { kind: 'swam', drowned: indexesOf(drowned) }, rolls);
}
