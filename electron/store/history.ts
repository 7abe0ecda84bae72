import { randomUUID } from 'node:crypto';
import { EVENT_VERSION } from '../engine/campaign/events.ts';
import { STATE_VERSION } from '../engine/campaign/state.ts';
import { FileFault } from './faults.ts';
import { MIGRATIONS } from './migrations.ts';
import { pack } from './packing.ts';
import { patchBetween } from './patch.ts';
import type { Move, PendingStep, PlayedStep } from './played-step.ts';
import {
  checkVersions,
  Positions,
  type Checksums,
  type Position,
  type Versions,
} from './positions.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

/** Where the campaign stands. */
export interface Head extends Checksums, Versions {
  stepId: number;
  depth: number;
  revision: string;
  pending: Buffer | null;
}

/** The tree of steps, the current line through it, and the head. Call it within a transaction. */
export class History {
  readonly #positions: Positions;
  readonly #head: Statement<[], Head>;
  readonly #format: Statement<[], number>;
  readonly #moveAt: Statement<[number], { move: Buffer }>;
  readonly #addStep: Statement<[object]>;
  readonly #addTurn: Statement<[number, number]>;
  readonly #addBattle: Statement<[string, number, Buffer]>;
  readonly #cutLine: Statement<[number]>;
  readonly #extendLine: Statement<[number, number]>;
  readonly #advanceHead: Statement<[object]>;
  readonly #moveHead: Statement<[number, string, Buffer | null]>;
  /** Found by its checksum, so neither a rollback nor another connection can make it wrong. */
  #cached: Position | null = null;

  constructor(db: Database) {
    this.#positions = new Positions(db);
    this.#head = db.prepare(`
      SELECT steps.id AS stepId, head.depth, revision, pending,
        checksum, setup_checksum AS setupChecksum,
        max(head.state_version, steps.state_version) AS stateVersion,
        max(head.event_version, steps.event_version) AS eventVersion
      FROM head
      CROSS JOIN line ON line.depth = head.depth
      CROSS JOIN steps ON steps.id = line.step_id`);
    this.#format = db.prepare<[], number>('PRAGMA user_version').pluck();
    this.#moveAt = db.prepare(
      'SELECT move FROM line JOIN steps ON steps.id = line.step_id WHERE line.depth = ?',
    );
    this.#addStep = db.prepare(`
      INSERT INTO steps (parent_id, depth, state_version, event_version, setup_checksum, checksum,
        move, patch, entries, events)
      VALUES (:parentId, :depth, ${STATE_VERSION}, ${EVENT_VERSION}, :setupChecksum, :checksum,
        :move, :patch, :entries, :events)`);
    this.#addTurn = db.prepare('INSERT INTO step_turns (turn, step_id) VALUES (?, ?)');
    this.#addBattle = db.prepare('INSERT INTO battles (id, step_id, record) VALUES (?, ?, ?)');
    this.#cutLine = db.prepare('DELETE FROM line WHERE depth >= ?');
    this.#extendLine = db.prepare('INSERT INTO line (depth, step_id) VALUES (?, ?)');
    this.#advanceHead = db.prepare(`
      REPLACE INTO head (id, depth, revision, state_version, event_version, pending)
      VALUES (1, :depth, :revision, ${STATE_VERSION}, ${EVENT_VERSION}, NULL)`);
    this.#moveHead = db.prepare('UPDATE head SET depth = ?, revision = ?, pending = ?');
  }

  /** Read afresh each time, since another Dogger, even a newer one, may have the file open too. */
  head(): Head {
    const head = this.#head.get();
    if (!head) throw new FileFault('damaged');
    if ((this.#format.get() ?? 0) > MIGRATIONS.length) throw new FileFault('newer');
    checkVersions(head);
    return head;
  }

  positionAt(head: Head): Position {
    if (this.#cached?.checksum !== head.checksum) {
      this.#cached = this.#positions.rebuild(head.stepId, head, this.#cached);
    }
    return this.#cached;
  }

  /** Null past the end of the line. */
  moveAt(depth: number): Move | null {
    const row = this.#moveAt.get(depth);
    return row ? unpackAs('move', row.move) : null;
  }

  /** Adds a step after the head, in place of what redo would bring back. The first has no head. */
  add(step: PlayedStep, head: Head | null): void {
    const { command, answers, joins, asks, more, overruled, events, entries } = step;
    const parent = head && this.positionAt(head);
    const position = this.#positions.admit(step.state, parent);
    const depth = head ? head.depth + 1 : 0;

    const { lastInsertRowid } = this.#addStep.run({
      parentId: head?.stepId ?? null,
      depth,
      setupChecksum: position.setupChecksum,
      checksum: position.checksum,
      move: pack({ command, answers, joins, asks, more, overruled }),
      patch: pack(parent ? patchBetween(parent.body, position.body) : []),
      entries: pack(entries),
      events: pack(events),
    });
    const stepId = Number(lastInsertRowid);
    this.#positions.snapshotIfDue(stepId, depth, position);
    for (const turn of turnsOf(step)) this.#addTurn.run(turn, stepId);
    for (const battle of step.battles) this.#addBattle.run(battle.id, stepId, pack(battle));

    this.#cutLine.run(depth);
    this.#extendLine.run(depth, stepId);
    this.#advanceHead.run({ depth, revision: randomUUID() });
    this.#cached = position;
  }

  setHead(depth: number, pending: PendingStep | null): void {
    this.#moveHead.run(depth, randomUUID(), pending && pack(pending));
  }
}

export function turnsOf({ events, entries }: Pick<PlayedStep, 'events' | 'entries'>): Set<number> {
  return new Set([...events, ...entries].map(({ turn }) => turn));
}
