import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { Forecasting, forecastThreads } from '../../electron/api/forecasting.ts';
import { setupOf } from '../../electron/engine/campaign/setup.ts';
import { HOUR, WATCH } from '../../electron/engine/clock.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { contactOf } from '../../electron/engine/room/staging.ts';
import { COMMAND, ensureBuilt } from '../../scripts/setup/bundle.js';
import { WORKER } from './requests.ts';

const SCENARIO = 'war-1905';
const WARS_FOR_A_THREAD = 10;
const BATTLES = 200;

/** By the clock, from the start of the process to its end. */
function secondsOf(...words: (string | number)[]): number {
  const began = performance.now();
  execFileSync(process.execPath, [COMMAND, ...words.map(String)], { stdio: 'pipe' });
  return (performance.now() - began) / 1000;
}

async function forecastSeconds(cores: number): Promise<number> {
  const job = {
    rules: 'steam',
    contact: contactOf(readyMade('fleet-action')),
    runs: BATTLES,
  } as const;
  const began = performance.now();
  const forecast = new Forecasting(WORKER, job, { cores });
  await forecast.ended;
  if (forecast.tally.runs !== BATTLES) throw new Error('The forecast stopped short.');
  return (performance.now() - began) / 1000;
}

function compared(what: string, oneS: number, allS: number, threads: number): string {
  return `  ${what}: ${oneS.toFixed(1)} s on one thread, ${allS.toFixed(1)} s on ${threads}, or ${(oneS / allS).toFixed(2)} times as fast`;
}

export async function* benchCores(): AsyncGenerator<string> {
  ensureBuilt();
  const cores = availableParallelism();
  const watches = (WARS_FOR_A_THREAD * setupOf(SCENARIO).scenario.lengthHours * HOUR) / WATCH;
  const simulate = ['simulate', '--scenario', SCENARIO, '--runs'];
  yield `On ${cores} cores, by the clock, with the starting of processes and threads`;
  const alone = watches / secondsOf(...simulate, WARS_FOR_A_THREAD, '--threads', 1);
  yield `  dogger simulate, on one thread: ${alone.toFixed(0)} watches a second (target 500)`;
  const each = watches / secondsOf(...simulate, WARS_FOR_A_THREAD * cores);
  yield `  dogger simulate, on every core: ${each.toFixed(0)} watches a second on each (target 500), ${(each * cores).toFixed(0)} in all`;
  const battle = ['battle', 'fleet-action', '--runs', BATTLES];
  yield compared(
    `dogger ${battle.join(' ')}`,
    secondsOf(...battle, '--threads', 1),
    secondsOf(...battle),
    cores,
  );
  const threads = forecastThreads(cores);
  yield compared(
    'A forecast of that battle',
    await forecastSeconds(1),
    await forecastSeconds(cores),
    threads,
  );
}
