/** A layer that was drawn for one view is slid and stretched to stand for another. */
import { isWithin, type Size, type View } from './frame.ts';

/** A view that has not moved for so long is at rest, and is drawn afresh. */
export const REST_MS = 90;
/** Marks are drawn so far beyond each edge, to be slid into sight. */
export const MARGIN_PX = 384;
/** Beyond this, lettering is too small to read, or too blurred. */
const MARKS_STRETCH = { least: 0.6, most: 1.7 };

/** Where the corner of a layer drawn for `drawn` goes in `view`, and how much it is magnified. */
export function stretchOf(drawn: View, view: View): View {
  const k = view.k / drawn.k;
  return { x: view.x - drawn.x * k, y: view.y - drawn.y * k, k };
}

/** On whole pixels, since a layer that lies between them is blurred. */
export function transformOf({ x, y, k }: View): string {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k})`;
}

/** Whether marks so stretched can still be read, and still fill a window of this size. */
export function marksServe({ x, y, k }: View, { width, height }: Size): boolean {
  const corners = [
    { x: -x / k, y: -y / k },
    { x: (width - x) / k, y: (height - y) / k },
  ];
  return (
    k >= MARKS_STRETCH.least &&
    k <= MARKS_STRETCH.most &&
    corners.every((corner) => isWithin(corner, { width, height }, -MARGIN_PX))
  );
}
