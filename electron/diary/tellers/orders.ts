import type { Fact, FactOf, Named, Reason } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, pronounsOf } from '../names.ts';
import { listOf, plainText, say, sentences, type Prose, type Words } from '../prose.ts';
import { skipperOf } from '../setting.ts';
import {
  comesAfter,
  inRotation,
  isAbout,
  nextOf,
  oneOf,
  type Occasion,
  type Teller,
  type Telling,
} from '../telling.ts';
import { causeOf, reportInBrief } from './order-causes.ts';
import { beatOf, isUnderWay, paceOf, passageOf, termsOf, type Ordered } from './order-terms.ts';
import { isStock } from './staff/operation-names.ts';

/** FOR-6: what a force on routine duty does without earning a line of its own. */
const CHORES: readonly Reason['kind'][] = ['coal', 'gale', 'resuming'];

const TASK_ENDINGS = [
  'sweep-ended',
  'weighed',
  'task-given-up',
  'mines-laid',
  'mines-swept',
  'arrived',
] as const;

/** Orders that go out in one minute are made of these, and share a paragraph. */
const STAFF_WORK = ['operation-began', 'ordered', 'wireless-ordered', 'formation-ordered'] as const;
const LEADS_TO_ORDERS: readonly Fact['kind'][] = [...STAFF_WORK, 'mission-drawn', 'news-weighed'];

export function isAmongOrders({ paragraph }: Occasion): boolean {
  const last = paragraph.findLast(({ kind }) => kind !== 'left-port');
  return last !== undefined && LEADS_TO_ORDERS.includes(last.kind);
}

/** An order that a force gave itself is told with its cause. */
function ownAccord(ordered: Ordered, ours: Words, occasion: Occasion): Prose | null {
  const { speedKn, squares, reason, task } = ordered;
  if (ordered.order !== 'stop' && !isUnderWay(speedKn)) return null;
  const speed = paceOf(speedKn, occasion);
  const passage = passageOf(ordered, occasion);
  const pick = (...wordings: [Prose, ...Prose[]]): Prose =>
    inRotation(occasion, 'ordered', wordings);
  switch (task ? undefined : reason?.kind) {
    case 'coal':
      return voiced(occasion, {
        steam: pick(
          say`with coal running short, ${ours} turned for ${passage}.`,
          say`coal was getting low, and ${ours} made for ${passage}.`,
        ),
        sail: pick(
          say`being short of provisions, ${ours} made for ${passage}.`,
          say`with the water running low, ${ours} shaped a course for ${passage}.`,
        ),
      });
    case 'gale':
      return say`with a gale coming on, ${ours} ran for shelter at ${passage}.`;
    case 'losses':
      return pick(
        say`too badly hurt to go on, ${ours} made for ${passage}.`,
        say`${ours} had suffered enough, and turned for ${passage}.`,
      );
    case 'time':
      return say`with time running out, ${ours} parted company and turned for ${passage}.`;
    case 'duty done':
      if (ordered.order !== 'sail') return say`with no more to do, ${ours} waited for orders.`;
      return pick(
        say`with no more to do, ${ours} shaped course for ${passage}.`,
        say`${ours} had no further orders, and turned for ${passage}.`,
        say`there being nothing more to do, ${ours} made for ${passage}.`,
      );
    case 'resuming':
      return pick(
        say`${ours} was sent back to patrol ${beatOf(ordered)}.`,
        say`${ours} turned back to take up the patrol ${beatOf(ordered)}.`,
      );
    default:
  }
  if (task || (reason?.kind !== 'avoiding' && reason?.kind !== 'chasing')) return null;
  const news = reportInBrief(reason.report);
  if (reason.kind === 'avoiding')
    return say`to avoid ${news}, ${ours} altered course for ${passage}.`;
  const [toward = reason.report.square] = squares;
  return toward === reason.report.square
    ? pick(
        say`${ours} steered${speed} for ${news}.`,
        say`${ours} went after ${news}${speed && ','}${speed}.`,
        say`with ${news}, ${ours} turned that way${speed}.`,
      )
    : pick(
        say`${ours} steered for ${toward}${speed}, to cut off ${news}.`,
        say`hoping to head off ${news}, ${ours} steered for ${toward}${speed}.`,
      );
}

