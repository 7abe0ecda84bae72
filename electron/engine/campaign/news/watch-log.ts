import type { Roll } from '../../dice/roll.ts';
import { namedOf } from '../force.ts';
import { sceneAt } from '../scene.ts';
import { tell, type Umpire } from '../umpire.ts';
import { leadingForceOf } from '../view.ts';

/** Tells each side what its forces sailed in the watch. The player's log has the weather's dice. */
export function closeTheLog(umpire: Umpire, weatherRolls: Roll[] = []): void {
  const { state } = umpire;
  for (const { id: side } of state.sides) {
    const forces = state.forces
      .filter((force) => force.side === side && (force.port === null || force.wake.length > 0))
      .map((force) => ({
        force: namedOf(force),
        track: [...force.wake, force.position],
        routine: force.operation === null,
      }));
    const leading = leadingForceOf(state, side);
    const scene = leading ? sceneAt(umpire, leading.position) : null;
    const rolls = side === state.player ? weatherRolls : [];
    tell(umpire, [side], { kind: 'watch-ended', forces, scene }, rolls);
  }
}
