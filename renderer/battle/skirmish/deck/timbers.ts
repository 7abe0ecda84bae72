/** The lines of a model's hull and deck, in the measure of `model.ts`. */
import type { Point } from '../../../../electron/api/types.ts';
import { scatter } from '../../plan/fire.ts';
import { linePath, starPath } from '../../shapes.ts';
import type { DeckModel, Dimensions, HullSection } from './model.ts';

const STATIONS = 28;
/** As shares of her length from the stern: she has her full beam between these. */
const FULL = { from: 0.3, to: 0.68 };
const TRANSOM = 0.7;
const PLANK_CM = { wide: 0.9, long: 8 };
const THWART_CM = 2.6;
const MOST_HOLES = 9;
/** Of the way from her middle to either end: where her sides give way to her bow and stern. */
const END_FROM = 0.68;

export function halfBeamAt({ lengthCm, beamCm }: Dimensions, x: number): number {
  const share = Math.min(1, Math.max(0, x / lengthCm + 0.5));
  const aft = Math.max(0, 1 - share / FULL.from);
  const forward = Math.max(0, (share - FULL.to) / (1 - FULL.to));
  return (beamCm / 2) * (1 - (1 - TRANSOM) * aft ** 2) * (1 - forward ** 2.4) ** 0.72;
}

function railOf(model: Dimensions, hand: number, fromCm: number, toCm: number): Point[] {
  return Array.from({ length: STATIONS + 1 }, (_, station) => {
    const x = fromCm + (toCm - fromCm) * Math.sin((station / STATIONS) * (Math.PI / 2));
    return { x, y: hand * halfBeamAt(model, x) };
  });
}

/** A centimetre is many pixels, so this keeps more decimals than `linePath`. */
function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** Her outline, or the line that runs so far inside it. */
export function outlineOf({ lengthCm, beamCm }: Dimensions, insetCm = 0): string {
  const inner = { lengthCm: lengthCm - 2.4 * insetCm, beamCm: beamCm - 2 * insetCm };
  const half = inner.lengthCm / 2;
  const [port, starboard] = [railOf(inner, -1, -half, half), railOf(inner, 1, -half, half)];
  return `${through([...port, ...starboard.reverse()])}Z`;
}

/** SKM-1: the stretch of her rail that each section of the hull stands for. */
export function sectionLine(model: Dimensions, section: HullSection, gapCm = 0): string {
  const half = model.lengthCm / 2;
  const [side, end] = [half * END_FROM - gapCm, half * END_FROM + gapCm];
  if (section === 'port') return through(railOf(model, -1, -side, side));
  if (section === 'starboard') return through(railOf(model, 1, -side, side));
  const way = section === 'bow' ? 1 : -1;
  const [port, starboard] = [-1, 1].map((hand) => railOf(model, hand, way * end, way * half));
  return through([...(port ?? []), ...(starboard ?? []).reverse()]);
}

function evenly(count: number, fromCm: number, toCm: number): number[] {
  return Array.from({ length: count }, (_, at) => fromCm + ((toCm - fromCm) * (at + 0.5)) / count);
}

/** The seams between her planks, and their butts. They run over her sides, and need clipping. */
export function seamsOf({ lengthCm, beamCm }: Dimensions): string {
  const butts = Math.ceil(lengthCm / PLANK_CM.long);
  return evenly(Math.round(beamCm / PLANK_CM.wide), -beamCm / 2, beamCm / 2)
    .map((y, strake) => {
      const shiftCm = (((strake * 2) % 5) / 5) * PLANK_CM.long - lengthCm / 2;
      const ends = Array.from(
        { length: butts },
        (_, butt) =>
          `M${(shiftCm + butt * PLANK_CM.long).toFixed(1)} ${y.toFixed(2)}v${PLANK_CM.wide}`,
      );
      return `M${-lengthCm / 2} ${y.toFixed(2)}h${lengthCm}${ends.join('')}`;
    })
    .join('');
}

export function thwartsOf({ lengthCm, beamCm }: Dimensions): string {
  return evenly(
    Math.max(2, Math.round((0.7 * lengthCm) / THWART_CM)),
    -0.4 * lengthCm,
    0.3 * lengthCm,
  )
    .map((x) =>
      linePath([
        { x, y: -beamCm / 2 },
        { x, y: beamCm / 2 },
      ]),
    )
    .join('');
}

/** A hatch and its grating. */
export function gratingOf(x: number, longCm: number, wideCm: number): string {
  const [left, top] = [x - longCm / 2, -wideCm / 2];
  return [
    `M${left} ${top}h${longCm}v${wideCm}h${-longCm}Z`,
    ...evenly(Math.round(longCm * 2), left, left + longCm).map(
      (at) => `M${at.toFixed(2)} ${top}v${wideCm}`,
    ),
    ...evenly(Math.round(wideCm * 2), top, -top).map((at) => `M${left} ${at.toFixed(2)}h${longCm}`),
  ].join('');
}

export function oarsOf(model: Dimensions, oarsASide: number): { looms: string; blades: string } {
  const outCm = Math.min(7, 2 + model.beamCm * 0.5);
  const oars = evenly(oarsASide, -0.34 * model.lengthCm, 0.26 * model.lengthCm).flatMap((x) =>
    [-1, 1].map((hand) => (share: number): Point => ({
      x: x - share * outCm * 0.4,
      y: hand * (halfBeamAt(model, x) + share * outCm),
    })),
  );
  return {
    looms: oars.map((along) => through([along(0), along(1)])).join(''),
    blades: oars.map((along) => through([along(0.68), along(1)])).join(''),
  };
}

/** A splintered hole for each ninth of a section that is gone. More damage only adds to them. */
export function holesOf(model: Dimensions, harm: DeckModel['harm']): string {
  const half = model.lengthCm / 2;
  const places: Record<HullSection, (along: number) => Point> = {
    port: (along) => onRail(along * half * END_FROM, -1),
    starboard: (along) => onRail(-along * half * END_FROM, 1),
    bow: (along) => onRail(half * (1 - (1 - END_FROM) * Math.abs(along)), Math.sign(along)),
    stern: (along) => ({ x: 0.4 - half, y: along * halfBeamAt(model, -half) }),
  };
  function onRail(x: number, hand: number): Point {
    return { x, y: hand * (halfBeamAt(model, x) - 0.35) };
  }
  return Object.entries(places)
    .flatMap(([section, placeOf]) =>
      Array.from(
        { length: Math.ceil((harm?.[section as HullSection] ?? 0) * MOST_HOLES) },
        (_, hole) =>
          starPath(placeOf(scatter(1, hole)), 0.95 + 0.25 * scatter(4, hole), 5 + (hole % 3)),
      ),
    )
    .join('');
}
