import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { Entry } from '../engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../engine/campaign/events.ts';
import { roleOf } from '../engine/campaign/role/roles.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { Refusal } from '../engine/refusal.ts';
import { belongingsIn, type Belongings } from './belongings.ts';
import { createDatabase, openDatabase } from './database.ts';
import { FileFault, refusing } from './faults.ts';
import { History, type Head } from './history.ts';
import { Lines, type LineOfPlay } from './lines.ts';
import { Log } from './log.ts';
import type { KeptNote, WrittenNote } from './notebook.ts';
import { BIRTHMARK, Papers } from './papers.ts';
import type { Move, PendingStep, Place, PlayedStep, Turns } from './played-step.ts';
import { checkRows } from './shapes/rows.ts';
import { refuseUnstorable } from './shapes/storable.ts';
import { survey, WHOLE } from './shapes/survey.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import { Sieve, type Kinds } from './sieve.ts';
import { rollBack, type Database } from './sqlite.ts';
import { verify, type Verification } from './verify.ts';

export type { LineOfPlay, Move, PendingStep, PlayedStep, Turns, Verification, WrittenNote };

/** It is stored as a step, but to the umpire it is only a look at the other side's papers. */
function isChangeOfDesk(move: Move | null): boolean {
  return move?.command?.kind === 'desk';
}

/**
 * One open campaign. Every read shows the file as it is now. A write that rests on something read
 * before another connection changed it is refused, as is any trouble with the file or the disk.
 */
export class CampaignFile {
  readonly path: string;
  readonly #db: Database;
  readonly #history: History;
  readonly #lines: Lines;
  readonly #log: Log;
  readonly #sieve: Sieve;
  readonly #belongings: Belongings;
  readonly #atomically: Record<'deferred' | 'immediate', (work: () => unknown) => unknown>;
  /** The revision and the state that the caller last saw. */
  #seen: Pick<Head, 'revision' | 'checksum'>;

