import { join } from 'node:path';
import { createHandler } from '../../electron/api/handler.ts';
import { delegate, firstStep } from '../../electron/api/play.ts';
import type { Desk } from '../../electron/api/types.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { isFinished, turnsPlayed } from '../../electron/engine/campaign/calendar.ts';
import { stepInPlace } from '../../electron/engine/campaign/step.ts';
import { sum } from '../../electron/engine/plane.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { percentile } from './percentile.ts';
import { call, WORKER } from './requests.ts';
import { bareCommits, timed } from './stopwatch.ts';

/** The watches of three whole wars. */
const SAMPLES = 3 * 1080;
const WARM_UP_SAMPLES = 50;

/** Gives the milliseconds that each of its steps took, and goes on for ever. */
type Timings = Iterator<number> | AsyncIterator<number>;

const WARS = {
  'war-1905': ['germany', 'entente'],
  'gunboat-war-1808': ['britain', 'denmark-norway'],
} as const;
type War = keyof typeof WARS;

function beginningOf(
  run: number,
  scenarioId: War = 'war-1905',
): { scenarioId: string; side: string; seed: string } {
  return { scenarioId, side: WARS[scenarioId][run % 2 ? 1 : 0], seed: `bench-${run}` };
}

/** The same watches as those that are committed, with no file and no copy of the state. */
function* watchesInMemory(war: War): Generator<number> {
  for (let run = 0; ; run++) {
    const { state } = beginCampaign(beginningOf(run, war));
    while (!isFinished(state)) yield timed(() => stepInPlace(state, { kind: 'delegate' }));
  }
}

function openedBattle(file: CampaignFile): boolean {
  const turn = turnsPlayed(file.state);
  return file
    .events({ fromTurn: turn, toTurn: turn })
    .some(({ fact }) => fact.kind === 'battle-joined' || fact.kind === 'bombardment-opened');
}

/**
 * The program plays both sides, so each is a whole watch, with any battle in it fought to the end.
 * For a player that battle would be steps of its own, so the other watches also go in `peaceful`.
 */
function* watches(folder: string, war: War, peaceful: number[] = []): Generator<number> {
  for (let run = 0; ; run++) {
    const file = CampaignFile.create(
      join(folder, `${war}-${run}.dogger`),
      firstStep(beginningOf(run, war)),
    );
    try {
      while (!isFinished(file.state)) {
        const ms = timed(() => delegate(file, 1));
        if (!openedBattle(file)) peaceful.push(ms);
        yield ms;
      }
    } finally {
      file.close();
    }
  }
}

/** An advance ends early when the player is needed. His answers and battles are not timed. */
async function* requests(folder: string): AsyncGenerator<number> {
  const handler = createHandler({
    libraryDir: join(folder, 'library'),
    pageDir: folder,
    workerPath: WORKER,
  });
  try {
    for (let run = 0; ; run++) {
      const { id } = await call(handler, 'create', { ...beginningOf(run), name: '' });
      let desk: Desk = await call(handler, 'open', { id });
      while (!desk.view.finished) {
        const { revision, decision } = desk;
        if (decision) {
          const choice = decision.kind === 'civilian' ? 'pass' : decision.choices[0]!.choice;
          desk = await call(handler, 'answer', { id, revision, answer: { choice, always: true } });
          continue;
        }
        const [battle] = desk.view.battles;
        if (battle) {
          const command = {
            kind: 'fight',
            battleId: battle.id,
            rules: 'steam',
            how: 'result',
          } as const;
          desk = await call(handler, 'command', { id, revision, command });
          continue;
        }
        const began = performance.now();
        desk = await call(handler, 'command', { id, revision, command: { kind: 'advance' } });
        yield performance.now() - began;
      }
    }
  } finally {
    handler.close();
  }
}

/** They take turns, so that a busy disk or processor weighs on them alike. */
export async function benchWatch(folder: string): Promise<string[]> {
  const peaceful: number[] = [];
  const series: { name: string; timings: Timings; ms: number[] }[] = [
    { name: 'A bare durable SQLite commit', timings: bareCommits(folder), ms: [] },
    {
      name: 'A watch of 1905, with its commit and any battle',
      timings: watches(folder, 'war-1905', peaceful),
      ms: [],
    },
    {
      name: 'A watch of 1808, with its commit and any battle',
      timings: watches(folder, 'gunboat-war-1808'),
      ms: [],
    },
    { name: 'A watch of 1905, in memory', timings: watchesInMemory('war-1905'), ms: [] },
    { name: 'A watch of 1808, in memory', timings: watchesInMemory('gunboat-war-1808'), ms: [] },
    { name: 'An API request to advance, with its desk', timings: requests(folder), ms: [] },
  ];
  for (let sample = -WARM_UP_SAMPLES; sample < SAMPLES; sample++) {
    if (sample === 0) peaceful.length = 0;
    for (const { timings, ms } of series) {
      const { value } = await timings.next();
      if (sample >= 0) ms.push(value);
    }
  }
  for (const { timings } of series) await timings.return?.();
  const rows = [
    ...series,
    { name: 'The committed watches of 1905 in which no battle was fought', ms: peaceful },
  ];
  return rows.map(({ name, ms }) => {
    const [median, slow] = [0.5, 0.99].map((share) => percentile(ms, share).toFixed(2));
    return `${name}: median ${median} ms, mean ${(sum(ms) / ms.length).toFixed(2)} ms, 99th percentile ${slow} ms, of ${ms.length}`;
  });
}
