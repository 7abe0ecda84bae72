import { entriesOf } from '../../electron/diary/entries.ts';
import { logOf } from '../../electron/diary/log.ts';
import type { Prose } from '../../electron/diary/prose.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { isFinished, turnsPlayed } from '../../electron/engine/campaign/calendar.ts';
import type { Entry } from '../../electron/engine/campaign/entry.ts';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { step } from '../../electron/engine/campaign/step.ts';
import { commonestOf, OPENING_WORDS, openingOf, patternsOf, type Commonest } from './patterns.ts';
import { percentile } from './percentile.ts';

const THIRTY_DAYS = 180;
const SEEDS = ['1', '2', '3', '4', '5'];
const SORTIES = ['breakout-1905', 'heligoland-1905', 'humber-1905'];

interface Read {
  name: string;
  log: Prose[];
  events: CampaignEvent[];
}

/** Each side's log, as it is read without dice. `writingMs` gains the time that each step took. An `idle` player has the first side, and only runs the clock. */
function play(scenarioId: string, seed: string, writingMs: number[], idle = false): Read[] {
  let { state, events } = beginCampaign({
    scenarioId,
    seed,
    unattended: !idle,
    options: { resultsAtOnce: true },
  });
  const { scenario } = state.setup;
  const all = [...events];
  const entries: Entry[] = entriesOf(events, scenario, state);
  while (!isFinished(state) && turnsPlayed(state) < THIRTY_DAYS) {
    const before = state;
    const result = step(before, { kind: idle ? 'advance' : 'delegate' }, {});
    if (result.kind !== 'done') throw new Error(`${scenarioId} stalled with seed ${seed}.`);
    ({ state, events } = result);
    const began = performance.now();
    entries.push(...entriesOf(events, scenario, before));
    writingMs.push(performance.now() - began);
    all.push(...events);
  }
  return scenario.sides.map(({ id: viewer }) => ({
    name: `${scenarioId}, seed ${seed}, ${viewer}${idle && viewer === state.player ? ' (giving no orders)' : ''}`,
    log: logOf({ scenario, entries, notes: [], viewer, player: viewer, dice: false }).flatMap(
      (line) => (line.kind === 'note' ? [] : [line.prose]),
    ),
    events: all,
  }));
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function inWords([first]: Commonest[]): string {
  return first ? `${percent(first.share)} “${first.pattern}”` : 'none';
}

function* measure({ name, log, events }: Read): Iterable<string> {
  const paragraphs = patternsOf(log, events);
  const openings = paragraphs.map((sentences) => sentences.map(openingOf));
  const echoes = openings.filter(([first], index) => first === openings[index - 1]?.[0]);
  yield `${name}: ${log.length} entries, ${percent(echoes.length / log.length)} of them opening as the one before`;
  yield `  commonest sentence: ${inWords(commonestOf(paragraphs))}`;
  yield `  commonest first ${OPENING_WORDS} words: ${inWords(commonestOf(openings))}`;
}

export function* benchProse(): Iterable<string> {
  const writingMs: number[] = [];
  for (const seed of SEEDS) {
    for (const read of play('war-1905', seed, writingMs)) yield* measure(read);
  }
  for (const seed of SEEDS.slice(0, 2)) {
    for (const read of play('war-1905', seed, [], true).slice(0, 1)) yield* measure(read);
  }
  const sorties = SORTIES.flatMap((id) => SEEDS.flatMap((seed) => play(id, seed, [])));
  yield* measure({
    name: 'The sorties together',
    log: sorties.flatMap(({ log }) => log),
    events: [...new Set(sorties.map(({ events }) => events))].flat(),
  });
  const median = percentile(writingMs, 0.5);
  yield `Writing both sides’ entries for a step of a war: ${median.toFixed(2)} ms at the median`;
}
