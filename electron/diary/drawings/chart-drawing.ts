import { clamp, type Point } from '../../engine/plane.ts';
import { boxAround, middleOf, type Box } from './box.ts';
import { labelsOf, marksOf, marksWithRoom } from './chart-marks.ts';
import {
  arrowsOf,
  keyOfTracks,
  LONGEST_TIMED_MIN,
  nameOf,
  pointsOf,
  timesOf,
  tracksOf,
  type Layer,
  type Track,
} from './chart-tracks.ts';
import { coastShapes, surveyed } from './coast.ts';
import { Frame } from './frame.ts';
import { lineThrough, shape } from './ink.ts';
import { haloed, Lettering } from './lettering.ts';
import { drawnWith } from './pens.ts';
import { gridShapes, portDots, portNames, seaNames, squareNames } from './place-names.ts';
import { drawingFrom, scaleBar, sheetFor, type KeyEntry } from './plate.ts';
import { datesOf } from './sailed.ts';
import { keyOfSign, signAt } from './signs.ts';
import { SIGNS, type Drawing, type Mark, type Shape, type TrackChart } from './types.ts';

/** In pixels to the mile. The first shows 190 miles from side to side, and the last the whole sea. */
const SCALES = [3.2, 2.6, 2.1, 1.75, 1.45, 1.2, 1, 0.85, 0.72, 0.64, 0.58];
/** Room for labels beyond the outermost tracks. */
const ELBOW_ROOM_PX = { across: 70, down: 24 };
const GRADUATION_NM = 10;

function frameFor(points: readonly Point[], sheet: Box): Frame {
  const { columns, rows, squareNm } = surveyed();
  const sea = { left: 0, top: 0, right: columns * squareNm, bottom: rows * squareNm };
  const box = points.length > 0 ? boxAround(points) : sea;
  const [widthPx, heightPx] = [sheet.right - sheet.left, sheet.bottom - sheet.top];
  const fits = (scale: number): boolean =>
    sea.bottom * scale <= heightPx ||
    ((box.right - box.left) * scale + 2 * ELBOW_ROOM_PX.across <= widthPx &&
      (box.bottom - box.top) * scale + 2 * ELBOW_ROOM_PX.down <= heightPx);
  const pxPerNm = SCALES.find(fits) ?? Math.min(...SCALES);
  const onChart = (wanted: number, sheetPx: number, chartNm: number): number => {
    const halfNm = Math.min(chartNm, sheetPx / pxPerNm) / 2;
    return clamp(wanted, halfNm, chartNm - halfNm);
  };
  const { x, y } = middleOf(box);
  const middle = { x: onChart(x, widthPx, sea.right), y: onChart(y, heightPx, sea.bottom) };
  return new Frame(sheet, middle, pxPerNm);
}

function keyOf(tracks: readonly Track[], marks: readonly Mark[]): KeyEntry[] {
  const signs = SIGNS.filter((sign) => marks.some((mark) => mark.sign === sign));
  return [...keyOfTracks(tracks), ...signs.map(keyOfSign)];
}

/** The sheet is cut to the principal tracks and the weightier marks, and the key to what it then shows. */
function composed(
  chart: TrackChart,
  stepped: boolean,
): { tracks: Track[]; marks: Mark[]; key: KeyEntry[]; frame: Frame } {
  const all = { tracks: tracksOf(chart), marks: marksOf(chart, stepped) };
  const isWhole = stepped || !all.tracks.some(({ principal }) => principal);
  const pointsIn = ({ passages }: Track): Point[] => passages.flatMap(pointsOf);
  const framed = [
    ...all.tracks.filter(({ principal }) => isWhole || principal).flatMap(pointsIn),
    ...all.marks.filter(({ sign }) => isWhole || sign !== 'event').map(({ position }) => position),
  ];
  const trial = frameFor(framed, sheetFor(keyOf(all.tracks, all.marks)));

  const tracks = all.tracks.filter((track) => pointsIn(track).some((point) => trial.shows(point)));
  const marks = all.marks.filter(({ position }) => trial.shows(position));
  const key = keyOf(tracks, marks);
  return { tracks, marks, key, frame: frameFor(framed, sheetFor(key)) };
}

