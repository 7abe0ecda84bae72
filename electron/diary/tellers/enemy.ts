import type { FactOf } from '../../engine/campaign/events.ts';
import type { ShipCount, Stance } from '../../engine/campaign/state.ts';
import { forceInWords, portInWords } from '../names.ts';
import { distanceInWords, pluralOf, several, timeOfDay } from '../numbers.ts';
import { isOneShip, shipsInWords } from '../phrases.ts';
import { listOf, plainText, say, sentences, ship, type Prose } from '../prose.ts';
import { inSetting, lookoutInWords, rangeAndBearing, skipperOf, watersOf } from '../setting.ts';
import { comesAfter, inRotation, isAbout, oneOf, type Occasion, type Teller } from '../telling.ts';
import { enemyWordsOf } from './enemy-words.ts';
import { warshipInWords } from './meetings.ts';
import { offenceGiven } from './reckoning.ts';

type Sighted = FactOf<'enemy-sighted'>;

const CLOSE_NM = 2.5;

/** "two enemy armoured cruisers and a destroyer". */
function enemyShips(seen: readonly ShipCount[]): string {
  const kinds = seen.map(({ count, sail, type }, index) =>
    several(sail ?? count, index === 0 ? `enemy ${type}` : type),
  );
  return kinds.length > 0 ? plainText(listOf(kinds)) : 'the enemy';
}

/** "the destroyer", once the sighting has given the particulars. */
function enemyInBrief(seen: readonly ShipCount[], adjective = ''): string {
  const [first, second] = seen;
  if (!first) return 'the enemy';
  if (seen.some(({ sail }) => sail !== undefined)) return `the ${adjective}convoy`;
  if (second) return 'the enemy squadron';
  return `the ${adjective}${first.count === 1 ? first.type : pluralOf(first.type)}`;
}

function sightingOf(sighted: Sighted, occasion: Occasion): Prose {
  const { force, scene, lookout, seen, patrolFrom } = sighted;
  const words = enemyWordsOf(occasion);
  const [watcher, place] = [lookoutInWords(force, lookout, occasion), watersOf(scene, occasion)];
  const [ships, course] = [enemyShips(seen), words.course(sighted, occasion)];
  if (patrolFrom !== null) {
    const [duty, lies] = [
      `on patrol from ${portInWords(patrolFrom)}`,
      rangeAndBearing(lookout, occasion),
    ];
    return inSetting(
      scene,
      occasion,
      say`${watcher}, ${duty}, came upon ${ships} ${place}, ${lies}, ${course}.`,
    );
  }
  const wordings: [Prose, ...Prose[]] = [...words.sightings(sighted, ships, occasion)];
  if (lookout.rangeNm <= CLOSE_NM && (scene.sky === 'fog' || scene.light === 'dark')) {
    const [murk, range] = [scene.sky === 'fog' ? 'fog' : 'night', distanceInWords(lookout.rangeNm)];
    wordings.push(
      say`out of the ${murk} ${place} came ${ships}, only ${range} from ${watcher}, ${course}.`,
    );
  }
  return oneOf(occasion, `enemy ${force.name}`, wordings);
}

export const enemySighted: Teller<'enemy-sighted'> = (sighted, occasion) => {
  const { force, scene, seen, lookout } = sighted;
  const more = `${rangeAndBearing(lookout, occasion)}, ${enemyWordsOf(occasion).course(sighted, occasion)}`;
  if (occasion.paragraph.some((fact) => isAbout(fact, force, 'enemy-sighted'))) {
    const ships = shipsInWords(seen);
    const prose = inRotation(occasion, 'enemy-sighted', [
      say`More of the enemy were in sight: ${ships}, ${more}.`,
      say`There ${isOneShip(seen) ? 'was' : 'were'} also ${ships}, ${more}.`,
    ]);
    return { prose, follows: true };
  }
  const verb = oneOf(occasion, 'sighted again', ['sighted', 'made out', 'reported']);
  return {
    prose: sentences(sightingOf(sighted, occasion)),
    sequel: say`${ship(lookout.ship)} ${verb} ${enemyShips(seen)} ${watersOf(scene, occasion)}, ${more}.`,
    mark: { position: scene.position, label: 'Enemy sighted' },
  };
};

