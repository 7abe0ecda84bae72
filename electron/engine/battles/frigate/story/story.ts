/** Picks out of each turn of a frigate action the things that its report may tell. It never reads a letter. */
import type { ReplayHead, ReplayTurn } from '../../replay.ts';
import type { Actor, UnderSail } from '../../sailing/deeds.ts';
import { gageIn, nearestEnemy, noteIncidents } from '../../sailing/opening.ts';
import type { Under } from '../../under.ts';
import type { FrigateEvent, Phase } from '../parts.ts';
import { YARDS_PER_CM } from '../terms.ts';
import { noteGunfire } from './gunfire.ts';
import { befell, hasPilot, landmarkBy, noteInshore } from './inshore.ts';
import { Notebook } from './notebook.ts';
import { openingOf } from './opening.ts';

type Of<Kind extends FrigateEvent['kind']> = FrigateEvent & { kind: Kind };

/** As a step plays them. */
const PHASES: readonly Phase[] = ['sailing', 'gunnery', 'end', 'weather'];
const MOST_SHIFTS_OF_WIND = 2;
const CHANGES = { veers: 'veered', backs: 'backed', calm: 'died', returns: 'returned' } as const;

/** The rules put a fire's or a leak's work down to whoever last hit her, and a report does not. */
function firerOf(book: Notebook, { by, phase }: { by: number | null; phase: Phase }): Actor | null {
  return by !== null && phase === 'gunnery' ? book.actor(by) : null;
}

function noteWind(book: Notebook, { change }: Of<'wind'>): void {
  if (change === 'holds' || change === 'still calm') return;
  const isShift = change === 'veers' || change === 'backs';
  if (!book.admits(isShift ? 'shift' : change, isShift ? MOST_SHIFTS_OF_WIND : 1)) return;
  book.deeds.push({ kind: 'wind', change: CHANGES[change], fromDeg: book.record.nextWind.fromDeg });
}

function noteGrounding(book: Notebook, { ship, on }: Of<'grounded'>): void {
  const [near, piloted] = [landmarkBy(book, ship), hasPilot(book, ship)];
  const isNoted = befell(book, 'drifted', ship)
    ? book.note(ship, { kind: 'drove ashore' })
    : book.note(ship, { kind: 'grounded', on, near, piloted });
  if (isNoted) book.notes.agroundSince[ship] = book.notes.turn;
}

function noteRefloating(book: Notebook, ship: number): void {
  const { notes, head } = book;
  const { [ship]: since, ...others } = notes.agroundSince;
  if (since === undefined) return;
  notes.agroundSince = others;
  const afterMin = (notes.turn - since) * head.turnMin;
  book.note(ship, { kind: 'refloated', afterMin, kedged: befell(book, 'kedged', ship) });
}

/** Only when it is to fight. */
function noteAnchoring(book: Notebook, ship: number): void {
  const enemy = nearestEnemy(book, ship);
  const gunshotYd = (book.head.under?.frigate?.bands.long.toCm ?? 0) * YARDS_PER_CM;
  if (!enemy || enemy.rangeYd > gunshotYd || book.timesNoted('refloated', ship) > 0) return;
  book.note(ship, { kind: 'anchored', other: book.actor(enemy.place), rangeYd: enemy.rangeYd });
}

/** Masts that go in one turn are told together. */
function noteMast(book: Notebook, event: Of<'mast-fell'>): void {
  const { ship } = event;
  const left = book.stateOf(ship)?.masts ?? 0;
  const last = book.record.events.findLast(
    (each) => each.kind === event.kind && each.ship === ship,
  );
  if (left === 0 || last !== event) return;
  const count = (book.head.ships[ship]?.under?.frigate?.masts ?? left) - left;
  book.note(ship, { kind: 'mast', by: firerOf(book, event), count });
}

function noteLoss(book: Notebook, event: Of<'lost'>): void {
  const { ship, how, by } = event;
  const captor = by === null ? null : book.actor(by);
  book.note(ship, {
    kind: 'lost',
    how,
    by: how === 'struck' || how === 'taken' ? captor : firerOf(book, event),
    aground: book.stateOf(ship)?.aground ?? false,
    byBoat: how === 'taken' && befell(book, 'boat boarded', ship),
  });
}

/** A fight on deck may last several turns, and is told when it begins. */
function noteBoarding(book: Notebook, { ship, other }: Of<'boarded'>): void {
  const isFresh = book.timesNoted('boarded', ship) === book.timesNoted('repulsed', ship);
  if (isFresh) book.note(ship, { kind: 'boarded', other: book.actor(other) });
}

function noteEvent(book: Notebook, event: FrigateEvent): void {
  if (event.kind === 'wind') {
    noteWind(book, event);
    return;
  }
  const { ship } = event;
  const state = book.stateOf(ship);
  switch (event.kind) {
    case 'grounded':
      noteGrounding(book, event);
      break;
    case 'refloated':
      noteRefloating(book, ship);
      break;
    case 'anchored':
      noteAnchoring(book, ship);
      break;
    case 'mast-fell':
      noteMast(book, event as Of<'mast-fell'>);
      break;
    case 'lost':
      noteLoss(book, event);
      break;
    case 'boarded':
      noteBoarding(book, event);
      break;
    case 'dismasted':
    case 'crippled':
      book.note(ship, { kind: event.kind, by: firerOf(book, event) });
      break;
    case 'fouled':
    case 'repulsed':
      book.note(ship, { kind: event.kind, other: book.actor(event.other) });
      break;
    case 'silenced':
      book.note(ship, { kind: event.kind });
      break;
    case 'missed-stays':
      book.note(ship, { kind: 'missed stays' });
      break;
    case 'stood-firm':
      if (event.phase === 'end') book.note(ship, { kind: 'stood firm' });
      break;
    case 'fire-out':
      if (state?.fires === 0 && state.lost === null) book.note(ship, { kind: 'fire out' });
      break;
    case 'rudder-mended':
      book.note(ship, { kind: 'rudder mended' });
      break;
    default:
  }
}

/** The wind of a ship that lies still is no advantage, so it is told only of two sides under way. */
function noteGage(book: Notebook): void {
  const [before, now] = [book.notes.gage, gageIn(book)];
  if (now === null || now === before) return;
  book.notes.gage = now;
  const isUnderWay = (side: number): boolean =>
    book.fighting(side).some(({ place }) => book.stateOf(place)?.underWay);
  if (isUnderWay(0) && isUnderWay(1) && book.admits('gage', 1)) {
    book.deeds.push({ kind: 'won gage', side: book.sideId(now) });
  }
}

function noteTurn(book: Notebook): void {
  noteIncidents(book);
  for (const phase of PHASES) {
    if (phase === 'gunnery') {
      noteGage(book);
      noteGunfire(book);
    }
    noteInshore(book, phase);
    for (const event of book.record.events) if (event.phase === phase) noteEvent(book, event);
  }
}

export function storyOf(head: ReplayHead, turn: ReplayTurn, kept: Under<'notes'>): UnderSail[] {
  const record = turn.under?.frigate;
  if (!record) return [];
  const notes = (kept.frigate ??= { turn: 0, counts: {}, agroundSince: {}, gage: null });
  const book = new Notebook(head, turn, record, notes);
  if (notes.turn === 0) {
    notes.gage = gageIn(book);
    book.deeds.push(openingOf(book));
  } else {
    noteTurn(book);
  }
  notes.turn++;
  return book.deeds.map((deed) => ({ kind: 'under sail', deed }));
}
