import type { EnemyPlan, ListedForce, Output, Point } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call, messageOf } from '../client.ts';
import { Pigeonhole } from '../mishaps/storage.ts';

export const MOST_PLANS = 8;
const USUAL_NOTICE_HOURS = 24;

const drafts = new WeakMap<Sitting, Drafting>();

/** Operations that are being written for the enemy, and have not been sealed yet. */
export class Drafting {
  plans = $state<EnemyPlan[]>([]);
  index = $state(0);
  blank = $state(false);
  /** The chosen plan's track, or why it has none. */
  reckoned = $state.raw<Output<'enemyTrack'> | string | null>(null);
  readonly #sitting: Sitting;
  readonly #unsealed: Pigeonhole<EnemyPlan[]>;
  #asked = 0;

  private constructor(sitting: Sitting) {
    this.#sitting = sitting;
    this.#unsealed = Pigeonhole.ofForm(sitting.id, `plans against ${sitting.desk.view.side.id}`);
    this.plans = this.#unsealed.read() ?? [];
  }

  /** Call it in an effect, so that the plans outlast a reload too. */
  keep(): void {
    this.#unsealed.keep(this.plans.length > 0 ? this.plans : null);
  }

  /** A draft outlasts a look at another screen. */
  static of(sitting: Sitting): Drafting {
    const drafting = drafts.get(sitting) ?? new Drafting(sitting);
    drafts.set(sitting, drafting);
    return drafting;
  }

  get plan(): EnemyPlan | undefined {
    return this.plans[this.index];
  }

  add({ id, speedKn }: ListedForce): void {
    this.index = this.plans.length;
    this.plans.push({
      name: `Plan ${String.fromCharCode('A'.charCodeAt(0) + this.index)}`,
      orders: '',
      forceId: id,
      task: 'sweep',
      waypoints: [],
      port: null,
      speedKn,
      sailsInHours: this.plans.at(-1)?.sailsInHours ?? USUAL_NOTICE_HOURS,
    });
  }

  remove(): void {
    this.plans.splice(this.index, 1);
    this.index = Math.max(0, this.index - 1);
  }

  giveTo({ id, speedKn, tasks }: ListedForce): void {
    const { plan } = this;
    if (!plan) return;
    Object.assign(plan, { forceId: id, speedKn });
    if (!tasks.includes(plan.task)) this.setTask('sweep');
  }

  setTask(task: EnemyPlan['task']): void {
    if (this.plan) Object.assign(this.plan, { task, port: null });
  }

  /** For a bombardment, a click on one of the player's ports makes it the target. */
  pick(position: Point, ownPort: string | null): void {
    if (this.plan?.task === 'bombard' && ownPort !== null) this.plan.port = ownPort;
    else this.plan?.waypoints.push(position);
  }

  async reckon(): Promise<void> {
    const plan = $state.snapshot(this.plan);
    const asked = ++this.#asked;
    const reckoned =
      plan && (plan.waypoints.length > 0 || plan.port !== null)
        ? await this.#trackOf(plan).catch(messageOf)
        : null;
    if (asked === this.#asked) this.reckoned = reckoned;
  }

  /** Brings up the first plan that cannot be ordered, if there is one. */
  async seal(): Promise<void> {
    const plans = $state.snapshot(this.plans);
    for (const [index, plan] of plans.entries()) {
      const track = await this.#trackOf(plan).catch(messageOf);
      if (typeof track !== 'string') continue;
      this.index = index;
      this.#sitting.notice = { text: `${plan.name}: ${track}` };
      return;
    }
    const { blank } = this;
    if (await this.#sitting.order({ kind: 'write for the enemy', plans, blank })) {
      Object.assign(this, { plans: [], index: 0, blank: false });
      this.keep();
    }
  }

  #trackOf({ forceId, task, waypoints, port }: EnemyPlan): Promise<Output<'enemyTrack'>> {
    return call('enemyTrack', { id: this.#sitting.id, plan: { forceId, task, waypoints, port } });
  }
}
