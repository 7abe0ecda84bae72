import { FileFault, found } from './faults.ts';
import type { Database, Statement } from './sqlite.ts';

export interface Step {
  id: number;
  depth: number;
}

interface Offshoot extends Step {
  parentId: number;
}

/** The steps of a line that no more important line shares. */
export interface Limb {
  tipId: number;
  /** In the order of play. */
  stepIds: number[];
  /** The step that it grows from, and the line that has that step. */
  fork: { stepId: number; tipId: number };
}

/**
 * The shape of the history: which step follows which. It holds only the steps that are off the
 * current line, and looks up the rest, so its cost does not grow with the length of the war.
 */
export class Tree {
  /** That of the current line. */
  readonly tip: Step;
  readonly #lineAt: Statement<[number], number>;
  readonly #depth: Statement<[number], number>;
  readonly #offshoots = new Map<number, Offshoot>();

  constructor(db: Database, tip: Step) {
    this.tip = tip;
    this.#lineAt = db.prepare<[number], number>('SELECT step_id FROM line WHERE depth = ?').pluck();
    this.#depth = db.prepare<[number], number>('SELECT depth FROM steps WHERE id = ?').pluck();
    const between = db.prepare<[number, number], Offshoot>(
      'SELECT id, depth, parent_id AS parentId FROM steps WHERE id > ? AND id < ?',
    );
    const gaps = [...this.#gaps(this.#onLine(0), tip), [tip.id, Number.MAX_SAFE_INTEGER] as const];
    for (const step of gaps.flatMap((gap) => between.all(...gap))) {
      if (!(step.parentId < step.id)) throw new FileFault('damaged');
      this.#offshoots.set(step.id, step);
    }
  }

  isOnLine(stepId: number): boolean {
    return !this.#offshoots.has(stepId);
  }

  depthOf(stepId: number): number {
    return found(this.#offshoots.get(stepId)?.depth ?? this.#depth.get(stepId));
  }

  /** Those of the other lines: the longest first, and of two as long, the later. */
  otherTips(): number[] {
    const offshoots = [...this.#offshoots.values()];
    const parents = new Set(offshoots.map(({ parentId }) => parentId));
    return offshoots
      .filter(({ id }) => !parents.has(id))
      .sort(longestFirst)
      .map(({ id }) => id);
  }

  /** The tip of the longest line that runs through a step, and of two as long, of the later. */
  tipBeyond(stepId: number): number {
    const depth = this.depthOf(stepId);
    const tips = this.otherTips().map((id) => ({ id, depth: this.depthOf(id) }));
    const tip = [this.tip, ...tips]
      .sort(longestFirst)
      .find((each) => each.depth >= depth && this.stepAt(each.id, depth) === stepId);
    return found(tip).id;
  }

  /** The step so far from the beginning, on the way to another. */
  stepAt(laterId: number, depth: number): number {
    let id = laterId;
    for (let step = this.#offshoots.get(id); step; step = this.#offshoots.get(id)) {
      if (step.depth === depth) return id;
      id = step.parentId;
    }
    if (depth > this.depthOf(id)) throw new FileFault('damaged');
    return this.#onLine(depth).id;
  }

  /** From this step back to the beginning. */
  *lineage(stepId: number): Generator<number> {
    let id = stepId;
    for (let step = this.#offshoots.get(id); step; step = this.#offshoots.get(id)) {
      yield id;
      id = step.parentId;
    }
    for (let depth = this.depthOf(id); depth >= 0; depth--) yield this.#onLine(depth).id;
  }

  /** Shares out the steps that are off the current line. Each tip in turn takes all that lead to it. */
  limbs(otherTipIds: readonly number[]): Limb[] {
    const owners = new Map<number, number>();
    return otherTipIds.map((tipId) => {
      const stepIds: number[] = [];
      let stepId = tipId;
      for (stepId of this.lineage(tipId)) {
        if (this.isOnLine(stepId) || owners.has(stepId)) break;
        owners.set(stepId, tipId);
        stepIds.push(stepId);
      }
      const fork = { stepId, tipId: owners.get(stepId) ?? this.tip.id };
      return { tipId, stepIds: stepIds.reverse(), fork };
    });
  }

  #onLine(depth: number): Step {
    return { id: found(this.#lineAt.get(depth)), depth };
  }

  /**
   * Pairs of neighbours on the current line between whose IDs other steps were played. IDs rise along
   * a line, so a stretch over which they rise no more than the depth has none, and is not searched.
   */
  *#gaps(from: Step, to: Step): Generator<readonly [afterId: number, beforeId: number]> {
    const steps = to.depth - from.depth;
    if (to.id - from.id < steps) throw new FileFault('damaged');
    if (to.id - from.id === steps) return;
    if (steps <= 1) {
      yield [from.id, to.id];
      return;
    }
    const middle = this.#onLine(from.depth + Math.floor(steps / 2));
    yield* this.#gaps(from, middle);
    yield* this.#gaps(middle, to);
  }
}

function longestFirst(one: Step, other: Step): number {
  return other.depth - one.depth || other.id - one.id;
}
