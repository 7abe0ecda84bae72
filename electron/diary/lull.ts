import type { Entry } from '../engine/campaign/entry.ts';
import type { Weather } from '../engine/campaign/events.ts';
import type { Voice } from '../engine/campaign/lexicon/lexicon.ts';
import { DAY, WATCH, type Minute } from '../engine/clock.ts';
import { LULL_WORDS, type LullWords } from './lull-words.ts';
import { counted, timesInWords } from './numbers.ts';
import { joined, listOf, plainText, say, sentences, type Prose, type Words } from './prose.ts';
import { cameToNothing, KEPT_CLEAR, LET_ALONE, type SiftedEntry } from './repeats.ts';
import { chooserAt, type Choose } from './telling.ts';
import { weatherNews } from './weather.ts';

/** A run of one side's quiet entries, and what its log had said before them. */
export interface Lull {
  entries: SiftedEntry[];
  /** When something last happened. */
  since: Minute;
  weather: Weather | null;
  /** The reader is shown dice, which need a line to hang from. */
  dice: boolean;
  voice: Voice;
}

const MOST_SQUARES_NAMED = 4;
const MOST_PRIZES_NAMED = 2;

/** Small news that keeps its own words in a folded line. */
const MENTIONED: readonly Entry['kind'][] = ['entered-port', 'left-port', 'patrol-rested'];

function squaresOf(entries: Entry[]): string[] {
  return [...new Set(entries.flatMap(({ gist }) => gist?.square ?? []))];
}

function squaresInWords(entries: Entry[], conjunction = 'and'): Words {
  const squares = squaresOf(entries);
  if (squares.length > MOST_SQUARES_NAMED) return counted(squares.length, 'square');
  return listOf(squares, conjunction);
}

function nothingMet(checks: Entry[]): Words {
  return squaresOf(checks).length > 0 && say`Nothing met in ${squaresInWords(checks, 'or')}.`;
}

function quietWatches(count: number, pick: Choose, words: LullWords): Words {
  return count * WATCH === DAY
    ? pick('day', ...words.day)
    : pick('watches', ...words.watches(count));
}

function touchKept(signals: Entry[], sightings: Entry[], pick: Choose, words: LullWords): Words {
  const [reported, sighted] = [timesInWords(signals.length), timesInWords(sightings.length)];
  if (signals.length > 0 && sightings.length > 0) {
    return `Enemy ships already logged were sighted ${sighted} more, and reported ${reported} while in view.`;
  }
  if (sightings.length > 0) {
    return pick('sighted', ...words.sightedAgain(sighted));
  }
  return (
    signals.length > 0 &&
    pick(
      'kept',
      `The enemy was kept in sight, and reported ${reported} more.`,
      `While the enemy stayed in sight, his position was signalled ${reported} more.`,
    )
  );
}

function ciphersHeard(ciphers: SiftedEntry[], pick: Choose): Words {
  if (ciphers.length === 0) return null;
  const [squares, again] = [
    squaresInWords(ciphers),
    ciphers.every(({ repeat }) => repeat) && ' again',
  ];
  return pick(
    'cipher',
    say`the enemy’s wireless was heard${again} from ${squares}`,
    say`enemy cipher was${again} picked up from ${squares}`,
    say`our operators${again} overheard the enemy in ${squares}`,
    say`enemy signals were${again} traced to ${squares}`,
  );
}

function oldNews(reports: Entry[], pick: Choose, words: LullWords): Words {
  if (reports.length === 0) return null;
  const where =
    squaresOf(reports).length <= MOST_SQUARES_NAMED && say` in ${squaresInWords(reports)}`;
  return pick('stale', ...words.oldNews(reports.length, where));
}

