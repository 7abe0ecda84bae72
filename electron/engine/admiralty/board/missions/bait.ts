import { ahead, bearingDeg, distance, roundPoint, type Point } from '../../../plane.ts';
import type { Board } from '../board.ts';
import { drawOne, ready } from '../forces.ts';
import { hoursOn, partyOf, passageOf, routeOf, sailingFor, type Planner } from '../scheme.ts';
import { BATTLE_FLEET_KN, drawForce, fleetAround } from '../support.ts';
import { coastalPortsOf, lineAcross, offingOf, somewhereNear } from '../waters.ts';

const BAIT_KN = 15;
const SHOWING_NM = 8;
const PARADE_NM = 40;
const TRAP_NM = [55, 85] as const;
const SCATTER_NM = 20;
/** The bait runs over a minefield this near, and on for so many miles. */
const MINES = { withinNm: 60, beyondNm: 25 };

/** One of our own fields that a pursuer from here could be led over, and the place beyond it. */
function overOurMines({ view, world }: Board, from: Point): Point[] {
  const field = view.tasks.minefields.find(
    ({ own, standing, centre }) => own && !standing && distance(centre, from) <= MINES.withinNm,
  );
  if (!field) return [];
  const far = roundPoint(ahead(field.centre, bearingDeg(from, field.centre), MINES.beyondNm));
  return world.chart.isFair(field.centre, far) ? [field.centre, far] : [];
}

/** Weak cruisers parade off a base and talk freely, then fall back on silent battleships, or mines. */
export const bait: Planner = (board, cup) => {
  const port = drawOne(cup, 'port', coastalPortsOf(board, 'enemy'), ({ docks }) => 1 + docks);
  const leader = drawOne(cup, 'bait', ready(board, 'cruisers'), ({ strength }) => 1 / strength);
  if (!port || !leader) return null;
  const position = offingOf(board, port, SHOWING_NM);
  const offing = offingOf(board, port, cup.drawBetween('trap', ...TRAP_NM));
  const trap = somewhereNear(board, cup, offing, SCATTER_NM);
  const mines = overOurMines(board, position);
  const parade = lineAcross(board, position, trap, PARADE_NM);
  const lure = passageOf(board, [leader], [...parade, ...mines, trap], BAIT_KN);
  if (!lure) return null;

  const heavy = drawForce(board, cup, ['battle'], trap);
  const cover =
    heavy && passageOf(board, fleetAround(board, heavy, 0, [leader]), [trap], BATTLE_FLEET_KN);
  if (!cover && mines.length === 0) return null;
  const { coverHours: hours } = board.tables;
  // The trap is set half its time before the bait is due back at it.
  const sprungInHours = Math.max(
    hoursOn(board, lure),
    cover ? hoursOn(board, cover) + hours / 2 : 0,
  );
  const sailAt = sailingFor(board, lure, sprungInHours);
  const main = partyOf('bait', lure, { kind: 'sail', sailAt, port: null, ...routeOf(lure) });
  if (!cover) return { position, parties: [main] };
  const setAt = sailingFor(board, cover, sprungInHours - hours / 2);
  const command = { kind: 'anchor', hours, sailAt: setAt, ...routeOf(cover) } as const;
  return {
    position,
    parties: [main, partyOf('cover', cover, command, { silent: true, stayHours: hours })],
  };
};
