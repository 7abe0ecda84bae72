import { join } from 'node:path';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { linesOf } from '../../electron/api/role/lines.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { percentile } from './percentile.ts';

const STEPS = 10_000;
const STEPS_BETWEEN_FORKS = 50;
const REAL_WATCHES = 30;
const RUNS = 9;

function cpuMs(work: () => unknown): string {
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return `${percentile(times, 0.5).toFixed(0)} ms`;
}

/** The steps repeat a real war's log, watch by watch, on a state that stands still. */
export function* benchLines(folder: string): Generator<string> {
  const first = firstStep({ scenarioId: 'war-1905', seed: 'lines' });
  const file = CampaignFile.create(join(folder, 'lines.dogger'), first);
  delegate(file, REAL_WATCHES);
  const logs = Array.from({ length: REAL_WATCHES }, (_, watch) =>
    file.entries({ fromTurn: watch + 1, toTurn: watch + 1 }),
  );
  file.transaction(() => {
    for (let step = 1; step <= STEPS; step++) {
      const entries = logs[step % REAL_WATCHES]!;
      file.commit({ ...first, state: file.state, events: [], entries });
      if (step % STEPS_BETWEEN_FORKS === 0) [0, 1, 2].forEach(() => file.undo());
    }
  });

  const lines = linesOf(file);
  const ends = [lines[0]!.id, lines.at(-1)!.id];
  const listing = cpuMs(() => linesOf(file));
  const switching = cpuMs(() => file.takeLine(ends.reverse()[0]!));
  yield `${lines.length} lines in ${STEPS} steps, in CPU time: listed in ${listing}; from the longest to the shortest or back in ${switching}`;
  file.close();
}
