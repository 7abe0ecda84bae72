import type { CampaignEvent, FactOf } from '../../engine/campaign/events.ts';
import type { Minute } from '../../engine/clock.ts';
import { Hold } from '../stowing.ts';
import { CruiseReader, isOfKind, type Cruise, type EventOf, type Undertaking } from './cruises.ts';
import { FilingReader, type Filing } from './filings.ts';
import { countUpTo } from './tracks.ts';

export interface Hour extends Pick<FactOf<'hour-plotted'>, 'wind' | 'systems'> {
  at: Minute;
}

/** The weather of each hour that was plotted. */
export class Hours {
  readonly #times: Minute[] = [];
  readonly #hold = new Hold<Hour>();

  add(hour: Hour): void {
    this.#times[this.#hold.stow(hour)] = hour.at;
  }

  lastBy(at: Minute): Hour | null {
    const count = countUpTo(this.#times, at, (time) => time);
    return count > 0 ? this.#hold.fetch(count - 1) : null;
  }
}

/** The whole truth of a campaign so far, sorted for the reveal. None of it is fit to show as it is. */
export interface Chronicle {
  cruises: Cruise[];
  undertakings: Undertaking[];
  filings: Map<string, Filing>;
  hours: Hours;
  battles: EventOf<'battle-fought'>[];
  missions: EventOf<'mission-drawn'>[];
  /** The secret draws among the plans that the player wrote for the enemy. */
  envelopes: EventOf<'envelope-drawn'>[];
  minesPassed: EventOf<'mines-passed'>[];
}

/** Reads events in order, and keeps only what a reveal can tell. */
export class Chronicler {
  readonly #afloat = new CruiseReader();
  readonly #news = new FilingReader();
  readonly #kept: Omit<Chronicle, 'cruises' | 'undertakings' | 'filings'> = {
    hours: new Hours(),
    battles: [],
    missions: [],
    envelopes: [],
    minesPassed: [],
  };

  read(event: CampaignEvent): void {
    this.#afloat.read(event);
    this.#news.read(event);
    const { hours, battles, missions, envelopes, minesPassed } = this.#kept;
    const { at, fact } = event;
    if (fact.kind === 'hour-plotted') hours.add({ at, wind: fact.wind, systems: fact.systems });
    else if (isOfKind(event, 'battle-fought')) battles.push(event);
    else if (isOfKind(event, 'mission-drawn')) missions.push(event);
    else if (isOfKind(event, 'envelope-drawn')) envelopes.push(event);
    else if (isOfKind(event, 'mines-passed')) minesPassed.push(event);
  }

  chronicle(): Chronicle {
    const { cruises, undertakings, byForce } = this.#afloat;
    return { cruises, undertakings, filings: this.#news.traced(byForce), ...this.#kept };
  }
}

export function chronicleOf(events: readonly CampaignEvent[]): Chronicle {
  const chronicler = new Chronicler();
  for (const event of events) chronicler.read(event);
  return chronicler.chronicle();
}