/** A lone vessel keeps her own sentence. */
function traffic(
  vessels: Entry[],
  warships: Entry[],
  alarms: Entry[],
  pick: Choose,
  words: LullWords,
): Words {
  const heard = alarms.filter(({ gist }) => gist?.topic === 'engines');
  const smokes = alarms.filter((alarm) => !heard.includes(alarm));
  const met = listOf([
    vessels.length > 1 && counted(vessels.length, words.trader),
    warships.length > 1 && `${counted(warships.length, 'warship')} that were not the enemy’s`,
  ]);
  const smoke = smokes.length > 0 && pick('smoke', ...words.glimpsed(timesInWords(smokes.length)));
  const passed = met.length > 0 && pick('traffic', ...words.traffic(met));
  const alone = [vessels, warships].flatMap((each) => (each.length === 1 ? each : []));
  const engines = heard.length > 0 && words.heard(timesInWords(heard.length));
  return sentences(both(passed, smoke), engines, ...alone.map(({ prose }) => prose));
}

function both(one: Words, other: Words): Words {
  if (!one || !other) return (one || other) && say`${one}${other}.`;
  return say`${one}, and ${other}.`;
}

/** WIR-6: the sightings themselves have been told, and this is only when the admiralty heard. */
function dispatchesIn(dispatches: Entry[], pick: Choose): Words {
  if (dispatches.length === 0) return null;
  const where = squaresInWords(dispatches);
  return pick(
    'dispatches',
    say`word reached the admiralty of what our ships had seen in ${where}.`,
    say`our own sightings in ${where} came to the admiralty’s hand.`,
    say`the admiralty had our ships’ news from ${where}.`,
  );
}

function smallFry(entries: Entry[], pick: Choose): Words {
  const reports = entries.filter(({ kind }) => kind === 'report-received');
  const count = entries.length - reports.length;
  const [times, where] = [timesInWords(count), squaresInWords(reports)];
  return sentences(
    count > 0 &&
      pick(
        'fry',
        `the enemy’s small craft were seen ${times}, and let alone.`,
        `${times} we sighted small craft of the enemy’s, and stood on.`,
        `small craft showed themselves ${times}, but were not chased.`,
      ),
    reports.length > 0 &&
      pick(
        'posts',
        say`the signal posts reported small craft in ${where}.`,
        say`small craft were seen from the shore in ${where}.`,
      ),
  );
}

function keptClear(entries: Entry[], pick: Choose): Words {
  const reports = entries.filter(({ kind }) => kind === 'report-received');
  const count = entries.length - reports.length;
  const [times, where] = [timesInWords(count), squaresInWords(reports)];
  return sentences(
    count > 0 &&
      pick(
        'clear',
        `our small vessels sighted the enemy ${times}, and kept their distance.`,
        `${times} the enemy was seen by vessels of ours too weak to meddle with him.`,
        `${times} our lighter craft gave the enemy a wide berth.`,
      ),
    reports.length > 0 &&
      pick(
        'cruisers',
        say`the signal posts had enemy men-of-war in view in ${where}.`,
        say`the enemy’s cruisers were seen from the shore in ${where}.`,
        say`the lookouts ashore had the enemy’s topsails in sight in ${where}.`,
        say`hostile sail were signalled from the coast in ${where}.`,
        say`the coast reported enemy ships hovering in ${where}.`,
      ),
  );
}

function prizesIn(prizes: Entry[]): Words {
  if (prizes.length > MOST_PRIZES_NAMED) return `${counted(prizes.length, 'prize')} reached port.`;
  return sentences(...prizes.map(({ prose }) => prose));
}

/** "A and B came in to Emden; C to Kiel." */
function arrivals(run: Entry[], pick: Choose, words: LullWords): Words {
  const berths = run.flatMap(({ gist }) => gist?.berth ?? []);
  if (berths.length < 2) return run[0]?.prose ?? null;
  const [verb, preposition] = pick('arrivals', ...words.arrivals);
  const clauses = [...new Set(berths.map(({ port }) => port))].map((port, index) => {
    const forces = berths.filter((berth) => berth.port === port).map(({ force }) => force);
    const distinct = [...new Map(forces.map((force) => [plainText(force), force])).values()];
    return say`${listOf(distinct)} ${index === 0 && verb}${preposition} ${port}`;
  });
  return say`${joined(clauses, '; ')}.`;
}

