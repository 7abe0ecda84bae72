import { problemsOf } from '../../engine/campaign/scenarios/check/check.ts';
import type { ScenarioDocument } from '../../engine/campaign/scenarios/document.ts';
import { Cabinet } from '../../store/cabinet.ts';
import type { Offer } from '../role/scenarios.ts';
import type { Shelf } from '../shelf.ts';
import { SCENARIO_DRAWER } from './drawer.ts';

/** One of the player's scenarios, as the start screen offers it. */
export interface OwnOffer extends Pick<Offer, 'title' | 'premise' | 'lengthHours'> {
  /** Its file's. */
  name: string;
  sides: Omit<Offer['sides'][number], 'bases'>[];
  takenUp: boolean;
  /** What keeps it from being begun. */
  problems: string[];
}

export function scenarioCabinet({ libraryDir }: Shelf): Cabinet<ScenarioDocument> {
  return new Cabinet(libraryDir, SCENARIO_DRAWER.kind);
}

/**
 * But for any whose file cannot be read, which the workshop lists with the reason. Two of one title
 * go by their files' names.
 */
export function ownScenarios(
  shelf: Shelf,
): { name: string; title: string; document: ScenarioDocument }[] {
  const filed = scenarioCabinet(shelf)
    .list()
    .flatMap(({ name, contents }) =>
      contents ? [{ name, title: SCENARIO_DRAWER.titleOf(contents), document: contents }] : [],
    );
  const isShared = (title: string): boolean =>
    filed.filter((each) => each.title === title).length > 1;
  return filed
    .map((each) => (isShared(each.title) ? { ...each, title: each.name } : each))
    .sort((one, other) => one.title.localeCompare(other.title));
}

export function ownOffers(shelf: Shelf): OwnOffer[] {
  return ownScenarios(shelf).map(({ name, title, document }) => {
    const { premise, lengthHours, sides, underWaySince } = document.scenario;
    return {
      name,
      title,
      premise,
      lengthHours,
      sides: sides.map(({ id, name, briefing, countries }) => ({ id, name, briefing, countries })),
      takenUp: underWaySince !== undefined,
      problems: problemsOf(document).map(({ message }) => message),
    };
  });
}
