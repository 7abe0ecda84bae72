import { keyedDice, type Dice } from '../dice/dice.ts';
import { adoptHouseRules } from '../house-rules/adopting.ts';
import { Refusal } from '../refusal.ts';
import { withOptions } from '../tables/options.ts';
import { isSeriesCommand, NO_SERIES } from '../room/series/commands.ts';
import { isFinished } from './calendar.ts';
import type { Command } from './commands.ts';
import { clearTheTable, conductBattle, favour } from './conduct.ts';
import type { BattleRecord, CampaignEvent } from './events.ts';
import { rule } from './hand/rule.ts';
import { refuseAtLastHour, settleIfOverdue, verdictWaitsOnTabletop } from './late-results.ts';
import { openBattleOf } from './open-battle.ts';
import { direct } from './direction.ts';
import { lendDice, type Handling } from './own-dice.ts';
import type { Answers, DiceQuestion, Question } from './questions.ts';
import { isOwnTableCommand, obeyOwnTables } from './own-tables/obey.ts';
import { carryOn } from './role/carry-on.ts';
import { directAsUmpire } from './role/in-hand.ts';
import { changeDesk, changeRole } from './role/roles.ts';
import { playInRoom } from './room.ts';
import { enemyOf, sideOf } from './sides.ts';
import type { Campaign } from './state.ts';
import { Asking, copyOf, tell, Throwing, umpireOf, type Umpire } from './umpire.ts';
import { viewOf, type View } from './view.ts';
import { runWatch } from './watch.ts';

export interface Done {
  kind: 'done';
  state: Campaign;
  events: CampaignEvent[];
  battles: BattleRecord[];
  /** The clock stopped because something needs the player. */
  halted: boolean;
}

export interface Asked {
  kind: 'asking';
  key: string;
  question: Question;
  /** The step so far. */
  view: View;
  /** The other side's, for an umpire. */
  opposite: View | null;
  events: CampaignEvent[];
}

export interface Refused {
  kind: 'refused';
  reason: string;
}

export type StepResult = Done | Asked | Refused;

/** The step waits for the player's own dice. */
export interface Prompted extends Omit<Asked, 'question'> {
  question: DiceQuestion;
}

function draftOf(state: Campaign): Campaign {
  return { ...copyOf({ ...state, setup: null }), setup: state.setup };
}

/** Plays one command on a copy of the campaign. After a question, run it again with the answer. */
export function step(
  state: Campaign,
  command: Command,
  answers: Answers = {},
  dice: Dice = keyedDice(state.seed),
): StepResult {
  return stepInPlace(draftOf(state), command, answers, dice);
}

/** The same, with no copy, for simulations. Unless it is done, the state is left half changed. */
export function stepInPlace(
  state: Campaign,
  command: Command,
  answers: Answers = {},
  dice: Dice = keyedDice(state.seed),
): StepResult {
  return resultOf(umpireOf(state, dice, answers), command, {});
}

/** The same again, without the facts that say only where the forces went. No rule reads those. */
export function stepTrackless(state: Campaign, command: Command): StepResult {
  const umpire = umpireOf(state, keyedDice(state.seed));
  umpire.trackless = true;
  return resultOf(umpire, command, {});
}

/** Like `step`, but it also stops for the dice that the player has chosen to throw. */
export function stepByHand(
  state: Campaign,
  command: Command,
  answers: Answers,
  handling: Handling,
  dice: Dice = keyedDice(state.seed),
): StepResult | Prompted {
  const umpire = umpireOf(draftOf(state), dice, answers);
  try {
    return resultOf(umpire, command, handling);
  } catch (error) {
    if (!(error instanceof Throwing)) throw error;
    return { key: error.key, question: error.question, ...stepSoFar(umpire) };
  }
}

function resultOf(umpire: Umpire, command: Command, handling: Handling): StepResult {
  const { state, events, battles } = umpire;
  lendDice(umpire, command, handling);
  try {
    carryOut(umpire, command);
    return { kind: 'done', state, events, battles, halted: umpire.halted };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    if (!(error instanceof Asking)) throw error;
    return { key: error.key, question: error.question, ...stepSoFar(umpire) };
  }
}

function stepSoFar({ state, events }: Umpire): Omit<Asked, 'key' | 'question'> {
  const view = viewOf(state, state.player);
  return { kind: 'asking', view, opposite: oppositeViewOf(state), events };
}

/** What the side across the table knows. Only an umpire may see it. */
export function oppositeViewOf(state: Campaign): View | null {
  return state.role.umpire ? viewOf(state, enemyOf(state.setup.scenario, state.player).id) : null;
}

function carryOut(umpire: Umpire, command: Command): void {
  const { state } = umpire;
  if (command.kind === 'house rules') {
    adoptHouseRules(umpire, command);
    return;
  }
  if (state.setup.room) {
    playInRoom(umpire, state.setup.room, command);
    return;
  }
  if (isSeriesCommand(command)) throw new Refusal(NO_SERIES);
  if (isOwnTableCommand(command)) {
    obeyOwnTables(umpire, command);
    return;
  }
  if (command.kind === 'play on') {
    playOn(umpire);
    return;
  }
  if (command.kind === 'carry on') {
    carryOn(umpire);
    return;
  }
  if (command.kind === 'role') {
    changeRole(umpire, command.role);
    return;
  }
  if (command.kind === 'desk') {
    changeDesk(umpire, command.side);
    return;
  }
  if (isFinished(state)) throw new Refusal('The verdict is in. Choose “Play on” to go further.');

  switch (command.kind) {
    case 'advance':
      advance(umpire);
      return;
    case 'delegate':
      umpire.player = null;
      advance(umpire);
      return;
    case 'fight':
    case 'battle order':
    case 'battle business':
    case 'battle turn':
    case 'tabletop':
    case 'lock ships':
    case 'tabletop result': {
      const open = openBattleOf(state, command.battleId);
      conductBattle(umpire, open, command);
      settleIfOverdue(umpire, open);
      return;
    }
    case 'battle rules':
      favour(state, command);
      return;
    case 'ruling':
      rule(umpire, command);
      return;
    case 'standing order': {
      const { meeting, order } = command;
      sideOf(state, state.player).standingOrders[meeting] = order;
      tell(umpire, [state.player], { kind: 'standing-order-given', meeting, order });
      return;
    }
    case 'option': {
      const { option, on } = command;
      state.options = withOptions(state.options, { [option]: on });
      const everyone = state.sides.map(({ id }) => id);
      tell(umpire, everyone, { kind: 'option-switched', option, on });
      return;
    }
    default:
      if (state.role.umpire) directAsUmpire(umpire, command);
      else direct(umpire, state.player, command, null);
  }
}

function advance(umpire: Umpire): void {
  clearTheTable(umpire);
  refuseAtLastHour(umpire.state);
  delete umpire.state.revisedTableIds;
  runWatch(umpire);
  if (verdictWaitsOnTabletop(umpire.state)) umpire.halted = true;
}

function playOn(umpire: Umpire): void {
  const { state } = umpire;
  if (!isFinished(state)) throw new Refusal('The campaign has not ended yet.');
  state.ends = null;
  const everyone = state.sides.map(({ id }) => id);
  tell(umpire, everyone, { kind: 'played-on' });
}
