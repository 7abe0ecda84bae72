import { namedOf } from '../force.ts';
import { sceneAt } from '../scene.ts';
import { tell, type Umpire } from '../umpire.ts';
import { leadingForceOf } from '../view.ts';

/** Tells each side what its forces sailed in the watch. */
export function closeTheLog(umpire: Umpire): void {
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
    tell(umpire, [side], { kind: 'watch-ended', forces, scene });
  }
}
