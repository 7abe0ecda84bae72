import type { Ground } from '../battles/ground.ts';
import { groundAt } from '../chart/ground-at.ts';
import { dateOf } from '../clock.ts';
import type { Point } from '../plane.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { holderOf } from './sides.ts';
import { fieldsOf, isCharted, shareLiveOf } from './tasks/minefields.ts';
import type { Umpire } from './umpire.ts';

/** WAR-6: the coast, batteries, shoals and mines of the place, as the war has left them. */
export function groundOf(
  umpire: Umpire,
  place: Point,
  defencesNm = propulsionOf(umpire).refugeNm,
): Ground | null {
  const { state, scenario } = umpire;
  const year = dateOf(state.now).getFullYear();
  const minefields = fieldsOf(umpire)
    .filter((field) => shareLiveOf(umpire, field) > 0)
    .map((field) => ({
      side: field.side,
      centre: field.centre,
      radiusNm: field.radiusNm,
      year,
      known: isCharted(umpire, field),
    }));
  return groundAt(
    place,
    {
      holderOf: (coast) => holderOf(scenario, coast),
      year,
      minefields,
      portMines: false,
      shore: state.shore,
      defencesNm,
    },
    umpire.chart,
  );
}
