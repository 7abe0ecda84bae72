import type { Moment, Point } from '../../electron/api/types.ts';
import type { ChartFrame } from '../chart/base/frame.ts';

export interface Pin {
  number: number;
  foot: Point;
  head: Point;
}

const STALK_PX = 25;
const HEAD_PX = 20;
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
