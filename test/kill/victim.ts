// The process that is killed. It is built into a start-up snapshot, with the rules and the chart
// loaded, so that each of its lives costs little more than the work that is cut off.
import './before-snapshot.ts';
import { writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { startupSnapshot } from 'node:v8';
import { Jobs } from '../../electron/api/jobs.ts';
import type { Method } from '../../electron/api/method.ts';
import { METHODS } from '../../electron/api/methods.ts';
import { Shelf } from '../../electron/api/shelf.ts';
import { entriesOf } from '../../electron/diary/entries.ts';
import { step } from '../../electron/engine/campaign/step.ts';
import { viewOf } from '../../electron/engine/campaign/view.ts';
import { chartOf } from '../../electron/engine/chart/chart-of.ts';
import { brinkOfBattle, passageAsking } from '../api/positions.ts';
import type { Sortie } from './sortie.ts';

// Whatever has run once is in the snapshot, compiled.
for (const state of [passageAsking(0, 0, 1), brinkOfBattle()]) {
  const result = step(state, { kind: 'advance' });
  if (result.kind === 'done')
    entriesOf(result.events, state.setup.scenario, state, chartOf(state.setup));
  viewOf(state, state.player);
}

/** A line for each thing done, as the page would have an answer. The write does not wait in a buffer. */
function acknowledge(what: string): void {
  writeSync(1, `${what}\n`);
}

startupSnapshot.setDeserializeMainFunction(() => {
  const { path, requests } = JSON.parse(process.env.SORTIE!) as Sortie;
  const shelf = new Shelf(dirname(path), new Jobs(''));
  acknowledge('opening');
  const id = shelf.admit(path);
  acknowledge('open');
  for (const [name, input] of requests) {
    const { revision } = shelf.file(id);
    (METHODS[name] as Method).call(shelf, { id, revision, ...input });
    shelf.settle();
    acknowledge('done');
  }
  acknowledge('idle');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
});
