import { briefOf, portOf } from '../../campaign/sides.ts';
import type { ForceView } from '../../campaign/view.ts';
import type { Cup } from '../../dice/cup.ts';
import { decide, type Board } from './board.ts';
import { armOf, drawOne, ready } from './forces.ts';
import { exposedPortsOf, nearestOf } from './waters.ts';

const PASSAGE_KN = 12;

/** A force that the scenario gives a standing patrol goes back to one of its beats. */
function resumeBeat(board: Board, cup: Cup, { id: forceId, side }: ForceView): boolean {
  const listed = briefOf(board.world.scenario, side).forces.find(({ id }) => id === forceId);
  const beats = listed?.plans.filter(({ kind }) => kind === 'patrol') ?? [];
  const beat = drawOne(cup, `beat/${forceId}`, beats);
  const force = board.free.find(({ id }) => id === forceId);
  if (!listed || !beat || !force) return false;
  const { waypoints, speedKn = listed.speedKn } = beat;
  decide(board, force, { kind: 'patrol', forceId, waypoints, speedKn }, { kind: 'resuming' });
  return true;
}

/** A force goes back to its own base, or comes forward from one that is too far from the sea. */
function shiftBase(board: Board, force: ForceView): void {
  const home = portOf(board.world, force.home);
  const forward = exposedPortsOf(board, 'own').filter(({ coalingTph }) => coalingTph > 0);
  const base = nearestOf(forward, home.position);
  if (!base || base.id === force.port) return;
  decide(
    board,
    force,
    { kind: 'sail', forceId: force.id, waypoints: [], port: base.id, speedKn: PASSAGE_KN },
    { kind: 'rebasing', port: base.name },
  );
}

/** Puts each force that has nothing to do where it will next be wanted. */
export function keepHouse(board: Board, cup: Cup): void {
  for (const force of ready(board, 'battle', 'coast', 'cruisers', 'flotilla', 'minelayers')) {
    if (armOf(force) === 'battle' || !resumeBeat(board, cup, force)) shiftBase(board, force);
  }
}
