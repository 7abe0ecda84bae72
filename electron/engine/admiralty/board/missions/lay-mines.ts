import { approachOf } from '../../../campaign/tasks/targets.ts';
import { nextDawn } from '../../../campaign/tasks/timing.ts';
import { HOUR } from '../../../clock.ts';
import type { Cup } from '../../../dice/cup.ts';
import { distance, type Point } from '../../../plane.ts';
import type { Board } from '../board.ts';
import { drawOne, ready } from '../forces.ts';
import { hoursOn, partyOf, passageOf, routeOf, sailingFor, type Planner } from '../scheme.ts';
import { coastalPortsOf, doglegOf, offingOf } from '../waters.ts';

const LAYING_KN = 14;
/** It arrives this long before daybreak, to be done and away in the dark. */
const BEFORE_DAWN_HOURS = 5;
const OFFING_NM = [0, 25] as const;
const APART_NM = 8;
const LEAST_LOAD = 0.75;

/** On the way out of a base: at the mouth of its channel, or somewhat further to sea. */
function siteFor(board: Board, cup: Cup): Point | undefined {
  const port = drawOne(cup, 'port', coastalPortsOf(board, 'enemy'), ({ coalingTph }) => coalingTph);
  if (!port) return undefined;
  const sites = [
    approachOf(board.world, port.id)[0],
    offingOf(board, port, cup.drawBetween('offing', ...OFFING_NM)),
  ];
  const { minefields } = board.view.tasks;
  const clear = sites.filter(
    (site) => site && minefields.every(({ centre }) => distance(centre, site) > APART_NM),
  );
  return drawOne(cup, 'site', clear);
}

/** Minelayers steal across, and lay a field by night where the enemy's ships must pass. */
export const layMines: Planner = (board, cup, target) => {
  const { world, view } = board;
  const laid = view.tasks.minefields.filter(({ own, standing }) => own && !standing).length;
  const loaded = ready(board, 'minelayers').filter(({ id }) => {
    const { mines = 0, mineRoom = 1 } = view.tasks.outfits[id] ?? {};
    return mines >= mineRoom * LEAST_LOAD;
  });
  const leader = drawOne(cup, 'force', loaded);
  const position = leader && (target?.position ?? siteFor(board, cup));
  if (!position || laid >= world.house.tasks.mines.mostFields) return null;
  const waypoints = [...doglegOf(board, cup, leader.position, position), position];
  const passage = passageOf(board, [leader], waypoints, LAYING_KN);
  if (!passage) return null;
  const soonest = view.now + Math.ceil(hoursOn(board, passage) + BEFORE_DAWN_HOURS) * HOUR;
  const inHours = (nextDawn(world, position, soonest) - view.now) / HOUR - BEFORE_DAWN_HOURS;
  const sailAt = sailingFor(board, passage, inHours);
  const command = { kind: 'lay mines', sailAt, ...routeOf(passage) } as const;
  const manner = { silent: true, stayHours: BEFORE_DAWN_HOURS };
  return { position, parties: [partyOf('lay mines', passage, command, manner)] };
};
