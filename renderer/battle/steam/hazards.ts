import type { ReplayGround } from '../../../electron/api/types.ts';

/** NSH-6: near, and far. */
export function hazardReachesYd({
  bracketYd,
  ground,
}: {
  bracketYd: number;
  ground?: ReplayGround | null;
}): [number, number] {
  return ground?.reachesYd ?? [bracketYd / 4, bracketYd / 2];
}
