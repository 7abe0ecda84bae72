import { reportsBehind } from '../../engine/admiralty/reason.ts';
import { HOUR, type Minute } from '../../engine/clock.ts';
import { Cup } from '../../engine/dice/cup.ts';
import type { Dice } from '../../engine/dice/dice.ts';
import { distance } from '../../engine/plane.ts';
import { approachesOf } from './approaches.ts';
import type { Chronicle } from './chronicle.ts';
import {
  isOfKind,
  LAPSE_MIN,
  type Cruise,
  type EventOf,
  type Matter,
  type Undertaking,
} from './cruises.ts';
import { keyOf, type Filing } from './filings.ts';
import type { Track } from './packed-track.ts';
import { pointOf, trackBetween, trackUntil } from './tracks.ts';

export interface Reader {
  side: string;
  now: Minute;
  /** Nothing before this is secret from him: it is the last verdict, or Infinity for an umpire. */
  openUntil: Minute;
  dice: Dice;
}

/** An enemy force that came this near had to do with the operation. */
const CONCERNED_NM = 120;
/** It is followed for this long after it last had. */
const FOLLOWED_MIN = 3 * HOUR;
/** It is never followed this near to the end of its cruise, where it may be lying yet. */
const LANDFALL_NM = 40;
/** One in four. */
const HELD_BACK = [true, false, false, false];

function isCruise(matter: Matter): matter is Cruise {
  return 'ties' in matter;
}

/** A cruise, and everything that it had a hand in. */
function affairOf(cruise: Cruise): Matter[] {
  const affair = new Set<Matter>([cruise]);
  for (const matter of affair) {
    if (isCruise(matter)) for (const tie of matter.ties) affair.add(tie);
  }
  return [...affair];
}

/**
 * WAR-2: what a reveal may show. Everything that is drawn or told passes through here first.
 *
 * The reader has his own forces and reports, and what the enemy heard of those whose business is
 * done. An enemy force is shown a day after its own affair is over, and only for as long as it had
 * to do with the operation. No test here rests on how an affair that still goes on is going.
 */
export class Disclosure {
  readonly chronicle: Chronicle;
  readonly reader: Reader;
  /** It is of the war, and not of one operation. */
  readonly isWhole: boolean;
  readonly from: Minute;
  readonly to: Minute;
  /** Our cruises that the reveal is about, with their tracks while it lasted. */
  readonly subjects = new Map<Cruise, Track>();
  /** Every cruise that may be drawn, in order of sailing, with as much of its track as may be. */
  readonly tracks = new Map<Cruise, Track>();
  /** Every report that may be shown, in the order in which they came. */
  readonly filings: Filing[];
  readonly #shownUntil = new Map<Cruise, Minute>();
  /** The reports that lay on either side's chart at some time in the reveal, shown or not. */
  readonly #filings: Filing[];

