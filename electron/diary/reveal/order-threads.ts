import { drawBehind, type Reason } from '../../engine/admiralty/reason.ts';
import type { FactOf } from '../../engine/campaign/events.ts';
import { voiced, wordsOf, type Lexicon } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Report } from '../../engine/campaign/state.ts';
import type { Minute } from '../../engine/clock.ts';
import { paceInWords } from '../pace.ts';
import { inQuotes, say, sentences, type Prose } from '../prose.ts';
import { MISSION_WORDS } from '../tellers/admiralty/missions.ts';
import { reasonInWords } from '../tellers/admiralty/reasons.ts';
import { isOfKind, type Cruise, type EventOf } from './cruises.ts';
import type { Filing } from './filings.ts';
import { newsThread, shownReportOf } from './news-threads.ts';
import { positionAt } from './tracks.ts';
import type { ThreadStep } from './types.ts';
import { admiraltyOf, diceIn, named, stepOf, type Voice } from './voice.ts';

type Order = EventOf<'ordered'>;

const MOST_EARLIER_CHASES = 2;

const HOMEWARD: readonly Reason['kind'][] = ['coal', 'losses', 'time', 'duty done', 'relieved'];

const TASKS = {
  sweep: 'sweep in line abreast',
  'lay mines': 'lay mines',
  'sweep mines': 'sweep for mines',
  anchor: 'anchor',
  rendezvous: 'keep a rendezvous',
  bombard: 'bombard',
  shadow: 'find and shadow',
};
const ORDERS = {
  sail: 'sail',
  intercept: 'intercept',
  patrol: 'patrol',
  escort: 'escort',
  stop: 'stop',
};

function errandOf({ order, task }: FactOf<'ordered'>): string {
  return task ? TASKS[task.kind] : ORDERS[order];
}

function goalOf({ order, goal, squares, task }: FactOf<'ordered'>): string {
  if (order === 'escort' || task?.kind === 'bombard') return goal === null ? '' : ` ${goal}`;
  const last = squares.at(-1);
  if (task?.kind === 'rendezvous' || goal === null)
    return last ? ` ${order === 'sail' && !task ? 'for' : 'in'} ${last}` : '';
  return task ? '' : ` for ${goal}`;
}

/**
 * A reason, less what outlasts the order: the admiralty's temper, its government's objectives, the
 * state and the stations of its ships, and which of our minefields it knows of.
 */
function guardedReason(reason: Reason, report: Report | undefined, words: Lexicon): string | null {
  switch (reason.kind) {
    case 'chasing':
    case 'sallying':
    case 'harassing':
    case 'lying in wait':
      return report ? reasonInWords({ kind: 'chasing', report }, words) : null;
    case 'forestalling':
      return report
        ? `an agent had sent word that ships were out from ${report.from ?? 'port'}`
        : null;
    case 'avoiding':
    case 'outmatched':
    case 'cornered':
    case 'hauling off':
      return report ? reasonInWords({ kind: 'avoiding', report }, words) : null;
    case 'mission':
      return `its admiralty had drawn ${MISSION_WORDS[words.voice][reason.mission]}`;
    case 'directive':
      return 'its government had asked for it';
    case 'supporting':
    case 'concentrating':
      return guardedReason(reason.cause, report, words);
    case 'plan':
    case 'coal':
    case 'losses':
    case 'time':
    case 'duty done':
    case 'resuming':
    case 'gale':
    case 'written':
    case 'relieved':
    case 'driven off':
    case 'out of reach':
      return reasonInWords(reason, words);
    default:
      return null;
  }
}

function isGuarded({ disclosure }: Voice, { at, knownTo }: Order): boolean {
  return !knownTo.includes(disclosure.reader.side) && !disclosure.isOpen(at);
}

function becauseOf(voice: Voice, order: Order): string {
  const { reason } = order.fact;
  if (!reason) return '';
  const [filing] = voice.disclosure.filingsBehind(order);
  const words = isGuarded(voice, order)
    ? guardedReason(reason, filing && shownReportOf(voice, filing), wordsOf(voice))
    : reasonInWords(reason, wordsOf(voice));
  return words === null ? '' : `, because ${words}`;
}

/** "sail for Rosyth". Where an enemy was bound is kept back while the war goes on. */
export function purposeOf(voice: Voice, order: Order): string {
  const { fact } = order;
  if (!isGuarded(voice, order)) return errandOf(fact) + goalOf(fact);
  const isHomeward = fact.order === 'sail' && fact.reason && HOMEWARD.includes(fact.reason.kind);
  return isHomeward ? 'turn for home' : errandOf(fact);
}

