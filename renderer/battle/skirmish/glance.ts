import { particulars } from '../../words.ts';
import type { Glance } from '../rules.ts';
import type { Standing } from '../standings.ts';
import type { Career } from '../timeline.ts';
import { PARTS, troublesOf } from './wording.ts';

const HULL = ['port', 'starboard', 'bow', 'stern'] as const;

/** SKM-10: a prize sails for her captors, and one that is retaken for her own side again. */
export function restate(standing: Standing): Standing {
  const state = standing.damage.under?.skirmish;
  if (state?.kind !== 'ship' || state.lost === 'struck' || state.lost === 'sunk') return standing;
  return { ...standing, fate: null, isPrize: state.lost === 'taken' };
}

/** Her bar is her weakest section of hull, since that is what sinks her. */
export function glanceAt({ damage }: Standing, { ship }: Career): Glance {
  const [piece, state] = [ship.under?.skirmish, damage.under?.skirmish];
  if (piece?.kind !== 'ship' || state?.kind !== 'ship') {
    const soundPct = Math.round(100 - damage.hullPct);
    return {
      soundPct,
      burning: false,
      flooding: false,
      troubled: false,
      words: `${soundPct}% sound`,
    };
  }
  const leftOf = (section: (typeof HULL)[number]): number =>
    Math.max(0, piece.points[section] - state.damage[section]);
  const weakest = HULL.reduce((a, b) =>
    leftOf(b) / piece.points[b] < leftOf(a) / piece.points[a] ? b : a,
  );
  const hurt = leftOf(weakest) < piece.points[weakest];
  return {
    soundPct: (100 * leftOf(weakest)) / piece.points[weakest],
    burning: false,
    flooding: state.sinksIn !== null,
    troubled: troublesOf({ ...state, sinksIn: null }).length > 0,
    words: particulars(
      hurt ? `${PARTS[weakest]} ${leftOf(weakest)} of ${piece.points[weakest]}` : 'hull sound',
      ...troublesOf(state),
    ),
  };
}
