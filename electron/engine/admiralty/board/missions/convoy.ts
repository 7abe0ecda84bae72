import { portOf } from '../../../campaign/sides.ts';
import { distance } from '../../../plane.ts';
import { decide, type Board } from '../board.ts';
import { armOf, ready } from '../forces.ts';

/** No more than this share of the light forces is tied to the trade. */
const MOST_SHARE = 0.3;
/** A port this much further off counts as much as one more point of strength wasted. */
const NM_PER_STRENGTH = 15;

/** WAR-3: once the trade sails in convoy, the lightest forces that are handy are given to it. */
export function guardConvoys(board: Board): void {
  const { world, view } = board;
  if (!view.war.convoy) return;
  const routes = view.war.routes.filter(({ own, closed }) => own && !closed);
  const light = view.forces.filter(
    (force) => force.pool === null && ['cruisers', 'flotilla'].includes(armOf(force)),
  );
  const escorted = routes.filter(({ escortId }) => escortId !== null).length;
  const route = routes.find(({ escortId }) => escortId === null);
  if (!route || escorted + 1 > light.length * MOST_SHARE) return;
  const { position } = portOf(world, route.port);
  const [force] = ready(board, 'cruisers', 'flotilla')
    .filter(({ strength }) => strength >= world.house.war.trade.leastStrength)
    .map((each) => ({
      each,
      cost: each.strength + distance(each.position, position) / NM_PER_STRENGTH,
    }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ each }) => each);
  if (!force) return;
  const command = { kind: 'convoy', forceId: force.id, routeId: route.id } as const;
  decide(board, force, command, { kind: 'convoy', route: route.name });
}
