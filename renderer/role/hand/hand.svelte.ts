import { createContext } from 'svelte';
import type { ForceInReach, Point, Reach, ShipInReach } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { blankForm, freeNameOf, rulingOf, wantsPlace, type Deed, type Form } from './forms.ts';

export interface Subject {
  forceId?: string | undefined;
  shipId?: string | undefined;
}

/** The ruling that the umpire is drawing up. It goes with him between the chart and the fleet. */
export class Hand {
  readonly #sitting: Sitting;
  #revision = '';

  /** Null while the card is put away. A side's player sees the card too, with the way to the chair. */
  form = $state<Form | null>(null);
  /** Null for anyone but the umpire. */
  reach = $state.raw<Reach | null>(null);
  problem = $state<string | null>(null);

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  get ship(): ShipInReach | undefined {
    return this.reach?.ships.find(({ id }) => id === this.form?.shipId);
  }

  get force(): ForceInReach | undefined {
    return this.reach?.forces.find(({ id }) => id === this.form?.forceId);
  }

  /** Whatever is to be moved, altered or removed. */
  get subject(): ShipInReach | ForceInReach | undefined {
    const deed = this.form?.deed;
    if (deed === 'move') return this.ship ?? this.force;
    return deed === 'condition' || deed === 'remove' ? this.ship : undefined;
  }

  /** A click on the chart is the card's, and plots no route. */
  get pointing(): boolean {
    return this.reach !== null && this.form !== null && this.#sitting.free;
  }

  get destination(): Point | null {
    const to = this.form && wantsPlace(this.form) ? this.form.to : null;
    if (!to || 'position' in to) return to?.position ?? null;
    const there =
      'port' in to
        ? this.#sitting.drawing.ports.find(({ id }) => id === to.port)
        : this.reach?.forces.find(({ id }) => id === to.forceId);
    return there?.position ?? null;
  }

  /** Why the ruling cannot be made yet. */
  get lacking(): string | null {
    const ruling = this.form && this.reach && rulingOf(this.form, this.reach);
    return this.subject?.barred ?? (typeof ruling === 'string' ? ruling : null);
  }

  async open(deed: Deed, subject: Subject = {}): Promise<void> {
    const { side, weather } = this.#sitting.desk.view;
    await this.catchUp();
    this.form = { ...blankForm(side.id, weather.wind), deed };
    this.choose(subject);
    this.turnTo(deed);
    if (deed === 'add' && this.force && !this.force.patrol)
      this.form.to = { forceId: this.force.id };
  }

  close(): void {
    this.form = null;
    this.problem = null;
  }

  /** After any move of the campaign, which may have changed what is in reach. */
  async catchUp(): Promise<void> {
    const sitting = this.#sitting;
    const { revision, view } = sitting.desk;
    if (revision === this.#revision) return;
    const reach = view.role.umpire
      ? await sitting.attempt(call('reach', { id: sitting.id }))
      : null;
    if (revision !== sitting.desk.revision) return;
    [this.reach, this.#revision] = [reach, revision];
    const { form } = this;
    if (form && reach)
      this.choose({ shipId: form.shipId ?? undefined, forceId: form.forceId ?? undefined });
  }

  turnTo(deed: Deed): void {
    const { form, reach } = this;
    if (!form) return;
    if (deed !== form.deed) form.to = null;
    form.deed = deed;
    this.problem = null;
    if (form.shipId !== null || (deed !== 'condition' && deed !== 'remove')) return;
    const flagship = reach?.ships.find(
      ({ forceId }) => forceId !== null && forceId === form.forceId,
    );
    if (flagship) this.choose({ shipId: flagship.id });
  }

  choose({ shipId, forceId }: Subject): void {
    const { form, reach } = this;
    if (!form) return;
    const ship = reach?.ships.find(({ id }) => id === shipId);
    form.shipId = shipId ?? null;
    form.forceId = (ship ? ship.forceId : forceId) ?? null;
    form.figures = ship ? structuredClone(ship.figures) : null;
    form.side = (ship ?? this.force)?.side ?? form.side;
    if (reach && !ship) form.shipId = null;
    if (reach && !this.force) form.forceId = null;
    if (!ship && form.deed === 'move' && form.to && 'forceId' in form.to) form.to = null;
    this.problem = null;
  }

  chooseSide(side: string): void {
    if (!this.form) return;
    this.choose({});
    this.form.side = side;
    if (this.form.to && !('position' in this.form.to)) this.form.to = null;
  }

  /** A name that he has typed himself is kept. */
  chooseDesign(place: number): void {
    const { form, reach } = this;
    const design = reach?.designs[place];
    if (!form || !design) return;
    const isOwnName = form.name !== '' && !reach.designs[form.design]?.names.includes(form.name);
    const ours = reach.ships.filter(({ side }) => side === form.side);
    if (!isOwnName) form.name = freeNameOf(design, ours);
    form.design = place;
  }

  pick(position: Point, portId: string | null): void {
    const { form } = this;
    if (!form || !wantsPlace(form)) return;
    const ports = this.reach?.sides.find(({ id }) => id === form.side)?.ports ?? [];
    const port = form.deed === 'weather' ? undefined : ports.find(({ id }) => id === portId);
    form.to = port ? { port: port.id } : { position };
    this.problem = null;
  }

  /** A refusal stays on the card, beside what it is about. */
  async rule(): Promise<void> {
    const sitting = this.#sitting;
    const { form, reach } = this;
    const ruling = form && reach && rulingOf($state.snapshot(form), reach);
    if (!ruling || typeof ruling === 'string') return;
    if (await sitting.order({ kind: 'ruling', ruling, remark: form.remark })) {
      this.close();
      return;
    }
    this.problem = sitting.notice?.text ?? null;
    sitting.notice = null;
  }
}

export const [getHand, setHand] = createContext<Hand>();