/** It also tells of the enemy report, if one has just gone off. */
function answerOf({ force, stance, by }: FactOf<'stance-taken'>, occasion: Occasion): string {
  const skipper = by === 'captain' ? skipperOf(force, occasion) : null;
  const who = skipper ?? (by === 'standing order' ? 'by standing order we' : 'we');
  const deeds = enemyWordsOf(occasion).stances(force, occasion);
  const deed = oneOf(occasion, `stance ${force.name}`, deeds[stance]);
  if (!comesAfter(occasion, force, 'signalled')) return `${who} ${deed}.`;
  return oneOf(occasion, `signal ${force.name}`, [
    `${who} made an enemy report, and ${deed}.`,
    `${who} signalled the sighting and ${deed}.`,
    `the news went home by wireless, and ${who} ${deed}.`,
    stance === 'hold on'
      ? `${who} reported the enemy, but ${deed}.`
      : `once the report had gone off, ${who} ${deed}.`,
  ]);
}

export const stanceTaken: Teller<'stance-taken'> = (taken, occasion) => {
  const { force, stance } = taken;
  if (occasion.paragraph.some((fact) => isAbout(fact, force, 'enemy-sighted'))) {
    const last = occasion.paragraph.findLast((fact) => fact.kind === 'stance-taken');
    const same = comesAfter(occasion, force, 'signalled')
      ? 'That too was signalled, but made no change in our plan.'
      : 'It made no change in our plan.';
    return {
      prose: sentences(last?.stance === stance ? same : answerOf(taken, occasion)),
      follows: true,
    };
  }
  const change = oneOf(occasion, 'heedless', enemyWordsOf(occasion).changes[stance]);
  return {
    prose: sentences(say`${forceInWords(force, occasion)} ${change}.`),
    sequel: say`${forceInWords(force, occasion)} ${change}.`,
  };
};

function partingsOf(stance: Stance, we: Prose, enemy: string, at: string): [Prose, ...Prose[]] {
  switch (stance) {
    case 'fight':
      return [
        say`${we} had given up the chase of ${enemy}, last seen at ${at}.`,
        say`with no sight of ${enemy} since ${at}, ${we} had abandoned the pursuit.`,
      ];
    case 'challenge':
      return [say`${we} had failed to come up with ${enemy}, last seen at ${at}.`];
    case 'shadow':
      return [
        say`${we} had lost touch with ${enemy}, last seen at ${at}.`,
        say`${enemy}, out of sight since ${at}, had slipped away from ${we}.`,
      ];
    case 'run':
      return [
        say`${we} had shaken off ${enemy}, last seen at ${at}.`,
        say`with nothing seen of ${enemy} since ${at}, ${we} had got clear.`,
        say`${we} had got away from ${enemy}, out of sight since ${at}.`,
      ];
    case 'hold on':
      return [
        say`${we} had seen no more of ${enemy}, lost to view at ${at}.`,
        say`${enemy}, last seen at ${at}, had passed out of sight of ${we}.`,
      ];
  }
}

export const touchLost: Teller<'touch-lost'> = (lost, occasion) => {
  const { force, scene, seen, lastSeen, stance } = lost;
  const [ours, at] = [forceInWords(force, occasion), timeOfDay(lastSeen)];
  const partings = partingsOf(stance, ours, enemyInBrief(seen, 'enemy '), at);
  const [sequel] = partingsOf(stance, say`we`, enemyInBrief(seen), at);
  return {
    prose: sentences(inRotation(occasion, 'touch-lost', partings)),
    sequel,
    mark: { position: scene.position, label: 'Touch lost' },
  };
};

export const neutralMistaken: Teller<'neutral-mistaken'> = ({ force, vessel }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} took ${warshipInWords(vessel)} for the enemy.`,
    `She was a neutral, bound for ${portInWords(vessel.destination)}.`,
  ),
});

export const neutralIdentified: Teller<'neutral-identified'> = (identified, occasion) => {
  const { force, scene, vessel, firedOn, opinion } = identified;
  const ours = forceInWords(force, occasion);
  const stranger = warshipInWords(vessel);
  const mark = {
    position: scene.position,
    label: `${vessel.adjective} ${vessel.type}${firedOn ? ' fired on' : ''}`,
  };
  if (firedOn) {
    const prose = sentences(
      say`${ours} opened fire ${watersOf(scene, occasion)}, and only then made out the stranger’s colours.`,
      say`She was ${stranger}, a neutral. We ceased fire at once, but the harm was done.`,
    );
    return { prose, mark, tally: offenceGiven(vessel.adjective, opinion) };
  }
  const answer = say`the stranger answered as ${stranger}, a neutral.`;
  return {
    prose: sentences(say`${ours} made the challenge ${watersOf(scene, occasion)}, and ${answer}`),
    sequel: say`we made the challenge, and ${answer}`,
    mark,
  };
};
