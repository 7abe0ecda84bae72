/** The plan of an action under sail. */
import { pointNamed } from '../../../engine/battles/sailing/wind.ts';
import type { Minute } from '../../../engine/clock.ts';
import { distance, type Point } from '../../../engine/plane.ts';
import { figure, timeOfDay } from '../../numbers.ts';
import { boxAround, boxAt, middleOf, type Box } from '../box.ts';
import { Frame } from '../frame.ts';
import { INK, inkOf, lineThrough, placed, shape } from '../ink.ts';
import { brief, haloed, Lettering, textAt } from '../lettering.ts';
import { drawnWith, keyOfPen, type Pen } from '../pens.ts';
import { groundNames, groundShapes, keyOfGround, roseShapes, siteShapes } from '../plan-ground.ts';
import { planPlate } from '../plan-plate.ts';
import { fixAt, lastFixOf, leadersOf, timesOf } from '../plan-tracks.ts';
import { scaleBar, sheetFor, type KeyEntry } from '../plate.ts';
import { wreckIn } from '../signs.ts';
import type { BattlePlan, Drawing, PlanFix, PlanShip, SailPlan, Shape } from '../types.ts';
import { endOf, flameIn, hullOf, lengthPxOf, momentsOf, wreckOf } from './positions.ts';
import { flatsShapes, groundingShapes, keyOfWaters, pilotShapes, placeNames } from './waters.ts';

const LEAST_SPAN_YD = 900;
/** Shoal water is shown wide enough to be known again. */
const LEAST_SPAN_INSHORE_YD = 2600;
const ELBOW_ROOM_PX = { across: 70, down: 45 };
/** With more ships than this, only the leaders are drawn at each moment. */
const MOST_DRAWN_THROUGHOUT = 4;
const CLEAR_PX = 30;
const KEY_HULL_PX = 15;

interface Position extends PlanFix {
  ship: PlanShip;
  number: number;
}

function penOf(own: boolean, leads: boolean): Pen {
  return {
    own,
    widthPx: leads ? 1.2 : 0.7,
    dashes: own ? '' : '5 2.5',
    opacity: leads ? 0.9 : 0.55,
  };
}

function frameFor(plan: BattlePlan, sail: SailPlan, whole: boolean, sheet: Box): Frame {
  const until = whole ? plan.to : plan.foughtUntil;
  const points: Point[] = [
    ...plan.ships.flatMap((ship) =>
      ship.passages.flat().filter(({ at }) => at <= until || ship.fate !== null),
    ),
    ...plan.sites.filter(({ engaged }) => engaged),
  ];
  const box = boxAround([...points, ...(points.length > 0 ? [] : [{ x: 0, y: 0 }])]);
  const leastYd = sail.frame.length > 0 ? LEAST_SPAN_INSHORE_YD : LEAST_SPAN_YD;
  const fit = (sheetPx: number, roomPx: number, spanYd: number): number =>
    (sheetPx - 2 * roomPx) / Math.max(leastYd, spanYd);
  const pxPerYd = Math.min(
    fit(sheet.right - sheet.left, ELBOW_ROOM_PX.across, box.right - box.left),
    fit(sheet.bottom - sheet.top, ELBOW_ROOM_PX.down, box.bottom - box.top),
  );
  if (!whole || sail.frame.length === 0) return new Frame(sheet, middleOf(box), pxPerYd);
  const waters = boxAround([...sail.frame, ...points]);
  const across = (sheet.right - sheet.left) / (waters.right - waters.left);
  const down = (sheet.bottom - sheet.top) / (waters.bottom - waters.top);
  return new Frame(sheet, middleOf(waters), Math.min(across, down));
}

function keyOf(plan: BattlePlan, sail: SailPlan, frame: Frame, moments: Minute[]): KeyEntry[] {
  const { ships, adjectives } = plan;
  const sides = [true, false].filter((own) => ships.some((ship) => ship.own === own));
  const [own = true] = sides;
  const lying = (sample: Shape[]): Shape[] => [shape('g', placed({ x: -1, y: 0 }, 90), sample)];
  const ended = (end: ReturnType<typeof endOf>, sample: Shape[], text: string): KeyEntry[] =>
    ships.some((ship) => endOf(ship) === end) ? [{ sample, samplePx: 16, text }] : [];
  const prize = ships.find((ship) => endOf(ship) === 'prize');
  return [
    ...sides.map((each) => keyOfPen(penOf(each, true), each ? adjectives.own : adjectives.enemy)),
    ...ended('afloat', lying(hullOf(own, 'last', KEY_HULL_PX)), `At ${timeOfDay(plan.to)}`),
    ...ended('prize', lying(hullOf(prize?.own ?? own, 'prize', KEY_HULL_PX)), 'Prize'),
    ...ended('burnt', flameIn(INK.text), 'Burnt'),
    ...ended('sunk', wreckIn(INK.text), 'Sunk'),
    ...keyOfWaters(plan, sail),
    ...keyOfGround(plan, frame),
    ...moments.map((at, index) => {
      const words = { text: String(index + 1), sizePx: 13, ink: INK.text, bold: true };
      const text = `at ${timeOfDay(at)}${at === sail.firstFire ? ', first gun' : ''}`;
      return { sample: [textAt({ x: 0, y: 0 }, words, 'middle')], samplePx: 6, text };
    }),
  ];
}