/** What the order says, whoever it is given to. */
function importOf(ordered: Ordered, occasion: Occasion): string {
  return plainText(ownAccord(ordered, 'they', occasion) ?? termsOf(ordered, occasion));
}

/** The order, and the same order to other forces, with the stock operations that they begin. */
function batchOf(first: Ordered, occasion: Occasion): { forces: Named[]; covers: Fact[] } {
  const work = nextOf(occasion, ...STAFF_WORK);
  const ownOperation = (force: Named): Fact | undefined =>
    work.find((fact) => isAbout(fact, force, 'operation-began') && !isStock(fact.operation.name));
  // Of routine orders, only a squadron's plain passage is sure not to be folded away.
  const isShared = (each: Ordered): boolean =>
    !each.routine ||
    (each.order === 'sail' &&
      !each.force.lone &&
      ownAccord(each, null, occasion) === null &&
      isUnderWay(each.speedKn));
  const same = work
    .filter((fact): fact is Ordered => fact.kind === 'ordered' && fact.force.id !== first.force.id)
    .filter((other) => isShared(other) && isShared(first) && !ownOperation(other.force))
    .filter((other) => importOf(other, occasion) === importOf(first, occasion));
  const forces = [first, ...same].map(({ force }) => force);
  const began = work.filter((fact) =>
    same.some(({ force }) => isAbout(fact, force, 'operation-began')),
  );
  // A sweep is always made in a search line.
  const spread = work.filter(
    (fact) =>
      first.task?.kind === 'sweep' &&
      forces.some((force) => isAbout(fact, force, 'formation-ordered') && fact.searchLine),
  );
  return { forces, covers: [...same, ...began, ...spread] };
}

interface Commission {
  force: Named;
  /** He has just been appointed. */
  commander: string | null;
}

function commissioned({ force, commander }: Commission, occasion: Occasion): Prose {
  return say`${forceInWords(force, occasion)}${commander !== null && ` (${commander})`}`;
}

function toOneForce(ordered: Ordered, commission: Commission, occasion: Occasion): Prose {
  const { force, commander } = commission;
  const ours = forceInWords(force, occasion);
  const chosen = occasion.paragraph.at(-1);
  const isChosen =
    (chosen?.kind === 'mission-drawn' || chosen?.kind === 'news-weighed') &&
    chosen.forces.length === 1 &&
    chosen.forces[0]?.id === force.id;
  const isPlaced = chosen?.kind === 'mission-drawn' && chosen.whereabouts === ordered.whereabouts;
  const { whereabouts, ...unplaced } = ordered;
  const terms = termsOf(isPlaced ? unplaced : ordered, occasion);
  if (isChosen && commander === null) return say`${pronounsOf(force).it} was ${terms}.`;
  const pick = (...wordings: [Prose, ...Prose[]]): Prose =>
    inRotation(occasion, 'ordered', wordings);
  if (commander !== null) {
    if (isChosen) {
      return pick(
        say`${commander} had the command, with orders ${terms}.`,
        say`${commander} was ${terms}.`,
      );
    }
    return pick(
      say`${ours}, under ${commander}, was ordered ${terms}.`,
      say`${commander} was given ${ours}, with orders ${terms}.`,
      say`${ours} was put under ${commander}, who was ${terms}.`,
    );
  }
  const wordings: [Prose, ...Prose[]] = [
    say`${ours} was ordered ${terms}.`,
    say`orders went to ${ours} ${terms}.`,
    say`${ours} was told ${terms}.`,
    say`${ours} received orders ${terms}.`,
  ];
  // The player's orders are each a step, so only the force's name sets one apart from the last.
  if (ordered.reason === null) return oneOf(occasion, `order ${force.name}`, wordings);
  return pick(...wordings);
}

