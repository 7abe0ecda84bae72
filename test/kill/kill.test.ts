import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Desk } from '../../electron/api/types.ts';
import type { Campaign } from '../../electron/engine/campaign/state.ts';
import { drawFraction, keyedDice } from '../../electron/engine/dice/dice.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { readHeader } from '../../electron/store/header.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { connect } from '../../electron/store/sqlite.ts';
import { arranged } from '../api/page.ts';
import { brinkOfBattle, lonePassage, passageAsking } from '../api/positions.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { buildVictim, killDuring, type Moment, type Request } from './sortie.ts';

const SEED = process.env.DOGGER_KILL_SEED ?? 'kill';
const KILLS_OF_EACH_KIND = 50;
/** Of those, so many must cut a commit off with the file half written. */
const LEAST_IN_A_COMMIT = 8;
/** Of them all, so many must have something acknowledged to lose. */
const LEAST_AFTER_AN_ANSWER = 12;
/** A busy machine kills late, and so gets more tries at both figures. */
const MOST_TRIES = 200;
const REQUESTS_IN_A_SORTIE = 4;
const LONGEST_WAIT_MS = 40;
const NAME = 'war.dogger';

/** All that a player would miss. The revision and the time of play differ from run to run. */
const CONTENTS = [
  'SELECT id, parent_id, checksum FROM steps',
  'SELECT * FROM line',
  'SELECT depth, hex(pending) FROM head',
  'SELECT id, step_id FROM battles',
  'SELECT id, text FROM notes',
  'SELECT id, title FROM chapters',
  "SELECT typed FROM preferences WHERE name = 'reminder'",
];

function contentsOf(path: string): string {
  const db = connect(path, { readonly: true });
  const rows = CONTENTS.map((sql) => db.prepare(sql).raw().all());
  db.close();
  return JSON.stringify(rows);
}

/** A file, the work to be done on it, and what it must hold after none of that, one request, and so on. */
interface Start {
  bytes: Buffer;
  requests: Request[];
  holds: string[];
  /** What may lie beside it afterwards. */
  beside: string[];
}

/** Plays a script with no killing. A sortie can start from before any of its requests. */
async function rehearse(state: Campaign, script: ((desk: Desk) => Request)[]): Promise<Start[]> {
  const sitting = await arranged(state);
  const { page, id, path } = sitting;
  const [files, holds, requests] = [[readFileSync(path)], [contentsOf(path)], [] as Request[]];
  for (const next of script) {
    const [name, input] = next(sitting.desk);
    await page.call(name, { ...sitting.base, ...input } as never);
    sitting.desk = await page.call('open', { id });
    requests.push([name, input]);
    expect(contentsOf(path)).not.toBe(holds.at(-1));
    files.push(readFileSync(path));
    holds.push(contentsOf(path));
  }
  return requests.slice(2).map((_, from) => ({
    bytes: files[from]!,
    requests: requests.slice(from, from + REQUESTS_IN_A_SORTIE),
    holds: holds.slice(from),
    beside: [],
  }));
}

function order(command: object): Request {
  return ['command', { command }];
}

function turns(): Promise<Start[]> {
  const onward = ({ decision }: Desk): Request =>
    decision ? ['answer', { answer: { choice: 'pass', always: false } }] : ['run', {}];
  const watch = (desk: Desk) => (desk.decision ? onward(desk) : order({ kind: 'advance' }));
  const [undo, redo] = [(): Request => ['undo', {}], (): Request => ['redo', {}]];
  // The first run is of two watches and a question, in one commit.
  return rehearse(passageAsking(0, 0, 1), [onward, undo, onward, onward, undo, redo, watch, watch]);
}

function battles(): Promise<Start[]> {
  const inBattle =
    (kind: string, rest = {}) =>
    ({ view }: Desk) =>
      order({ kind, battleId: view.battles[0]!.id, ...rest });
  const turn = inBattle('battle turn');
  return rehearse(brinkOfBattle(), [
    () => order({ kind: 'advance' }),
    () => ['answer', { answer: { choice: 'fight', always: false } }],
    inBattle('fight', { rules: 'steam', how: 'watch' }),
    turn,
    () => ['undo', {}],
    turn,
    () => ['undo', {}],
    inBattle('fight', { rules: 'steam', how: 'result' }),
    () => ['undo', {}],
  ]);
}

