/** The enemy in sight, under sail and oars. */
import type { FactOf } from '../../engine/campaign/events.ts';
import { sum } from '../../engine/plane.ts';
import { forceInWords } from '../names.ts';
import { numberInWords } from '../numbers.ts';
import { shipsInWords } from '../phrases.ts';
import { say, type Prose } from '../prose.ts';
import { inSetting, lookoutInWords, rangeAndBearing, rangeOf, watersOf } from '../setting.ts';
import type { EnemyWords } from '../tellers/enemy-words.ts';
import { oneOf, type Occasion, type Wordings } from '../telling.ts';
import { pullingOf, standingOf } from './sea-words.ts';

type Sighted = FactOf<'enemy-sighted'>;

const HULL_DOWN_NM = 7;

function courseOf({ seen, courseDeg, scene }: Sighted, occasion: Occasion): string {
  const rowed = seen.length > 0 && seen.every(({ type }) => type === 'gunboat');
  return oneOf(occasion, 'enemy course', (rowed ? pullingOf : standingOf)(courseDeg, scene.wind));
}

function sightingsOf(sighted: Sighted, ships: string, occasion: Occasion): Wordings<Prose> {
  const { force, scene, lookout, seen } = sighted;
  const [ours, watcher] = [forceInWords(force, occasion), lookoutInWords(force, lookout, occasion)];
  const [place, lies] = [watersOf(scene, occasion), rangeAndBearing(lookout, occasion)];
  const course = courseOf(sighted, occasion);
  const count = sum(seen.map((each) => each.count));
  const sail = count > 1 ? `${numberInWords(count)} strange sail` : 'a strange sail';
  const they = count > 1 ? 'They' : 'She';
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  const isHullDown = scene.light === 'day' && lookout.rangeNm >= HULL_DOWN_NM;
  return [
    set(say`${watcher}, ${place}, saw ${sail} ${lies}. ${they} proved to be ${ships}, ${course}.`),
    set(say`${ours} fell in with ${ships} ${place}, ${lies}, ${course}.`),
    say`${place}, ${watcher} discovered ${sail} ${lies}, which did not answer the private signal: ${shipsInWords(seen)}, ${course}.`,
    set(say`${ships} hove in sight of ${ours} ${place}, ${lies}, ${course}.`),
    ...(isHullDown && !occasion.isRowed(force)
      ? [
          say`the masthead of ${watcher}, ${place}, hailed ${sail} ${rangeOf(lookout.rangeNm, occasion)} off. The glass showed ${ships}, ${course}.`,
        ]
      : []),
  ];
}

export const SAIL_ENEMY: EnemyWords = {
  course: courseOf,
  sightings: sightingsOf,
  stances: (rowed) =>
    rowed
      ? {
          fight: [
            'gave way together to attack',
            'loaded, and pulled for the enemy',
            'closed to attack',
          ],
          challenge: ['pulled towards the stranger to hail'],
          shadow: ['hung on the enemy’s skirts', 'followed at a safe distance'],
          run: ['pulled hard for the shore', 'made off as fast as oars would serve'],
          'hold on': ['kept on along the coast', 'held on', 'did not alter course'],
        }
      : {
          fight: [
            'beat to quarters',
            'cleared for action',
            'gave chase',
            'hoisted our colours, and closed to engage',
          ],
          challenge: [
            'closed to make the private signal',
            'stood towards the stranger to speak her',
          ],
          shadow: [
            'kept the enemy in sight, out of gunshot',
            'set out to dog the enemy',
            'hovered out of range to watch',
          ],
          run: [
            'crowded sail to get away',
            'declined the action',
            'made off with all that would draw',
          ],
          'hold on': ['stood on', 'held on', 'kept on as before', 'did not alter course'],
        },
  changes: {
    fight: 'cleared for action, and closed the enemy',
    challenge: 'closed to speak the stranger',
    shadow: 'hauled off, to keep the enemy in sight',
    run: 'made off from the enemy with all speed',
  },
};
