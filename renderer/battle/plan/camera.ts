import type { Point } from '../../../electron/api/types.ts';
import { apart, mix, toward } from '../shapes.ts';
import { poseAt, presencesAt, sightAt, type Career } from '../timeline.ts';

export const VIEWS = ['Action', 'Close up', 'Whole track'] as const;
export type View = (typeof VIEWS)[number];

export interface Size {
  width: number;
  height: number;
}

/** The point of sea at the middle of the plan, and the scale. */
export interface Camera extends Point, Size {
  pxPerYd: number;
}

/** The distances that suit one set of rules. */
export interface Scale {
  /** The rules' own unit, in which the grid and the scale bar are round. */
  unitYd: number;
  /** The plan never frames less sea than this by itself. */
  leastSpanYd: number;
  /** Room for the ships' names, and for what stands in the corners of the plan. */
  marginPx: { across: number; down: number };
  /** And sea room beyond the outermost ships, where they are large and a turn's move is long. */
  marginYd?: number;
  /** Where a move is longer than that, the view takes in another like the chosen ship's last. */
  looksAhead?: true;
  closeUpPxPerYd: number;
  /** Far out, a ship of the usual length is drawn as if she were `drawnAsYd` long. */
  usualShipYd: number;
  drawnAsYd: number;
  /** The least and the most that she is enlarged to. */
  enlargedPx: [least: number, most: number];
  /** A ship that is drawn shorter is named only when she is chosen. */
  namedFromPx: number;
  /** For hulls that are drawn large: lettering keeps off the whole of one, and a name lies close beside it. */
  beamsToALength?: number;
  /** The corners of a chart, which the whole track always takes in. */
  corners?: Point[];
}

const ROUND_STEPS = [1, 2, 4, 5, 10];

function frame(
  points: readonly Point[],
  size: Size,
  { leastSpanYd, marginPx, marginYd = 0 }: Scale,
): Camera {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [north, south] = [Math.min(...ys), Math.max(...ys)];
  const fit = (px: number, edgePx: number, spanYd: number): number =>
    Math.max(px / 2, px - 2 * edgePx) / Math.max(leastSpanYd, spanYd + 2 * marginYd);
  return {
    ...size,
    x: (west + east) / 2,
    y: (north + south) / 2,
    pxPerYd: Math.min(
      fit(size.width, marginPx.across, east - west),
      fit(size.height, marginPx.down, south - north),
    ),
  };
}

/** Where the ships are that are in the thick of it. The view does not wait for stragglers. */
function engagedAt(careers: readonly Career[], turn: number, scale: Scale): Point[] {
  const all = presencesAt(careers, turn).filter(({ sight }) => sight === 'seen');
  const afloat = all.filter(({ sunkAt }) => (sunkAt ?? turn) >= turn);
  const present = afloat.length > 0 ? afloat : all;
  const gaps = present.map(({ own, pose }) =>
    Math.min(...present.filter((each) => each.own !== own).map((each) => apart(pose, each.pose))),
  );
  const usualYd = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  const withinYd = usualYd + scale.leastSpanYd / 2;
  return present.filter((_, place) => (gaps[place] ?? 0) <= withinYd).map(({ pose }) => pose);
}

function aheadOf(career: Career, turn: number): Point {
  const pose = poseAt(career, turn);
  return toward(pose, pose.courseDeg, apart(pose, poseAt(career, Math.max(0, turn - 1))));
}

export function cameraFor(
  view: View,
  { careers, chosen, time }: { careers: readonly Career[]; chosen: number; time: number },
  size: Size,
  scale: Scale,
): Camera {
  if (view === 'Whole track')
    return frame(
      [
        ...careers.flatMap(({ passages }) => passages.flatMap(({ track }) => track)),
        ...(scale.corners ?? []),
      ],
      size,
      scale,
    );
  const followed = careers.find(
    (each) => each.place === chosen && sightAt(each, time) !== 'unseen',
  );
  if (view === 'Close up' && followed) {
    const { x, y } = poseAt(followed, time);
    return { ...size, x, y, pxPerYd: scale.closeUpPxPerYd };
  }
  const frameAction = (turn: number): Camera => {
    const kept = followed && turn <= (followed.sunkAt ?? turn) ? [poseAt(followed, turn)] : [];
    const ahead = followed && scale.looksAhead && kept.length > 0 ? [aheadOf(followed, turn)] : [];
    return frame([...engagedAt(careers, turn, scale), ...kept, ...ahead], size, scale);
  };
  const [from, to] = [frameAction(Math.floor(time)), frameAction(Math.ceil(time))];
  const share = time % 1;
  return {
    ...size,
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    pxPerYd: 1 / mix(1 / from.pxPerYd, 1 / to.pxPerYd, share),
  };
}

export function project({ x, y }: Point, camera: Camera): Point {
  return {
    x: camera.width / 2 + (x - camera.x) * camera.pxPerYd,
    y: camera.height / 2 + (y - camera.y) * camera.pxPerYd,
  };
}

export function unproject({ x, y }: Point, camera: Camera): Point {
  return {
    x: camera.x + (x - camera.width / 2) / camera.pxPerYd,
    y: camera.y + (y - camera.height / 2) / camera.pxPerYd,
  };
}

/** For what is drawn in yards, and so need not be drawn again when the camera moves. */
export function transformOf(camera: Camera): string {
  const { x, y } = project({ x: 0, y: 0 }, camera);
  return `translate(${x} ${y}) scale(${camera.pxPerYd})`;
}

/** The shortest round distance that is at least this long on the plan. */
export function roundYd(leastPx: number, { pxPerYd }: Camera, { unitYd }: Scale): number {
  const least = leastPx / pxPerYd / unitYd;
  const decade = 10 ** Math.floor(Math.log10(least));
  return unitYd * decade * (ROUND_STEPS.find((step) => step * decade >= least) ?? 1);
}

/** Where lines fixed in the sea, `stepYd` apart, cross one edge of the plan. */
export function gridLines(
  axis: keyof Point,
  stepYd: number,
  camera: Camera,
): { line: number; px: number }[] {
  const lengthPx = axis === 'x' ? camera.width : camera.height;
  const stepPx = stepYd * camera.pxPerYd;
  const originPx = project({ x: 0, y: 0 }, camera)[axis];
  const first = Math.floor(-originPx / stepPx);
  return Array.from({ length: Math.ceil(lengthPx / stepPx) + 1 }, (_, count) => ({
    line: first + count,
    px: originPx + (first + count) * stepPx,
  }));
}
