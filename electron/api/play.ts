import { randomUUID } from 'node:crypto';
import { entriesOf } from '../diary/entries.ts';
import { beginCampaign, type Source, type Terms } from '../engine/campaign/begin.ts';
import { isFinished, turnsPlayed } from '../engine/campaign/calendar.ts';
import type { Command } from '../engine/campaign/commands.ts';
import type { Answer } from '../engine/campaign/questions.ts';
import { step, type Done } from '../engine/campaign/step.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import { DAY, WATCH } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, Move, PlayedStep } from '../store/campaign-file.ts';
import { indexAsPlayed } from './diary/indexing.ts';
import { putQuestion, resume, type OpenMove } from './question.ts';

/** A run in which nothing happens stops after a week. */
const LONGEST_RUN_WATCHES = (7 * DAY) / WATCH;
const STEPS_IN_A_COMMIT = 50;

function playedStep(move: Move, { state, events, battles }: Done, before = state): PlayedStep {
  const entries = entriesOf(events, state.setup.scenario, before, chartOf(state.setup));
  return { state, events, battles, entries, ...move };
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
function play(file: CampaignFile, move: OpenMove): { halted: boolean } {
  const before = file.state;
  const result = step(before, move.command, move.answers);
  if (result.kind === 'refused') throw new Refusal(result.reason);
  if (result.kind === 'asking') putQuestion(file, { move, asked: result });
  else file.commit(playedStep(move, result, before));
  if (result.kind === 'done' && result.state.now > before.now) indexAsPlayed(file);
  return { halted: result.kind === 'asking' || result.halted };
}

export function refuseWhileAsking(file: CampaignFile): void {
  if (resume(file).waiting) throw new Refusal('A decision is waiting. Settle it, or undo, first.');
}

export function command(file: CampaignFile, given: Command): void {
  refuseWhileAsking(file);
  play(file, { command: given, answers: {}, joins: false });
}

/** Watch after watch until something needs the player. One undo takes it all back. */
export function run(file: CampaignFile): void {
  refuseWhileAsking(file);
  for (let watch = 0; watch < LONGEST_RUN_WATCHES; watch++) {
    if (play(file, { command: { kind: 'advance' }, answers: {}, joins: watch > 0 }).halted) return;
  }
}

/** Turn after turn of a battle, until something changes or it ends. One undo takes it all back. */
export function fightOn(file: CampaignFile, battleId: string): void {
  refuseWhileAsking(file);
  const command = { kind: 'battle turn', battleId } as const;
  let joins = false;
  while (!play(file, { command, answers: {}, joins }).halted) joins = true;
}

export function answer(file: CampaignFile, given: Answer): void {
  const { waiting } = resume(file);
  if (!waiting) throw new Refusal('No decision is waiting.');
  const { move, asked } = waiting;
  play(file, { ...move, answers: { ...move.answers, [asked.key]: given } });
}

/** The program plays both sides for so many more turns, or to the verdict. */
export function delegate(file: CampaignFile, turns: number, oncommit?: () => void): void {
  const last = turnsPlayed(file.state) + turns;
  const more = (): boolean => {
    const { state } = file;
    return turnsPlayed(state) < last && !isFinished(state);
  };
  while (more()) {
    file.transaction(() => {
      for (let steps = 0; steps < STEPS_IN_A_COMMIT && more(); steps++) {
        play(file, { command: { kind: 'delegate' }, answers: {}, joins: false });
      }
    });
    oncommit?.();
  }
}
