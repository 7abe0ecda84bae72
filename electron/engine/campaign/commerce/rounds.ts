import { DAY, dayOf, HOUR, WATCH } from '../../clock.ts';
import { beginningOf } from '../calendar.ts';
import type { Fact } from '../events.ts';
import { isEngaged } from '../force.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { OFFICE_HOUR } from '../war/directives.ts';
import { nextReturnAfter } from '../war/rounds.ts';
import { bothSides } from '../war/score.ts';
import { commerceBooksOf, tradeBooksOf, type TradeBooks } from './books.ts';
import { isPrivateer, isPrize, isTrade, type Plying, type Sailing } from './calling.ts';
import { gather } from './gathering.ts';
import { eatADay, hungerAt, reckonGranary } from './granary.ts';
import { comeIn } from './landfall.ts';
import { lieWaiting, shapeCourse, straggle } from './passages.ts';
import { cruise, fitOut, seekOwners } from './privateers.ts';
import { bringIn } from './prize-court.ts';
import { stageOf, tradeOf, type Commerce } from './trades.ts';
import { layUpDate, openSeason, seasonAt } from './winter.ts';

/** Once the navies are mustered and have their orders. */
export function commerceAtTheOutset(umpire: Umpire): void {
  const { state, commerce } = umpire;
  if (!commerce) return;
  const season = seasonAt(commerce, state.now);
  const opens = Math.max(state.now, season.opens);
  const days = commerce.granary.openingDays;
  const trades = commerce.trades.map(({ id, firstHours }): [string, TradeBooks] => {
    const nextGathering = opens + firstHours * HOUR;
    return [
      id,
      { nextGathering, waiting: {}, standing: {}, ways: {}, sailed: 0, arrived: 0, lost: 0 },
    ];
  });
  state.commerce = {
    trades: Object.fromEntries(trades),
    granary: { days, heardDays: days, hunger: hungerAt(umpire, days) },
    privateers: 0,
    season: { opens, closes: season.closes },
  };
  keepTimetable(umpire, commerce);
  for (let nth = 0; nth < commerce.privateers.atTheOutset; nth++) {
    fitOut(umpire, cupFor(umpire, 'privateer', nth));
  }
}

function keepTimetable(umpire: Umpire, { trades }: Commerce): void {
  const { state } = umpire;
  if (state.now >= commerceBooksOf(state).season.closes) return;
  for (const trade of trades) {
    if (tradeBooksOf(state, trade.id).nextGathering <= state.now) gather(umpire, trade);
  }
}

function ply(umpire: Umpire, convoy: Plying<Sailing>): void {
  const { port, order, calling } = convoy;
  if (port === null) {
    if (order.kind === 'stop' && calling.when !== 'hold') shapeCourse(umpire, convoy);
    if (umpire.state.now % WATCH === 0) straggle(umpire, convoy);
  } else if (port === stageOf(tradeOf(umpire, calling.tradeId), calling.stage).to) {
    comeIn(umpire, convoy);
  } else if (order.kind === 'stop') lieWaiting(umpire, convoy);
}

/** TRD-5: it comes before the other business of its hour. */
export function openSeasonIfDue(umpire: Umpire): void {
  const { state, scenario, commerce } = umpire;
  if (!commerce) return;
  const { opens } = commerceBooksOf(state).season;
  if (state.now === opens + HOUR && opens > beginningOf(scenario)) openSeason(umpire);
}

function keepCalendar(umpire: Umpire): void {
  const { state } = umpire;
  const { now } = state;
  const { opens, closes } = commerceBooksOf(state).season;
  if (now === closes) {
    tell(umpire, bothSides(state), { kind: 'season-closed', laidUp: layUpDate(umpire) });
  }
  if (now - dayOf(now) * DAY !== OFFICE_HOUR || now < opens || now >= closes) return;
  eatADay(umpire);
  if (nextReturnAfter(now - 1) !== now) return;
  reckonGranary(umpire);
  seekOwners(umpire);
}

/** Prizes are sailed in whether or not the war has any trade. */
export function commerceOnTheHour(umpire: Umpire): void {
  const { state, commerce } = umpire;
  if (commerce) {
    keepCalendar(umpire);
    keepTimetable(umpire, commerce);
  }
  for (const force of state.forces.filter(({ calling }) => calling)) {
    if (isEngaged(state, force)) continue;
    if (isTrade(force)) ply(umpire, force);
    else if (isPrize(force)) bringIn(umpire, force);
    else if (isPrivateer(force)) cruise(umpire, force);
  }
}

/** The IDs of the ships that a fact takes off the books. */
export function struckOffByCommerce(fact: Fact): string[] {
  return 'paidOff' in fact ? fact.paidOff : [];
}

/** And of those that it puts back on them, under the other flag. */
export function restoredByCommerce(fact: Fact): string[] {
  return fact.kind === 'prizes-taken' ? fact.prizes.map(({ id }) => id) : [];
}