/** In their order, so that no force is left in a port from which it has sailed. */
function comingsAndGoings(entries: Entry[], pick: Choose, words: LullWords): Words {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    if (!MENTIONED.includes(entry.kind) || entry.gist?.topic === 'picket') continue;
    const run = runs.at(-1);
    if (entry.gist?.berth && run?.[0]?.gist?.berth) run.push(entry);
    else runs.push([entry]);
  }
  return sentences(...runs.map((run) => arrivals(run, pick, words)));
}

/** "Three quiet watches. Wind backing south-west." It is empty when there is nothing to say. */
export function foldedLine(lull: Lull): { prose: Prose; weather: Weather | null } {
  // By the line's first minute, so that a line keeps its wording as it grows.
  const pick = chooserAt({ at: lull.entries[0]?.at ?? 0 });
  const words = LULL_WORDS[lull.voice];
  const ofKind = (kind: Entry['kind']): SiftedEntry[] =>
    lull.entries.filter(
      (entry) => entry.kind === kind && entry.gist?.topic !== 'passed' && !cameToNothing(entry),
    );
  const [watches, reports] = [ofKind('watch-ended'), ofKind('report-received')];
  const [signals, sightings] = [ofKind('signalled'), ofKind('enemy-sighted')];
  const repeated = reports.filter(({ repeat }) => repeat);
  const ciphers = reports.filter(({ repeat, gist }) => repeat ?? gist?.topic === 'cipher');
  const clear = lull.entries.filter(({ gist }) => gist?.topic === KEPT_CLEAR);
  // Old news of waters that the signal posts have in view is not worth a word.
  const stale = reports.filter(
    (each) =>
      !ciphers.includes(each) && !clear.some(({ gist }) => gist?.square === each.gist?.square),
  );
  const since = Math.max(
    lull.since,
    ...[...signals, ...repeated, ...sightings].map(({ at }) => at),
  );
  const quiet = watches.filter(({ at }) => at - WATCH >= since).length;
  const weather = watches.findLast(({ gist }) => gist?.weather)?.gist?.weather;
  const closesDay = watches.some(({ at }) => at % DAY === 0);
  const news = weather && weatherNews(lull.weather, weather, pick, lull.voice, closesDay);

  const touch = touchKept(signals, sightings, pick, words);
  const smallNews = sentences(
    smallFry(
      lull.entries.filter(({ gist }) => gist?.topic === LET_ALONE),
      pick,
    ),
    keptClear(clear, pick),
    traffic(ofKind('civilian-met'), ofKind('warship-met'), ofKind('smoke-seen'), pick, words),
    prizesIn(ofKind('prize-arrived')),
    comingsAndGoings(lull.entries, pick, words),
    dispatchesIn(ofKind('word-landed'), pick),
    both(ciphersHeard(ciphers, pick), oldNews(stale, pick, words)),
  );
  // One quiet watch is worth telling only when there is nothing else to tell.
  const isQuiet = quiet > (touch || smallNews.length > 0 ? 1 : 0);
  const doings = sentences(
    touch,
    isQuiet
      ? quietWatches(quiet, pick, words)
      : quiet === 0 && lull.dice && nothingMet(ofKind('nothing-met')),
    smallNews,
  );
  const diced = lull.entries.filter(
    ({ kind, rolls }) => lull.dice && rolls.length > 0 && kind !== 'watch-ended',
  );
  const rolled = diced.findLast(({ prose }) => prose.length > 0);
  const holdsDice = diced.length > 0;
  const opening = doings.length > 0 ? doings : (rolled?.prose ?? (holdsDice && 'Routine.'));
  const skies = news?.prose ?? null;
  const prose = words.weatherFirst ? sentences(skies, opening) : sentences(opening, skies);
  // The weather's dice, which end each watch, need words of their own only if there are no others.
  const isBare =
    lull.dice && prose.length === 0 && lull.entries.some(({ rolls }) => rolls.length > 0);
  return {
    prose: isBare ? sentences('The watch was relieved.') : prose,
    weather: news?.told ?? lull.weather,
  };
}