function orderGiven(voice: Voice, cruise: Cruise, order: Order): Prose {
  const { fact, at } = order;
  const hasSpeed = fact.order !== 'stop' && fact.order !== 'escort';
  const pace = hasSpeed && paceInWords(fact.speedKn, voice);
  const steam =
    at <= cruise.from &&
    cruise.events[0] === order &&
    voiced(voice, { steam: 'to raise steam and ', sail: 'to weigh and ' });
  return say`${named(voice, cruise.force)} was ordered ${steam || 'to '}${purposeOf(voice, order)}${pace && ` ${pace}`}`;
}

export function orderInWords(voice: Voice, cruise: Cruise, order: Order): Prose {
  return sentences(say`${orderGiven(voice, cruise, order)}${becauseOf(voice, order)}.`);
}

/** For ships that we met, and may not yet be told more of. */
export function namelessOrderInWords(voice: Voice, order: Order, quarry: Cruise): Prose {
  return sentences(
    say`the ships that found ${named(voice, quarry.force)} were sent after it${becauseOf(voice, order)}.`,
  );
}

function writtenIn(reason: Reason | null): string | null {
  if (reason?.kind === 'written') return reason.name;
  return reason && 'cause' in reason ? writtenIn(reason.cause) : null;
}

export function envelopeInWords({ fact }: EventOf<'envelope-drawn'>): string {
  const drawn = fact.name === null ? 'the blank: none was to be carried out' : inQuotes(fact.name);
  return `Among the plans written for the enemy, the secret draw fell on ${drawn}.`;
}

function drawSteps(voice: Voice, order: Order): ThreadStep[] {
  const { missions, envelopes } = voice.disclosure.chronicle;
  const { at, fact, knownTo } = order;
  const [side = ''] = knownTo;
  const name = writtenIn(fact.reason);
  const envelope = envelopes.findLast((each) => each.at <= at && each.fact.name === name);
  if (name !== null && envelope) {
    return [stepOf(envelope.at, envelopeInWords(envelope), null, diceIn(envelope))];
  }
  const drawnAt = fact.reason && drawBehind(fact.reason);
  const draw = missions.find((each) => each.at === drawnAt && each.knownTo.includes(side));
  if (!draw?.fact.mission) return [];
  const words = `${admiraltyOf(voice, side)} threw for a mission, and drew ${voiced(voice, MISSION_WORDS)[draw.fact.mission]}.`;
  // The modifiers of this throw are the admiralty's temper, and the state of its war.
  return [stepOf(draw.at, words, null, isGuarded(voice, order) ? [] : diceIn(draw))];
}

export function lastOrderOf({ events }: Cruise, at: Minute): Order | undefined {
  return events.filter((event) => isOfKind(event, 'ordered')).findLast((order) => order.at < at);
}

/** A sighting may itself have come of a chase, and so of an earlier report. */
function chaseBehind(voice: Voice, { by, report }: Filing, links: number): ThreadStep[] {
  const order = by && report.source === 'sighting' && lastOrderOf(by, report.at);
  if (!order || links === 0 || order.fact.order !== 'intercept') return [];
  const { disclosure } = voice;
  return disclosure.shows(by, report.at) && disclosure.showsOrder(by, order)
    ? orderThread(voice, by, order, links - 1)
    : [];
}

/** The reports and the draws that an order rested on, with their dice. */
export function groundsOf(voice: Voice, order: Order, links = MOST_EARLIER_CHASES): ThreadStep[] {
  return [
    ...voice.disclosure
      .filingsBehind(order)
      .flatMap((filing) => [...chaseBehind(voice, filing, links), ...newsThread(voice, filing)]),
    ...drawSteps(voice, order),
  ];
}

export function orderThread(
  voice: Voice,
  cruise: Cruise,
  order: Order,
  links = MOST_EARLIER_CHASES,
): ThreadStep[] {
  const position = positionAt(cruise.fixes, Math.max(order.at, cruise.from));
  const followsReport = voice.disclosure.filingsBehind(order).length > 0;
  const words = followsReport
    ? say`on that news, ${orderGiven(voice, cruise, order)}.`
    : orderInWords(voice, cruise, order);
  const given = stepOf(order.at, words, position);
  return [...groundsOf(voice, order, links), given];
}