function notes(): Promise<Start[]> {
  const [noteId, chapterId] = [randomUUID(), randomUUID()];
  const note = (times: number): Request => [
    'writeNote',
    { noteId, markdown: 'Coal is short. '.repeat(times) },
  ];
  const requests: Request[] = [
    note(1),
    note(400),
    ['nameChapter', { chapterId, title: 'North about' }],
    note(30),
    ['remind', { text: 'Mind the mines.' }],
    ['eraseNote', { noteId }],
    note(300),
    note(2),
  ];
  return rehearse(
    lonePassage(),
    requests.map((request) => () => request),
  );
}

function migrations(): Start[] {
  return [1, 2, 3].map((format) => {
    const bytes = readFileSync(join(import.meta.dirname, `../saves/format-${format}.dogger`));
    const path = join(scratchFolder(), NAME);
    writeFileSync(path, bytes);
    CampaignFile.open(path).close();
    const beside = [`${NAME}.format-${format}.bak`];
    return { bytes, requests: [], holds: [contentsOf(path)], beside };
  });
}

/** A third go by the clock. The rest wait for the disk, where a kill can do harm. */
function momentOf(draw: (what: string) => number): Moment {
  const upTo = (most: number) => 1 + Math.floor(draw('when') * most);
  if (draw('how') < 1 / 3) return { afterMs: upTo(LONGEST_WAIT_MS) };
  return draw('how') < 2 / 3 ? { change: upTo(3), to: 'file' } : { change: upTo(40), to: 'folder' };
}

/** Kills one sortie, and checks what it leaves. Says where the kill fell. */
async function killOnce(snapshot: string, folder: string, start: Start, moment: Moment) {
  const path = join(folder, NAME);
  mkdirSync(folder);
  writeFileSync(path, start.bytes);
  const said = await killDuring(snapshot, { path, requests: start.requests }, moment);
  const { unsettled, format } = readHeader(path, MIGRATIONS.length);
  const story = `${JSON.stringify(moment)} after ${said.join()} of ${start.requests.map(([name]) => name)}`;
  if (said.includes('open')) expect(format, story).toBe(MIGRATIONS.length);

  const file = CampaignFile.open(path);
  expect(file.verify(), story).toEqual({ ok: true, problems: [] });
  // The request that was cut off is there whole, or not at all.
  const done = said.filter((line) => line === 'done').length;
  expect(start.holds.slice(done, done + 2).includes(contentsOf(path)), story).toBe(true);
  expect(readdirSync(folder).sort(), story).toEqual([NAME, ...start.beside]);
  file.close();
  rmSync(folder, { recursive: true });
  return {
    atWork: !said.includes(start.requests.length > 0 ? 'idle' : 'open'),
    inACommit: unsettled,
    afterAnAnswer: done > 0,
  };
}

/** Kills sorties of one kind until there have been enough, and counts where the kills fell. */
async function killMany(snapshot: string, kind: () => Promise<Start[]> | Start[]) {
  const [scratch, starts, dice] = [scratchFolder(), await kind(), keyedDice(SEED)];
  const tally = { kind: kind.name, tries: 0, atWork: 0, inACommit: 0, afterAnAnswer: 0 };
  const isEnough = () => tally.atWork >= KILLS_OF_EACH_KIND && tally.inACommit >= LEAST_IN_A_COMMIT;
  while (!isEnough() && tally.tries < MOST_TRIES) {
    const key = `${kind.name} ${tally.tries++}`;
    const draw = (what: string) => drawFraction(dice, `${key} ${what}`);
    const start = starts[Math.floor(draw('start') * starts.length)]!;
    const fell = await killOnce(snapshot, join(scratch, key), start, momentOf(draw));
    for (const [where, isSo] of Object.entries(fell)) tally[where] += Number(isSo);
  }
  expect(isEnough(), JSON.stringify(tally)).toBe(true);
  return tally;
}

test('200 kills leave files that open, verify, and hold all that was acknowledged', async () => {
  const snapshot = await buildVictim(scratchFolder());
  const lanes = [
    [turns, notes],
    [battles, migrations],
  ].map(async ([first, second]) => [
    await killMany(snapshot, first!),
    await killMany(snapshot, second!),
  ]);
  const tallies = (await Promise.all(lanes)).flat();
  const afterAnAnswer = tallies.reduce((sum, each) => sum + each.afterAnAnswer, 0);
  expect(afterAnAnswer).toBeGreaterThanOrEqual(LEAST_AFTER_AN_ANSWER);
  if (process.env.DOGGER_DEBUG) console.table(tallies);
}, 600_000);
