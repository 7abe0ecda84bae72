import { closeSync, copyFileSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { delegate } from '../../electron/api/play.ts';
import type { Campaign } from '../../electron/engine/campaign/state.ts';
import { sum } from '../../electron/engine/plane.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { connect } from '../../electron/store/sqlite.ts';
import { agedWar, AGES, LONG_WAR_TURNS, type Age } from './long-war.ts';
import { percentile } from './percentile.ts';
import { bareCommits, timed } from './stopwatch.ts';

const [YOUNGEST] = AGES;
/** Each round plays the same watches on a fresh copy, so that no war grows much older than its name. */
const WATCHES_IN_A_ROUND = 120;
const ROUNDS = 5;
const WARM_UP_ROUNDS = 2;
/** So many places in a row include every distance from a snapshot. */
const PLACES = 50;
const WATCHES_IN_A_RUN = 42;
const PAST_TURNS = 2 * PLACES;

/** It is on the disk before it is opened, or its first commit would have to wait for all of it. */
function freshCopy(folder: string, age: Age, name = String(age)): CampaignFile {
  const path = join(folder, `years-${name}.dogger`);
  copyFileSync(agedWar(folder, age), path);
  const descriptor = openSync(path, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
  return CampaignFile.open(path);
}

function discard(file: CampaignFile): void {
  file.close();
  rmSync(file.path);
}

const median = (ms: number[]): number => percentile(ms, 0.5);
const mean = (values: number[]): number => sum(values) / values.length;
const times = (ms: number[], base: number[]): string => (median(ms) / median(base)).toFixed(2);

function spreadOf(ms: number[]): string {
  const [middle, average, slow] = [median(ms), mean(ms), percentile(ms, 0.99)];
  return `median ${middle.toFixed(2)} ms, mean ${average.toFixed(2)}, 99th percentile ${slow.toFixed(1)}`;
}

/** Without battles and photographs, but with every index and all the slack in the pages. */
function bytesOf(path: string): number {
  const db = connect(path, { readonly: true });
  const sql = `
    SELECT sum(pgsize) FROM dbstat LEFT JOIN sqlite_schema USING (name)
    WHERE coalesce(tbl_name, '') NOT IN ('battles', 'photographs', 'pictures')`;
  const bytes = db.prepare<[], number>(sql).pluck().get()!;
  db.close();
  return bytes;
}

function* liveliness(folder: string): Generator<string> {
  yield `The war, as means of the ${WATCHES_IN_A_ROUND} watches that are timed, and its file (target: 12 KB a turn)`;
  for (const age of AGES) {
    const file = freshCopy(folder, age);
    const states: Campaign[] = [];
    for (let watch = 0; watch < WATCHES_IN_A_ROUND; watch++) {
      delegate(file, 1);
      states.push(file.state);
    }
    const usual = (count: (state: Campaign) => number): string =>
      mean(states.map(count)).toFixed(0);
    const events = file.events({ fromTurn: age + 1 }).length / WATCHES_IN_A_ROUND;
    discard(file);
    yield [
      `  turn ${age}: ${usual(({ forces }) => sum(forces.map(({ ships }) => ships.length)))} ships in forces`,
      `${usual(({ forces }) => forces.filter(({ port }) => port === null).length)} forces at sea`,
      `${events.toFixed(0)} events a watch`,
      `a state of ${usual((state) => JSON.stringify({ ...state, setup: null }).length / 1000)} KB`,
      `${(bytesOf(agedWar(folder, age)) / age / 1000).toFixed(1)} KB a turn`,
    ].join(', ');
  }
}

/** The youngest war's position at the end of the oldest one's history: the same watches, in an old file. */
function grafted(folder: string, { state }: CampaignFile): CampaignFile {
  const file = freshCopy(folder, LONG_WAR_TURNS, 'grafted');
  const move = { command: null, answers: {}, joins: false };
  file.commit({ ...move, state, events: [], entries: [], battles: [] });
  return file;
}

function* watches(folder: string): Generator<string> {
  const names = [
    ...AGES.map((age) => `turn ${age}`),
    `turn ${YOUNGEST}’s watches in the oldest file`,
  ];
  const series = names.map((): number[] => []);
  const bare: number[] = [];
  const commits = bareCommits(folder);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const files = AGES.map((age) => freshCopy(folder, age));
    files.push(grafted(folder, files[0]!));
    for (let watch = 0; watch < WATCHES_IN_A_ROUND; watch++) {
      // The same watch is quicker the second time, so the order is reversed each time.
      const order = watch % 2 ? [...files.keys()] : [...files.keys()].reverse();
      for (const place of order) {
        const ms = timed(() => delegate(files[place]!, 1));
        if (round >= 0) series[place]!.push(ms);
      }
      const ms = commits.next().value as number;
      if (round >= 0) bare.push(ms);
    }
    files.forEach(discard);
  }
  commits.return(null);
  yield `A watch with its commit, ${bare.length} of each (targets: 1.2 × turn ${YOUNGEST}, 6 × a bare commit, 10 ms)`;
  yield `  a bare commit: ${spreadOf(bare)}`;
  for (const [place, ms] of series.entries()) {
    yield `  ${names[place]}: ${spreadOf(ms)}; ${times(ms, series[0]!)} × turn ${YOUNGEST}, ${times(ms, bare)} × a bare commit`;
  }
}

/** What the chart at a past turn needs from the store. */
function jump(file: CampaignFile, turn: number): void {
  file.stateAfter(file.consult(({ past }) => past.lastBy(turn))!);
  const turns = { fromTurn: turn - 1, toTurn: turn };
  file.entries(turns);
  file.events(turns);
}

/** Spread over the whole war, at every distance from a snapshot. */
function pastTurn(age: Age, sample: number): number {
  const stretch = Math.floor(((sample / PAST_TURNS) * age) / PLACES);
  return stretch * PLACES + (sample % PLACES) + 1;
}

function repeated(file: CampaignFile, move: 'undo' | 'redo', count: number): void {
  file.transaction(() => {
    for (let step = 0; step < count; step++) file[move]();
  });
}

/** Each gives the time of its own part. They are run in this order, and only the last moves the head. */
const READS: Record<string, (file: CampaignFile) => number> = {
  Opening: ({ path }) => timed(() => CampaignFile.open(path).close()),
  'Listing the lines of play': (file) => timed(() => file.lines(null)),
  'Undoing a week’s run': (file) => {
    const ms = timed(() => repeated(file, 'undo', WATCHES_IN_A_RUN));
    repeated(file, 'redo', WATCHES_IN_A_RUN);
    return ms;
  },
  Undo: (file) => timed(() => file.undo()),
};

function rowOf(name: string, byAge: number[][]): string {
  const figures = byAge.map(
    (ms, column) =>
      `turn ${AGES[column]}, median ${median(ms).toFixed(1)} ms, worst ${Math.max(...ms).toFixed(0)}`,
  );
  return `  ${name}: ${figures.join('; ')}; ${times(byAge.at(-1)!, byAge[0]!)} × turn ${YOUNGEST}`;
}

function* reads(folder: string): Generator<string> {
  const files = AGES.map((age) => freshCopy(folder, age));
  const jumps = AGES.map((): number[] => []);
  for (let sample = -PAST_TURNS; sample < PAST_TURNS; sample++) {
    for (const [column, age] of AGES.entries()) {
      const ms = timed(() => jump(files[column]!, pastTurn(age, Math.abs(sample) % PAST_TURNS)));
      if (sample >= 0) jumps[column]!.push(ms);
    }
  }
  const rows = Object.entries(READS).map(([name, read]) => ({
    name,
    read,
    byAge: AGES.map((): number[] => []),
  }));
  for (let place = 0; place < PLACES; place++) {
    for (const { read, byAge } of rows) {
      for (const [column, file] of files.entries()) byAge[column]!.push(read(file));
    }
  }
  files.forEach(discard);
  yield `The store’s part, at ${PAST_TURNS} past turns and ${PLACES} places of the head (targets: 50 ms, 1.5 × turn ${YOUNGEST})`;
  yield rowOf('Jumping to a past turn', jumps);
  for (const { name, byAge } of rows) yield rowOf(name, byAge);
}

/** The ages take turns, so that a busy disk or processor weighs on them alike. */
export function* benchYears(folder: string): Generator<string> {
  yield* liveliness(folder);
  yield* watches(folder);
  yield* reads(folder);
}
