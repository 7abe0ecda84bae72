import { join } from 'node:path';
import { deskOf } from '../../electron/api/desk.ts';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { shipsOnTheBooks } from '../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import type { Setup } from '../../electron/engine/campaign/state.ts';
import { stepInPlace } from '../../electron/engine/campaign/step.ts';
import { sum } from '../../electron/engine/plane.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { crowdedWar, enlargedWar } from './enlarged-war.ts';

const TIMES = 10;
const MOST_TIMES_AS_LONG = 15;
/** Ten days, after one to warm up. */
const WATCHES = 60;
const WARM_UP_WATCHES = 6;

const COUNTS = ['ships', 'forces', 'forces at sea', 'touches', 'events', 'battles'] as const;
const TIMINGS = ['in memory', 'with its commit', 'with its commit and desk'] as const;
type Watch = Record<(typeof COUNTS)[number] | (typeof TIMINGS)[number], number>;

/** Each watch is played twice: in memory, and in a file. */
function* watchesOf(folder: string, setup: Setup, seed: string): Generator<Watch, never> {
  const beginning = { setup, seed, unattended: true };
  const { state } = beginCampaign(beginning);
  const file = CampaignFile.create(join(folder, `${seed}.dogger`), firstStep(beginning));
  try {
    for (;;) {
      const began = performance.now();
      const result = stepInPlace(state, { kind: 'delegate' });
      const played = performance.now();
      delegate(file, 1);
      const committed = performance.now();
      JSON.stringify(deskOf(file));
      const shown = performance.now();
      if (result.kind !== 'done') throw new Error(`The war with seed ${seed} stalled.`);
      yield {
        ships: shipsOnTheBooks(state).length,
        forces: state.forces.length,
        'forces at sea': state.forces.filter(({ port }) => port === null).length,
        touches: state.touches.length,
        events: result.events.length,
        battles: result.events.filter(({ fact }) => fact.kind === 'battle-fought').length,
        'in memory': played - began,
        'with its commit': committed - played,
        'with its commit and desk': shown - played,
      };
    }
  } finally {
    file.close();
  }
}

function mean(watches: Watch[], figure: keyof Watch): number {
  return sum(watches.map((watch) => watch[figure])) / watches.length;
}

function comparison(ordinary: Watch[], large: Watch[]): string[] {
  const pair = (of: (watches: Watch[]) => number, unit = ''): string =>
    `${of(ordinary).toFixed(2)}${unit} and ${of(large).toFixed(2)}${unit}, ${(of(large) / of(ordinary)).toFixed(1)} times`;
  const compared = (figure: keyof Watch, unit = ''): string =>
    pair((watches) => mean(watches, figure), unit);
  return [
    ...COUNTS.map((count) => `  ${count}: ${compared(count)}`),
    ...TIMINGS.map(
      (timing) => `  ${timing}: ${compared(timing, ' ms')} (target: ${MOST_TIMES_AS_LONG} at most)`,
    ),
    `  in memory, for each event: ${pair((watches) => mean(watches, 'in memory') / mean(watches, 'events'), ' ms')}`,
  ];
}

/** Two wars of ten times the fleets, against ten ordinary wars. They take turns, watch by watch. */
export function benchScale(folder: string): string[] {
  const ordinary = Array.from({ length: TIMES }, (_, run) =>
    watchesOf(folder, enlargedWar(1), `scale-${run}`),
  );
  const enlarged = watchesOf(folder, enlargedWar(TIMES), 'scale-large');
  const crowded = watchesOf(folder, crowdedWar(TIMES), 'scale-crowded');
  const rounds = Array.from({ length: WARM_UP_WATCHES + WATCHES }, () => ({
    ordinary: ordinary.map((war) => war.next().value),
    enlarged: enlarged.next().value,
    crowded: crowded.next().value,
  })).slice(WARM_UP_WATCHES);
  for (const war of [...ordinary, enlarged, crowded]) war.return(undefined as never);

  const against = (war: 'enlarged' | 'crowded'): string[] =>
    comparison(
      rounds.flatMap((round) => round.ordinary),
      rounds.map((round) => round[war]),
    );
  return [
    `The mean watch of war-1905, and of that war with ${TIMES} times the ships and forces:`,
    ...against('enlarged'),
    `The same, with councils held ${TIMES} times as often:`,
    ...against('crowded'),
  ];
}