/** A leg that has been sailed before adds nothing to the picture, but it is a step of its own. */
function linesOf(track: Track, frame: Frame, lettering: Lettering, stepped: boolean): Layer[] {
  const stretches = stepped ? track.passages.flat().map((leg) => [leg]) : track.passages;
  const lines = stretches.map((legs) => {
    const parts = frame.parts(pointsOf(legs));
    for (const part of parts) lettering.avoid(part);
    return { turn: legs[0]?.turn ?? 0, d: parts.map(lineThrough).join('') };
  });
  if (stepped) return lines.map(({ turn, d }) => ({ turn, shapes: drawnWith(d, track.pen) }));
  const whole = [...new Set(lines.map(({ d }) => d))].join('');
  return [{ turn: 0, shapes: drawnWith(whole, track.pen) }];
}

function byTurns(layers: readonly Layer[]): Shape[] {
  const turns = new Map<number, Shape[]>();
  for (const { turn, shapes } of layers) {
    if (shapes.length > 0) turns.set(turn, [...(turns.get(turn) ?? []), ...shapes]);
  }
  return [...turns]
    .sort(([a], [b]) => a - b)
    .map(([turn, shapes]) => shape('g', { 'data-turn': turn }, shapes));
}

/** If it is `stepped`, all that belongs to a turn lies in groups that have its `data-turn`. */
export function chartDrawing(chart: TrackChart, stepped: boolean): Drawing {
  const { tracks, marks, key, frame } = composed(chart, stepped);
  const principals = tracks.filter(({ principal }) => principal);
  const lesser = tracks.filter(({ principal }) => !principal);
  const lettering = new Lettering(frame.sheet);
  const board = { frame, lettering };
  const laid = (layers: readonly Layer[]): Shape[] =>
    stepped ? byTurns(layers) : layers.flatMap(({ shapes }) => shapes);

  // Each thing below takes its room in turn, so the order is that of their importance.
  const lines = tracks.toReversed().flatMap((track) => linesOf(track, frame, lettering, stepped));
  const shown = marksWithRoom(marks, frame, lettering);
  const harbours = portDots(frame, lettering);
  const scale = scaleBar(board, (nm) => `${nm} nautical miles`);
  const arrows = principals.flatMap((track) => arrowsOf(track, frame, lettering));
  const battles = labelsOf(
    shown.filter(({ sign }) => sign === 'battle'),
    chart,
    board,
  );
  const ports = portNames(frame, lettering);
  const names = principals.flatMap((track) => nameOf(track, frame, lettering));
  const events = labelsOf(
    shown.filter(({ sign }) => sign !== 'battle'),
    chart,
    board,
  );
  const times = timesOf(principals, chart, board);
  const others = chart.to - chart.from > LONGEST_TIMED_MIN ? [] : lesser;
  const otherNames = others.flatMap((track) => nameOf(track, frame, lettering));
  const signs = (stepped ? marks : shown)
    .map(({ turn, position, sign }) => ({ turn, shapes: [signAt(frame.px(position), sign)] }))
    .reverse();

  return drawingFrom({
    title: 'Track chart',
    dates: datesOf(chart),
    key,
    graduation: { stepPx: GRADUATION_NM * frame.pxPerUnit, origin: frame.origin },
    sheet: [
      ...coastShapes(frame),
      ...gridShapes(frame),
      ...seaNames(frame, lettering),
      ...squareNames(frame, lettering),
      ...laid(lines),
      ...harbours,
      ...laid([...arrows, ...times.dots, ...signs]),
      haloed([
        ...ports,
        ...laid([...battles, ...names, ...events, ...times.labels, ...otherNames]),
      ]),
      ...scale,
    ],
  });
}
