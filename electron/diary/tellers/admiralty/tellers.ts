import type { AdmiraltyFact } from '../../../engine/admiralty/facts.ts';
import { voiced } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Temper } from '../../../engine/tables/strategy-tables.ts';
import { forceInWords, forcesInWords, portInWords } from '../../names.ts';
import { say, sentences } from '../../prose.ts';
import { oneOf, type Tellers } from '../../telling.ts';
import { MISSION_WORDS } from './missions.ts';

const TEMPER_WORDS: Record<Temper, string> = {
  cautious: 'cautious men, who want long odds and will not risk a damaged ship',
  steady: 'steady men, who will fight on anything like even terms',
  bold: 'bold men, who keep the fleet at sea and do not count the odds too closely',
};

export const ADMIRALTY_TELLERS: Tellers<AdmiraltyFact['kind']> = {
  'temper-set': ({ temper }) => ({
    prose: sentences(`Our admiralty is in the hands of ${TEMPER_WORDS[temper]}.`),
    quiet: true,
  }),
  'mission-drawn': ({ mission, forces, whereabouts }, occasion) => {
    if (mission === null) {
      const words = oneOf(occasion, 'council', [
        'The admiralty resolved to keep the fleet in hand.',
        'The admiralty met, and ordered nothing new.',
      ]);
      return { prose: sentences(words), quiet: true };
    }
    const what = voiced(occasion, MISSION_WORDS)[mission];
    if (forces.length === 0) {
      const prose = sentences(
        `The admiralty thought of ${what}, but had no force that was ready and equal to it.`,
      );
      return { prose, quiet: true };
    }
    const where =
      mission === 'break out' || whereabouts === null ? '' : ` ${portInWords(whereabouts)}`;
    const ours = forcesInWords(forces, occasion);
    const resolve = oneOf(occasion, 'mission', [
      say`the admiralty resolved on ${what}${where}, and chose ${ours}.`,
      say`${what}${where} was decided on, and the work given to ${ours}.`,
      say`${ours} ${forces.length > 1 ? 'were' : 'was'} picked for ${what}${where}.`,
    ]);
    return { prose: sentences(resolve) };
  },
  'news-weighed': ({ square, forces }, occasion) => ({
    prose: sentences(
      forces.length === 0
        ? `The admiralty thought the news from ${square} too vague to act on.`
        : say`on the news from ${square}, ${forcesInWords(forces, occasion)} ${voiced(occasion, { steam: 'raised steam', sail: 'made ready for sea' })}.`,
    ),
    quiet: forces.length === 0,
    follows: forces.length > 0 && occasion.paragraph.at(-1)?.kind === 'report-received',
  }),
  'order-refused': ({ force, refusal }, occasion) => ({
    prose: sentences(
      say`${forceInWords(force, occasion)} could not carry out the admiralty’s order.`,
      refusal,
    ),
    quiet: true,
  }),
};
