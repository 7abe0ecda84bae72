import { isEngaged, isHomeward } from '../campaign/force.ts';
import { isOfShipsAtSea } from '../campaign/news/report.ts';
import { shipsBoundTo, sideOf } from '../campaign/sides.ts';
import type { Force, Report } from '../campaign/state.ts';
import type { Umpire } from '../campaign/umpire.ts';
import { booksOf } from '../campaign/war/books.ts';
import { HOUR, WATCH, type Minute } from '../clock.ts';
import type { Duty, Ledger } from './books.ts';
import { schoolOf } from './school.ts';
import { ledgerOf } from './temper.ts';

const WEATHER_MIN = 3 * WATCH;

/** What a force needs of its admiralty, in a word that changes when the need does. */
function needOf(
  umpire: Umpire,
  force: Force,
  duty: Duty | undefined,
  raiders: readonly string[],
): string | null {
  const { state, scenario } = umpire;
  const { id, side, order, port, ships } = force;
  if (force.calling) return port !== null && order.kind === 'stop' ? 'waiting' : null;
  if (port !== null) {
    if (order.kind === 'stop') return duty ? 'in' : null;
    return order.kind === 'escort' ? 'in' : 'free';
  }
  if (isEngaged(state, force) || order.kind === 'escort') return null;
  const isBusy = state.touches.some(
    ({ forceId, stance, parted }) => forceId === id && (parted || stance !== 'hold on'),
  );
  if (isBusy) return null;
  if (isHomeward(force)) return scenario.scope === 'sortie' ? 'homeward' : null;
  if (order.kind === 'stop') return 'idle';
  const isClosed = (open: string): boolean =>
    !booksOf(state, side).directives.some((directive) => directive.id === open);
  if (duty?.directiveId !== undefined && isClosed(duty.directiveId)) return 'done';
  const isRaiding = duty?.task === 'break out' || ships.some((ship) => raiders.includes(ship.id));
  if (isRaiding) return `leg ${order.waypoints.length}`;
  return 'free';
}

/** The fresh news, and the forces that could take an order. The side knows all of it. */
export function noteOf(umpire: Umpire, side: string, forces: readonly Force[]): string[] {
  const { state, house } = umpire;
  const { duties } = ledgerOf(state, side);
  const since = state.now - house.admiralty.chaseAgeHours * HOUR;
  const isFresh = (report: Report): boolean =>
    isOfShipsAtSea(report) && (report.at >= since || report.source === 'agent');
  const { heeds, mayWait } = schoolOf(umpire);
  const noted = sideOf(state, side)
    .reports.filter((report) => isFresh(report) && heeds(umpire, forces, report))
    .map(({ id, heldBy }) => (heldBy === null ? id : `${id} held`));
  const raiders = shipsBoundTo(umpire.scenario, side, 'break out');
  for (const force of forces) {
    const need = needOf(umpire, force, duties[force.id], raiders);
    if (need !== null && !mayWait.includes(need)) noted.push(`${force.id} ${need}`);
  }
  return noted;
}

/** An admiralty sits only for something new, or at an hour that it has set. No view is built to tell. */
export function hasCauseToSit(ledger: Ledger, noted: readonly string[], now: Minute): boolean {
  const { council, duties, refused } = ledger;
  const isThisHour = (due: Minute): boolean => due <= now && now < due + HOUR;
  return (
    council === null ||
    (ledger.watchesWeather === true && now % WEATHER_MIN === 0) ||
    council <= now ||
    noted.some(
      (matter, place) => matter !== ledger.noted[place] && !ledger.noted.includes(matter),
    ) ||
    Object.values(refused).some((until) => until <= now) ||
    Object.values(duties).some(({ until, gathering }) => isThisHour(gathering?.by ?? until))
  );
}
