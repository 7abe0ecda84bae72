/** TRD-5: the season closes, the fleets are laid up, and the clock goes on to the spring. */
import { DAY, dateOf, HOUR, minuteOf, type Minute } from '../../clock.ts';
import { round } from '../../plane.ts';
import { isNeutralPort } from '../fleet/neutral-ports.ts';
import { mend } from '../fleet/damage.ts';
import { havenFor } from '../navigation.ts';
import { endOperation } from '../operations.ts';
import { beatOf } from '../sailing-orders.ts';
import { found, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { fillUp } from '../supply.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf } from '../war/books.ts';
import { bothSides } from '../war/score.ts';
import { commerceBooksOf, tradeBooksOf, type CommerceBooks } from './books.ts';
import { isPrize, isTrade } from './calling.ts';
import { hungerAt } from './granary.ts';
import { comeIn, payOff } from './landfall.ts';
import { condemn } from './prize-court.ts';
import { commerceTablesOf, type Commerce } from './trades.ts';

/** The season that is open at this minute, or else the next. */
export function seasonAt({ season }: Commerce, now: Minute): CommerceBooks['season'] {
  const on = (day: string, year: number): Minute => minuteOf(new Date(`${year}-${day}T00:00:00Z`));
  const thisYear = dateOf(now).getFullYear();
  const year = now < on(season.closes, thisYear) ? thisYear : thisYear + 1;
  return { opens: on(season.opens, year), closes: on(season.closes, year) };
}

export function layUpDate(umpire: Pick<Umpire, 'state' | 'house' | 'classes' | 'tables'>): Minute {
  const { closes } = commerceBooksOf(umpire.state).season;
  return closes + commerceTablesOf(umpire).winter.lastPassageDays * DAY;
}

/** It keeps its patrol for the spring. */
function winterIn(umpire: Umpire, force: Force): void {
  const isSnug = force.port !== null && !isNeutralPort(umpire, force.port);
  const port = isSnug
    ? portOf(umpire, force.port ?? '')
    : havenFor(umpire, force, force.position).port;
  endOperation(umpire, force, 'home');
  Object.assign(force, {
    port: port.id,
    position: port.position,
    square: umpire.chart.squareAt(port.position),
    order: { kind: 'stop', resume: beatOf(force) },
    track: [],
    wake: [],
    since: umpire.state.now,
  });
  for (const ship of force.ships) {
    mend(ship, 1);
    fillUp(umpire, ship);
    ship.condition.casualties = 0;
  }
}

/** Whatever is at sea gets in. A convoy that never sailed is broken up, and scores nothing. */
function clearTheSea(umpire: Umpire, until: Minute): void {
  const { state } = umpire;
  const unsailed = state.forces.filter((f) => isTrade(f) && f.calling.lateDays === undefined);
  const paidOff = unsailed.flatMap(({ ships }) => ships.map(({ id }) => id));
  for (const force of unsailed) payOff(umpire, force);
  for (const force of [...state.forces]) {
    if (isTrade(force)) comeIn(umpire, force, true);
    else if (isPrize(force)) condemn(umpire, force, force.calling.port);
    else winterIn(umpire, force);
  }
  state.touches = [];
  state.stories = [];
  for (const { id } of state.sides) booksOf(state, id).directives = [];
  tell(umpire, bothSides(state), { kind: 'laid-up-for-winter', until, paidOff });
}

/**
 * At the end of a watch, since a step's dice and its turn are those of the watch that it began in.
 * A campaign that ends before the spring just runs on to its verdict.
 */
export function layUpIfDue(umpire: Umpire): void {
  const { state, commerce } = umpire;
  if (!commerce || state.now < layUpDate(umpire)) return;
  const season = seasonAt(commerce, state.now);
  const isFighting = state.engagements.length > 0 || state.openBattles.length > 0;
  if (isFighting || (state.ends !== null && state.ends <= season.opens)) return;
  const books = commerceBooksOf(state);
  const opens = Math.max(state.now, season.opens);
  clearTheSea(umpire, opens);
  books.season = { opens, closes: season.closes };
  for (const { id, firstHours } of commerce.trades) {
    tradeBooksOf(state, id).nextGathering = opens + Math.max(1, firstHours) * HOUR;
  }
  const { granary } = books;
  const { granaryShare } = commerceTablesOf(umpire).winter;
  const days = round(
    granary.days + (commerce.granary.openingDays - granary.days) * granaryShare,
    1,
  );
  books.granary = { days, heardDays: days, hunger: hungerAt(umpire, days) };
  state.now = opens;
}

export function openSeason(umpire: Umpire): void {
  const { state, commerce } = umpire;
  tell(umpire, bothSides(state), {
    kind: 'season-opened',
    year: dateOf(state.now).getFullYear(),
    country: found(commerce, 'trade').granary.country,
    days: commerceBooksOf(state).granary.heardDays,
  });
}
