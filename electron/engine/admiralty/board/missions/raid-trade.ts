import { distance, lengthOf } from '../../../plane.ts';
import { drawOne } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';
import { beyond, doglegOf, hasSeaRoom } from '../waters.ts';

const RAIDING_KN = 16;
/** Single ships are met anywhere on a route. A convoy is in one place, so more of it must be run. */
const LANE_NM = { open: 70, convoyed: 210 };
const STEP_NM = 35;

/** Cruisers cross in silence, and run along a stretch of one of the enemy's trade routes. */
export const raidTrade: Planner = (board, cup) => {
  const { world, view } = board;
  const routes = view.war.routes.filter(({ own, closed }) => !own && !closed);
  const route = drawOne(cup, 'route', routes, ({ track }) => lengthOf(track));
  if (!route) return null;
  const routeNm = lengthOf(route.track);
  const laneNm = Math.min(routeNm, route.convoyed ? LANE_NM.convoyed : LANE_NM.open);
  const fromNm = cup.drawBetween('stretch', 0, routeNm - laneNm);
  const lane = Array.from({ length: Math.floor(laneNm / STEP_NM) + 1 }).flatMap((_, step) =>
    beyond(route.track, fromNm + step * STEP_NM).slice(0, 1),
  );
  const offshore = lane.filter((point) => hasSeaRoom(world.chart, point));
  const [position] = offshore;
  const leader = position && drawForce(board, cup, ['cruisers'], position);
  if (!leader) return null;
  // It begins at the far end, so as to finish on its way home.
  const last = offshore.at(-1) ?? position;
  const isReversed = distance(last, leader.position) > distance(position, leader.position);
  const run = isReversed ? offshore.toReversed() : offshore;
  const waypoints = [
    ...doglegOf(board, cup, leader.position, isReversed ? last : position),
    ...run,
  ];
  const passage = passageOf(board, [leader], waypoints, RAIDING_KN);
  if (!passage) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  const manner = { silent: true, searchLine: true };
  return { position, parties: [partyOf('raid trade', passage, command, manner)] };
};