/** In pixels. She is not drawn again where she has been, or where any ship ended. */
function positionsOf(
  ship: PlanShip,
  all: readonly PlanShip[],
  moments: Minute[],
  frame: Frame,
): Position[] {
  const taken = all.flatMap((each) => lastFixOf(each) ?? []).map(frame.px);
  return moments.flatMap((at, index) => {
    const fix = fixAt(ship, at);
    const spot = fix && frame.px(fix);
    if (!spot || taken.some((other) => distance(other, spot) < lengthPxOf(ship, frame))) return [];
    taken.push(spot);
    return [{ ...fix, ...spot, ship, number: index + 1 }];
  });
}

function endShapes(ship: PlanShip, frame: Frame, lettering: Lettering): Shape[] {
  const last = lastFixOf(ship);
  if (!last || !lettering.shows(frame.px(last))) return [];
  const [at, end, lengthPx] = [frame.px(last), endOf(ship), lengthPxOf(ship, frame)];
  lettering.reserve(boxAt(at, lengthPx * 0.8));
  if (end === 'burnt' || end === 'sunk') return [shape('g', placed(at), wreckOf(ship))];
  const hull = hullOf(ship.own, end === 'prize' ? end : 'last', lengthPx, ship.boat);
  return [shape('g', placed(at, last.courseDeg), hull)];
}

/** One that has run off the sheet is named where she was last on it. */
function nameOf(ship: PlanShip, timed: boolean, frame: Frame, lettering: Lettering): Shape[] {
  const last = ship.passages.flat().findLast((fix) => lettering.shows(frame.px(fix)));
  if (!last) return [];
  const fate =
    ship.fate === null
      ? ''
      : ` ${ship.fate}${timed ? ` ${timeOfDay(ship.fateAt ?? last.at)}` : ''}`;
  const words = {
    text: brief(ship.name) + fate,
    sizePx: 12.5,
    ink: inkOf(ship),
    italic: true,
    bold: true,
  };
  return lettering.beside(frame.px(last), words, { gapPx: lengthPxOf(ship, frame) * 0.6 + 2 });
}

function windInWords({ windsFromDeg, beganCalm }: SailPlan): string {
  const [first, last] = [windsFromDeg[0], windsFromDeg.at(-1)];
  if (first === undefined || last === undefined) return 'Calm';
  const point = (fromDeg: number): string =>
    pointNamed(fromDeg).replace(/(\w)\w+-?/g, (_, initial: string) => initial.toUpperCase());
  if (beganCalm) return `Calm, then ${point(last)}`;
  return `Wind ${point(first)}${first === last ? '' : `, then ${point(last)}`}`;
}

export function sailDrawing(plan: BattlePlan, sail: SailPlan, whole: boolean): Drawing {
  const { ships, from, to } = plan;
  const trial = frameFor(plan, sail, whole, sheetFor([]));
  const isFew = ships.length <= MOST_DRAWN_THROUGHOUT;
  const leaders = isFew ? ships : leadersOf(ships, timesOf(from, to), trial.pxPerUnit);
  const moments = momentsOf(plan, sail, leaders, trial);
  const key = keyOf(plan, sail, trial, moments);
  const sheet = sheetFor(key);
  const frame = frameFor(plan, sail, whole, sheet);
  const lettering = new Lettering(sheet);

  // Each thing below takes its room in turn, so the order is that of their importance.
  const tracks = ships.flatMap((ship) => {
    const parts = ship.passages.flatMap((passage) => frame.parts(passage));
    for (const part of parts) lettering.avoid(part);
    const leads = leaders.includes(ship);
    return drawnWith(parts.map(lineThrough).join(''), penOf(ship.own, leads));
  });
  const ends = [
    ...siteShapes(plan, frame, lettering),
    ...ships.flatMap((ship) => endShapes(ship, frame, lettering)),
  ];
  const positions = leaders.flatMap((ship) => positionsOf(ship, ships, moments, frame));
  for (const each of positions) lettering.reserve(boxAt(each, lengthPxOf(each.ship, frame) * 0.55));
  const names = (lost: boolean): Shape[] =>
    ships
      .filter(({ fate }) => (fate !== null) === lost)
      .flatMap((ship) => nameOf(ship, isFew, frame, lettering));
  const shipNames = [...names(true), ...names(false)];
  // The scale and the wind keep to a corner that is well clear of the ships.
  for (const { x, y } of ships.flatMap((ship) => lastFixOf(ship) ?? []).map(frame.px)) {
    lettering.avoid([
      { x: x - CLEAR_PX, y },
      { x: x + CLEAR_PX, y },
    ]);
  }
  const [fromDeg = null] = sail.windsFromDeg;
  const furniture = [
    ...scaleBar(
      { lettering, frame },
      (yards) => `${figure(yards)} yards (${figure(yards / sail.yardsPerCm)} cm)`,
    ),
    ...roseShapes(fromDeg, windInWords(sail), lettering, sheet),
  ];
  const labels = [
    ...shipNames,
    ...positions.flatMap(({ ship, number, ...at }) => {
      const words = { text: String(number), sizePx: 12, ink: inkOf(ship), bold: true };
      return lettering.beside(at, words, { gapPx: lengthPxOf(ship, frame) * 0.5 + 3, tied: false });
    }),
    ...groundNames(plan, frame, lettering),
    ...placeNames(sail, frame, lettering),
  ];

  return planPlate(plan, frame, key, [
    ...flatsShapes(sail, frame),
    ...groundShapes(plan, frame),
    ...pilotShapes(sail, frame),
    ...tracks,
    ...positions.map((each) =>
      shape(
        'g',
        placed(each, each.courseDeg),
        hullOf(each.ship.own, 'passing', lengthPxOf(each.ship, frame), each.ship.boat),
      ),
    ),
    ...ends,
    ...groundingShapes(sail, frame),
    haloed(labels),
    ...furniture,
  ]);
}
