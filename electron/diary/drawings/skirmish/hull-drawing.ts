/** Ships from above, bow to the right, with their shot-holes, and beside each her rigging and her people. */
import type { DeckSpot, Health, Section } from '../../../engine/battles/skirmish/battle.ts';
import { clamp, round, sum, type Point } from '../../../engine/plane.ts';
import { boxAt } from '../box.ts';
import { INK, inkOf, lineThrough, outlineOf, path, placed, shape, stroked } from '../ink.ts';
import { brief, textAt, widthOf } from '../lettering.ts';
import { drawingFrom, HEAD_PX, MARGIN_PX, PLATE_PX, sheetFor, type KeyEntry } from '../plate.ts';
import type { Drawing, Hull, HullSheet, Shape } from '../types.ts';

const INSET_PX = 14;
const NAME_PX = 24;
/** Room on either side of her, for muzzles and a section's points. */
const CLEAR_PX = 25;
const HULL = { middlePx: 235, mostPx: 320, mostPxPerCm: 7.5 };
const PANEL = { leftPx: 466, widthPx: 140, signPx: 14, leastPx: 78 };
const DECK_INK = '#ead9b2';
const HARM_INK = '#d9532b';
const POINTS_ROUND = 28;
/** From her stern at −1 to her bow at 1, where each end gives way to her sides. */
const ENDS = { stern: -0.72, bow: 0.62 };
const FACINGS = { bow: 0, starboard: 90, stern: 180, port: 270, shore: 0 };
const CROSS = 'M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5';

/** Each has its own sign, so that none is told by colour alone. */
function handSign(health: Health, ink: string): Shape[] {
  const ring = shape('circle', { r: 4.2, ...stroked(ink, 1.1), fill: INK.paper });
  if (health === 'fit') return [shape('circle', { r: 4.6, fill: ink })];
  if (health === 'wounded') return [ring, ...path('M-4.2 0a4.2 4.2 0 0 0 8.4 0z', { fill: ink })];
  return health === 'down' ? [ring] : path('M0-5V5M-3.4-1.6H3.4', stroked(INK.text, 1.5));
}

function holeSign(): Shape[] {
  return [shape('circle', { r: 2.8, fill: '#1a120a', stroke: INK.paper, 'stroke-width': 1 })];
}

function gunSign(wrecked: boolean, isSmall = false): Shape[] {
  const barrel = path(isSmall ? 'M-4 0H2' : 'M-10 0H3', {
    ...stroked(wrecked ? INK.coast : INK.text, isSmall ? 2.2 : 3.6),
    'stroke-linecap': 'round',
  });
  const cross = shape('g', placed({ x: -3.5, y: 0 }), path(CROSS, stroked(INK.enemy, 1.6)));
  return wrecked ? [...barrel, cross] : barrel;
}

/** As a share of her greatest. */
function breadthAt(along: number): number {
  return along > 0.2
    ? Math.sqrt(Math.max(0, 1 - ((along - 0.2) / 0.8) ** 2.2))
    : 1 - 0.38 * ((0.2 - along) / 1.2) ** 3;
}

function scaleOf(hulls: readonly Hull[]): number {
  return Math.min(HULL.mostPxPerCm, HULL.mostPx / Math.max(...hulls.map((each) => each.lengthCm)));
}

function bodyPx({ beamCm, hands }: Hull, pxPerCm: number): number {
  const rows = Math.ceil((hands.length * PANEL.signPx) / PANEL.widthPx);
  return Math.max(beamCm * pxPerCm + 2 * CLEAR_PX, PANEL.leastPx + (rows - 1) * PANEL.signPx);
}

function leftOf({ points, damage }: Hull, section: Section): string {
  return `${Math.max(0, points[section] - damage[section])} of ${points[section]}`;
}

function lostOf({ points, damage }: Hull, section: Section): number {
  return Math.min(1, damage[section] / points[section]);
}

