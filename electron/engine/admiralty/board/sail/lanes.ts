/** The ways that trade may take, which both sides know. */
import type { View } from '../../../campaign/view.ts';
import { alongTrack, distance, lengthOf, roundPoint, type Point } from '../../../plane.ts';
import type { Board } from '../board.ts';
import { offCoastNm } from '../waters.ts';
import type { BoardView } from '../board.ts';

type Way = NonNullable<View['commerce']>['trades'][number]['stages'][number]['ways'][number];

export const MARK_NM = 5;

/** A way never changes, so it is measured off once. */
const MARKS = new WeakMap<Way, Point[]>();

/** A point every few miles along it, in the order in which they are passed. */
export function marksOf(way: Way): Point[] {
  const marks =
    MARKS.get(way) ??
    Array.from({ length: Math.ceil(lengthOf(way.track) / MARK_NM) }, (_, mark) =>
      roundPoint(alongTrack(way.track, mark * MARK_NM)),
    );
  MARKS.set(way, marks);
  return marks;
}

export function lanesOf(
  { view }: { view: Pick<BoardView, 'commerce'> },
  whose: 'own' | 'enemy',
): Point[][] {
  return (view.commerce?.trades ?? [])
    .filter(({ own }) => (own !== null) === (whose === 'own'))
    .flatMap(({ stages }) => stages.flatMap(({ ways }) => ways.map(marksOf)));
}

export function passesWithin(lane: readonly Point[], place: Point, nm: number): boolean {
  return lane.some((mark) => distance(mark, place) <= nm);
}

/** The marks that lie between these distances from the nearest enemy port. */
export function marksOff(board: Board, lanes: Point[][], leastNm: number, mostNm: number): Point[] {
  return lanes.flat().filter((mark) => {
    const offNm = offCoastNm(board, 'enemy', mark);
    return leastNm <= offNm && offNm <= mostNm;
  });
}
