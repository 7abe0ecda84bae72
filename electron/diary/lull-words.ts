/** The sentences of a folded line, in each voice. */
import type { Voiced } from '../engine/campaign/lexicon/lexicon.ts';
import { several } from './numbers.ts';
import { say, type Prose, type Words } from './prose.ts';
import type { Wordings } from './telling.ts';

export interface LullWords {
  weatherFirst: boolean;
  day: Wordings<string>;
  sightedAgain: (times: string) => Wordings<string>;
  watches: (count: number) => Wordings<string>;
  /** `met` is "three merchant or fishing vessels". */
  traffic: (met: Prose) => Wordings<Prose>;
  trader: string;
  /** ENC-9: signs of a ship that came to nothing, in clear weather and in thick. `times` is "twice". */
  glimpsed: (times: string) => Wordings<string>;
  heard: (times: string) => string;
  /** `where` is " in E5", if it is to be said. */
  oldNews: (count: number, where: Words) => Wordings<Prose>;
  arrivals: Wordings<readonly [verb: string, preposition: string]>;
}

export const LULL_WORDS: Voiced<LullWords> = {
  steam: {
    weatherFirst: false,
    sightedAgain: (times) => [
      `Enemy ships already logged were sighted ${times} more.`,
      `${times} more we came upon an enemy whom we had seen before.`,
    ],
    day: ['A quiet day.', 'The day passed quietly.', 'A day of routine.'],
    watches: (count) => {
      const watches = several(count, 'watch');
      return [
        `${several(count, 'quiet watch')}.`,
        `${watches} passed quietly.`,
        `All was quiet for ${watches}.`,
        `There was little to log for ${watches}.`,
        `Little happened for ${watches}.`,
      ];
    },
    traffic: (met) => [
      say`${met} went by`,
      say`our ships passed ${met}`,
      say`the lookouts logged ${met}`,
      say`we fell in with ${met}`,
    ],
    trader: 'merchant or fishing vessel',
    glimpsed: (times) => [
      `smoke was seen ${times}, but came to nothing`,
      `${times} there was smoke with no ship to be found under it`,
    ],
    heard: (times) => `engines were heard ${times}, with no ship to be seen.`,
    oldNews: (count, where) => [
      say`${several(count, 'stale report')} came in of the enemy${where}`,
      say`${several(count, 'story')} of warships${where} came too late to be of use`,
      say`there was old news of the enemy${where}`,
    ],
    arrivals: [
      ['came in ', 'to'],
      ['put in ', 'at'],
    ],
  },
  sail: {
    weatherFirst: true,
    sightedAgain: (times) => [
      `The same enemy was in sight ${times} more.`,
      `${times} more we raised sails that we already knew.`,
      `We saw the enemy ${times} more, and learned nothing new.`,
    ],
    day: [
      'Nothing remarkable these twenty-four hours.',
      'The people employed as usual.',
      'A day without incident.',
      'No occurrence worth the ink.',
      'One watch very like another.',
      'The ordinary duty of the service, and no more.',
      'All well, and little to remark.',
    ],
    watches: (count) => {
      const watches = several(count, 'watch');
      return [
        `Nothing remarkable for ${watches}.`,
        `${watches} went by without incident.`,
        `For ${watches} the people were employed as usual.`,
        `${several(count, 'quiet watch')}.`,
        `Little to remark for ${watches}.`,
        `The glass was turned through ${several(count, 'quiet watch')}.`,
      ];
    },
    traffic: (met) => [
      say`we passed ${met}`,
      say`the mastheads reported ${met}`,
      say`we fell in with ${met}`,
      say`${met} were seen in the course of the day`,
      say`our ships raised ${met}`,
    ],
    trader: 'trading or fishing vessel',
    glimpsed: (times) => [
      `a strange sail was seen ${times}, but could not be made out`,
      `${times} the masthead hailed a sail that we could not come up with`,
      `topsails showed ${times} on the horizon for a little while`,
    ],
    heard: (times) => `a ship’s bell was heard ${times}, with nothing to be seen.`,
    oldNews: (count, where) => [
      say`${several(count, 'stale account')} came to hand of the enemy${where}`,
      say`there was talk of men-of-war${where}, too old to act upon`,
      say`what we heard of the enemy${where} was long out of date`,
    ],
    arrivals: [
      ['anchored ', 'at'],
      ['put in ', 'at'],
      ['came in ', 'to'],
    ],
  },
};
