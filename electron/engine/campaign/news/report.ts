import type { Square } from '../../chart/chart.ts';
import type { Minute } from '../../clock.ts';
import { distance, type Point } from '../../plane.ts';
import type { Rulebook, ShipCount } from '../state.ts';

export const REPORT_SOURCES = [
  'sighting',
  'civilian wireless',
  'neutral cipher',
  'enemy cipher',
  'story',
  'master',
  'gunfire',
  'coast watch',
  'agent',
  'port under fire',
  'overdue',
  'mine',
] as const;
export type ReportSource = (typeof REPORT_SOURCES)[number];

/** WIR-6: how a force's word gets home, and when. */
export interface Passage {
  by: 'port' | 'station' | 'vessel';
  /** The port, the station, or a title such as "British packet". */
  through: string;
  arrives: Minute;
}

/** WAR-1: what a side has been told, which need not be so. */
export interface Report {
  id: string;
  source: ReportSource;
  /** The force, vessel, station or port that it came from, if that is known. */
  from: string | null;
  /** When the enemy was there. News can be days old when it comes. */
  at: Minute;
  position: Point;
  square: Square;
  errorNm: number;
  /** WIR-3: a civilian gives no types and no course. */
  ships: ShipCount[] | null;
  courseDeg: number | null;
  /** WIR-5: the silent force that alone knows of it. */
  heldBy: string | null;
  /** WIR-6: the friends that the force has told, any of which may bring it home. */
  toldTo?: string[];
  /** WIR-6: it has been handed on, and is on its way to the admiralty. */
  passage?: Passage;
  /** The ships are lying in harbour. */
  inPort?: true;
}

/** What a report really came of. Only the umpire and the reveal know it. */
export interface Cause {
  /** The force that was really there. Null for a neutral taken for the enemy, and for a mine. */
  of: string | null;
  /** The side's own force that saw it, or that was told of it. */
  by?: string;
}

/** A report that has yet to reach its side. */
export type News = Omit<Report, 'id'> & { cause?: Cause };

/** WIR-6: news that is still on its way to port. */
export interface Story {
  side: string;
  arrives: Minute;
  haven: string;
  report: News;
}

/** WIR-5, WIR-6: a force may act on what the admiralty knows, and on what it has seen or been told. */
export function isKnownTo({ heldBy, toldTo }: Report, forceId: string | undefined): boolean {
  return heldBy === null || heldBy === forceId || (toldTo?.some((id) => id === forceId) ?? false);
}

/** Whether it tells of ships at sea, which spread from it and can be chased or avoided. */
export function isOfShipsAtSea({ source, inPort }: Pick<Report, 'source' | 'inPort'>): boolean {
  return source !== 'mine' && !inPort;
}

/** WIR-6: the later report is of the same ships, to all appearance, and not far off. */
export function isOvertakenBy({ house }: Rulebook, report: Report, later: Report): boolean {
  const [ships, since] = [report.ships, later.ships];
  return (
    report.at < later.at &&
    ships !== null &&
    ships.length === since?.length &&
    ships.every(
      ({ type, count }, place) => since[place]?.type === type && since[place].count === count,
    ) &&
    distance(report.position, later.position) <= house.reports.sameNewsNm
  );
}
