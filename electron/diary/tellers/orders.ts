import type { FactOf, Reason } from '../../engine/campaign/events.ts';
import type { Task } from '../../engine/campaign/tasks/order.ts';
import { dayOf, HOUR } from '../../engine/clock.ts';
import { forceInWords, pronounsOf, shipsByName } from '../names.ts';
import { counted, dayAndMonth, durationInWords, knots, timeOfDay } from '../numbers.ts';
import { shipsInWords } from '../phrases.ts';
import { listOf, say, sentences, type Prose, type Words } from '../prose.ts';
import { comesAfter, type Occasion, type Teller } from '../telling.ts';

type Ordered = FactOf<'ordered'>;

const MOST_SQUARES_NAMED = 5;
/** FOR-6: what a force on routine duty does without earning a line of its own. */
const CHORES: readonly Reason['kind'][] = ['coal', 'gale', 'resuming'];

const TASK_ENDINGS = [
  'sweep-ended',
  'weighed',
  'task-given-up',
  'mines-laid',
  'mines-swept',
] as const;

function withoutRepeats(squares: readonly string[]): string[] {
  return squares.filter((square, index) => square !== squares[index - 1]);
}

function passageOf({ goal, squares }: Ordered): Prose {
  const route = withoutRepeats(squares);
  const way = route.slice(0, -1);
  const by = way.length > MOST_SQUARES_NAMED ? 'a roundabout route' : listOf(way);
  return say`${goal ?? route.at(-1) ?? 'sea'}${way.length > 0 && say` by ${by}`}`;
}

function beatOf({ squares }: Ordered): Prose {
  const beat = [...new Set(squares)];
  if (beat.length > MOST_SQUARES_NAMED) return say`through ${counted(beat.length, 'square')}`;
  return say`${beat.length === 2 ? 'between' : 'in'} ${listOf(beat)}`;
}

function errandOf(ordered: Ordered, task: Task, occasion: Occasion): Prose {
  const { goal, squares, speedKn } = ordered;
  const speed = `at ${knots(speedKn)}`;
  const square = squares.at(-1);
  const there = square ? `in ${square}` : 'on the spot';
  switch (task.kind) {
    case 'sweep':
      if (new Set(squares).size < withoutRepeats(squares).length) {
        return say`to sweep to and fro ${beatOf(ordered)}, ${speed}`;
      }
      return say`to sweep in line abreast to ${passageOf(ordered)}, ${speed}`;
    case 'lay mines':
      return say`to lay mines ${there}`;
    case 'sweep mines':
      return say`to sweep for mines ${there}`;
    case 'anchor':
      return say`to anchor ${there}${task.hours !== null && ` for ${durationInWords(task.hours * HOUR)}`}`;
    case 'rendezvous':
      return say`to meet ${forceInWords({ name: goal ?? 'fleet', lone: false }, occasion)} ${there}`;
    case 'bombard':
      return say`to bombard ${goal}${task.notBefore !== null && ` at dawn on ${dayAndMonth(task.notBefore)}`}`;
    case 'shadow':
      return say`to find the enemy in ${squares[0] ?? 'the reported square'}, and shadow him`;
  }
}

function sailingOf({ sailsAt }: Ordered, { at }: Occasion): Words {
  if (sailsAt === undefined) return null;
  const day = dayOf(sailsAt) === dayOf(at) ? '' : ` on ${dayAndMonth(sailsAt)}`;
  return `, sailing at ${timeOfDay(sailsAt)}${day}`;
}

/** What follows "was ordered". */
function taskOf(ordered: Ordered, occasion: Occasion): Prose {
  const { order, goal, squares, speedKn } = ordered;
  const speed = `at ${knots(speedKn)}`;
  if (ordered.task) return errandOf(ordered, ordered.task, occasion);
  switch (order) {
    case 'sail':
      return say`to make for ${passageOf(ordered)}, ${speed}`;
    case 'patrol':
      return say`to patrol ${beatOf(ordered)} ${speed}`;
    case 'intercept':
      return say`to cut off the enemy in ${squares[0] ?? 'the reported square'}, ${speed}`;
    case 'escort':
      return say`to keep company with ${forceInWords({ name: goal ?? 'fleet', lone: false }, occasion)}`;
    case 'stop':
      return say`to stop and wait for orders`;
  }
}

