import type { Point, Replay } from '../../../../electron/api/types.ts';
import type { Plot } from '../../plan/plotting.ts';
import { apart, bearingOf, toward } from '../../shapes.ts';
import { pieceOf } from '../record.ts';
import { onTable, type TableTop } from './table-top.ts';

const SPOTS = [-0.4, -0.27, -0.13, 0, 0.13, 0.27, 0.4];
const LINES = 3;
/** A line is made fast so far inside the rail. */
const INBOARD_CM = 1.5;

/** Lines from rail to rail where two hulls lie nearest, in centimetres. */
export function grapnelsOf(
  replay: Replay,
  pair: readonly number[],
  plots: readonly Plot[],
  top: TableTop,
): { from: Point; to: Point }[] {
  const [one, other] = pair.map((place) => {
    const [piece, plot] = [pieceOf(replay, place), plots[place]];
    if (!piece || !plot) return undefined;
    const keel = SPOTS.map((share) =>
      onTable(top.poseOf(plot.pose), { x: share * piece.lengthCm, y: 0 }),
    );
    return { keel, railCm: piece.beamCm / 2 - INBOARD_CM };
  });
  if (!one || !other) return [];
  return one.keel
    .map((from) => ({
      from,
      to: other.keel.reduce((a, b) => (apart(from, b) < apart(from, a) ? b : a)),
    }))
    .sort((a, b) => apart(a.from, a.to) - apart(b.from, b.to))
    .slice(0, LINES)
    .map(({ from, to }) => ({
      from: toward(from, bearingOf(from, to), one.railCm),
      to: toward(to, bearingOf(to, from), other.railCm),
    }));
}
