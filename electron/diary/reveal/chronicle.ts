import type { CampaignEvent } from '../../engine/campaign/events.ts';
import { CruiseReader, isOfKind, type Cruise, type EventOf, type Undertaking } from './cruises.ts';
import { FilingReader, type Filing } from './filings.ts';

/** The whole truth of a campaign so far, sorted for the reveal. None of it is fit to show as it is. */
export interface Chronicle {
  cruises: Cruise[];
  undertakings: Undertaking[];
  filings: Map<string, Filing>;
  hours: EventOf<'hour-plotted'>[];
  battles: EventOf<'battle-fought'>[];
  missions: EventOf<'mission-drawn'>[];
  /** The secret draws among the plans that the player wrote for the enemy. */
  envelopes: EventOf<'envelope-drawn'>[];
  minesPassed: EventOf<'mines-passed'>[];
}

export function chronicleOf(events: readonly CampaignEvent[]): Chronicle {
  const [afloat, news] = [new CruiseReader(), new FilingReader()];
  for (const event of events) {
    afloat.read(event);
    news.read(event);
  }
  return {
    cruises: afloat.cruises,
    undertakings: afloat.undertakings,
    filings: news.traced(afloat.byForce),
    hours: events.filter((event) => isOfKind(event, 'hour-plotted')),
    battles: events.filter((event) => isOfKind(event, 'battle-fought')),
    missions: events.filter((event) => isOfKind(event, 'mission-drawn')),
    envelopes: events.filter((event) => isOfKind(event, 'envelope-drawn')),
    minesPassed: events.filter((event) => isOfKind(event, 'mines-passed')),
  };
}
