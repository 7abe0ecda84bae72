import { voiced, type Voiced } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Work } from '../../../engine/campaign/staff/offer.ts';
import { portInWords } from '../../names.ts';
import { listOf, say, type Prose } from '../../prose.ts';
import { inRotation, type Teller, type Wordings } from '../../telling.ts';

function routes(names: readonly string[], conjunction: 'and' | 'or'): Prose {
  return listOf(
    names.map((name) => `the ${name}`),
    conjunction,
  );
}

/** What the staff would have done, in words to follow "urged that". */
type Counsels = Record<Work, (about: readonly string[], ocean: string) => Prose>;

const STEAM_COUNSELS: Counsels = {
  escort: (about) => say`an escort be found for ${routes(about, 'and')}`,
  'sweep mines': (about) => say`the mines in ${listOf(about)} be swept`,
  hunt: (_, ocean) => say`cruisers be sent after the raiders in ${ocean}`,
  'guard trade': (about) => say`cruisers be sent to guard ${routes(about, 'and')}`,
  'raid trade': (about) => say`a raid be made on ${routes(about, 'or')}`,
  'break out': (_, ocean) => say`cruisers be sent out into ${ocean}`,
  'lay mines': (about) => say`mines be laid off ${listOf(about.map(portInWords), 'or')}`,
  bombard: (about) => say`the battleships shell ${listOf(about.map(portInWords), 'or')}`,
};

const COUNSELS: Voiced<Counsels> = {
  steam: STEAM_COUNSELS,
  sail: {
    ...STEAM_COUNSELS,
    'guard trade': (about) => say`ships be sent to protect ${routes(about, 'and')}`,
    'raid trade': (about) => say`a cruise be made against ${routes(about, 'or')}`,
    bombard: (about) =>
      say`the line of battle be laid against ${listOf(about.map(portInWords), 'or')}`,
  },
};

const LEADS: Voiced<Wordings<string>> = {
  steam: [
    'The staff urged',
    'It was proposed by the staff',
    'A staff paper recommended',
    'The chief of staff asked',
    'Our staff advised',
  ],
  sail: [
    'The flag captain urged',
    'It was submitted',
    'The senior officers were of opinion',
    'A council of war advised',
  ],
};

export const staffCounselled: Teller<'staff-counselled'> = ({ work, about }, occasion) => {
  const lead = inRotation(occasion, 'staff-counselled', voiced(occasion, LEADS));
  return {
    prose: say`${lead} that ${voiced(occasion, COUNSELS)[work](about, occasion.scenario.gate.name)}.`,
  };
};
