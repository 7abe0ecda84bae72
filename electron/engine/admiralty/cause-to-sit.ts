import { classOf, isEngaged, isHomeward } from '../campaign/force.ts';
import { isKnownTo, isOfShipsAtSea } from '../campaign/news/report.ts';
import { weatherAt } from '../campaign/scene.ts';
import { shipsBoundTo, sideOf } from '../campaign/sides.ts';
import type { Force, Report } from '../campaign/state.ts';
import type { Umpire } from '../campaign/umpire.ts';
import { booksOf } from '../campaign/war/books.ts';
import { HOUR, WATCH, type Minute } from '../clock.ts';
import { distance } from '../plane.ts';
import { isTrader } from '../ships/sail.ts';
import { cruisingOf } from '../tables/cruising-tables.ts';
import { AHEAD_NM } from './board/sail/ambush.ts';
import { isGunboat, LIGHT_AIRS } from './board/sail/odds.ts';
import { isWarUnderSail } from './board/sitting.ts';
import type { Duty, Ledger } from './books.ts';
import { ledgerOf } from './temper.ts';

const WEATHER_MIN = 3 * WATCH;

/** What a force needs of its admiralty, in a word that changes when the need does. */
function needOf(umpire: Umpire, force: Force, duty: Duty | undefined): string | null {
  const { state, scenario } = umpire;
  const { id, side, order, port, ships } = force;
  if (force.calling) return port !== null && order.kind === 'stop' ? 'waiting' : null;
  if (port !== null) {
    if (order.kind === 'stop') return duty ? 'in' : null;
    return order.kind === 'escort' ? 'in' : 'free';
  }
  if (isEngaged(state, force) || order.kind === 'escort') return null;
  const touches = state.touches.filter(({ forceId }) => forceId === id);
  if (touches.some(({ stance, parted }) => parted || stance !== 'hold on')) return null;
  if (isHomeward(force)) return scenario.scope === 'sortie' ? 'homeward' : null;
  if (order.kind === 'stop') return 'idle';
  const isClosed = (open: string): boolean =>
    !booksOf(state, side).directives.some((directive) => directive.id === open);
  if (duty?.directiveId !== undefined && isClosed(duty.directiveId)) return 'done';
  const raiders = shipsBoundTo(scenario, side, 'break out');
  const isRaiding = duty?.task === 'break out' || ships.some((ship) => raiders.includes(ship.id));
  if (isRaiding) return `leg ${order.waypoints.length}`;
  return 'free';
}

/** Under sail, it is called together only for traders or ships becalmed, with a force near enough to act. */
function concerns(umpire: Umpire, forces: readonly Force[], report: Report): boolean {
  const { news, gunboats } = cruisingOf(umpire);
  if (report.ships === null) return false;
  const isTrade = report.ships.some(isTrader);
  const isBecalmed = weatherAt(umpire.state.weather, report.position).wind.force <= LIGHT_AIRS;
  if (!isTrade && !isBecalmed) return false;
  const rowedNm = gunboats.reachNm + (isTrade ? AHEAD_NM : 0);
  return forces.some(({ id, port, order, position, ships }) => {
    const nm = distance(position, report.position);
    if (!isKnownTo(report, id)) return false;
    if (port === null) return order.kind === 'patrol' && report.heldBy !== id && nm <= news.chaseNm;
    return nm <= rowedNm && ships.some((ship) => isGunboat(classOf(umpire, ship)));
  });
}

/** The fresh news, and the forces that could take an order. The side knows all of it. */
export function noteOf(umpire: Umpire, side: string, forces: readonly Force[]): string[] {
  const { state, house } = umpire;
  const { duties } = ledgerOf(state, side);
  const since = state.now - house.admiralty.chaseAgeHours * HOUR;
  const isFresh = (report: Report): boolean =>
    isOfShipsAtSea(report) && (report.at >= since || report.source === 'agent');
  const isUnderSail = isWarUnderSail(umpire);
  const matters = isUnderSail
    ? (report: Report): boolean => isFresh(report) && concerns(umpire, forces, report)
    : isFresh;
  const noted = sideOf(state, side)
    .reports.filter(matters)
    .map(({ id, heldBy }) => (heldBy === null ? id : `${id} held`));
  for (const force of forces) {
    const need = needOf(umpire, force, duties[force.id]);
    // Under sail, a force that is merely free, or back in port, can wait for the next sitting.
    if (need !== null && !(isUnderSail && (need === 'free' || need === 'in')))
      noted.push(`${force.id} ${need}`);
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
    noted.some((matter) => !ledger.noted.includes(matter)) ||
    Object.values(refused).some((until) => until <= now) ||
    Object.values(duties).some(({ until, gathering }) => isThisHour(gathering?.by ?? until))
  );
}
