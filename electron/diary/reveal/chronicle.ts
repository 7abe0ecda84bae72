import type { Reason } from '../../engine/admiralty/reason.ts';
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

function consortsIn(reason: Reason | null): string[] {
  if (reason?.kind === 'supporting') return [reason.leader];
  return reason?.kind === 'concentrating' ? reason.forces : [];
}

/** A force that covers another, or is to meet it, would give the other away. */
function tieConsorts(cruises: readonly Cruise[]): void {
  for (const cruise of cruises) {
    for (const event of cruise.events) {
      const names = isOfKind(event, 'ordered') ? consortsIn(event.fact.reason) : [];
      for (const name of names) {
        const consort = cruises.find(
          ({ force, side, from, ends }) =>
            force.name === name && side === cruise.side && ends >= event.at && from <= cruise.ends,
        );
        if (consort) cruise.ties.add(consort);
        consort?.ties.add(cruise);
      }
    }
  }
}

export function chronicleOf(events: readonly CampaignEvent[]): Chronicle {
  const [afloat, news] = [new CruiseReader(), new FilingReader()];
  for (const event of events) {
    afloat.read(event);
    news.read(event);
  }
  tieConsorts(afloat.cruises);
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