/** An order that a force gave itself, or had from the program, is told with its cause. */
function ownAccord(ordered: Ordered, reason: Reason, ours: Words): Prose | null {
  const { speedKn, squares } = ordered;
  const speed = `at ${knots(speedKn)}`;
  const passage = passageOf(ordered);
  switch (reason.kind) {
    case 'coal':
      return say`with coal running short, ${ours} turned for ${passage} ${speed}.`;
    case 'gale':
      return say`with a gale coming on, ${ours} ran for shelter at ${passage}.`;
    case 'losses':
      return say`too badly hurt to go on, ${ours} made for ${passage} ${speed}.`;
    case 'time':
      return say`with time running out, ${ours} parted company and turned for ${passage} ${speed}.`;
    case 'duty done':
      return say`with no more to do, ${ours} shaped course for ${passage} ${speed}.`;
    case 'resuming':
      return say`${ours} was sent back to patrol ${beatOf(ordered)}.`;
    case 'chasing': {
      const { square } = reason.report;
      const [toward = square] = squares;
      return toward === square
        ? say`${ours} steered for the enemy reported in ${square}, ${speed}.`
        : say`${ours} steered for ${toward} ${speed}, to cut off the enemy reported in ${square}.`;
    }
    case 'avoiding': {
      const { ships, square } = reason.report;
      const news = `${shipsInWords(ships ?? [])} reported in ${square}`;
      return say`to avoid ${news}, ${ours} altered course for ${passage}, ${speed}.`;
    }
    default:
      return null;
  }
}

export const ordered: Teller<'ordered'> = (fact, occasion) => {
  const { force, reason, squares } = fact;
  const named = comesAfter(occasion, force, 'stance-taken', 'operation-began');
  const ours = named ? pronounsOf(force).it : forceInWords(force, occasion);
  const retires = reason?.kind === 'duty done' && comesAfter(occasion, force, ...TASK_ENDINGS);
  if (retires) {
    const passage = say`${pronounsOf(force).it} then shaped course for ${passageOf(fact)} at ${knots(fact.speedKn)}.`;
    return { prose: sentences(passage), follows: true };
  }
  const caused = fact.task || !reason ? null : ownAccord(fact, reason, ours);
  const prose = sentences(
    caused ?? say`${ours} was ordered ${taskOf(fact, occasion)}${sailingOf(fact, occasion)}.`,
  );
  const isChore = fact.routine && reason !== null && CHORES.includes(reason.kind);
  if (isChore && !named) return { prose, quiet: true };
  const follows = named || occasion.paragraph[0]?.kind === 'ordered';
  if (named || (reason?.kind !== 'chasing' && reason?.kind !== 'resuming'))
    return { prose, follows };
  // The program renews a chase on every report, and the log folds those that change nothing.
  const square = reason.kind === 'chasing' ? (squares[0] ?? null) : null;
  return { prose, follows, gist: { force: force.name, square, weather: null } };
};

export const speedOrdered: Teller<'speed-ordered'> = ({ force, speedKn }, occasion) => ({
  prose: sentences(say`${forceInWords(force, occasion)} was ordered to make ${knots(speedKn)}.`),
});

export const wirelessOrdered: Teller<'wireless-ordered'> = ({ force, silent }, occasion) => {
  const order = silent ? 'was ordered to keep wireless silence' : 'was freed from wireless silence';
  return { prose: sentences(say`${forceInWords(force, occasion)} ${order}.`) };
};

export const formationOrdered: Teller<'formation-ordered'> = ({ force, searchLine }, occasion) => {
  const change = searchLine ? 'spread into a search line' : 'closed up in line ahead';
  return { prose: sentences(say`${forceInWords(force, occasion)} ${change}.`) };
};

export const detached: Teller<'detached'> = ({ force, from, ships }, occasion) => {
  const parent = forceInWords(from, occasion);
  const leaving = shipsByName(ships);
  return {
    prose: force.lone
      ? say`${leaving} was detached from ${parent}.`
      : say`${leaving} were detached from ${parent}, as ${forceInWords(force, occasion)}.`,
  };
};

export const merged: Teller<'merged'> = ({ force, into }, occasion) => ({
  prose: sentences(say`${forceInWords(force, occasion)} joined ${forceInWords(into, occasion)}.`),
});
