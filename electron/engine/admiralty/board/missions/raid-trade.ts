import { distance, lengthOf } from '../../../plane.ts';
import { drawOne } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';
import { beyond, doglegOf, hasSeaRoom } from '../waters.ts';

const RAIDING_KN = 16;
const LANE_NM = 70;
const STEPS = [0, 0.5, 1];

/** Cruisers cross in silence, and run along a stretch of one of the enemy's trade routes. */
export const raidTrade: Planner = (board, cup) => {
  const { world, view } = board;
  const routes = view.war.routes.filter(({ own, closed }) => !own && !closed);
  const route = drawOne(cup, 'route', routes, ({ track }) => lengthOf(track));
  if (!route) return null;
  const fromNm = cup.drawBetween('stretch', 0, Math.max(0, lengthOf(route.track) - LANE_NM));
  const lane = STEPS.flatMap((step) => beyond(route.track, fromNm + step * LANE_NM).slice(0, 1));
  const offshore = lane.filter((point) => hasSeaRoom(world.chart, point));
  const [position] = offshore;
  const leader = position && drawForce(board, cup, ['cruisers'], position);
  if (!leader) return null;
  // It begins at the far end, so as to finish on its way home.
  offshore.sort((a, b) => distance(b, leader.position) - distance(a, leader.position));
  const waypoints = [...doglegOf(board, cup, leader.position, position), ...offshore];
  const passage = passageOf(board, [leader], waypoints, RAIDING_KN);
  if (!passage) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  const manner = { silent: true, searchLine: true };
  return { position, parties: [partyOf('raid trade', passage, command, manner)] };
};
