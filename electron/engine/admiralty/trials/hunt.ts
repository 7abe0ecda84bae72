import type { CampaignEvent } from '../../campaign/events.ts';
import type { Setup } from '../../campaign/state.ts';
import { HOUR } from '../../clock.ts';

/** What became of a scenario's raiders, and whether the enemy had word of them first. */
export interface Hunt {
  heard: boolean;
  intercepted: boolean;
  fought: boolean;
}

/** News that comes later than this before a meeting cannot have brought it about. */
const LEAST_WARNING_MIN = HOUR;

/**
 * The raiders are intercepted when one of the enemy's own forces sights them. A base's patrol does
 * not count, since the encounter table conjures her up wherever they are: she is a source of news.
 * They were heard of if a true report, fresh enough to chase, came in an hour or more before that
 * first sighting, or at any time if there was none. Null where the scenario has no raiders.
 */
export function huntIn({ scenario, house }: Setup, events: readonly CampaignEvent[]): Hunt | null {
  const ours = scenario.sides.find(({ objectives }) =>
    objectives.some(({ kind }) => kind === 'break out'),
  );
  if (!ours) return null;
  const ships = ours.objectives
    .filter(({ kind }) => kind === 'break out')
    .flatMap((each) => each.ships);
  const raiders = ours.forces.filter((force) => force.ships.some(({ id }) => ships.includes(id)));
  const hunters = scenario.sides.flatMap((side) => (side === ours ? [] : side.forces));
  const news = events.flatMap(({ at, fact }) =>
    fact.kind === 'report-traced' && raiders.some(({ id }) => id === fact.cause?.of)
      ? [{ at, report: fact.report, by: fact.cause?.by }]
      : [],
  );
  const meeting = news.find(
    ({ report, by }) => report.source === 'sighting' && hunters.some(({ id }) => id === by),
  );
  const heard = news.some(
    ({ at, report }) =>
      at <= (meeting?.at ?? Infinity) - LEAST_WARNING_MIN &&
      at - report.at <= house.admiralty.chaseAgeHours * HOUR &&
      !report.inPort,
  );
  const fought = events.some(
    ({ fact }) =>
      fact.kind === 'battle-fought' &&
      fact.account.sides.some((side) => side.ships.some(({ id }) => ships.includes(id))),
  );
  return { heard, intercepted: meeting !== undefined, fought };
}
