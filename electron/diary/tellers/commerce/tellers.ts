import type { CommerceFact } from '../../../engine/campaign/commerce/facts.ts';
import type { Hunger } from '../../../engine/tables/commerce-tables.ts';
import { portInWords } from '../../names.ts';
import { dayAndMonth, pointsInWords } from '../../numbers.ts';
import { say, sentences, ship } from '../../prose.ts';
import { oneOf, type Teller, type Tellers } from '../../telling.ts';
import * as convoys from './convoys.ts';
import * as prizes from './prizes.ts';

const HUNGERS: Record<Hunger, string> = {
  fed: 'The people were fed.',
  'short commons': 'The towns were on short commons.',
  'bark bread': 'In the upland parishes they were grinding bark for bread.',
  famine: 'There was famine, and the fever that follows it.',
};

const granaryReckoned: Teller<'granary-reckoned'> = (fact, { side }) => {
  const { owner, country, days, hunger, was, ownPoints, enemyPoints } = fact;
  const [ours, theirs] = side === owner ? [ownPoints, enemyPoints] : [enemyPoints, ownPoints];
  const source = side === owner ? 'The week’s return showed' : 'Neutral masters reported';
  const scores = [
    ours > 0 && `${pointsInWords(ours)} to us`,
    theirs > 0 && `${pointsInWords(theirs)} to the enemy`,
  ];
  const scored = scores.filter((each) => each !== false);
  return {
    prose: sentences(
      `${source} ${convoys.breadInWords(days)} in ${country}.`,
      hunger !== was && HUNGERS[hunger],
    ),
    tally: scored.length > 0 ? `(Grain: ${scored.join('; ')}.)` : null,
  };
};

export const COMMERCE_TELLERS: Tellers<CommerceFact['kind']> = {
  'convoy-gathered': convoys.convoyGathered,
  'escort-called': convoys.escortCalled,
  'convoy-ordered': convoys.convoyOrdered,
  'convoy-weighed': convoys.convoyWeighed,
  'convoy-straggled': convoys.convoyStraggled,
  'convoy-came-in': convoys.convoyCameIn,
  'chase-ended': prizes.chaseEnded,
  'prizes-taken': prizes.prizesTaken,
  'sail-lost': prizes.sailLost,
  'prizes-brought-in': prizes.prizesBroughtIn,
  'granary-reckoned': granaryReckoned,
  'privateer-fitted-out': ({ ship: { name }, port }, occasion) => ({
    prose: oneOf(occasion, name, [
      say`A letter of marque was granted to ${ship(name)}, fitting out at ${portInWords(port)}.`,
      say`The merchants of ${portInWords(port)} subscribed for a privateer, and called her ${ship(name)}.`,
    ]),
  }),
  'no-privateer-fitted': () => ({
    prose: say`Nobody would venture his money in a privateer that week.`,
    quiet: true,
  }),
  'season-closed': ({ laidUp }) => ({
    prose: sentences(
      'The underwriters closed their books for the year, and no more convoys would gather.',
      `Every ship was to be in winter quarters by ${dayAndMonth(laidUp)}.`,
    ),
  }),
  'laid-up-for-winter': ({ until }) => ({
    prose: sentences(
      'With ice making in the Belts, the ships went into winter quarters and the gunboats were hauled up in their sheds.',
      `Nothing would stir until ${dayAndMonth(until)}.`,
    ),
  }),
  'season-opened': ({ year, country, days }) => ({
    prose: sentences(
      `The ice broke up, and the season of ${year} began, with every ship refitted and stored.`,
      `${country} had come through the winter with ${convoys.breadInWords(days)}.`,
    ),
  }),
};
