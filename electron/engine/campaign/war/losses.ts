import { HOUR, type Minute } from '../../clock.ts';
import type { Ship } from '../../ships/ship.ts';
import { enemyOf } from '../sides.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Tidings } from './books.ts';
import { award, concede, pointsForHarm, scored } from './score.ts';

/** WAR-3: a ship has been lost outside any battle. The enemy scores when he hears of it. */
export function reckonLoss(
  umpire: Umpire,
  side: string,
  ship: Ship,
  how: Tidings['how'] = 'sunk',
  counts = true,
): void {
  const { state, scenario, house } = umpire;
  const points = counts ? scored(state, pointsForHarm(umpire, ship, 1)) : 0;
  concede(state, side, 'warships', points);
  state.war.tidings.push({
    at: state.now + house.war.newsOfLossHours * HOUR,
    side: enemyOf(scenario, side).id,
    ship: ship.name,
    how,
    points,
  });
}

export function publishLosses(umpire: Umpire, until: Minute): void {
  const { state } = umpire;
  const due = state.war.tidings.filter(({ at }) => at <= until);
  if (due.length === 0) return;
  state.war.tidings = state.war.tidings.filter(({ at }) => at > until);
  for (const { side, ship, how, points } of due) {
    award(state, side, 'warships', points);
    tell(umpire, [side], { kind: 'loss-published', ship, how, points: scored(state, points) });
  }
}
