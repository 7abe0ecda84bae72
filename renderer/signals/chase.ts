import type { Command, ForceView, View } from '../../electron/api/types.ts';

type Report = View['reports'][number];

/** FOR-2: the touch that a report tells of, if it is the force's own and she still holds it. */
function touchOf(
  { touches }: ForceView,
  reportId: string,
): ForceView['touches'][number] | undefined {
  return touches.find((touch) => touch.reportId === reportId && !touch.parted);
}

/** FOR-1: a force that has the enemy in sight need not search for him. It closes. */
export function interceptBy(
  { forces }: Pick<View, 'forces'>,
  forceId: string,
  reportId: string,
): Command {
  const force = forces.find(({ id }) => id === forceId);
  return force && touchOf(force, reportId)
    ? { kind: 'stance', forceId, stance: 'fight' }
    : { kind: 'intercept', forceId, reportId };
}

export function isAfter(force: ForceView, { id, at }: Pick<Report, 'id' | 'at'>): boolean {
  const touch = touchOf(force, id);
  if (touch) return touch.stance === 'fight' || touch.stance === 'challenge';
  return force.order.kind === 'intercept' && force.chased === at;
}
