import type { FactOf } from '../../engine/campaign/events.ts';
import { durationInWords, figure, signed } from '../numbers.ts';
import { vesselTitle } from '../phrases.ts';
import { say, sentences, ship, type Prose, type Words } from '../prose.ts';
import { oneOf, type Occasion, type Teller } from '../telling.ts';
import { isInDoubt } from './meetings.ts';

type Dealt = FactOf<'civilian-dealt-with'>;

const HAILING_NM = 5;

const MASTERS: Record<NonNullable<Dealt['master']>, string> = {
  news: 'Her master was willing to talk.',
  'saw nothing': 'Her master had seen no warships.',
  silent: 'Her master would tell us nothing.',
};

/** The game's own figures stand apart from the story: "(+2.5 points; Danish opinion −1)". */
export function reckoning(points: number, opinion = 0, adjective = 'neutral'): string | null {
  const parts = [
    points !== 0 && `${signed(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`,
    opinion !== 0 && `${adjective} opinion ${signed(opinion)}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `(${parts.join('; ')}.)` : null;
}

function isFriendly({ vessel }: Dealt): boolean {
  return vessel.allegiance === 'own' || vessel.allegiance === 'allied';
}

/** Courtesies need daylight and a short range. */
function greetingOf({ vessel }: Dealt, occasion: Occasion): string {
  const met = occasion.paragraph.findLast((fact) => fact.kind === 'civilian-met');
  const topic = `greeting ${vessel.name}`;
  const seenWell = met?.scene.light === 'day' && met.scene.sky !== 'fog';
  if (!seenWell) {
    return oneOf(occasion, topic, [
      'We gave her sea room.',
      'We kept clear.',
      'We left her astern.',
    ]);
  }
  if (met.lookout.rangeNm > HAILING_NM) {
    return oneOf(occasion, topic, ['We held our course.', 'We did not close her.', 'We stood on.']);
  }
  return vessel.kind === 'fishing boat'
    ? 'Her people waved as we passed.'
    : oneOf(occasion, topic, ['She dipped her ensign.', 'We wished her a good passage.']);
}

function deedOf(dealt: Dealt, occasion: Occasion): string {
  const { action, vessel, by } = dealt;
  const topic = `${action} ${vesselTitle(vessel)}`;
  const pick = (...deeds: [string, ...string[]]): string => {
    const deed = oneOf(occasion, topic, deeds);
    return by === 'standing order' ? `By standing order we ${deed}.` : `We ${deed}.`;
  };
  const working = vessel.kind === 'fishing boat';
  switch (action) {
    case 'pass':
      if (occasion.paragraph.some((fact) => 'action' in fact && fact.action === 'pass')) {
        return 'She too went on her way.';
      }
      if (isFriendly(dealt)) return greetingOf(dealt, occasion);
      return working
        ? pick('left her alone', 'let her be', 'did not trouble her')
        : pick('let her pass', 'let her go', 'did not stop her');
    case 'avoid':
      return pick('altered course to keep clear of her', 'turned away until she was out of sight');
    case 'search':
      return pick('stopped her and sent a boat', 'brought her to and searched her');
    case 'prize':
      return pick('stopped her and put a prize crew aboard', 'boarded her and took her as a prize');
    case 'sink':
      return vessel.kind === 'liner'
        ? pick('ordered passengers and crew into the boats, and sank her by gunfire')
        : pick(
            'took off her crew and sank her by gunfire',
            'sent her crew to the boats and shelled her until she sank',
          );
  }
}

/** What only a boarding party can learn. */
function papersOf({ action, vessel, reallyNeutral, contraband }: Dealt): Words {
  if (action === 'pass' || action === 'avoid') return null;
  if (reallyNeutral !== null) {
    return `Too late, her papers showed her to be ${reallyNeutral}, and a neutral.`;
  }
  const size = `${figure(vessel.tons)} tons, carrying ${vessel.cargo}`;
  const found = contraband ? ', and had contraband for the enemy aboard' : '';
  return isInDoubt(vessel)
    ? say`She proved to be ${ship(vessel.name)} of ${vessel.destination}, ${size}.`
    : `She was a vessel of ${size}${found}.`;
}

function delayOf({ cost, vessel, by }: Dealt, occasion: Occasion): string | null {
  if (cost.minutes === 0) return null;
  // In a war it is the same for every one of a score of prizes.
  if (by === 'standing order' && occasion.scenario.scope === 'war') return null;
  const time = durationInWords(cost.minutes);
  return oneOf(occasion, `delay ${vesselTitle(vessel)}`, [
    `The business took ${time}.`,
    `We lost ${time} by it.`,
  ]);
}

function storyOf(dealt: Dealt, occasion: Occasion): Prose {
  const { vessel, cost, master, reallyNeutral } = dealt;
  return sentences(
    deedOf(dealt, occasion),
    papersOf(dealt),
    delayOf(dealt, occasion),
    reckoning(cost.points, cost.opinion, reallyNeutral ?? vessel.adjective),
    master && MASTERS[master],
  );
}

export const civilianDealtWith: Teller<'civilian-dealt-with'> = (dealt, occasion) => ({
  prose: storyOf(dealt, occasion),
  follows: true,
});
