import type { Moment, Point, ThreadStep } from '../../electron/api/types.ts';
import type { ChartFrame } from '../chart/base/frame.ts';

export interface Pin {
  number: number;
  foot: Point;
  head: Point;
}

const STALK_PX = 25;
const HEAD_PX = 20;
/** How far a thread bows out, as a share of its length. */
const BOW = 0.2;
const LEANINGS_DEG = [0, 50, -50, 100, -100, 150, -150];

/** A pin for each step that has a place, on the screen. Pins in one place lean apart. */
export function pinsOf({ thread }: Moment, { toScreen }: ChartFrame): Pin[] {
  const pins: Pin[] = [];
  for (const [index, { position }] of thread.entries()) {
    if (!position) continue;
    const foot = toScreen(position);
    const heads = LEANINGS_DEG.map((deg) => (deg * Math.PI) / 180).map((angle) => ({
      x: foot.x + Math.sin(angle) * STALK_PX,
      y: foot.y - Math.cos(angle) * STALK_PX,
    }));
    const head = heads.find(({ x, y }) =>
      pins.every((pin) => Math.hypot(pin.head.x - x, pin.head.y - y) >= HEAD_PX),
    );
    pins.push({ number: index + 1, foot, head: head ?? foot });
  }
  return pins;
}

/** From step to step, in curves, so that it is not taken for a ship's track. */
export function threadOf({ thread, position, across }: Moment, { toScreen }: ChartFrame): string {
  const places = [...thread.map((step) => step.position), across ?? position];
  const points = places.filter((place) => place !== null).map(toScreen);
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x} ${y}`;
      const bend = { x: (y - last.y) * BOW, y: (last.x - x) * BOW };
      return `Q${(last.x + x) / 2 + bend.x} ${(last.y + y) / 2 + bend.y} ${x} ${y}`;
    })
    .join('');
}

/** What the chart should hold. A near miss is seen close to, however far off its thread began. */
export function placesOf(
  { kind, position, across, thread }: Moment,
  step: ThreadStep | null,
): Point[] {
  const earlier = kind === 'near miss' ? [step] : thread;
  return [position, across, ...earlier.map((each) => each?.position)].flatMap(
    (place) => place ?? [],
  );
}
