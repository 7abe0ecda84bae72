/** What an order asks of a force, in words that can follow "was ordered". */
import type { FactOf } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Task } from '../../engine/campaign/tasks/order.ts';
import { dayOf, HOUR } from '../../engine/clock.ts';
import { forceInWords, portInWords } from '../names.ts';
import { counted, dayAndMonth, durationInWords, timeOfDay } from '../numbers.ts';
import { paceInWords } from '../pace.ts';
import { listOf, say, type Prose, type Words } from '../prose.ts';
import { squareInWords } from '../setting.ts';
import type { Occasion } from '../telling.ts';

export type Ordered = FactOf<'ordered'>;

const MOST_SQUARES_NAMED = 5;

const TERMS = {
  steam: {
    toAndFro: 'sweep to and fro',
    sweep: 'sweep in line abreast to',
    patrol: 'patrol',
    stop: 'stop',
  },
  sail: {
    toAndFro: 'stand off and on',
    sweep: 'spread, and look out as far as',
    patrol: 'cruise',
    stop: 'lie to',
  },
};

function withoutRepeats(squares: readonly string[]): string[] {
  return squares.filter((square, index) => square !== squares[index - 1]);
}

export function isUnderWay(speedKn: number): boolean {
  return Math.round(speedKn) > 0;
}

/** A force that lies helpless can still be told where to go, but not how fast. */
export function paceOf(speedKn: number, occasion: Occasion): string | null {
  const pace = isUnderWay(speedKn) ? paceInWords(speedKn, occasion) : null;
  return pace && ` ${pace}`;
}

/** "Emden at ten knots", or "D10, off Yarmouth, by F9 and D9, at sixteen knots". */
export function passageOf(
  { goal, squares, whereabouts, speedKn }: Ordered,
  occasion: Occasion,
): Prose {
  const route = withoutRepeats(squares);
  const [way, last] = [route.slice(0, -1), route.at(-1)];
  const square = last === undefined ? 'sea' : squareInWords(last, whereabouts);
  const end = goal === null ? square : portInWords(goal);
  const pace = paceOf(speedKn, occasion);
  const goesOn = way.length > 0 || pace !== null;
  const pause = goal === null && last !== undefined && square !== last && goesOn && ',';
  const by = way.length > MOST_SQUARES_NAMED ? 'a roundabout route' : listOf(way);
  return say`${end}${pause}${way.length > 0 && say` by ${by}${pace && ','}`}${pace}`;
}

export function beatOf({ squares }: Ordered): Prose {
  const beat = [...new Set(squares)];
  if (beat.length > MOST_SQUARES_NAMED) return say`through ${counted(beat.length, 'square')}`;
  return say`${beat.length === 2 ? 'between' : 'in'} ${listOf(beat)}`;
}

function consortOf({ goal }: Ordered, occasion: Occasion): Prose {
  return forceInWords({ name: goal ?? 'fleet', lone: false }, occasion);
}

function errandOf(ordered: Ordered, task: Task, occasion: Occasion): Prose {
  const { goal, squares, speedKn, whereabouts } = ordered;
  const square = squares.at(-1);
  const there = square ? `in ${squareInWords(square, whereabouts)}` : 'on the spot';
  const terms = voiced(occasion, TERMS);
  switch (task.kind) {
    case 'sweep':
      if (new Set(squares).size < withoutRepeats(squares).length) {
        return say`to ${terms.toAndFro} ${beatOf(ordered)}${paceOf(speedKn, occasion)}`;
      }
      return say`to ${terms.sweep} ${passageOf(ordered, occasion)}`;
    case 'lay mines':
      return say`to lay mines ${there}`;
    case 'sweep mines':
      return say`to sweep for mines ${there}`;
    case 'anchor':
      return say`to anchor ${task.hours !== null && `for ${durationInWords(task.hours * HOUR)} `}${there}`;
    case 'rendezvous':
      return say`to meet ${consortOf(ordered, occasion)} ${there}`;
    case 'bombard':
      return say`to bombard ${portInWords(goal ?? 'the coast')}${task.notBefore !== null && ` at dawn on ${dayAndMonth(task.notBefore)}`}`;
    case 'shadow':
      return say`to find the enemy in ${squares[0] ?? 'the reported square'}, and shadow him`;
  }
}

function dutyOf(ordered: Ordered, occasion: Occasion): Prose {
  const { order, squares, speedKn } = ordered;
  const speed = paceOf(speedKn, occasion);
  switch (order) {
    case 'sail':
      return say`to make for ${passageOf(ordered, occasion)}`;
    case 'patrol':
      return say`to ${voiced(occasion, TERMS).patrol} ${beatOf(ordered)}${speed}`;
    case 'intercept':
      return say`to cut off the enemy in ${squares[0] ?? 'the reported square'}${speed}`;
    case 'escort':
      return say`to keep company with ${consortOf(ordered, occasion)}`;
    case 'stop':
      return say`to ${voiced(occasion, TERMS).stop} and wait for orders`;
  }
}

function sailingOf({ sailsAt }: Ordered, { at }: Occasion): Words {
  if (sailsAt === undefined) return null;
  const day = dayOf(sailsAt) === dayOf(at) ? '' : ` on ${dayAndMonth(sailsAt)}`;
  return `, sailing at ${timeOfDay(sailsAt)}${day}`;
}

export function termsOf(ordered: Ordered, occasion: Occasion): Prose {
  const work = ordered.task ? errandOf(ordered, ordered.task, occasion) : dutyOf(ordered, occasion);
  return say`${work}${sailingOf(ordered, occasion)}`;
}
