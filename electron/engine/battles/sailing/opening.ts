/** How the two sides lie, and which has the wind of the other. */
import { bearingDeg, distance, sum, turnDeg, type Point } from '../../plane.ts';
import type { Opening } from './deeds.ts';
import type { DeedBook } from './notebook.ts';

/** A side has the weather gage while it bears within this of the wind's eye from the other. */
const GAGE_WITHIN_DEG = 55;
const SIDES = [0, 1];

function middleOf(ships: { at: Point }[]): Point {
  return {
    x: sum(ships.map(({ at }) => at.x)) / ships.length,
    y: sum(ships.map(({ at }) => at.y)) / ships.length,
  };
}

export function gageIn(book: DeedBook): number | null {
  const fromDeg = book.windFromDeg;
  const [first, second] = [book.fighting(0), book.fighting(1)];
  if (fromDeg === null || first.length === 0 || second.length === 0) return null;
  const offDeg = Math.abs(turnDeg(fromDeg, bearingDeg(middleOf(second), middleOf(first))));
  if (offDeg <= GAGE_WITHIN_DEG) return 0;
  return offDeg >= 180 - GAGE_WITHIN_DEG ? 1 : null;
}

export function nearestEnemy(
  book: DeedBook,
  place: number,
): { place: number; rangeYd: number } | undefined {
  const from = book.spotOf(place);
  if (!from) return undefined;
  return book
    .fighting(1 - book.sideOf(place))
    .map((enemy) => ({ place: enemy.place, rangeYd: Math.round(distance(from, enemy.at)) }))
    .sort((a, b) => a.rangeYd - b.rangeYd)[0];
}

/** All of an opening that does not hang on a battle's terms. */
export function lieOf(
  book: DeedBook,
  isAnchored: (place: number) => boolean,
): Omit<Opening, 'unbuoyed' | 'officers'> {
  const ranges = book.fighting(0).flatMap(({ place }) => nearestEnemy(book, place)?.rangeYd ?? []);
  const isMoored = (side: number): boolean => {
    const ships = book.fighting(side);
    return ships.length > 0 && ships.every(({ place }) => isAnchored(place));
  };
  const gage = gageIn(book);
  return {
    kind: 'opening',
    windFromDeg: book.windFromDeg,
    rangeYd: ranges.length > 0 ? Math.min(...ranges) : null,
    gage: gage === null ? null : book.sideId(gage),
    moored: SIDES.filter(isMoored).map((side) => book.sideId(side)),
    batteries: book.head.ships.flatMap(({ type }, place) =>
      type === 'battery' ? [book.actor(place)] : [],
    ),
  };
}

/** Nightfall, and the first time that each side turns away, if it is able to. */
export function noteIncidents(book: DeedBook, canGo: (side: number) => boolean = () => true): void {
  for (const incident of book.turn.incidents) {
    if (incident.kind === 'nightfall') book.deeds.push({ kind: incident.kind });
    if (incident.kind !== 'turned-away' || !canGo(incident.side)) continue;
    if (!book.admits(`broke off ${incident.side}`, 1)) continue;
    const { side, beaten } = incident;
    book.deeds.push({ kind: 'broke off', side: book.sideId(side), beaten });
  }
}
