import type { CampaignEvent } from '../../engine/campaign/events.ts';
import type { Minute } from '../../engine/clock.ts';
import { Chronicler, type Chronicle } from './chronicle.ts';
import { isOfKind } from './cruises.ts';

interface Verdict {
  at: Minute;
  /** A sortie that has since been carried on keeps its own name. */
  title: string | undefined;
  /** How many events had been read with it. */
  events: number;
  chronicle?: Chronicle;
}

/** All that has been read of a line of play. As the line grows, only its new events need be. */
export class Annals {
  readonly #whole = new Chronicler();
  readonly #fromTheFirst: () => Iterable<CampaignEvent>;
  #events = 0;
  #title: string | undefined;
  #verdict: Verdict | null = null;

  constructor(fromTheFirst: () => Iterable<CampaignEvent>) {
    this.#fromTheFirst = fromTheFirst;
  }

  static of(events: readonly CampaignEvent[]): Annals {
    const annals = new Annals(() => events);
    annals.read(events);
    return annals;
  }

  /** The last. */
  get verdict(): Pick<Verdict, 'at' | 'title'> | null {
    return this.#verdict;
  }

  read(events: Iterable<CampaignEvent>): void {
    for (const event of events) {
      this.#whole.read(event);
      this.#events++;
      if (isOfKind(event, 'campaign-began', 'carried-on')) this.#title = event.fact.title;
      if (event.fact.kind !== 'verdict') continue;
      this.#verdict = { at: event.at, title: this.#title, events: this.#events };
    }
  }

  /** It stands only until more is read. */
  chronicle(): Chronicle {
    return this.#whole.chronicle();
  }

  /** As it stood at the last verdict, so that nothing since can colour it. */
  chronicleAtVerdict(): Chronicle {
    const verdict = this.#verdict;
    if (!verdict) return this.chronicle();
    if (verdict.chronicle) return verdict.chronicle;
    const chronicler = new Chronicler();
    let left = verdict.events;
    for (const event of this.#fromTheFirst()) {
      chronicler.read(event);
      if (--left === 0) break;
    }
    return (verdict.chronicle = chronicler.chronicle());
  }
}
