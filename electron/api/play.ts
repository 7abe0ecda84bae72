import { randomUUID } from 'node:crypto';
import { entriesOf } from '../diary/entries.ts';
import { beginCampaign, type Source, type Terms } from '../engine/campaign/begin.ts';
import { isFinished, turnsPlayed } from '../engine/campaign/calendar.ts';
import type { Command } from '../engine/campaign/commands.ts';
import type { Answer } from '../engine/campaign/questions.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { stepByHand, type Done } from '../engine/campaign/step.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import { DAY, WATCH } from '../engine/clock.ts';
import type { Casting } from '../engine/dice/casting.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, Move, PlayedStep } from '../store/campaign-file.ts';
import { patiently } from '../store/patience.ts';
import { refuseUnstorable } from '../store/shapes/storable.ts';
import { indexAsPlayed } from './diary/indexing.ts';
import { asksInUse } from './dice/asks.ts';
import { putQuestion, resume, type OpenMove, type Waiting } from './question.ts';

/** A run in which nothing happens stops after a week. */
const LONGEST_RUN_WATCHES = (7 * DAY) / WATCH;
const STEPS_IN_A_COMMIT = 50;
const TICKS: readonly Command['kind'][] = ['advance', 'delegate', 'battle turn'];

function playedStep(move: Move, { state, events, battles }: Done, before = state): PlayedStep {
  const entries = entriesOf(events, state.setup.scenario, before, chartOf(state.setup));
  return { state, events, battles, entries, ...move };
}

/** What the player gives is checked before it is stored. The clock's own work needs no check. */
function storable(step: PlayedStep, before: Campaign): PlayedStep {
  if (step.command && !TICKS.includes(step.command.kind)) refuseUnstorable(step, before.setup);
  return step;
}

/** With no seed, one is drawn that nobody sees. */
export function firstStep(
  beginning: Source & Omit<Terms, 'seed'> & { seed?: string | undefined },
): PlayedStep {
  const seed = beginning.seed?.trim() || randomUUID();
  const move = { command: null, answers: {}, joins: false };
  return playedStep(move, beginCampaign({ ...beginning, seed }));
}

/** Stores the step's result or its question. Says whether the player is now needed. */
export function play(file: CampaignFile, move: OpenMove): { halted: boolean } {
  const before = file.state;
  const result = stepByHand(before, move.command, move.answers, move);
  if (result.kind === 'refused') throw new Refusal(result.reason);
  if (result.kind === 'asking') putQuestion(file, { move, asked: result });
  else file.commit(storable(playedStep(move, result, before), before));
  if (result.kind === 'done' && result.state.now > before.now) indexAsPlayed(file);
  return { halted: result.kind === 'asking' || result.halted };
}

export function refuseWhileAsking(file: CampaignFile): void {
  const { waiting } = resume(file);
  if (waiting?.asked.question.kind === 'dice') {
    throw new Refusal('Dice are waiting. Throw them, leave them to Dogger, or undo, first.');
  }
  if (waiting) throw new Refusal('A decision is waiting. Settle it, or undo, first.');
}

/** Plays up to so many steps of one command, until something needs the player. */
function playRun(file: CampaignFile, command: Command, most: number, joins = false): void {
  const asks = asksInUse(file);
  for (let played = 0; played < most; played++) {
    const move = { command, answers: {}, joins: joins || played > 0 };
    if (play(file, asks ? { ...move, asks, more: most - played - 1 } : move).halted) return;
  }
}

export function command(file: CampaignFile, given: Command): void {
  refuseWhileAsking(file);
  playRun(file, given, 1);
}

/** Watch after watch until something needs the player. One undo takes it all back. */
export function run(file: CampaignFile): void {
  refuseWhileAsking(file);
  playRun(file, { kind: 'advance' }, LONGEST_RUN_WATCHES);
}

/** Turn after turn of a battle, until something changes or it ends. One undo takes it all back. */
export function fightOn(file: CampaignFile, battleId: string): void {
  refuseWhileAsking(file);
  playRun(file, { kind: 'battle turn', battleId }, Number.MAX_SAFE_INTEGER);
}

/** Dice do not end a run, as a decision does. */
export function goOn(file: CampaignFile, { move, asked }: Waiting, given: Answer | Casting): void {
  const answers = { ...move.answers, [asked.key]: given };
  const { halted } = play(file, { ...move, answers });
  const hasDecided = Object.values(answers).some((each) => 'choice' in each);
  if (!halted && !hasDecided) playRun(file, move.command, move.more ?? 0, true);
}

export function answer(file: CampaignFile, given: Answer): void {
  const { waiting } = resume(file);
  if (!waiting) throw new Refusal('No decision is waiting.');
  if (waiting.asked.question.kind === 'dice') refuseWhileAsking(file);
  goOn(file, waiting, given);
}

/** A turn of a series is a battle. */
export function progressOf(state: Campaign): number {
  return state.series?.battles.length ?? turnsPlayed(state);
}

/** The program plays both sides for so many more turns, or to the verdict. */
export function delegate(file: CampaignFile, turns: number, oncommit?: () => void): void {
  let { state } = file;
  const last = progressOf(state) + turns;
  const more = (): boolean => progressOf(state) < last && !isFinished(state);
  while (more()) {
    file.transaction(() => {
      // Another Dogger may have played between two commits.
      state = file.state;
      const reached = progressOf(state);
      for (let steps = 0; steps < STEPS_IN_A_COMMIT && more(); steps++) {
        patiently(() => play(file, { command: { kind: 'delegate' }, answers: {}, joins: false }));
        state = file.state;
      }
      if (more() && progressOf(state) <= reached) {
        throw new Refusal('The program cannot bring this campaign any further.');
      }
    });
    oncommit?.();
  }
}
