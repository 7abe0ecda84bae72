import type { Work } from '../../../engine/campaign/staff/offer.ts';
import { portInWords } from '../../names.ts';
import { listOf, say, type Prose } from '../../prose.ts';
import { inRotation, type Teller } from '../../telling.ts';

function routes(names: readonly string[], conjunction: 'and' | 'or'): Prose {
  return listOf(
    names.map((name) => `the ${name}`),
    conjunction,
  );
}

/** What the staff would have done, in words to follow "urged that". */
const COUNSELS: Record<Work, (about: readonly string[], ocean: string) => Prose> = {
  escort: (about) => say`an escort be found for ${routes(about, 'and')}`,
  'sweep mines': (about) => say`the mines in ${listOf(about)} be swept`,
  hunt: (_, ocean) => say`cruisers be sent after the raiders in ${ocean}`,
  'guard trade': (about) => say`cruisers be sent to guard ${routes(about, 'and')}`,
  'raid trade': (about) => say`a raid be made on ${routes(about, 'or')}`,
  'break out': (_, ocean) => say`cruisers be sent out into ${ocean}`,
  'lay mines': (about) => say`mines be laid off ${listOf(about.map(portInWords), 'or')}`,
  bombard: (about) => say`the battleships shell ${listOf(about.map(portInWords), 'or')}`,
};

export const staffCounselled: Teller<'staff-counselled'> = ({ work, about }, occasion) => {
  const lead = inRotation(occasion, 'staff-counselled', [
    'The staff urged',
    'It was proposed by the staff',
    'A staff paper recommended',
    'The chief of staff asked',
    'Our staff advised',
  ]);
  return { prose: say`${lead} that ${COUNSELS[work](about, occasion.scenario.gate.name)}.` };
};
