import { thinkAgain } from '../campaign/captains.ts';
import { isTrade, runsItself } from '../campaign/commerce/calling.ts';
import { direct } from '../campaign/direction.ts';
import { forceOf, namedOf, underWay } from '../campaign/force.ts';
import { isPlayers } from '../campaign/role/command.ts';
import { isUnderWrittenOrders } from '../campaign/staff/envelopes.ts';
import type { Force } from '../campaign/state.ts';
import { tell, type Umpire } from '../campaign/umpire.ts';
import { HOUR } from '../clock.ts';
import { diceUnder } from '../dice/dice.ts';
import { Refusal } from '../refusal.ts';
import type { Decision, Papers } from './board/board.ts';
import { sit } from './board/sitting.ts';
import type { Ledger } from './books.ts';
import { hasCauseToSit, noteOf } from './cause-to-sit.ts';
import { Dossier } from './dossier.ts';
import { openWorldOf } from './open-world.ts';
import { schoolOf } from './school.ts';
import { ledgerOf } from './temper.ts';

function commandedBy(umpire: Umpire, side: string): Force[] {
  return umpire.state.forces.filter(
    (force) =>
      force.side === side &&
      force.pool === null &&
      !runsItself(umpire.state, force) &&
      !isPlayers(umpire, force) &&
      !isUnderWrittenOrders(umpire.state, force),
  );
}

function convoysOf(umpire: Umpire, side: string): Force[] {
  return umpire.state.forces.filter(
    (force) => force.side === side && isTrade(force) && !isPlayers(umpire, force),
  );
}

function chargesOf(umpire: Umpire, side: string): Force[] {
  return commandedBy(umpire, side).concat(convoysOf(umpire, side));
}

export function admiraltiesOnTheHour(umpire: Umpire): void {
  for (const force of underWay(umpire.state)) {
    if (!isPlayers(umpire, force)) thinkAgain(umpire, force);
  }
  for (const { id } of umpire.state.sides) thinkIfNeeded(umpire, id);
}

/** A search that has drawn blank goes on to any newer report, before it would turn for its beat. */
export function followUpSearches(umpire: Umpire): void {
  // A side that has found no cause to sit will find none until something is ordered.
  let content: string[] = [];
  for (const force of umpire.state.forces) {
    const { side, order, port } = force;
    const drewBlank = port === null && order.kind === 'stop' && order.resume.length > 0;
    if (!drewBlank || content.includes(side) || isPlayers(umpire, force)) continue;
    content = thinkIfNeeded(umpire, side) ? [] : [...content, side];
  }
}

/** Everything that a side's admiralty is shown. */
export function papersFor(umpire: Umpire, side: string): Papers {
  const { state, dice } = umpire;
  return {
    world: openWorldOf(umpire, side),
    view: new Dossier(umpire, side),
    ledger: ledgerOf(state, side),
    dice: diceUnder(dice, `admiralty/${side}`),
    commanded: commandedBy(umpire, side).map(({ id }) => id),
    convoys: convoysOf(umpire, side).map(({ id }) => id),
  };
}

/** Says whether it sat. */
function thinkIfNeeded(umpire: Umpire, side: string): boolean {
  const { state } = umpire;
  const before = ledgerOf(state, side);
  if (before.council !== null && state.now % schoolOf(umpire).sitsEveryMin !== 0) return false;
  const forces = chargesOf(umpire, side);
  if (forces.length === 0) {
    if (before.noted.length > 0) Object.assign(before, { noted: [], duties: {} });
    return false;
  }
  const noted = noteOf(umpire, side, forces);
  if (!hasCauseToSit(before, noted, state.now)) {
    if (noted.length !== before.noted.length) before.noted = noted;
    return false;
  }

  const { ledger, notes, decisions } = sit(papersFor(umpire, side));
  state.admiralty[side] = ledger;
  for (const { fact, rolls } of notes) tell(umpire, [side], fact, rolls);
  for (const decision of decisions) give(umpire, side, ledger, decision);
  ledger.noted = noteOf(umpire, side, chargesOf(umpire, side));
  return true;
}

/** A refusal must not stall the watch, nor reach the player. It is put on record, and the force let be. */
function give(umpire: Umpire, side: string, ledger: Ledger, { command, reason }: Decision): void {
  const { state, house } = umpire;
  const force = 'forceId' in command ? forceOf(state, command.forceId) : undefined;
  const concerned = [force?.id, command.kind === 'escort' ? command.escortedId : undefined];
  if (concerned.some((id) => id !== undefined && id in ledger.refused)) return;
  try {
    direct(umpire, side, command, reason);
  } catch (error) {
    if (!(error instanceof Refusal) || !force) throw error;
    ledger.refused[force.id] = state.now + house.strategy.refusedHours * HOUR;
    tell(umpire, [side], { kind: 'order-refused', force: namedOf(force), refusal: error.message });
  }
}
