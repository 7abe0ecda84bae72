import { FileFault } from './faults.ts';

/** The steps of a line that no more important line shares. */
export interface Limb {
  tipId: number;
  /** In the order of play. */
  stepIds: number[];
  /** The step that it grows from, and the line that has that step. Null for the trunk. */
  fork: { stepId: number; tipId: number } | null;
}

/** The shape of the history: which step follows which. */
export class Tree {
  readonly #parents: Map<number, number | null>;
  readonly #depths = new Map<number, number>();

  constructor(steps: [id: number, parentId: number | null][]) {
    // A step's ID is above its parent's.
    this.#parents = new Map(steps.toSorted(([one], [other]) => one - other));
    for (const [id, parentId] of this.#parents) {
      this.#depths.set(id, parentId === null ? 0 : this.depthOf(parentId) + 1);
    }
  }

  depthOf(stepId: number): number {
    const depth = this.#depths.get(stepId);
    if (depth === undefined) throw new FileFault('damaged');
    return depth;
  }

  /** The longest first, and of two as long, the later. */
  tips(): number[] {
    const parents = new Set(this.#parents.values());
    return [...this.#parents.keys()]
      .filter((id) => !parents.has(id))
      .sort((one, other) => this.depthOf(other) - this.depthOf(one) || other - one);
  }

  /** From this step back to the beginning. */
  *lineage(stepId: number): Generator<number> {
    for (let id: number | null = stepId; id !== null; id = this.#parents.get(id) ?? null) yield id;
  }

  /** Shares out the steps. Each tip in turn takes all that lead to it and are not yet taken. */
  limbs(tipIds: readonly number[]): Limb[] {
    const owners = new Map<number, number>();
    return tipIds.map((tipId) => {
      const stepIds: number[] = [];
      for (const stepId of this.lineage(tipId)) {
        const owner = owners.get(stepId);
        if (owner !== undefined) {
          return { tipId, stepIds: stepIds.reverse(), fork: { stepId, tipId: owner } };
        }
        owners.set(stepId, tipId);
        stepIds.push(stepId);
      }
      return { tipId, stepIds: stepIds.reverse(), fork: null };
    });
  }
}
