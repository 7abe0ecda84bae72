import type { Chart } from '../chart/chart.ts';
import { chartOf } from '../chart/chart-of.ts';
import { watchOf } from '../clock.ts';
import { Cup } from '../dice/cup.ts';
import type { Dice } from '../dice/dice.ts';
import type { Roll } from '../dice/roll.ts';
import { copyOf } from '../json.ts';
import { Refusal } from '../refusal.ts';
import { turnAt } from './calendar.ts';
import type { BattleRecord, CampaignEvent, Fact } from './events.ts';
import type { Answers, DiceQuestion, Question } from './questions.ts';
import type { Campaign, Setup } from './state.ts';
import { stopsTheClock } from './stops.ts';

export { copyOf };

/** The chart, the scenario and the tables: what lies open on the table for both sides. */
export interface World extends Setup {
  chart: Chart;
}

/** All that the rules work with during one step. */
export interface Umpire extends World {
  state: Campaign;
  dice: Dice;
  watch: number;
  turn: number;
  /** The side whose decisions are asked for. Null while the program plays both. */
  player: string | null;
  answers: Answers;
  events: CampaignEvent[];
  battles: BattleRecord[];
  /** The player is wanted, so the clock stops at this minute. */
  halted: boolean;
  /** Nobody will read where the forces went, so the hours and the watches are not plotted. */
  trackless?: true;
}

/** Thrown to leave a step that cannot go on without the player. */
export class Asking extends Error {
  readonly key: string;
  readonly question: Question;

  constructor(key: string, question: Question) {
    super('The step waits for an answer.');
    this.key = key;
    this.question = question;
  }
}

/** The same, for dice. */
export class Throwing extends Error {
  readonly key: string;
  readonly question: DiceQuestion;

  constructor(key: string, question: DiceQuestion) {
    super('The step waits for dice.');
    this.key = key;
    this.question = question;
  }
}

export function worldOf(setup: Setup): World {
  return { chart: chartOf(setup), ...setup };
}

export function umpireOf(state: Campaign, dice: Dice, answers: Answers = {}): Umpire {
  return {
    state,
    dice,
    watch: watchOf(state.now),
    turn: turnAt(state.setup.scenario, state.now),
    player: state.player,
    answers,
    events: [],
    battles: [],
    halted: false,
    ...worldOf(state.setup),
  };
}

/** Dice for something that happens in this watch. */
export function cupFor(
  { dice, watch }: Pick<Umpire, 'dice' | 'watch'>,
  ...names: (string | number)[]
): Cup {
  return new Cup(dice, [watch, ...names].join('/'));
}

export function tell(umpire: Umpire, knownTo: string[], fact: Fact, rolls: Roll[] = []): void {
  const { state, turn, player } = umpire;
  // The rules go on changing the objects that a fact points to.
  umpire.events.push({ at: state.now, turn, knownTo, fact: copyOf(fact), rolls });
  if (player !== null && stopsTheClock(fact, umpire, knownTo)) {
    umpire.halted = true;
  }
}

export function ask<Asked extends Question>(
  umpire: Umpire,
  key: string,
  question: Asked,
): { choice: Asked['choices'][number]['choice']; always: boolean } {
  const answer = umpire.answers[key];
  if (!answer || !('choice' in answer)) throw new Asking(key, question);
  const offered = question.choices.find(({ choice }) => choice === answer.choice);
  if (!offered) throw new Refusal('That is not one of the choices.');
  return { choice: offered.choice, always: answer.always };
}
