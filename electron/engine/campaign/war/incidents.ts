import { distance, type Point } from '../../plane.ts';
import { namedOf } from '../force.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { neutralsOf, recordIncident } from './neutrals.ts';

/** WAR-4: mines laid in a square whose nearest port is a neutral's, and off her coast, offend her. */
export function offendByMinefield(umpire: Umpire, force: Force, position: Point): void {
  const { state, chart, scenario, house } = umpire;
  const coasts = chart.coastsOf(chart.squareAt(position));
  const [nearest] = chart.ports.toSorted(
    (a, b) => distance(a.position, position) - distance(b.position, position),
  );
  if (state.options.noOpinion || !nearest || !coasts.includes(nearest.coast)) return;
  const flag = neutralsOf(umpire).find(({ id }) => id === scenario.coasts[nearest.coast]);
  if (!flag) return;
  const opinion = house.war.neutrals.minefieldOpinion;
  recordIncident(umpire, force.side, flag.id, opinion);
  const { country, adjective } = flag;
  tell(umpire, [force.side], {
    kind: 'neutral-mined',
    force: namedOf(force),
    country,
    adjective,
    opinion,
  });
}