/** A shot that strikes near her end without raking her counts against her side (SKM-5), and is drawn there. */
function inSection({ lengthCm, beamCm }: Hull, hole: Hull['holes'][number]): DeckSpot {
  if (hole.section !== 'port' && hole.section !== 'starboard') return hole;
  const [aft, fore] = [ENDS.stern + 0.05, ENDS.bow - 0.05];
  return {
    foreCm: clamp(hole.foreCm, (aft * lengthCm) / 2, (fore * lengthCm) / 2),
    starboardCm: hole.section === 'port' ? -beamCm : beamCm,
  };
}

/** About her middle. */
function hullShapes(hull: Hull, pxPerCm: number): Shape[] {
  const [half, side] = [(hull.lengthCm * pxPerCm) / 2, (hull.beamCm * pxPerCm) / 2];
  const edge = (from: number, to: number, sign: number): Point[] =>
    Array.from({ length: POINTS_ROUND + 1 }, (_, step) => {
      const along = from + ((to - from) * step) / POINTS_ROUND;
      return { x: along * half, y: sign * side * breadthAt(along) };
    });
  const ring = (from: number, to: number, upper: number, lower: number): string =>
    `${lineThrough([...edge(from, to, upper), ...edge(to, from, lower)])}z`;
  const sections: [Section, string, Point, 'start' | 'middle' | 'end'][] = [
    ['stern', ring(-1, ENDS.stern, -1, 1), { x: -half - 8, y: 0 }, 'end'],
    ['port', ring(ENDS.stern, ENDS.bow, -1, 0), { x: 0, y: -side - 14 }, 'middle'],
    ['starboard', ring(ENDS.stern, ENDS.bow, 0, 1), { x: 0, y: side + 14 }, 'middle'],
    ['bow', ring(ENDS.bow, 1, -1, 1), { x: half + 8, y: 0 }, 'start'],
  ];
  const aboard = ({ foreCm, starboardCm }: DeckSpot, insetPx: number): Point => {
    const x = clamp(foreCm * pxPerCm, insetPx - half, half - insetPx);
    const reach = Math.max(0, side * breadthAt(x / half) - insetPx);
    return { x, y: clamp(starboardCm * pxPerCm, -reach, reach) };
  };
  return [
    ...path(ring(-1, 1, -1, 1), { fill: DECK_INK }),
    ...sections.flatMap(([section, outline, at, anchor]) => {
      const lost = lostOf(hull, section);
      const words = { text: leftOf(hull, section), sizePx: 12.5, ink: INK.text, bold: lost >= 1 };
      const wash = { fill: HARM_INK, 'fill-opacity': round(0.8 * lost, 2) };
      return [
        ...path(outline, { ...stroked(INK.coast, 0.5), ...wash }),
        textAt(at, lost > 0 ? words : { ...words, ink: INK.muted }, anchor),
      ];
    }),
    ...path(ring(-1, 1, -1, 1), stroked(inkOf(hull), 2.4)),
    ...hull.guns.map((gun) => {
      const facing = gun.mount === 'rail' ? Math.sign(gun.starboardCm) * 90 : FACINGS[gun.mount];
      return shape('g', placed(aboard(gun, 0), facing), gunSign(gun.wrecked, gun.mount === 'rail'));
    }),
    // Shot that struck one spot are spread inboard, so that they can be counted.
    ...hull.holes.map((hole, nth) =>
      shape('g', placed(aboard(inSection(hull, hole), 5 + (nth % 3) * 6)), holeSign()),
    ),
  ];
}

