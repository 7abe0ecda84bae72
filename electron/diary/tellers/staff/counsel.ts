import type { Work } from '../../../engine/campaign/staff/offer.ts';
import { listOf, say, type Prose } from '../../prose.ts';
import type { Teller } from '../../telling.ts';

function routes(names: readonly string[], conjunction: 'and' | 'or'): Prose {
  return listOf(
    names.map((name) => `the ${name}`),
    conjunction,
  );
}

const COUNSELS: Record<Work, (about: readonly string[]) => Prose> = {
  escort: (about) => say`The staff asked for an escort for ${routes(about, 'and')}.`,
  'sweep mines': (about) => say`The staff asked that the mines in ${listOf(about)} be swept.`,
  hunt: () => say`The staff urged that cruisers be sent after the raiders in the Atlantic.`,
  'guard trade': (about) =>
    say`The shipowners asked for cruisers to guard ${routes(about, 'and')}.`,
  'raid trade': (about) => say`The staff proposed a raid on ${routes(about, 'or')}.`,
  'break out': () => say`The staff urged that cruisers be sent out into the Atlantic.`,
  'lay mines': (about) => say`The staff proposed to lay mines off ${listOf(about, 'or')}.`,
  bombard: (about) => say`The staff proposed that the battleships shell ${listOf(about, 'or')}.`,
};

export const staffCounselled: Teller<'staff-counselled'> = ({ work, about }) => ({
  prose: COUNSELS[work](about),
});
