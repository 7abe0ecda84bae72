import { HOUR } from '../../clock.ts';
import { round } from '../../plane.ts';
import { sideClaimOf } from '../asks.ts';
import type { Civilian } from '../events.ts';
import { havenFor } from '../navigation.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { booksOf, type Prize } from './books.ts';
import { award, bothSides, scored } from './score.ts';
import { restoreTonnage } from './trade.ts';

/** WAR-3: a prize makes for the nearest port of the side that took her. */
export function sendIn(umpire: Umpire, force: Force, vessel: Civilian, points: number): void {
  const { state, house } = umpire;
  const { name, rig, adjective, tons, cargo } = vessel;
  const haven = havenFor(umpire, force, force.position);
  const nm = Number.isFinite(haven.nm) ? round(haven.nm) : 0;
  const due = state.now + Math.ceil(nm / house.war.prizes.speedKn) * HOUR;
  const taken = state.now;
  const prize = {
    name,
    rig,
    adjective,
    tons,
    cargo,
    taken,
    port: haven.port.name,
    nm,
    due,
    points,
  };
  booksOf(state, force.side).prizes.push(prize);
  tell(umpire, [force.side], { kind: 'prize-sent-in', prize });
}

function settle(umpire: Umpire, captor: string, prize: Prize): void {
  const { state, house } = umpire;
  const { retaken, nmPerModifier } = house.war.prizes;
  const cup = cupFor(umpire, 'prize', captor, prize.name, prize.taken);
  cup.claim(sideClaimOf(captor, 'campaign', `The prize ${prize.name}`));
  const by = Math.floor(prize.nm / nmPerModifier);
  const modifiers = by > 0 ? [{ reason: `${prize.nm} miles to port`, by }] : [];
  if (!cup.passes(retaken, { modifiers })) {
    tell(umpire, [captor], { kind: 'prize-arrived', prize }, cup.take());
    return;
  }
  const points = scored(state, prize.points);
  award(state, captor, 'shipping', -points);
  restoreTonnage(state, captor, prize);
  const fact = { kind: 'prize-retaken', prize: { ...prize, points }, captor } as const;
  tell(umpire, bothSides(state), fact, cup.take());
}

/** WAR-3: when a prize is due, she is found to have arrived or to have been retaken. */
export function awaitPrizes(umpire: Umpire): void {
  const { state } = umpire;
  for (const { id } of state.sides) {
    const books = booksOf(state, id);
    const due = books.prizes.filter((prize) => prize.due <= state.now);
    if (due.length === 0) continue;
    books.prizes = books.prizes.filter((prize) => !due.includes(prize));
    for (const prize of due) settle(umpire, id, prize);
  }
}