/** `began` is the stock operation that the order begins, if it does. */
export function orderTold(
  ordered: Ordered,
  began: FactOf<'operation-began'> | null,
  occasion: Occasion,
): Telling {
  const { forces, covers } = batchOf(ordered, occasion);
  const commissions = forces.map((force): Commission => {
    const opening = [began, ...covers].find(
      (fact) => fact !== null && isAbout(fact, force, 'operation-began'),
    );
    const commander = opening?.operation.commander.trim() ?? '';
    return { force, commander: commander === '' ? null : commander };
  });
  const [only, second] = commissions;
  const all = listOf(commissions.map((each) => commissioned(each, occasion)));
  const follows = isAmongOrders(occasion);
  const accord = ownAccord(ordered, all, occasion);
  if (accord) return { prose: sentences(accord), follows, covers };
  const order =
    only && !second
      ? toOneForce(ordered, only, occasion)
      : say`${all} were ${oneOf(occasion, 'orders', ['ordered ', ''])}${termsOf(ordered, occasion)}.`;
  const cause = !follows && causeOf(ordered.reason, occasion);
  const prose = cause
    ? say`${cause}, ${all} ${second ? 'were' : 'was'} ordered ${termsOf(ordered, occasion)}.`
    : order;
  return { prose: sentences(prose), follows, covers };
}

/** The paragraph has just named the force, or has just told why it had no more to do. */
function runningOn(fact: Ordered, occasion: Occasion): Prose | null {
  const { force, reason } = fact;
  const { it } = pronounsOf(force);
  const met = occasion.paragraph.at(-1);
  const isFree = met?.kind === 'objective-met' && met.by.length === 1 && met.by[0]?.id === force.id;
  if (isFree || comesAfter(occasion, force, ...TASK_ENDINGS)) {
    const who = skipperOf(force, occasion) ?? (isFree ? forceInWords(force, occasion) : it);
    const isDone = reason?.kind === 'duty done' || reason?.kind === 'objective closed';
    if (isDone && fact.order === 'sail' && !fact.task) {
      const verb = oneOf(occasion, 'retiring', ['shaped course', 'turned', 'made']);
      return say`${who} then ${verb} for ${passageOf(fact, occasion)}.`;
    }
  }
  if (!comesAfter(occasion, force, 'stance-taken', 'operation-began')) return null;
  return ownAccord(fact, it, occasion) ?? say`${it} was ordered ${termsOf(fact, occasion)}.`;
}

function sequelOf(fact: Ordered, occasion: Occasion): Prose {
  const { force, reason, squares, task, speedKn } = fact;
  const skipper = skipperOf(force, occasion);
  if (reason?.kind === 'chasing' && !task && isUnderWay(speedKn)) {
    const { square } = reason.report;
    const [toward = square] = squares;
    const way = toward === square ? 'that way' : `towards ${toward}`;
    return inRotation(occasion, 'ordered', [
      say`${skipper ?? 'we'} steered for ${toward}${paceOf(speedKn, occasion)}, on a report from ${square}.`,
      say`news of the enemy in ${square} drew us ${way}.`,
      say`the enemy was placed in ${square}, and ${skipper ?? 'we'} turned ${way}.`,
    ]);
  }
  const order = say`orders came ${termsOf(fact, occasion)}.`;
  return ownAccord(fact, skipper ?? forceInWords(force, occasion), occasion) ?? order;
}

export const ordered: Teller<'ordered'> = (fact, occasion) => {
  const { force, reason, squares, routine } = fact;
  const runOn = runningOn(fact, occasion);
  if (runOn) return { prose: sentences(runOn), follows: true };
  const telling = orderTold(fact, null, occasion);
  const isStoodDown = reason?.kind === 'duty done' && fact.order === 'stop';
  if (routine && (isStoodDown || (reason !== null && CHORES.includes(reason.kind)))) {
    return { prose: telling.prose, quiet: true };
  }
  const sequel = sequelOf(fact, occasion);
  if (telling.covers?.length) return telling;
  if (reason?.kind !== 'chasing' && reason?.kind !== 'resuming') return { sequel, ...telling };
  // The program renews a chase on every report, and the log folds those that change nothing.
  const square = reason.kind === 'chasing' ? (squares[0] ?? null) : null;
  return { sequel, gist: { force: force.name, square, weather: null }, ...telling };
};