  constructor(
    chronicle: Chronicle,
    reader: Reader,
    undertaking: Undertaking | null,
    times: { from: Minute; to: Minute; keptMin: number },
  ) {
    const { from, to, keptMin } = times;
    this.chronicle = chronicle;
    this.reader = reader;
    this.isWhole = undertaking === null;
    this.from = from;
    this.to = to;
    this.#filings = [...chronicle.filings.values()].filter(
      ({ received }) => from - keptMin < received && received <= to,
    );
    const afloat = chronicle.cruises.filter((cruise) => cruise.from <= to && cruise.ends >= from);
    for (const cruise of afloat) {
      if (cruise.side === reader.side && (!undertaking || cruise.ties.has(undertaking))) {
        this.subjects.set(cruise, trackBetween(cruise.fixes, from, to));
      }
    }
    for (const cruise of afloat) {
      const until = this.#limitOf(cruise);
      const track = trackBetween(trackUntil(cruise.fixes, until), from, to);
      if (track.length === 0) continue;
      this.#shownUntil.set(cruise, until);
      this.tracks.set(cruise, track);
    }
    this.filings = this.#filings.filter((filing) => this.showsFiling(filing));
  }

  isOurs({ side }: { side: string }): boolean {
    return side === this.reader.side;
  }

  isOpen(at: Minute): boolean {
    return at < this.reader.openUntil;
  }

  shows(cruise: Cruise | null, at: Minute): cruise is Cruise {
    if (!cruise) return false;
    return (
      this.isOurs(cruise) || this.isOpen(at) || at <= (this.#shownUntil.get(cruise) ?? -Infinity)
    );
  }

  showsFiling(filing: Filing): boolean {
    const { of, by, report, received } = filing;
    if (this.isOurs(filing) || this.isOpen(received)) return true;
    if (!of || !(this.#isOfSubject(filing) || this.#isOver(of))) return false;
    if (report.source !== 'sighting' && report.source !== 'master') return true;
    // These would place the enemy force that sent them, unless we saw it for ourselves.
    return this.shows(by, report.at) || (report.source === 'sighting' && this.#wasMutual(filing));
  }

  /** The reports that an order rested on. */
  filingsBehind({ knownTo, fact }: EventOf<'ordered'>): Filing[] {
    return (fact.reason ? reportsBehind(fact.reason) : []).flatMap(
      (report) => this.chronicle.filings.get(keyOf(knownTo[0] ?? '', report)) ?? [],
    );
  }

  showsOrder(cruise: Cruise, order: EventOf<'ordered'>): boolean {
    return (
      this.shows(cruise, order.at) &&
      this.filingsBehind(order).every((filing) => this.showsFiling(filing))
    );
  }

  /** It sent ships after this operation. Once they have found it, that order is done with. */
  wasSentAfterUs(order: EventOf<'ordered'>): boolean {
    const behind = this.filingsBehind(order);
    return (
      order.fact.order === 'intercept' &&
      behind.length > 0 &&
      behind.every((filing) => this.#isOfSubject(filing) && this.showsFiling(filing))
    );
  }

  #isOver(cruise: Cruise): boolean {
    return affairOf(cruise).every(({ ends }) => ends + LAPSE_MIN <= this.reader.now);
  }

  /**
   * The reader would miss the track of ships that he has heard of, and so learn that their affair goes
   * on. A secret die therefore holds back some that are over. It is thrown once for a whole affair.
   */
  #isHeldBack(cruise: Cruise): boolean {
    const cruises = affairOf(cruise).filter(isCruise);
    const isKnown = this.#filings.some(
      (filing) => this.isOurs(filing) && filing.of !== null && cruises.includes(filing.of),
    );
    const [first = ''] = cruises.map(({ from, force }) => `${from}/${force.id}`).sort();
    return isKnown && new Cup(this.reader.dice, `WAR-2/${first}`).draw('held back', HELD_BACK);
  }

  #isOfSubject({ of, report }: Filing): boolean {
    return of !== null && this.subjects.has(of) && report.at <= this.to;
  }

  #wasMutual({ of, by, report }: Filing): boolean {
    return this.#filings.some(
      (ours) =>
        ours.of === by &&
        ours.by === of &&
        ours.report.source === 'sighting' &&
        Math.abs(ours.report.at - report.at) <= HOUR,
    );
  }

  #limitOf(cruise: Cruise): Minute {
    const { openUntil } = this.reader;
    if (this.isOurs(cruise) || this.to < openUntil) return Infinity;
    const isShown = this.#isOver(cruise) && !this.#isHeldBack(cruise);
    return Math.max(openUntil - 1, isShown ? this.#lastConcerned(cruise) : -Infinity);
  }

  #lastConcerned(cruise: Cruise): Minute {
    const end = cruise.fixes.at(-1);
    if (!end) return -Infinity;
    const neared = [...this.subjects.values()]
      .flatMap((track) => approachesOf(track, cruise.fixes, CONCERNED_NM))
      .map(({ at }) => at);
    const sent = cruise.events
      .filter((event) => isOfKind(event, 'ordered'))
      .filter((order) => this.filingsBehind(order).some((filing) => this.#isOfSubject(filing)))
      .map(({ at }) => Math.max(at, cruise.from));
    const seen = this.#filings
      .filter(({ of, by }) => of === cruise && by !== null && this.subjects.has(by))
      .filter(({ report }) => report.source === 'sighting')
      .map(({ report }) => report.at);
    const landfall = cruise.fixes
      .slice()
      .findLast((fix) => distance(pointOf(fix), pointOf(end)) > LANDFALL_NM);
    const followed = Math.max(...neared, ...sent, ...seen) + FOLLOWED_MIN;
    return Math.max(Math.min(followed, landfall?.[0] ?? -Infinity), ...seen);
  }
}
