import { appearanceOf } from './force.ts';
import { reportTouch } from './signals.ts';
import type { Force, Touch } from './state.ts';
import type { Umpire } from './umpire.ts';

/** Forces that a battle has parted know where the other went, and do not sight it afresh for a while. */
export function part(umpire: Umpire, force: Force, other: Force, withdrew: boolean): void {
  const { state } = umpire;
  const { now } = state;
  const touch: Touch = {
    forceId: force.id,
    target: { forceId: other.id },
    stance: withdrew ? 'run' : 'hold on',
    seen: appearanceOf(umpire, other),
    since: now,
    position: other.position,
    courseDeg: other.courseDeg,
    seenAt: now,
    reportedAt: now,
    reportId: null,
    parted: true,
  };
  state.touches.push(touch);
  reportTouch(umpire, force, touch, 'touch');
}
