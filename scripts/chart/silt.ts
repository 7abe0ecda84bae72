import { offsetFrom, type Ring } from '../../electron/engine/chart/outline.ts';
import { NORTH_SEA_GRID } from '../../electron/engine/chart/squares.ts';
import { Waters } from '../../electron/engine/chart/waters.ts';
import { between, distance, lengthOf, type Point } from '../../electron/engine/plane.ts';

/** A creek is filled in if no circle of this radius will fit in its head. */
const LEAST_ROOM_NM = 0.07;

function isHeadOfCreek(waters: Waters, before: Point, head: Point, after: Point): boolean {
  if (distance(before, head) === 0) return true;
  const mouthNm = distance(before, after);
  const isSharp = mouthNm ** 2 < distance(before, head) ** 2 + distance(head, after) ** 2;
  const roomNm =
    Math.abs(offsetFrom(before, after, head)) / lengthOf([before, head, after, before]);
  if (!isSharp || roomNm > LEAST_ROOM_NM) return false;
  const mouth = [between(before, after, 0.01), between(before, after, 0.99)] as const;
  return roomNm === 0 || (waters.contains(mouth[0]) && waters.keepsOff(...mouth, 0));
}

/** Fills in the needle-thin heads of creeks, where a ship could lie but never find a way out. */
export function siltUp(shore: readonly Ring[]): Ring[] {
  const waters = new Waters(shore, NORTH_SEA_GRID);
  const silted = shore.map((ring) => {
    const kept = [...ring];
    for (let index = kept.length - 1; index >= 0 && kept.length > 3; index--) {
      const [before, head, after] = [kept.at(index - 1), kept[index], kept[index + 1] ?? kept[0]];
      if (before && head && after && isHeadOfCreek(waters, before, head, after)) {
        kept.splice(index, 1);
      }
    }
    return kept;
  });
  return silted.flat().length < shore.flat().length ? siltUp(silted) : silted;
}