  private constructor(path: string, db: Database) {
    this.path = path;
    this.#db = db;
    this.#history = new History(db);
    this.#lines = new Lines(db);
    this.#log = new Log(db);
    this.#sieve = new Sieve(db);
    this.#belongings = belongingsIn(db);
    this.#atomically = db.transaction((work: () => unknown) => work());
    this.#seen = this.#read((head) => {
      this.#history.positionAt(head);
      return head;
    });
  }

  /** It never overwrites, and leaves nothing behind if it fails. */
  static create(path: string, beginning: PlayedStep, seaPicture?: Buffer): CampaignFile {
    refuseUnstorable(beginning);
    refusing(path, () =>
      createDatabase(resolve(path), (db) => {
        new History(db).add(beginning, null);
        new Papers(db).prefer(BIRTHMARK, randomUUID());
        if (seaPicture) belongingsIn(db).album.addSeaPicture(seaPicture);
      }),
    );
    return CampaignFile.open(path);
  }

  /** With `readonly`, a file that needs recovery is refused, and an old one is not upgraded. */
  static open(path: string, { readonly = false } = {}): CampaignFile {
    return refusing(path, () => {
      const db = openDatabase(resolve(path), { readonly });
      try {
        checkRows(db);
        const file = new CampaignFile(path, db);
        // Some other tool may have set WAL mode, in which a plain copy is not whole.
        if (!readonly) db.pragma('journal_mode = DELETE');
        return file;
      } catch (error) {
        db.close();
        throw error;
      }
    });
  }

  close(): void {
    this.#db.close();
  }

  /** The whole of the open file, even if it has been moved or deleted since. */
  bytes(): Buffer {
    return this.#read(() => this.#db.serialize());
  }

  /** Empties SQLite's cache, so that the next read is of the disk. */
  forgetPages(): void {
    refusing(this.path, () => this.#db.pragma('shrink_memory'));
  }

  /** The state at the head. It is shared, so never change it. */
  get state(): Campaign {
    return this.#read((head) => {
      const { state } = this.#history.positionAt(head);
      this.#seen = head;
      return state;
    });
  }

  /** Random, so that it counts nothing. Every write changes it, except that of a note. */
  get revision(): string {
    return this.#look(({ revision }) => revision);
  }

  get pending(): PendingStep | null {
    return this.#look(({ pending }) => pending && unpackAs('pending', pending));
  }

  /** What undo would take back. */
  lastStep(): Move | null {
    return this.#look(({ depth }) => (depth === 0 ? null : this.#history.moveAt(depth)));
  }

  /** What redo would bring back. */
  nextStep(): Move | null {
    return this.#look(({ depth }) => this.#history.moveAt(depth + 1));
  }

  /** After an undo this begins a branch, and the old line stays in the file. */
  commit(step: PlayedStep): void {
    this.#change((head) => {
      this.#checkStateSeen(head);
      if (isChangeOfDesk(step) && this.#hasPlayToRedo(head)) this.#lines.keepPlace(head);
      else if (step.overruled) this.#lines.keepOverruled(step.overruled.from, head);
      else this.#lines.beforeStep(head);
      this.#history.add(step, head);
    });
  }

  undo(): void {
    this.#change(({ depth }) => {
      if (depth === 0) throw new Refusal('There is nothing to undo.');
      this.#history.setHead(depth - 1, null);
    });
  }

  redo(): void {
    this.#change(({ depth }) => {
      if (!this.#history.moveAt(depth + 1)) throw new Refusal('There is nothing to redo.');
      this.#history.setHead(depth + 1, null);
    });
  }

  setPending(pending: PendingStep | null): void {
    this.#change((head) => {
      if (pending) this.#checkStateSeen(head);
      this.#history.setHead(head.depth, pending);
    });
  }

  /** Drops any pending step, moves the head back to a depth if given one, and says where it was. */
  rewind(depth: number | null): Place {
    const place = this.#read((head) => this.#lines.placeOf(head));
    this.#change((head) => this.#history.setHead(depth ?? head.depth, null));
    return place;
  }

  /** The other way, whatever has been played since. */
  goBack(place: Place): void {
    this.#change((head) => {
      this.#lines.regain(place, head);
      this.#history.setHead(place.depth, place.pending);
    });
  }

  /** Every line of play, as this side's log tells it. With no side, as the umpire's does. */
  lines(side: string | null): LineOfPlay[] {
    return this.#read((head) => this.#lines.list(head, side));
  }

  get lineName(): string | null {
    return this.#read(() => this.#lines.currentName());
  }

  nameLine(lineId: string, name: string | null): void {
    this.transaction(() => this.#lines.name(lineId, name));
  }

  /** Goes back to where a line was left. The line that is left now is kept in the same way. */
  takeLine(lineId: string): void {
    this.#change((head) => {
      const { depth, pending } = this.#lines.take(lineId, head);
      this.#history.setHead(depth, pending);
    });
  }

  /** Whether the umpire has done nothing since an undo but change desks. */
  get redoWaits(): boolean {
    return this.#read((head) => this.#lineBeforeDesks(head) !== null);
  }

  /** If so, puts him back where he was, with his redo. */
  regainRedo(): void {
    this.#change((head) => {
      const lineId = this.#lineBeforeDesks(head);
      if (lineId !== null) this.#history.setHead(this.#lines.returnTo(lineId, head), null);
    });
  }

  /** Makes all that `work` writes one durable commit, or nothing if it throws. */
  transaction<Result>(work: () => Result): Result {
    const seen = this.#seen;
    const outermost = !this.#db.inTransaction;
    try {
      return this.#run('immediate', () => {
        const result = work();
        // A head left on a damaged step would make the file impossible to open.
        if (outermost) this.#history.positionAt(this.#history.head());
        return result;
      });
    } catch (error) {
      this.#seen = seen;
      throw error;
    }
  }

  /** In the order of play. With no side, it gives every side's entries and the umpire's. */
  entries(filter: Turns & { side?: string } = {}): Entry[] {
    return this.#read(() => this.#log.entries(filter));
  }

  events(turns: Turns = {}): CampaignEvent[] {
    return this.#read(() => this.#log.events(turns));
  }

  /** From the beginning. Each step is unpacked only once for any one list of kinds. */
  eventsOf(kinds: Kinds): CampaignEvent[] {
    return this.#read(() => this.#sieve.eventsOf(kinds));
  }

  /** Makes room for long work. The next `eventsOf` reads every step again. */
  forgetEvents(): void {
    this.#sieve.forget();
  }

  /** The state after one of the steps that stand. It does not move the head. */
  stateAfter(stepId: number): Campaign {
    return this.#read((head) =>
      this.#belongings.past.stateAfter(stepId, this.#history.positionAt(head)),
    );
  }

  battle(id: string): BattleRecord | null {
    return this.#read(() => this.#log.battle(id));
  }

  /** In the order of game time, and then of writing. */
  notes(turns: Turns = {}, authors?: readonly string[]): KeptNote[] {
    return this.#read(() => this.#belongings.notebook.notes(turns, authors));
  }

  /** Adds a note at the head. If the ID is known, only the text changes. */
  saveNote(note: WrittenNote): void {
    this.transaction(() => {
      const head = this.#history.head();
      const author = roleOf(this.#history.positionAt(head).state);
      this.#belongings.notebook.save({ stepId: head.stepId, author, ...note });
    });
  }

  deleteNote(id: string): void {
    this.transaction(() => {
      this.#belongings.album.sweep();
      this.#belongings.notebook.delete(id);
    });
  }

  consult<Result>(work: (belongings: Belongings) => Result): Result {
    return this.#read(() => work(this.#belongings));
  }

  /** One durable commit, which leaves the revision as it is. */
  amend<Result>(work: (belongings: Belongings) => Result): Result {
    return this.transaction(() => work(this.#belongings));
  }

  /** Refuses a file whose state or log is not exactly as Dogger writes them. */
  survey(reach = WHOLE): void {
    this.#read((head) => survey(this.#db, this.#history.positionAt(head).state, reach));
  }

  /** After work that was stopped part-way. */
  abandonWork(): void {
    rollBack(this.#db);
  }

  /** Steps up to `soundTo` are known to be sound, and are not rebuilt. */
  verify(soundTo = 0): Verification {
    return refusing(this.path, () => {
      if (this.#db.inTransaction) return verify(this.#db, soundTo);
      this.#db.exec('BEGIN');
      try {
        return verify(this.#db, soundTo);
      } finally {
        // SQLite will not commit a transaction that has met damage, even one that only reads.
        rollBack(this.#db);
      }
    });
  }

  #hasPlayToRedo({ depth }: Head): boolean {
    let next = depth + 1;
    while (isChangeOfDesk(this.#history.moveAt(next))) next++;
    return this.#history.moveAt(next) !== null;
  }

  #lineBeforeDesks(head: Head): string | null {
    if (head.pending || this.#history.moveAt(head.depth + 1)) return null;
    for (let { depth } = head; isChangeOfDesk(this.#history.moveAt(depth)); depth--) {
      const lineId = this.#lines.leftAt(depth - 1);
      if (lineId !== null) return lineId;
    }
    return null;
  }

  #run<Result>(lock: 'deferred' | 'immediate', work: () => Result): Result {
    return refusing(this.path, () => this.#atomically[lock](work) as Result);
  }

  #read<Result>(work: (head: Head) => Result): Result {
    const read = (): Result => work(this.#history.head());
    return this.#db.inTransaction ? refusing(this.path, read) : this.#run('deferred', read);
  }

  /** A read that tells the caller where the head is, but not the state there. */
  #look<Result>(work: (head: Head) => Result): Result {
    return this.#read((head) => {
      this.#seen = { ...this.#seen, revision: head.revision };
      return work(head);
    });
  }

  #change(work: (head: Head) => void): void {
    this.transaction(() => {
      const head = this.#history.head();
      if (head.revision !== this.#seen.revision) throw new FileFault('stale');
      work(head);
      const { revision, checksum, stepId } = this.#history.head();
      this.#seen = { revision, checksum: stepId === head.stepId ? this.#seen.checksum : checksum };
    });
  }

  #checkStateSeen({ checksum }: Head): void {
    if (checksum !== this.#seen.checksum) throw new FileFault('stale');
  }
}
