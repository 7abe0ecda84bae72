import type {
  Desk,
  ForceView,
  Point,
  Reckoning,
  SystemView,
  Voiced,
} from '../../../electron/api/types.ts';
import { age, capital, clock, percent } from '../../words.ts';
import type { Box, ChartFrame } from '../base/frame.ts';
import { around, isFree, moved } from '../base/lettering.ts';
import { gistOf } from '../forces/gist.ts';
import { hasWayOut } from '../places.ts';
import { isWithForce, markedForces } from './shapes.ts';

export interface Label {
  text: string;
  tone: 'force' | 'enemy' | 'odds' | 'mark' | 'weather' | 'gate';
  position: Point;
  /** It is written even where it must cover something else. */
  needed?: boolean;
}

export interface SetLabel extends Label {
  /** Its middle, on the screen. */
  at: Point;
}

const MOST_REPORTS_LABELLED = 5;
const LINE_PX = 12;
const LETTER_PX = 5.7;
const MARKER_PX = 9;
/** Older marks keep their dot, and lose their words. */
const MARKS_LABELLED_MIN = 24 * 60;

const DEPRESSIONS: Voiced<string> = { steam: 'Low', sail: 'Foul weather' };

function systemName({ kind, force }: SystemView, voice: keyof typeof DEPRESSIONS): string {
  return kind === 'depression' ? `${DEPRESSIONS[voice]}, force ${force}` : capital(kind);
}

/** Everything that could be written on the chart, the most needed first. */
export function labelsOf(
  { view, plot }: Desk,
  reckoning: Reckoning | null,
  chosen?: ForceView,
  systems = view.weather.systems,
): Label[] {
  const label = (tone: Label['tone'], text: string, { position }: { position: Point }): Label => ({
    tone,
    text,
    position,
  });
  const others = markedForces(view).filter((force) => !isWithForce(force, chosen));
  return [
    ...(chosen?.port === null ? [{ ...label('force', chosen.name, chosen), needed: true }] : []),
    ...others.filter(({ port }) => port === null).map((force) => label('force', force.name, force)),
    ...gistOf(plot.reports)
      .slice(0, MOST_REPORTS_LABELLED)
      .map(({ report }) => {
        const sail = report.ships?.find((ships) => ships.sail)?.sail;
        const first = report.ships ? report.title.replace(/(,| and) .*/, '…') : 'Warships?';
        const what = sail ? `Convoy, ${sail} sail` : first;
        return label('enemy', `${what} · ${age(view.now - report.at)}`, report);
      }),
    ...(reckoning?.noReturn ? [label('enemy', 'No return', reckoning.noReturn)] : []),
    ...(reckoning?.runsDry ? [label('enemy', `Out of ${view.words.fuel}`, reckoning.runsDry)] : []),
    ...(reckoning?.squares ?? []).map((square) => label('odds', percent(square.chance), square)),
    ...(hasWayOut(view) ? [label('gate', `To ${view.gate.name}`, view.gate)] : []),
    ...plot.marks
      .filter(({ at }) => view.now - at <= MARKS_LABELLED_MIN)
      .map((mark) => label('mark', `${clock(mark.at)} ${mark.label}`, mark))
      .reverse(),
    ...systems.map((system) =>
      label('weather', systemName(system, view.words.voice), { position: system.centre }),
    ),
  ];
}

/** The places round a point where a label could go, best first. */
function berthsFor({ text, tone }: Label): Box[] {
  const width = text.length * LETTER_PX * (tone === 'force' || tone === 'odds' ? 1.1 : 1);
  const gap = tone === 'odds' || tone === 'mark' ? 7 : MARKER_PX + 3;
  const [west, east] = [-gap - width, gap];
  const [north, level, south] = [-gap - LINE_PX, -LINE_PX / 2, gap];
  const sideways = tone === 'odds' ? [east, west] : [west, east];
  return [
    ...sideways.map((x) => ({ x, y: level })),
    { x: -width / 2, y: south },
    { x: -width / 2, y: north },
    ...[south, north].flatMap((y) => sideways.map((x) => ({ x, y }))),
  ].map((corner) => ({ ...corner, width, height: LINE_PX }));
}

/** Sets each label where it covers no other, and leaves out those for which there is no room. */
export function setLabels(
  labels: Label[],
  frame: ChartFrame,
  sheet: Box,
  counters: readonly { position: Point }[] = [],
): SetLabel[] {
  const markers = [
    ...counters,
    ...labels.filter(({ tone }) => tone === 'force' || tone === 'enemy'),
  ];
  const taken = [
    ...frame.lettered,
    ...markers.map(({ position }) => around(frame.toScreen(position), MARKER_PX - 3)),
  ];
  const onSheet = ({ x, y, width, height }: Box): boolean =>
    x >= sheet.x &&
    y >= sheet.y &&
    x + width <= sheet.x + sheet.width &&
    y + height <= sheet.y + sheet.height;
  return labels.flatMap((label) => {
    const berths = berthsFor(label).map((berth) => moved(berth, frame.toScreen(label.position)));
    const box =
      berths.find((berth) => onSheet(berth) && isFree(berth, taken)) ??
      (label.needed ? berths.find(onSheet) : undefined);
    if (!box) return [];
    taken.push(box);
    return { ...label, at: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
  });
}
