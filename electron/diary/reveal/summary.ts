import { briefOf, enemyOf } from '../../engine/campaign/sides.ts';
import { nameInWords } from '../names.ts';
import { counted, dayAndMonth, distanceInWords, timeOfDay, timesInWords } from '../numbers.ts';
import { capital } from '../prose.ts';
import type { NearMiss } from './near-misses.ts';
import { originInWords, shownReportOf } from './news-threads.ts';
import type { Gist } from './types.ts';
import type { Voice } from './voice.ts';

function dated(at: number): string {
  return `at ${timeOfDay(at)} on ${dayAndMonth(at)}`;
}

/** The reveal in a few sentences. They count only what is shown. */
export function summaryOf(
  voice: Voice,
  moments: readonly Gist[],
  misses: readonly NearMiss[],
): string[] {
  const { disclosure, scenario } = voice;
  const { side } = disclosure.reader;
  const enemy = nameInWords(enemyOf(scenario, side).name);
  const us =
    disclosure.reader.openUntil === Infinity ? nameInWords(briefOf(scenario, side).name) : 'us';
  const heard = disclosure.filings.filter(
    (filing) =>
      !disclosure.isOurs(filing) &&
      filing.of !== null &&
      disclosure.subjects.has(filing.of) &&
      filing.received >= disclosure.from,
  );
  const [first] = heard;
  const count = (wanted: (moment: Gist) => boolean): number => moments.filter(wanted).length;
  const unheard = count(({ kind, ours }) => kind === 'unheard' && ours === true);
  const meetings = count(({ kind }) => kind === 'meeting');
  const battles = count(({ kind }) => kind === 'battle');
  const bombardments = disclosure.chronicle.battles.filter(
    ({ fact: { account } }) =>
      account.sides.some(({ forces }) => forces.length === 0) &&
      moments.some(({ battleId }) => battleId === account.battleId),
  ).length;
  const actions = battles - bombardments;
  const [closest] = misses.toSorted((a, b) => a.nm - b.nm);
  return [
    first
      ? `${capital(enemy)} had word of ${us} ${timesInWords(heard.length)}${heard.length > 1 ? ', first' : ','} ${dated(first.received)}: ${originInWords(shownReportOf(voice, first))}.`
      : `There is no sign that ${enemy} had word of ${us}.`,
    unheard > 0 &&
      `${capital(counted(unheard, 'steamer'))} reported ${us} by wireless, and went unheard.`,
    meetings > 0 &&
      `The two sides met ${timesInWords(meetings)}${actions > 0 ? `, and fought ${timesInWords(actions)}` : ', and never fought'} at sea.`,
    bombardments > 0 && `The shore was bombarded ${timesInWords(bombardments)}.`,
    closest && `The nearest miss was by ${distanceInWords(closest.nm)}, ${dated(closest.at)}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
