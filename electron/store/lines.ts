import type { Span } from '../engine/campaign/entry.ts';
import { DAY, type Minute } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import { found } from './faults.ts';
import type { Head } from './history.ts';
import { LineReader } from './line-reader.ts';
import { checksumOf, pack } from './packing.ts';
import type { PendingStep, Place } from './played-step.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';
import { Tree, type Limb, type Step } from './tree.ts';

/** Less than this, taken back, is a second thought and not another course of the war. */
const TWIG_MIN = DAY;

/** One line of play, as one side's log tells it. Nothing here counts steps. */
export interface LineOfPlay {
  id: string;
  name: string | null;
  current: boolean;
  /** It has no name or note, was given up by undo, and ran for under a day. */
  twig: boolean;
  /** Null for the current line, from which all the others part. */
  parted: { at: Minute; from: string } | null;
  /** How far it has been played. */
  reaches: Minute;
  /** Where the player would find himself in it. */
  leftAt: Minute;
  /** A decision waits there. */
  asking: boolean;
  /** The first and last events since it parted. */
  first: Span[] | null;
  last: Span[] | null;
  /** The sides from whose logs those two come. Null for what only the umpire knows. */
  toldBy: { first: string | null; last: string | null };
  notes: number;
}

interface Kept {
  /** Null for the current line. */
  tipId: number | null;
  name: string | null;
  namedDepth: number | null;
  leftDepth: number | null;
  pending: Buffer | null;
}

const NOTHING_KEPT = { name: null, namedDepth: null, leftDepth: null, pending: null };

/** The lines of play: their names, and the way from one to another. Call it within a transaction. */
export class Lines {
  readonly #db: Database;
  readonly #currentTip: Statement<[], Step>;

