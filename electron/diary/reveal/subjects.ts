import { beginningOf, isFinished } from '../../engine/campaign/calendar.ts';
import type { CampaignEvent } from '../../engine/campaign/events.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import { keyedDice } from '../../engine/dice/dice.ts';
import { Refusal } from '../../engine/refusal.ts';
import { Annals } from './annals.ts';
import type { Chronicle } from './chronicle.ts';
import type { Undertaking } from './cruises.ts';
import type { Reader } from './disclosure.ts';
import { Reveal } from './reveal.ts';
import type { RevealSubject } from './types.ts';

/** The reveals that the player may open as the campaign now stands. */
export class Reveals {
  readonly #state: Campaign;
  readonly #chronicle: Chronicle;
  /** The campaign as it stood at the last verdict, so that nothing since can colour its reveal. */
  readonly #war: { chronicle: Chronicle; to: number; title: string } | null;
  readonly #reader: Reader;
  #opened: { subject: string | null; reveal: Reveal } | null = null;

  constructor(state: Campaign, read: readonly CampaignEvent[] | Annals) {
    const { now, player, role } = state;
    const annals = read instanceof Annals ? read : Annals.of(read);
    const { verdict } = annals;
    this.#state = state;
    this.#chronicle = annals.chronicle();
    const { title } = state.setup.scenario;
    if (role.umpire) this.#war = { chronicle: this.#chronicle, to: now, title };
    else if (!verdict) this.#war = null;
    else {
      const chronicle = isFinished(state) ? this.#chronicle : annals.chronicleAtVerdict();
      this.#war = { chronicle, to: verdict.at, title: verdict.title ?? title };
    }
    const openUntil = role.umpire ? Infinity : (verdict?.at ?? -Infinity);
    this.#reader = { side: player, now, openUntil, dice: keyedDice(state.seed) };
  }

  /** The war, if it is open, and then the operations, the latest first. */
  list(): RevealSubject[] {
    const { setup, now } = this.#state;
    const from = beginningOf(setup.scenario);
    const war = this.#war && { subject: null, name: this.#war.title, from, to: this.#war.to };
    const operations = this.#operations().map((undertaking) => {
      const { id, operation, began, ends } = undertaking;
      const first = this.#chronicle.cruises.find(({ ties }) => ties.has(undertaking));
      return {
        subject: id,
        name: operation.name,
        ...(first && { force: first.force.name }),
        from: began,
        to: Math.min(ends, now),
      };
    });
    return [...(war ? [war] : []), ...operations.reverse()];
  }

  open(subject: string | null): Reveal {
    if (this.#opened?.subject === subject) return this.#opened.reveal;
    const reveal = subject === null ? this.#ofWar() : this.#ofOperation(subject);
    this.#opened = { subject, reveal };
    return reveal;
  }

  /** One that was called off before it sailed has nothing to show. */
  #operations(): Undertaking[] {
    const { undertakings, cruises } = this.#chronicle;
    const sailed = new Set(cruises.flatMap(({ ties }) => [...ties]));
    return undertakings.filter(
      (each) =>
        sailed.has(each) &&
        each.side === this.#reader.side &&
        (each.ends < Infinity || this.#war?.to === this.#state.now),
    );
  }

  #ofWar(): Reveal {
    if (!this.#war) throw new Refusal('The whole war is revealed only after the verdict.');
    const { chronicle, to, title } = this.#war;
    const { setup } = this.#state;
    const reader = { ...this.#reader, openUntil: Math.max(this.#reader.openUntil, to + 1) };
    const subject = { undertaking: null, from: beginningOf(setup.scenario), to };
    const scenario = { ...setup.scenario, title };
    return new Reveal(worldOf({ ...setup, scenario }), chronicle, reader, subject);
  }

  #ofOperation(id: string): Reveal {
    const { setup, now } = this.#state;
    const listed = this.#operations().find((each) => each.id === id);
    if (!listed) {
      throw new Refusal(
        'An operation is revealed only to its own side, once it has sailed and is over.',
      );
    }
    const times = { from: listed.began, to: Math.min(listed.ends, now) };
    const war = this.#war && times.to <= this.#war.to ? this.#war : null;
    const before = war?.chronicle.undertakings.find((each) => each.id === id);
    if (!war || !before) {
      const subject = { undertaking: listed, ...times };
      return new Reveal(worldOf(setup), this.#chronicle, this.#reader, subject);
    }
    const reader = { ...this.#reader, openUntil: Math.max(this.#reader.openUntil, war.to + 1) };
    return new Reveal(worldOf(setup), war.chronicle, reader, { undertaking: before, ...times });
  }
}
