/** The enemy in sight, under sail and oars. */
import type { FactOf, Named } from '../../engine/campaign/events.ts';
import type { Stance } from '../../engine/campaign/state.ts';
import { sum } from '../../engine/plane.ts';
import type { Craft } from '../craft.ts';
import { forceInWords } from '../names.ts';
import { numberInWords } from '../numbers.ts';
import { areTraders, shipsInWords } from '../phrases.ts';
import { say, type Prose } from '../prose.ts';
import { inSetting, lookoutInWords, rangeAndBearing, rangeOf, watersOf } from '../setting.ts';
import type { EnemyWords } from '../tellers/enemy-words.ts';
import { oneOf, type Occasion, type Wordings } from '../telling.ts';
import { pullingOf, standingOf } from './sea-words.ts';

type Sighted = FactOf<'enemy-sighted'>;

const MOST_TOLD_AT_A_GLANCE = 15;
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
  const count = sum(seen.map((each) => each.sail ?? each.count));
  const many = count > MOST_TOLD_AT_A_GLANCE ? 'a great many' : numberInWords(count);
  const sail = count > 1 ? `${many} strange sail` : 'a strange sail';
  const they = count > 1 ? 'They' : 'She';
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  const isHullDown = scene.light === 'day' && lookout.rangeNm >= HULL_DOWN_NM;
  return [
    set(say`${watcher}, ${place}, saw ${sail} ${lies}. ${they} proved to be ${ships}, ${course}.`),
    set(say`${ours} fell in with ${ships} ${place}, ${lies}, ${course}.`),
    ...(isHullDown || areTraders(seen)
      ? [say`${place}, ${watcher} discovered ${ships}, ${lies}, ${course}.`]
      : [
          say`${place}, ${watcher} discovered ${sail} ${lies}, which did not answer the private signal: ${shipsInWords(seen)}, ${course}.`,
        ]),
    set(say`${ships} hove in sight of ${ours} ${place}, ${lies}, ${course}.`),
    ...(isHullDown && occasion.craft.of(force) !== 'gunboats'
      ? [
          say`${place}, ${sail} ${count > 1 ? 'were' : 'was'} seen from the masthead of ${watcher}, ${rangeOf(lookout.rangeNm, occasion)} off. The glass showed ${ships}, ${course}.`,
        ]
      : []),
  ];
}

type Deeds = Record<Stance, Wordings<string>>;

const MEN_OF_WAR: Deeds = {
  fight: [
    'beat to quarters',
    'cleared for action',
    'made all sail in chase',
    'showed our colours, and stood in to engage',
  ],
  challenge: ['closed to make the private signal', 'stood towards the stranger to speak her'],
  shadow: [
    'kept the enemy in sight, out of gunshot',
    'set out to dog the enemy',
    'shortened sail, and watched from a distance',
  ],
  run: [
    'crowded sail to get away',
    'declined the action',
    'wore, and made off with all that would draw',
  ],
  'hold on': ['stood on', 'held on', 'kept on as before', 'did not alter course'],
};

const DEEDS: Record<Craft, Deeds> = {
  ships: MEN_OF_WAR,
  sweeps: MEN_OF_WAR,
  gunboats: {
    fight: ['gave way together to attack', 'loaded, and pulled for the enemy', 'closed to attack'],
    challenge: ['pulled towards the stranger to hail'],
    shadow: ['hung on the enemy’s skirts', 'followed at a safe distance'],
    run: ['pulled hard for the shore', 'made off as fast as oars would serve'],
    'hold on': ['kept on along the coast', 'held on', 'did not alter course'],
  },
  traders: {
    ...MEN_OF_WAR,
    run: [
      'set every stitch, and ran',
      'put the helm up, and ran for it',
      'made off with all that would draw',
    ],
    'hold on': ['stood on', 'held on, and hoped for the best', 'kept on as before'],
  },
};

/** Nobody crowds sail in a calm. */
const BECALMED: Record<Craft, Partial<Deeds>> = {
  ships: {
    fight: [
      'cleared for action, and whistled for a wind',
      'beat to quarters, and waited for a breeze',
    ],
    shadow: ['could only watch'],
    run: ['wanted only a breeze to be gone'],
    'hold on': ['lay and watched'],
  },
  sweeps: {
    fight: ['got out sweeps to close', 'manned the sweeps, and cleared for action'],
    shadow: ['kept the enemy in view under sweeps'],
    run: ['got out sweeps, and pulled away'],
  },
  gunboats: {},
  traders: { run: ['could only pray for a wind'], 'hold on': ['lay and watched'] },
};

const AFTER_TRADERS: Wordings<string> = [
  'gave chase',
  'made sail in chase',
  'stood after the stranger',
];

function stancesOf(force: Named, { craft, paragraph }: Occasion): Deeds {
  const own = craft.of(force);
  const sighted = paragraph.findLast((fact) => fact.kind === 'enemy-sighted');
  if (sighted?.scene.wind.force === 0) return { ...DEEDS[own], ...BECALMED[own] };
  const isChase = own !== 'gunboats' && sighted !== undefined && areTraders(sighted.seen);
  return isChase ? { ...DEEDS[own], fight: AFTER_TRADERS } : DEEDS[own];
}

export const SAIL_ENEMY: EnemyWords = {
  course: courseOf,
  sightings: sightingsOf,
  stances: stancesOf,
  changes: {
    fight: [
      'cleared for action, and closed the enemy',
      'stood for the enemy, to bring him to action',
    ],
    challenge: ['closed to speak the stranger'],
    shadow: ['hauled off, to keep the enemy in sight'],
    run: ['made off from the enemy with all speed', 'turned tail'],
    'hold on': [
      'left the enemy to himself',
      'let the enemy go his way',
      'troubled no more about the enemy',
    ],
  },
};