function panelShapes(hull: Hull, top: number): Shape[] {
  const { leftPx: x, widthPx, signPx } = PANEL;
  const label = (text: string, y: number): Shape =>
    textAt({ x, y: top + y }, { text, sizePx: 12.5, ink: INK.text }, 'start');
  const bar = { left: x, right: x + widthPx, top: top + 17, bottom: top + 23 };
  const perRow = widthPx / signPx;
  return [
    label(`Rigging, ${leftOf(hull, 'rigging')}`, 8),
    ...path(outlineOf(bar), { fill: HARM_INK, 'fill-opacity': 0.8 }),
    ...path(outlineOf({ ...bar, right: x + widthPx * (1 - lostOf(hull, 'rigging')) }), {
      fill: DECK_INK,
    }),
    ...path(outlineOf(bar), stroked(INK.muted, 0.7)),
    label(`Crew of ${hull.hands.length}`, 38),
    ...hull.hands.map((health, nth) => {
      const at = {
        x: x + 5 + (nth % perRow) * signPx,
        y: top + 53 + Math.floor(nth / perRow) * signPx,
      };
      return shape('g', placed(at), handSign(health, inkOf(hull)));
    }),
  ];
}

function keyOf(hulls: readonly Hull[]): KeyEntry[] {
  const entry = (text: string, sample: Shape[]): KeyEntry => ({ text, sample, samplePx: 13 });
  const hand = (text: string, ...healths: [Health, ...Health[]]): KeyEntry[] =>
    hulls.some(({ hands }) => hands.some((each) => healths.includes(each)))
      ? [entry(text, handSign(healths[0], INK.text))]
      : [];
  const wash = path(outlineOf(boxAt({ x: 0, y: 0 }, 12)), { fill: HARM_INK, 'fill-opacity': 0.8 });
  const wreck = [shape('g', placed({ x: 3.5, y: 0 }), gunSign(true))];
  return [
    entry('Shot away', wash),
    ...(hulls.some(({ holes }) => holes.length > 0) ? [entry('Hit', holeSign())] : []),
    ...(hulls.some(({ guns }) => guns.some(({ wrecked }) => wrecked))
      ? [entry('Gun lost', wreck)]
      : []),
    ...hand('Unhurt', 'fit'),
    ...hand('Wounded', 'wounded'),
    ...hand('Down', 'down'),
    ...hand('Dead', 'killed', 'drowned'),
  ];
}

export function heightOfHulls(hulls: readonly Hull[]): number {
  const footPx = PLATE_PX.height - sheetFor(keyOf(hulls)).bottom;
  const rowsPx = sum(hulls.map((hull) => NAME_PX + bodyPx(hull, scaleOf(hulls))));
  return round(HEAD_PX + INSET_PX + rowsPx + footPx);
}

export function hullDrawing({ title, dates, hulls, heightPx }: HullSheet): Drawing {
  const pxPerCm = scaleOf(hulls);
  const x = MARGIN_PX + INSET_PX;
  let next = HEAD_PX + INSET_PX / 2;
  const sheet = hulls.flatMap((hull) => {
    const [y, top, heightOfBody] = [next + NAME_PX / 2, next + NAME_PX, bodyPx(hull, pxPerCm)];
    next = top + heightOfBody;
    const named = {
      text: brief(hull.name),
      sizePx: 15,
      ink: inkOf(hull),
      italic: true,
      bold: true,
    };
    const fate = { text: hull.fate ?? '', sizePx: 13, ink: INK.text };
    const middle = { x: HULL.middlePx, y: top + heightOfBody / 2 - 4 };
    return [
      textAt({ x, y }, named, 'start'),
      ...(hull.fate ? [textAt({ x: x + widthOf(named) + 7, y }, fate, 'start')] : []),
      shape('g', placed(middle), hullShapes(hull, pxPerCm)),
      ...panelShapes(hull, top + Math.max(0, (heightOfBody - PANEL.leastPx) / 2 - 8)),
    ];
  });
  const graduation = { stepPx: 5 * pxPerCm, origin: { x: MARGIN_PX, y: HEAD_PX } };
  return drawingFrom({ title, dates, key: keyOf(hulls), graduation, heightPx, sheet });
}
