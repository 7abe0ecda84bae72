/** What differs from one voice to another when the enemy is in sight. */
import type { FactOf, Named } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Stance } from '../../engine/campaign/state.ts';
import { forceInWords } from '../names.ts';
import { distanceInWords } from '../numbers.ts';
import { bearingInWords, compassPoint, isOneShip, shipsInWords } from '../phrases.ts';
import { say, ship, type Prose } from '../prose.ts';
import { SAIL_ENEMY } from '../sailing-log/enemy.ts';
import { inSetting, lookoutInWords, rangeAndBearing, skipperOf, watersOf } from '../setting.ts';
import { oneOf, type Occasion, type Wordings } from '../telling.ts';

type Sighted = FactOf<'enemy-sighted'>;

export interface EnemyWords {
  /** "steering north". */
  course: (sighted: Sighted, occasion: Occasion) => string;
  /** `ships` is "two enemy brigs". */
  sightings: (sighted: Sighted, ships: string, occasion: Occasion) => Wordings<Prose>;
  /** What a force does at first sight, and what it changes to. Each follows "we" or a name. */
  stances: (force: Named, occasion: Occasion) => Record<Stance, Wordings<string>>;
  changes: Record<Stance, Wordings<string>>;
}

function courseOf({ seen, courseDeg, transmitting }: Sighted, occasion: Occasion): string {
  const course = `steering ${compassPoint(courseDeg)}`;
  if (!transmitting) return course;
  const their = isOneShip(seen) ? 'her' : 'their';
  return oneOf(occasion, 'enemy wireless', [
    `${course} with ${their} wireless at work`,
    `${course} and already signalling`,
    `${course} and using ${their} wireless`,
    `${course} and sending in cipher`,
  ]);
}

/** FOR-2: beyond the visibility, on a clear day, it is smoke that gives a ship away. */
function isBySmoke({ scene, lookout }: Sighted): boolean {
  return scene.light === 'day' && scene.sky === 'clear' && lookout.rangeNm > scene.visibilityNm;
}

function sightingsOf(sighted: Sighted, ships: string, occasion: Occasion): Wordings<Prose> {
  const { force, scene, lookout, seen } = sighted;
  const [ours, watcher] = [forceInWords(force, occasion), lookoutInWords(force, lookout, occasion)];
  const [place, lies] = [watersOf(scene, occasion), rangeAndBearing(lookout, occasion)];
  const course = courseOf(sighted, occasion);
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  const spotter = force.lone ? 'her lookouts' : ship(lookout.ship);
  const skipper = !force.lone && skipperOf(force, occasion);
  const there = skipper ? say`${skipper} had ${ours}` : say`${ours} was`;
  const wordings: [Prose, ...Prose[]] = [
    set(say`${watcher} sighted ${ships} ${place}, ${lies}, ${course}.`),
    say`${place}, ${watcher} made out ${ships} ${lies}, ${course}.`,
    set(say`${there} ${place} when ${spotter} made out ${ships}, ${lies}, ${course}.`),
    set(
      say`the enemy was found ${place} by ${watcher}: ${shipsInWords(seen)}, ${lies}, ${course}.`,
    ),
    set(say`${ships} came in sight of ${ours} ${place}, ${lies}, ${course}.`),
  ];
  const [bearing, range] = [bearingInWords(lookout.offBowDeg), distanceInWords(lookout.rangeNm)];
  if (isBySmoke(sighted)) {
    wordings.push(
      say`smoke ${bearing}, seen from ${watcher} ${place}, proved to be ${ships}, ${range} off, ${course}.`,
      say`${ours}, ${place}, raised the smoke of ${ships}, ${lies}, ${course}.`,
    );
  }
  return wordings;
}

const STEAM_ENEMY: EnemyWords = {
  course: courseOf,
  sightings: sightingsOf,
  stances: () => ({
    fight: ['cleared for action', 'turned to engage', 'went to full speed to attack', 'gave chase'],
    challenge: ['closed to make the challenge', 'stood towards the stranger to challenge'],
    shadow: ['turned to shadow', 'settled down to shadow', 'set out to shadow'],
    run: ['turned away at full speed', 'ran for it', 'drew off at full speed'],
    'hold on': ['held on', 'stood on as before', 'did not alter course', 'kept to the same course'],
  }),
  changes: {
    fight: ['turned to engage the enemy'],
    challenge: ['closed to challenge the stranger'],
    shadow: ['hauled off to shadow the enemy'],
    run: ['turned away from the enemy at full speed'],
    'hold on': ['paid the enemy no more heed', 'took no further notice of the enemy'],
  },
};

export function enemyWordsOf(occasion: Occasion): EnemyWords {
  return voiced(occasion, { steam: STEAM_ENEMY, sail: SAIL_ENEMY });
}
