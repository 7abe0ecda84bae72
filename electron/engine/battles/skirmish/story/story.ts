/** Picks out of each turn of a skirmish the things that its report may tell. */
import type { ReplayHead, ReplayTurn } from '../../replay.ts';
import type { Actor, Opening, UnderSail } from '../../sailing/deeds.ts';
import { lieOf, noteIncidents } from '../../sailing/opening.ts';
import type { Under } from '../../under.ts';
import { hullShareLost } from '../battle.ts';
import type { SkirmishEvent } from '../parts.ts';
import { noteGunfire } from './gunfire.ts';
import { Notebook } from './notebook.ts';
import { noteMelee, noteSmallArms } from './people.ts';

type Of<Kind extends SkirmishEvent['kind']> = SkirmishEvent & { kind: Kind };

const REFUGES = ['boats', 'wreckage', 'swimming'] as const;
/** SKM-6: quarters of her rigging. */
const CUT_UP = 2;
const DISMASTED = 4;
/** Of her worst section. */
const BATTERED = 0.6;

function openingOf(book: Notebook): Opening {
  const captains = book.head.ships.flatMap(({ shore }, place) => {
    const figure = book.figures.findIndex(({ home, role }) => home === place && role === 'captain');
    return shore || figure < 0 ? [] : [{ of: book.actor(place), man: book.man(figure) }];
  });
  const lie = lieOf(book, (place) => book.stateOf(place)?.anchored === true);
  return { ...lie, unbuoyed: [], officers: [], captains };
}

function isBattered(book: Notebook, place: number): boolean {
  const [shown, state] = [book.head.ships[place]?.under?.skirmish, book.stateOf(place)];
  if (shown?.kind !== 'ship' || !state || state.sinksIn !== null) return false;
  return hullShareLost({ points: shown.points, damage: state.damage }) >= BATTERED;
}

/** A boat's work is her ship's. */
function doerOf(book: Notebook, by: number | null): Actor | null {
  return by === null ? null : book.actor(book.shipOf(by));
}

/** All of a ship's boats that are in the water when the first is seen there. */
function noteBoats(book: Notebook): void {
  const away = book.record.boats.flatMap(({ state, survivors }, boat) =>
    state === 'away' && !survivors ? [book.head.ships.length + boat] : [],
  );
  for (const ship of new Set(away.map((boat) => book.shipOf(boat)))) {
    const hers = away.filter((boat) => book.shipOf(boat) === ship);
    const leader = book.leaderOf(hers.flatMap((boat) => book.figuresOn(boat)));
    book.note(ship, { kind: 'sent boats', boats: hers.map((boat) => book.boatName(boat)), leader });
  }
}

/** That a gunboat rows is no news. */
function noteSweeps(book: Notebook): void {
  for (const { ship, manner, movedCm } of book.record.tracks) {
    const isSailer = !book.isBoat(ship) && book.head.ships[ship]?.type !== 'gunboat';
    if (isSailer && manner === 'rowing' && movedCm > 0 && !book.isPrize(ship)) {
      if (book.admits('sweeps', 1)) book.note(ship, { kind: 'manned sweeps' });
    }
  }
}

/** Those who follow the first party aboard are not told of. */
function noteBoarding(book: Notebook, { ship, other, figures }: Of<'boarded'>): void {
  const { boardedFrom } = book.notes;
  if (other in boardedFrom || book.isBoat(other)) return;
  boardedFrom[other] = book.shipOf(ship);
  const leader = book.leaderOf(figures);
  book.note(book.shipOf(ship), {
    kind: 'boarded',
    other: book.actor(other),
    ...(leader && { leader }),
    ...(book.isBoat(ship) && { boat: book.boatName(ship) }),
  });
}

/** Gives the ship that the boarders came from. */
function clearDeck({ notes }: Notebook, ship: number): number | undefined {
  const { [ship]: from, ...others } = notes.boardedFrom;
  notes.boardedFrom = others;
  return from;
}

/** A ship that has struck is told of once, and not again when a prize crew goes aboard. */
function noteLoss(book: Notebook, { ship, how, by }: Of<'lost'>): void {
  const from = clearDeck(book, ship);
  const left = book.record.events.find((each) => each.kind === 'abandoned' && each.ship === ship);
  const loss = {
    kind: 'lost',
    how: how === 'struck' && from !== undefined ? 'taken' : how,
    by: how === 'sunk' ? null : doerOf(book, from ?? by),
    aground: book.stateOf(ship)?.aground ?? false,
    byBoat: how === 'taken' && from === undefined && by !== null && book.isBoat(by),
    ...(left?.kind === 'abandoned' && { refuges: REFUGES.filter((each) => left[each].length > 0) }),
  } as const;
  if (loss.how === 'struck' && isBattered(book, ship))
    book.note(ship, { kind: 'crippled', by: null });
  if (!book.note(ship, loss) && how === 'sunk') book.deeds.push({ who: book.actor(ship), ...loss });
}

