import { targetAt } from '../../../campaign/tasks/targets.ts';
import { nextDawn } from '../../../campaign/tasks/timing.ts';
import type { ForceView } from '../../../campaign/view.ts';
import type { Port } from '../../../chart/chart.ts';
import { DAY, HOUR } from '../../../clock.ts';
import type { Board } from '../board.ts';
import { drawOne, totalStrength, worstHurt } from '../forces.ts';
import { dispatch, hoursOn, partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce, fleetAround, likelyStrengthOf } from '../support.ts';
import { coastalPortsOf, doglegOf, offCoastNm, offingOf } from '../waters.ts';

const RAID_KN = 14;
const LANDFALL_NM = 20;
const FIRING_MIN = 4 * HOUR;
/** A second attempt is made if less than so much is done, by a squadron with this share of its strength. */
const ENOUGH_PCT = 50;
const FIT_SHARE = 0.8;

function isStanding({ world, view }: Board, { id }: Port): boolean {
  return targetAt(world, view.tasks.shore, id, false) !== null;
}

/** Battleships cross in silence, and shell a port. A dockyard is likelier to have a fleet in it. */
export const bombard: Planner = (board, cup, target) => {
  const { world, view } = board;
  const port = target
    ? world.chart.ports.find(({ id }) => id === target.port)
    : drawOne(cup, 'port', coastalPortsOf(board, 'enemy'), ({ docks }) => (1 + docks) ** -2);
  const leader =
    port && isStanding(board, port) && drawForce(board, cup, ['battle'], port.position);
  if (!leader || !view.tasks.outfits[leader.id]?.canBombard) return null;
  const leastStrength = target?.leastStrength ?? 0;
  const fleet = fleetAround(board, leader, Math.max(leastStrength, likelyStrengthOf(board)));
  const landfall = offingOf(board, port, LANDFALL_NM);
  const waypoints = [...doglegOf(board, cup, leader.position, landfall), landfall];
  const passage = passageOf(board, fleet, waypoints, RAID_KN);
  if (!passage || totalStrength([leader, ...passage.consorts]) < leastStrength) return null;
  // Coming in with the dawn means crossing his patrol lines in the dark. A sortie has no day to spare.
  const atDawn = world.scenario.scope === 'war';
  const command = { kind: 'bombard', port: port.id, atDawn, ...routeOf(passage) } as const;
  const manner = { silent: true, stayHours: DAY / HOUR };
  return { position: port.position, parties: [partyOf('bombard', passage, command, manner)] };
};

/** A sortie's squadron that has come away unhurt with its work undone goes back once, at dawn. */
export function tryAgain(board: Board, force: ForceView): void {
  const { world, view, temper } = board;
  const { order, operation, strength } = force;
  const objective = view.objectives.find(({ kind }) => kind === 'bombard');
  const port = world.chart.ports.find(({ id }) => id === objective?.port);
  const achievedPct = objective?.achieved ?? 0;
  const isDone = order.kind === 'sail' && order.dutyDone === true;
  if (!port || !operation || !isDone || achievedPct >= ENOUGH_PCT || !isStanding(board, port))
    return;
  const isHurt =
    worstHurt(force).damage > temper.mostDamage || strength < operation.strengthAtStart * FIT_SHARE;
  const isSpent = force.ships.some(({ shellPct }) => shellPct < board.tables.sally.coalPct);
  const passage = passageOf(board, [force], [offingOf(board, port, LANDFALL_NM)], RAID_KN);
  if (isHurt || isSpent || !passage || !view.tasks.outfits[force.id]?.canBombard) return;
  const dawn = nextDawn(
    world,
    port.position,
    view.now + Math.ceil(hoursOn(board, passage) + 2) * HOUR,
  );
  const mustBeHome = view.objectives.some(({ kind }) => kind === 'get home');
  const homewardMin = mustBeHome ? (offCoastNm(board, 'own', port.position) / RAID_KN) * HOUR : 0;
  if (dawn + FIRING_MIN + homewardMin > (view.ends ?? Infinity)) return;
  const command = { kind: 'bombard', port: port.id, atDawn: true, ...routeOf(passage) } as const;
  const party = partyOf('bombard', passage, command, { silent: true, stayHours: (2 * DAY) / HOUR });
  dispatch(board, party, port.position, { kind: 'second attempt', port: port.name, achievedPct });
}
