import { DAY, dayOf, WATCH, type Minute } from '../../clock.ts';
import type { Ship } from '../../ships/ship.ts';
import type { BattleAccount } from '../events.ts';
import { briefOf, enemyOf, sideOf } from '../sides.ts';
import type { Umpire } from '../umpire.ts';
import { forgetLapsedBreakOuts, nameCruisesApart, openCruise } from './atlantic.ts';
import { booksOf } from './books.ts';
import { runConvoys } from './convoys.ts';
import { awaitCruises, playAtlanticWeek } from './cruising.ts';
import { forgive, hearTheNeutrals } from './diplomacy.ts';
import {
  answerDefeat,
  handDownScripted,
  holdCouncil,
  OFFICE_HOUR,
  reviewDirectives,
} from './directives.ts';
import { keepStations, portShelled, shipsTaken } from './fulfilment.ts';
import { publishLosses } from './losses.ts';
import { shipsInWarBooks } from './muster-roll.ts';
import { awaitPrizes } from './prizes.ts';
import { concede, isWar, reckonScores } from './score.ts';
import { scoreBombardments } from './shore.ts';
import { runTheStraits } from './straits.ts';
import { publishReturns, watchTheRoutes } from './trade.ts';

const WEEK_DAYS = 7;
/** Days are counted from a Thursday. */
const SATURDAY = 2;

/** When the week's returns are next published, and the Atlantic's tables rolled. */
export function nextReturnAfter(now: Minute): Minute {
  const week = WEEK_DAYS * DAY;
  const first = SATURDAY * DAY + OFFICE_HOUR;
  return first + (Math.floor((now - first) / week) + 1) * week;
}

function eachMorning(umpire: Umpire): void {
  const { now } = umpire.state;
  if (nextReturnAfter(now - 1) === now) {
    playAtlanticWeek(umpire);
    publishReturns(umpire);

    forgive(umpire);
  }
  hearTheNeutrals(umpire);
  reckonScores(umpire);
}

export function warOnTheHour(umpire: Umpire): void {
  const { state } = umpire;
  const { now, war } = state;
  publishLosses(umpire, now);
  awaitPrizes(umpire);
  if (!isWar(state)) {
    if (now % WATCH === 0) reckonScores(umpire);
    return;
  }

  keepStations(umpire);
  reviewDirectives(umpire);
  handDownScripted(umpire);
  if (now >= (war.nextCouncil ?? now)) holdCouncil(umpire);
  runConvoys(umpire);
  nameCruisesApart(umpire);
  awaitCruises(umpire);
  if (now % WATCH !== 0) return;
  forgetLapsedBreakOuts(umpire);
  watchTheRoutes(umpire);
  runTheStraits(umpire);
  if (now - dayOf(now) * DAY === OFFICE_HOUR) eachMorning(umpire);
}

export function warAfterBattle(umpire: Umpire, account: BattleAccount): void {
  const { state } = umpire;
  const [first, second] = account.sides;
  if (!first || !second || state.setup.room) return;
  concede(state, first.side, 'warships', second.points);
  concede(state, second.side, 'warships', first.points);
  for (const { port, by } of scoreBombardments(umpire, account))
    portShelled(umpire, by, port, account);
  shipsTaken(umpire, account);
  if (isWar(state)) answerDefeat(umpire, account);
}

/** Once the forces are mustered, and before they have orders. */
export function warAtTheOutset(umpire: Umpire): void {
  if (!isWar(umpire.state)) return;
  handDownScripted(umpire);
  holdCouncil(umpire);
}

/** A sortie's objectives are scored only in its verdict, which both sides have read. */
export function carryScoreOn({ state, scenario }: Umpire): void {
  for (const { id, objectives, shipping } of state.verdict?.sides ?? []) {
    const { points } = sideOf(state, id);
    points.objectives = Math.max(points.objectives, objectives);
    booksOf(state, id).claimed = objectives;
    Object.assign(booksOf(state, enemyOf(scenario, id).id).estimate, { objectives, shipping });
  }
}

/**
 * A sortie has become the war. Raiders that broke out are in the box already. `escaped` are any
 * others, from a campaign that kept only their names.
 */
export function carryWarOn(umpire: Umpire, escaped: { side: string; ships: Ship[] }[] = []): void {
  const { state } = umpire;
  const boxed = shipsInWarBooks(state).map(({ id }) => id);
  for (const { side, ships } of escaped) {
    const missing = ships.filter(({ id }) => !boxed.includes(id));
    const home = briefOf(umpire.scenario, side).forces[0]?.port;
    if (missing.length > 0 && home)
      openCruise(umpire, { side, name: 'Raiding Squadron', home }, missing);
  }
  nameCruisesApart(umpire);
  for (const { id } of state.sides) booksOf(state, id).weekTradePoints = 0;
  reckonScores(umpire);
  holdCouncil(umpire);
}

/** Before a verdict, all that was still to be published is. */
export function closeTheBooks(umpire: Umpire): void {
  publishLosses(umpire, Infinity);
  if (isWar(umpire.state)) publishReturns(umpire);
}
