import type { Point } from '../../engine/plane.ts';
import { builtInBackdrop, frameFor, type ChartFrame } from './chart-frame.ts';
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
import { coastShapes } from './coast.ts';
import type { Frame } from './frame.ts';
import { lineThrough, shape } from './ink.ts';
import { haloed, Lettering } from './lettering.ts';
import { drawnWith } from './pens.ts';
import { gridShapes, portDots, portNames, seaNames, squareNames } from './place-names.ts';
import { drawingFrom, scaleBar, sheetFor, type KeyEntry } from './plate.ts';
import { datesOf } from './sailed.ts';
import { keyOfSign, signAt } from './signs.ts';
import {
  SIGNS,
  type Backdrop,
  type Drawing,
  type Mark,
  type Shape,
  type TrackChart,
} from './types.ts';

const GRADUATIONS_IN_A_SQUARE = 6;

function keyOf(tracks: readonly Track[], marks: readonly Mark[]): KeyEntry[] {
  const signs = SIGNS.filter((sign) => marks.some((mark) => mark.sign === sign));
  return [...keyOfTracks(tracks), ...signs.map(keyOfSign)];
}

/** The sheet is cut to the principal tracks and the weightier marks, and the key to what it then shows. */
function composed(
  chart: TrackChart,
  stepped: boolean,
  backdrop: Backdrop,
): { tracks: Track[]; marks: Mark[]; key: KeyEntry[]; frame: ChartFrame } {
  const all = { tracks: tracksOf(chart), marks: marksOf(chart, stepped) };
  const isWhole = stepped || !all.tracks.some(({ principal }) => principal);
  const pointsIn = ({ passages }: Track): Point[] => passages.flatMap(pointsOf);
  const framed = [
    ...all.tracks.filter(({ principal }) => isWhole || principal).flatMap(pointsIn),
    ...all.marks.filter(({ sign }) => isWhole || sign !== 'event').map(({ position }) => position),
  ];
  const trial = frameFor(backdrop, framed, sheetFor(keyOf(all.tracks, all.marks)));

  const tracks = all.tracks.filter((track) => pointsIn(track).some((point) => trial.shows(point)));
  const marks = all.marks.filter(({ position }) => trial.shows(position));
  const key = keyOf(tracks, marks);
  return { tracks, marks, key, frame: frameFor(backdrop, framed, sheetFor(key)) };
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
export function chartDrawing(
  chart: TrackChart,
  stepped: boolean,
  backdrop = builtInBackdrop(),
): Drawing {
  const { tracks, marks, key, frame } = composed(chart, stepped, backdrop);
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
    graduation: {
      stepPx: (frame.drawing.squareNm / GRADUATIONS_IN_A_SQUARE) * frame.pxPerUnit,
      origin: frame.origin,
    },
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
