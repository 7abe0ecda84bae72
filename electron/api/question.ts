import { createHash } from 'node:crypto';
import type { Campaign } from '../engine/campaign/state.ts';
import { stepByHand, type Asked, type Prompted } from '../engine/campaign/step.ts';
import type { CampaignFile, PendingStep } from '../store/campaign-file.ts';

export type OpenMove = Omit<PendingStep, 'fingerprint'>;

/** A step that has been played as far as a question. */
export interface Waiting {
  move: OpenMove;
  asked: Asked | Prompted;
}

export interface Resumed {
  waiting: Waiting | null;
  /** The rules have changed since the question was put, so its step has started again. */
  restarted: boolean;
}

function fingerprintOf({ key, question, events }: Waiting['asked']): string {
  return createHash('sha256')
    .update(JSON.stringify([key, question, events]))
    .digest('hex');
}

export function playToQuestion(state: Campaign, move: OpenMove): Waiting | null {
  const result = stepByHand(state, move.command, move.answers, move);
  return result.kind === 'asking' ? { move, asked: result } : null;
}

export function putQuestion(file: CampaignFile, { move, asked }: Waiting): void {
  file.setPending({ ...move, fingerprint: fingerprintOf(asked) });
}

/** Runs the file's pending step again, up to its question. It writes nothing. */
export function resume(file: CampaignFile): Resumed {
  const { pending, state } = file;
  if (!pending) return { waiting: null, restarted: false };
  const { fingerprint, ...move } = pending;
  const waiting = playToQuestion(state, move);
  if (waiting && fingerprintOf(waiting.asked) === fingerprint) return { waiting, restarted: false };
  return { waiting: playToQuestion(state, { ...move, answers: {} }), restarted: true };
}
