import { briefOf, portOf } from '../../campaign/sides.ts';
import type { ForceView } from '../../campaign/view.ts';
import type { Cup } from '../../dice/cup.ts';
import { distance, round } from '../../plane.ts';
import { decide, type Board } from './board.ts';
import { drawOne, ready } from './forces.ts';
import { sweepMines } from './missions/sweep-mines.ts';
import { launch } from './scheme.ts';
import { coastalPortsOf, exposedPortsOf, nearestOf, portsOf } from './waters.ts';

const PASSAGE_KN = 12;

/** A force that the scenario gives a standing patrol goes back to one of its beats. */
export function resumeBeat(board: Board, cup: Cup, force: ForceView): boolean {
  const { id: forceId, side } = force;
  const listed = briefOf(board.world.scenario, side).forces.find(({ id }) => id === forceId);
  const beats = listed?.plans.filter(({ kind }) => kind === 'patrol') ?? [];
  const beat = drawOne(cup, `beat/${forceId}`, beats);
  if (!listed || !beat) return false;
  const { waypoints, speedKn = listed.speedKn } = beat;
  decide(board, force, { kind: 'patrol', forceId, waypoints, speedKn }, { kind: 'resuming' });
  return true;
}

/** A force goes back to its own base, or comes forward from one that is too far from the sea. */
function shiftBase(board: Board, force: ForceView): void {
  const home = portOf(board.world, force.home);
  const isForward = exposedPortsOf(board, 'own').includes(home);
  const base = isForward ? home : nearestOf(coastalPortsOf(board, 'own'), home.position);
  if (!base || base.id === force.port) return;
  decide(
    board,
    force,
    { kind: 'sail', forceId: force.id, waypoints: [], port: base.id, speedKn: PASSAGE_KN },
    { kind: 'rebasing', port: base.name },
  );
}

/** WAR-6: a field that has been found off one of our own ports is swept. */
function clearHomeWaters(board: Board, cup: Cup): void {
  const { world, view, ledger, tables } = board;
  for (const { centre: position, own, standing } of view.tasks.minefields) {
    const port = !own && !standing && nearestOf(portsOf(board, 'own'), position);
    if (!port) continue;
    const offNm = round(distance(port.position, position));
    const isInHand = Object.values(ledger.duties).some(
      (duty) => duty.task === 'sweep mines' && distance(duty.position, position) === 0,
    );
    if (isInHand || offNm > tables.homeWatersNm) continue;
    const square = world.chart.squareAt(position);
    const scheme = sweepMines(board, cup.part(square), { position, port: null, leastStrength: 0 });
    if (scheme) launch(board, scheme, { kind: 'mines', square, port: port.name, offNm });
  }
}

/** Puts each force that has nothing to do where it will next be wanted. */
export function keepHouse(board: Board, cup: Cup): void {
  clearHomeWaters(board, cup);
  for (const force of ready(board, 'battle', 'coast', 'cruisers', 'flotilla', 'minelayers')) {
    if (!resumeBeat(board, cup, force)) shiftBase(board, force);
  }
}