function noteGround(book: Notebook, event: Of<'grounded' | 'refloated'>): void {
  const { notes, head } = book;
  const { [event.ship]: since, ...others } = notes.agroundSince;
  if (event.kind === 'grounded') {
    const act = { kind: 'grounded', on: event.on, near: null, piloted: false } as const;
    if (book.note(event.ship, act)) notes.agroundSince[event.ship] = notes.turn;
  } else if (since !== undefined) {
    notes.agroundSince = others;
    const afterMin = (notes.turn - since) * head.turnMin;
    book.note(event.ship, { kind: 'refloated', afterMin, kedged: false });
  }
}

function noteOfBoat(book: Notebook, event: SkirmishEvent): void {
  if (event.kind === 'boarded') noteBoarding(book, event);
  if (event.kind === 'boat-sunk' && event.by !== null) {
    const [of, boat] = [doerOf(book, event.ship), book.boatName(event.ship)];
    book.note(book.shipOf(event.by), { kind: 'sank boat', of, boat });
  }
}

function noteOfShip(book: Notebook, event: Extract<SkirmishEvent, { ship: number }>): void {
  const { ship } = event;
  switch (event.kind) {
    case 'grounded':
    case 'refloated':
      noteGround(book, event as Of<'grounded' | 'refloated'>);
      break;
    case 'boarded':
      noteBoarding(book, event);
      break;
    case 'melee':
      noteMelee(book, event.duels);
      break;
    case 'lost':
      noteLoss(book, event);
      break;
    case 'repulsed': {
      const from = clearDeck(book, ship);
      if (from !== undefined) book.note(from, { kind: 'repulsed', other: book.actor(ship) });
      break;
    }
    case 'collided':
      if (book.isBoat(event.other) || book.sideOf(event.other) === book.sideOf(ship)) break;
      if (!book.admits('fouled', 1)) break;
      book.note(ship, { kind: 'fouled', other: book.actor(event.other) });
      break;
    case 'grappled':
    case 'cut-free': {
      const kind = event.kind === 'grappled' ? event.kind : 'cut free';
      if (!book.isBoat(event.other) && !book.isPrize(event.other))
        book.note(ship, { kind, other: book.actor(event.other) });
      break;
    }
    case 'holed': {
      const { section, by } = event;
      const part = section === 'bow' || section === 'stern' ? section : 'side';
      book.note(ship, { kind: 'holed', part, by: doerOf(book, by) });
      break;
    }
    case 'rigging-lost':
      if (event.quarters < CUT_UP) break;
      book.note(ship, {
        kind: event.quarters < DISMASTED ? 'cut up' : 'dismasted',
        by: doerOf(book, event.by),
      });
      break;
    case 'cut-cable':
      book.note(ship, { kind: 'cut cable', prize: book.isPrize(ship) });
      break;
    case 'retaken':
      clearDeck(book, ship);
      book.note(ship, { kind: event.kind });
      break;
    case 'swung':
      if (book.timesNoted('sent boats', ship) === 0) book.note(ship, { kind: event.kind });
      break;
    case 'weighed':
    case 'silenced':
      book.note(ship, { kind: event.kind });
      break;
    case 'stood-firm':
      if (isBattered(book, ship)) book.note(ship, { kind: 'stood firm' });
      break;
    case 'brought-out':
      book.note(ship, { kind: 'brought out' });
      break;
    case 'picked-up': {
      const sides = event.figures.map((figure) => book.figures[figure]?.side);
      book.note(ship, { kind: 'picked up', friends: sides.includes(book.sideOf(ship)) });
      break;
    }
    default:
  }
}

function noteEvent(book: Notebook, event: SkirmishEvent): void {
  if (event.kind === 'wind') {
    if (event.change !== 'returns' || !book.admits('wind', 1)) return;
    book.deeds.push({ kind: 'wind', change: 'returned', fromDeg: book.record.nextWind.fromDeg });
  } else if (event.kind !== 'swam') {
    (book.isBoat(event.ship) ? noteOfBoat : noteOfShip)(book, event);
  }
}

function noteTurn(book: Notebook): void {
  const { events } = book.record;
  noteIncidents(book, (side) =>
    book.fighting(side).some(({ place }) => book.stateOf(place)?.sinksIn === null),
  );
  noteBoats(book);
  noteSweeps(book);
  for (const event of events) if (event.phase === 'move') noteEvent(book, event);
  noteGunfire(book);
  noteSmallArms(book);
  for (const event of events) if (event.phase !== 'move') noteEvent(book, event);
}

export function storyOf(head: ReplayHead, turn: ReplayTurn, kept: Under<'notes'>): UnderSail[] {
  const record = turn.under?.skirmish;
  if (!record) return [];
  const notes = (kept.skirmish ??= {
    turn: 0,
    counts: {},
    owners: record.boats.map(({ ship }) => ship),
    boardedFrom: {},
    agroundSince: {},
  });
  const book = new Notebook(head, turn, record, notes);
  if (notes.turn === 0) {
    book.deeds.push(openingOf(book));
    noteBoats(book);
  } else {
    noteTurn(book);
  }
  notes.turn++;
  return book.deeds.map((deed) => ({ kind: 'under sail', deed }));
}
