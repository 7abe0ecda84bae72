import type { Entry } from '../engine/campaign/entry.ts';
import type { Weather } from '../engine/campaign/events.ts';
import { WATCH, type Minute } from '../engine/clock.ts';
import { counted, several, timesInWords } from './numbers.ts';
import { listOf, say, sentences, type Prose, type Words } from './prose.ts';
import type { SiftedEntry } from './repeats.ts';
import { weatherNews } from './weather.ts';

/** A run of one side's quiet entries, and what its log had said before them. */
export interface Lull {
  entries: SiftedEntry[];
  /** When something last happened. */
  since: Minute;
  weather: Weather | null;
  /** The reader is shown dice, which need a line to hang from. */
  dice: boolean;
}

const MOST_SQUARES_NAMED = 4;

/** Small news that keeps its own words in a folded line. */
const MENTIONED: readonly Entry['kind'][] = ['entered-port', 'left-port', 'patrol-rested'];

function squaresOf(entries: Entry[]): string[] {
  return [...new Set(entries.flatMap(({ gist }) => gist?.square ?? []))];
}

function nothingMet(checks: Entry[]): Words {
  const squares = squaresOf(checks);
  if (squares.length === 0) return null;
  return squares.length > MOST_SQUARES_NAMED
    ? `Nothing met in ${counted(squares.length, 'square')}.`
    : say`Nothing met in ${listOf(squares, 'or')}.`;
}

function oldNews(reports: Entry[]): Words {
  if (reports.length === 0) return null;
  const squares = squaresOf(reports);
  const where = squares.length <= MOST_SQUARES_NAMED && say` of the enemy in ${listOf(squares)}`;
  return say`${several(reports.length, 'stale report')}${where} came in.`;
}

function heardFrom(ciphers: Entry[], heard: string): Words {
  if (ciphers.length === 0) return null;
  return say`The enemy’s wireless was ${heard} from ${listOf(squaresOf(ciphers))}.`;
}

function sightedAgain(sightings: Entry[]): Words {
  if (sightings.length === 0) return null;
  return `The same enemy was sighted ${timesInWords(sightings.length)} more.`;
}

function traffic(vessels: Entry[], smokes: Entry[]): Words {
  const [only] = vessels;
  const passed = `${several(vessels.length, 'merchant or fishing vessel')} went by.`;
  return sentences(
    only !== undefined && (vessels.length === 1 ? only.prose : passed),
    smokes.length > 0 && `Smoke was seen ${timesInWords(smokes.length)}, and came to nothing.`,
  );
}

function warshipsMet(meetings: Entry[]): Words {
  const [only] = meetings;
  if (!only) return null;
  const all = `${several(meetings.length, 'warship')} were met, none of them the enemy’s.`;
  return meetings.length === 1 ? only.prose : all;
}

function prizesIn(prizes: Entry[]): Words {
  return prizes.length > 0 && `${several(prizes.length, 'prize')} reached port.`;
}

function keptInSight(signals: Entry[]): Words {
  if (signals.length === 0) return null;
  return `The enemy was kept in sight, and reported ${timesInWords(signals.length)} more.`;
}

/** "Three quiet watches. Wind backing south-west." It is empty when there is nothing to say. */
export function foldedLine(lull: Lull): { prose: Prose; weather: Weather | null } {
  const ofKind = (kind: Entry['kind']): SiftedEntry[] =>
    lull.entries.filter((entry) => entry.kind === kind && entry.gist?.topic !== 'passed');
  const watches = ofKind('watch-ended');
  const signals = ofKind('signalled');
  const ciphers = ofKind('report-received').filter(({ repeat }) => repeat);
  const overheard = ofKind('report-received').filter(({ gist }) => gist?.topic === 'cipher');
  const stale = ofKind('report-received').filter(
    (each) => !each.repeat && !overheard.includes(each),
  );
  const sightings = ofKind('enemy-sighted');
  const since = Math.max(lull.since, ...[...signals, ...ciphers, ...sightings].map(({ at }) => at));
  const quiet = watches.filter(({ at }) => at - WATCH >= since).length;
  const weather = watches.findLast(({ gist }) => gist?.weather)?.gist?.weather;
  const news = weather && weatherNews(lull.weather, weather);

  const doings = sentences(
    keptInSight(signals),
    sightedAgain(sightings),
    heardFrom(ciphers, 'heard again'),
    heardFrom(overheard, 'heard'),
    quiet > 0
      ? `${several(quiet, 'quiet watch')}.`
      : lull.dice && nothingMet(ofKind('nothing-met')),
    traffic(ofKind('civilian-met'), ofKind('smoke-seen')),
    warshipsMet(ofKind('warship-met')),
    prizesIn(ofKind('prize-arrived')),
    ...lull.entries
      .filter(({ kind, gist }) => MENTIONED.includes(kind) && gist?.topic !== 'picket')
      .map(({ prose }) => prose),
    oldNews(stale),
  );
  const rolled = lull.entries.findLast(({ rolls }) => lull.dice && rolls.length > 0);
  const opening = doings.length > 0 ? doings : (rolled?.prose ?? null);
  return { prose: sentences(opening, news?.prose ?? null), weather: news?.told ?? lull.weather };
}
