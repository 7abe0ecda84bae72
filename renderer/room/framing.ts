import type { Opening, Spot } from '../../electron/api/types.ts';

export const PLAN = { width: 400, height: 260 };

const MARGIN = 1.25;
const SHIP_SCALE_YD = 45;
const LEAST_SHIP_SCALE = 0.5;
const MOST_SHIP_SCALE = 1.5;
const LEAST_SPAN_YD = 3000;
const LEAST_SPAN_CM = 30;
/** A sailing ship's model is about so long, and her mark is ten long before it is scaled. */
const SAILING_SCALE_CM = 0.4;
const SCALE_BARS_YD = [500, 1000, 2000, 4000, 8000, 20_000, 40_000];
/** Sites further off than this many times the range do not widen the picture. */
const SITES_WITHIN_RANGES = 1.5;

export interface Frame {
  place: (spot: Spot) => [x: number, y: number];
  perYd: number;
  barYd: number;
  /** Ships are drawn as large as they can be without touching in line. */
  shipScale: number;
}

/** Fits the ships, and the defences near them, into the plan. A map of shoal water fills it. */
export function frameOf({ sides, rangeYd, shoals, yardsPerCm }: Opening): Frame {
  const spots = sides.flatMap(({ ships, sites }) => [
    ...ships.map(({ at }) => at),
    ...sites.map(({ at }) => at).filter((at) => Math.hypot(...at) < rangeYd * SITES_WITHIN_RANGES),
  ]);
  const leastYd = yardsPerCm ? LEAST_SPAN_CM * yardsPerCm : LEAST_SPAN_YD;
  const longestYd = Math.max(
    0,
    ...sides.flatMap(({ ships }) => ships.map(({ lengthYd = 0 }) => lengthYd)),
  );
  const extentOf = (axis: 0 | 1): { middle: number; span: number } => {
    const values = (shoals?.frame ?? spots).map((spot) => spot[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return {
      middle: (least + most) / 2,
      span: Math.max(leastYd, most - least + 2 * longestYd) * (shoals ? 1 : MARGIN),
    };
  };
  const [across, down] = [extentOf(0), extentOf(1)];
  const fit = shoals ? Math.max : Math.min;
  const perYd = fit(PLAN.width / across.span, PLAN.height / down.span);
  const scaleYd = yardsPerCm ? SAILING_SCALE_CM * yardsPerCm : SHIP_SCALE_YD;
  return {
    perYd,
    shipScale: Math.min(MOST_SHIP_SCALE, Math.max(LEAST_SHIP_SCALE, perYd * scaleYd)),
    barYd: SCALE_BARS_YD.findLast((yards) => yards * perYd < PLAN.width / 3) ?? 500,
    place: ([x, y]) => [
      PLAN.width / 2 + (x - across.middle) * perYd,
      PLAN.height / 2 + (y - down.middle) * perYd,
    ],
  };
}

export function outlineOf(rings: readonly Spot[][], { place }: Frame): string {
  const pointOf = (spot: Spot): string =>
    place(spot)
      .map((value) => value.toFixed(1))
      .join();
  return rings.map((ring) => `M${ring.map(pointOf).join(' ')}Z`).join('');
}