  constructor(db: Database) {
    this.#db = db;
    this.#currentTip = db.prepare(
      'SELECT step_id AS id, depth FROM line ORDER BY depth DESC LIMIT 1',
    );
  }

  /** The current line, then the named ones, then the rest. With no side, it is the umpire's list. */
  list(head: Head, side: string | null): LineOfPlay[] {
    const tree = this.#tree();
    const reader = new LineReader(this.#db, side);
    const currentId = this.#tip().id;
    const kept = new Map(this.#allKept().map((row) => [row.tipId ?? currentId, row]));
    const noted = this.#db.prepare<[], number>('SELECT step_id FROM notes').pluck().all();
    const rank = (tipId: number): number => (kept.get(tipId)?.name ? 0 : 1);
    const timeAt = (stepId: number): Minute => reader.timeAt(tree.lineage(stepId)) ?? 0;

    const describe = (tipId: number, limb?: Limb): LineOfPlay => {
      const current = tipId === currentId;
      const { name, ...left } = kept.get(tipId) ?? NOTHING_KEPT;
      const { leftDepth, pending } = current ? { ...head, leftDepth: head.depth } : left;
      const parted = limb ? { at: timeAt(limb.fork.stepId), from: idOf(limb.fork.tipId) } : null;
      const reaches = timeAt(tipId);
      const own = new Set(limb?.stepIds);
      const notes = noted.filter((stepId) =>
        limb ? own.has(stepId) : tree.isOnLine(stepId),
      ).length;
      const brief = parted !== null && reaches - parted.at < TWIG_MIN;
      const first = limb && reader.firstEvent(limb.stepIds);
      const last = reader.lastEvent(limb?.stepIds.toReversed() ?? tree.lineage(tipId));
      return {
        id: idOf(tipId),
        name,
        current,
        twig: brief && name === null && leftDepth === null && notes === 0,
        parted,
        reaches,
        leftAt: leftDepth === null ? reaches : timeAt(tree.stepAt(tipId, leftDepth)),
        asking: pending !== null,
        first: first?.prose ?? null,
        last: last?.prose ?? null,
        toldBy: { first: first?.side ?? null, last: last?.side ?? null },
        notes,
      };
    };
    const limbs = tree.limbs(tree.otherTips().sort((one, other) => rank(one) - rank(other)));
    return [describe(currentId), ...limbs.map((limb) => describe(limb.tipId, limb))];
  }

  currentName(): string | null {
    return this.#kept(null).name;
  }

  /** With no name, the line is nameless again. */
  name(lineId: string, name: string | null): void {
    const tree = this.#tree();
    const tipId = tipOf(tree, lineId);
    const kept = this.#kept(tipId === this.#tip().id ? null : tipId);
    const same = (other: Kept): boolean => other.name?.toLowerCase() === name?.toLowerCase();
    if (name !== null && this.#allKept().some((row) => row.tipId !== kept.tipId && same(row))) {
      throw new Refusal(`Another line is called “${name}” already.`);
    }
    this.#keep({ ...kept, name, namedDepth: name === null ? null : tree.depthOf(tipId) });
  }

  /** Makes a line the current one, and says where the head belongs in it. */
  take(lineId: string, head: Head): { depth: number; pending: PendingStep | null } {
    const tree = this.#tree();
    const [tipId, leftId] = [tipOf(tree, lineId), this.#tip().id];
    if (tipId === leftId) throw new Refusal('You are on that line already.');
    const { leftDepth, pending, ...naming } = this.#kept(tipId);
    this.#keep({
      ...this.#kept(null),
      tipId: leftId,
      leftDepth: head.depth,
      pending: head.pending,
    });
    this.#forget(tipId);
    this.#keep({ ...NOTHING_KEPT, ...naming, tipId: null });

    const stepIds = tree.limbs([tipId])[0]?.stepIds ?? [];
    const from = tree.depthOf(tipId) - stepIds.length + 1;
    // The head refers to a row that is about to go.
    this.#db.prepare('UPDATE head SET depth = 0').run();
    this.#db.prepare('DELETE FROM line WHERE depth >= ?').run(from);
    const extend = this.#db.prepare('INSERT INTO line (depth, step_id) VALUES (?, ?)');
    for (const [place, stepId] of stepIds.entries()) extend.run(from + place, stepId);
    return {
      depth: leftDepth ?? tree.depthOf(tipId),
      pending: pending && unpackAs('pending', pending),
    };
  }

  /**
   * Before a step is added. If it begins a branch, the old line keeps its name, unless what is
   * being given up is only a twig that has grown since the naming.
   */
  beforeStep(head: Head): void {
    const tip = this.#tip();
    if (tip.depth === head.depth) return;
    const kept = this.#kept(null);
    if (kept.namedDepth === null) return;
    if (kept.namedDepth <= head.depth && this.#minutesBetween(head.stepId, tip.id) < TWIG_MIN) {
      return;
    }
    this.#forget(null);
    this.#keep({ ...kept, tipId: tip.id });
  }

  /** Before a step is added: the line that it will cut off keeps its place, as if it had been left. */
  keepPlace(head: Head): void {
    const kept = this.#kept(null);
    this.#forget(null);
    this.#keep({ ...kept, tipId: this.#tip().id, leftDepth: head.depth });
  }

  placeOf({ depth, pending }: Head): Place {
    return { tipId: this.#tip().id, depth, pending: pending && unpackAs('pending', pending) };
  }

  /** Before a step is added in place of an overruled one: the old line is kept as it was left. */
  keepOverruled({ tipId, depth, pending }: Place, head: Head): void {
    if (tipId !== this.#tip().id || depth <= head.depth) {
      this.beforeStep(head);
      return;
    }
    const kept = this.#kept(null);
    this.#forget(null);
    this.#keep({ ...kept, tipId, leftDepth: depth, pending: pending && pack(pending) });
  }

  /** Makes a line that runs through the place the current one. */
  regain({ tipId, depth }: Place, head: Head): void {
    const tree = this.#tree();
    const tip = this.#tip();
    if (depth <= tip.depth && tree.stepAt(tip.id, depth) === tree.stepAt(tipId, depth)) return;
    this.returnTo(idOf(tree.tipBeyond(tipId)), head);
  }

  /** The latest line that was left at this step of the current one, with more to redo. */
  leftAt(depth: number): string | null {
    const tipIds = this.#allKept().flatMap(({ tipId, leftDepth }) =>
      tipId !== null && leftDepth === depth ? [tipId] : [],
    );
    if (tipIds.length === 0) return null;
    const tree = this.#tree();
    const here = tree.stepAt(this.#tip().id, depth);
    const parting = tipIds.filter((tipId) => tree.stepAt(tipId, depth) === here);
    return parting.length > 0 ? idOf(Math.max(...parting)) : null;
  }

  /** Like `take`, but the line that is left keeps no place, and so is a twig unless it has a name. */
  returnTo(lineId: string, head: Head): number {
    const leftId = this.#tip().id;
    const { depth } = this.take(lineId, head);
    this.#keep({ ...this.#kept(leftId), leftDepth: null });
    return depth;
  }

  #minutesBetween(earlierId: number, laterId: number): number {
    const tree = this.#tree();
    const reader = new LineReader(this.#db, null);
    const timeAt = (stepId: number): Minute => reader.timeAt(tree.lineage(stepId)) ?? 0;
    return timeAt(laterId) - timeAt(earlierId);
  }

  #tree(): Tree {
    return new Tree(this.#db, this.#tip());
  }

  #tip(): Step {
    return found(this.#currentTip.get());
  }

  #allKept(): Kept[] {
    const sql = `
      SELECT tip_id AS tipId, name, named_depth AS namedDepth, left_depth AS leftDepth, pending
      FROM kept_lines`;
    return this.#db.prepare<[], Kept>(sql).all();
  }

  #kept(tipId: number | null): Kept {
    return this.#allKept().find((row) => row.tipId === tipId) ?? { ...NOTHING_KEPT, tipId };
  }

  #keep(kept: Kept): void {
    const sql = 'REPLACE INTO kept_lines VALUES (:tipId, :name, :namedDepth, :leftDepth, :pending)';
    this.#db.prepare(sql).run(kept);
  }

  #forget(tipId: number | null): void {
    this.#db.prepare('DELETE FROM kept_lines WHERE tip_id IS ?').run(tipId);
  }
}

/** A step's own ID would count the steps. */
function idOf(tipId: number): string {
  return checksumOf(`line ${tipId}`);
}

function tipOf(tree: Tree, lineId: string): number {
  const tipId = [tree.tip.id, ...tree.otherTips()].find((id) => idOf(id) === lineId);
  if (tipId === undefined) {
    throw new Refusal('That line has been played on in another window, so look at the list again.');
  }
  return tipId;
}
