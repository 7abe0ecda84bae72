import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, Move } from '../store/campaign-file.ts';
import { playToQuestion, putQuestion, resume, type Waiting } from './question.ts';

function answersIn({ answers }: Move): number {
  return Object.keys(answers).length;
}

function firstAnswers({ answers }: Move, count: number): Move['answers'] {
  return Object.fromEntries(Object.entries(answers).slice(0, count));
}

/** Puts the question that followed so many answers. It fails if today's rules no longer ask it. */
function askAgain(file: CampaignFile, move: Move, answered: number): boolean {
  const { command } = move;
  if (!command || answered < 0 || answered >= answersIn(move)) return false;
  const answers = firstAnswers(move, answered);
  const waiting = playToQuestion(file.state, { ...move, command, answers });
  if (waiting) putQuestion(file, waiting);
  return waiting !== null;
}

/**
 * Takes back the last answer or overruling, or else the last order or run. With `pastDice`, it does
 * not stop at the dice that were typed on the way.
 */
export function undo(file: CampaignFile, { pastDice = false } = {}): void {
  let move: Move | null = resume(file).waiting?.move ?? null;
  if (move) file.setPending(null);
  else move = stepBack(file);
  while (move) {
    const { answers, overruled, joins } = move;
    const last = Object.values(answers).findLastIndex((each) => !pastDice || 'choice' in each);
    if (overruled && last < overruled.answered) {
      file.goBack(overruled.from);
      return;
    }
    move = !askAgain(file, move, last) && joins ? stepBack(file) : null;
  }
}

function stepBack(file: CampaignFile): Move | null {
  const move = file.lastStep();
  file.undo();
  return move;
}

/** A question that the player has reached by another command or answer is on a line of its own. */
export function canRedo(file: CampaignFile, waiting: Waiting | null): boolean {
  const next = file.nextStep();
  if (!next || !waiting) return next !== null;
  const { move } = waiting;
  return (
    isDeepStrictEqual(move.command, next.command) &&
    isDeepStrictEqual(move.answers, firstAnswers(next, answersIn(move)))
  );
}

/** Goes forward by the same stages, stopping at each question before it brings back the answer. */
export function redo(file: CampaignFile): void {
  const { waiting } = resume(file);
  if (!canRedo(file, waiting)) throw new Refusal('There is nothing to redo.');
  let answered = waiting ? answersIn(waiting.move) + 1 : 0;
  do {
    const next = file.nextStep();
    if (next && askAgain(file, next, Math.max(answered, next.overruled?.answered ?? 0))) return;
    file.redo();
    answered = 0;
  } while (file.nextStep()?.joins);
}
