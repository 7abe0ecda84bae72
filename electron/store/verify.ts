import { diaryProblems } from './diary-problems.ts';
import { succeeds } from './faults.ts';
import { turnsOf } from './history.ts';
import { patched } from './patch.ts';
import { bodyChecksum, Positions, type Checksums } from './positions.ts';
import { unpackPatch } from './shapes/patches.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

const MOST_PROBLEMS = 20;

export interface Verification {
  ok: boolean;
  problems: string[];
}

interface StoredStep extends Checksums {
  id: number;
  parentId: number | null;
  move: Buffer;
  patch: Buffer;
  entries: Buffer;
  events: Buffer;
  snapshot: Buffer | null;
}

/** Reads the whole file, abandoned branches included. Call it within a transaction. */
export function verify(db: Database, soundTo = 0): Verification {
  const problems: string[] = [];
  const checks = [
    pageProblems,
    referenceProblems,
    lineProblems,
    keptLineProblems,
    recordProblems,
    () => stepProblems(db, soundTo),
    diaryProblems,
  ];
  const readable = succeeds(() => {
    for (const check of checks) {
      for (const problem of check(db)) {
        if (problems.push(problem) >= MOST_PROBLEMS) return true;
      }
    }
    return true;
  });
  if (!readable) problems.push('Part of the file cannot be read.');
  return { ok: problems.length === 0, problems };
}

function* pageProblems(db: Database): Generator<string> {
  for (const finding of db.prepare<[], string>('PRAGMA integrity_check').pluck().all()) {
    if (finding !== 'ok') yield `SQLite reports: ${finding.replace(/\s+/g, ' ')}.`;
  }
}

function* referenceProblems(db: Database): Generator<string> {
  const orphans = db.pragma('foreign_key_check') as { table: string; parent: string }[];
  yield* new Set(
    orphans.map(({ table, parent }) => `A row of ${table} refers to a missing row of ${parent}.`),
  );
}

function* lineProblems(db: Database): Generator<string> {
  const breaks = db.prepare<[], number>(`
    SELECT line.depth FROM line
    LEFT JOIN steps ON steps.id = line.step_id
    LEFT JOIN line AS earlier ON earlier.depth = line.depth - 1
    WHERE steps.depth IS NOT line.depth OR steps.parent_id IS NOT earlier.step_id`);
  for (const depth of breaks.pluck().all()) {
    yield `The line of play is broken ${depth} steps from the beginning.`;
  }
}

function* keptLineProblems(db: Database): Generator<string> {
  const kept = db.prepare<[], { name: string | null; sound: number; pending: Buffer | null }>(`
    SELECT name, pending, coalesce(left_depth, 0) BETWEEN 0 AND depth
      AND NOT EXISTS (SELECT 1 FROM steps AS later WHERE later.parent_id = tip_id) AS sound
    FROM kept_lines JOIN steps ON steps.id = tip_id`);
  for (const { name, sound, pending } of kept.all()) {
    if (sound && (!pending || succeeds(() => unpackAs('pending', pending)))) continue;
    const line = name === null ? 'a line of play' : `the line “${name}”`;
    yield `The place where ${line} was left cannot be found.`;
  }
}

function* recordProblems(db: Database): Generator<string> {
  const positions = new Positions(db);
  for (const checksum of db.prepare<[], string>('SELECT checksum FROM setups').pluck().all()) {
    if (!succeeds(() => positions.setup(checksum))) yield 'The scenario and tables are damaged.';
  }
  const battles = db.prepare<[], { stepId: number; record: Buffer }>(
    'SELECT step_id AS stepId, record FROM battles',
  );
  for (const { stepId, record } of battles.iterate()) {
    if (!succeeds(() => unpackAs('battle', record)))
      yield `A battle of step ${stepId} cannot be read.`;
  }
  const pending = db.prepare<[], Buffer | null>('SELECT pending FROM head').pluck().get();
  if (pending && !succeeds(() => unpackAs('pending', pending)))
    yield 'The pending step cannot be read.';
}

function* stepProblems(db: Database, soundTo: number): Generator<string> {
  const steps = db.prepare<[number], StoredStep>(`
    SELECT id, parent_id AS parentId, checksum, setup_checksum AS setupChecksum,
      move, patch, entries, events, state AS snapshot
    FROM steps LEFT JOIN snapshots ON step_id = id
    WHERE id > ? ORDER BY id`);
  const indexed = db.prepare('SELECT 1 FROM step_turns WHERE turn = ? AND step_id = ?');
  const rebuilding = new Rebuilding(db);

  for (const step of steps.iterate(soundTo || -Infinity)) {
    yield* rebuilding.problemsAt(step);
    const logIsWhole = succeeds(() => {
      unpackAs('move', step.move);
      const log = {
        events: unpackAs('events', step.events),
        entries: unpackAs('entries', step.entries),
      };
      return [...turnsOf(log)].every((turn) => indexed.get(turn, step.id));
    });
    if (!logIsWhole) yield `The log of step ${step.id} cannot be read.`;
  }
}

/** Follows the patches from the beginning, a step at a time, in the order of their IDs. */
class Rebuilding {
  readonly #positions: Positions;
  /** Steps whose state cannot be had. Their children are not blamed for it. */
  readonly #lost = new Set<number>();
  #last: { id: number; body: object } | null = null;

  constructor(db: Database) {
    this.#positions = new Positions(db);
  }

  *problemsAt(step: StoredStep): Generator<string> {
    const { id, parentId, snapshot } = step;
    if (parentId !== null && !this.#lost.has(parentId)) {
      const follows = this.#reaches(step, () =>
        patched(this.#bodyAt(parentId), unpackPatch(step.patch)),
      );
      if (!follows) yield `The history does not rebuild the state of step ${id}.`;
    }
    if (snapshot || parentId === null) {
      const agrees = snapshot && this.#reaches(step, () => unpackAs('snapshot', snapshot));
      if (!agrees) yield `The snapshot of step ${id} does not match its history.`;
    }
    if (this.#last?.id !== id) this.#lost.add(id);
  }

  #reaches({ id, checksum, setupChecksum }: StoredStep, build: () => object): boolean {
    return succeeds(() => {
      const body = build();
      if (bodyChecksum(body, setupChecksum) !== checksum) return false;
      this.#last = { id, body };
      return true;
    });
  }

  /** The caller changes it. Where a branch begins, it comes from a snapshot already checked. */
  #bodyAt(stepId: number): object {
    const last = this.#last;
    this.#last = null;
    return last?.id === stepId ? last.body : this.#positions.body(stepId);
  }
}
