import type { MomentKind, RevealOutline } from '../../electron/api/types.ts';
import type { Sight } from './projector.svelte.ts';

/** It never changes, so that it says nothing of whether anything is being kept back. */
export const RULE_OF_SECRECY =
  'While the war goes on, the reveal shows your own ships, what you saw, and what the enemy heard of you. An enemy force that had to do with the operation is added a day after its own business is over, so come back to it later. Of those that you have heard of, a secret die holds back one in four, so a missing track proves nothing. After the verdict nothing is kept back.';

export const KIND_NAMES: Record<MomentKind, string> = {
  passage: 'Passage',
  order: 'Order',
  report: 'Report',
  unheard: 'Unheard',
  meeting: 'Meeting',
  'near miss': 'Near miss',
  battle: 'Battle',
  mines: 'Mines',
};

/** Each kind has a shape of its own, about its middle, so that colour is not the only sign. */
export const KIND_SHAPES: Record<MomentKind, string> = {
  passage: 'M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0Z',
  order: 'M-3.5-4.5 4.5 0-3.5 4.5Z',
  report: 'M0-5 5 0 0 5-5 0Z',
  unheard: 'M0-5 5 0 0 5-5 0ZM0-3-3 0 0 3 3 0Z',
  meeting: 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z',
  'near miss': 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM-3 0a3 3 0 1 1 6 0a3 3 0 1 1-6 0Z',
  battle: 'M0-6.5 1.6-2.4 6-3.2 3.2 0 6 3.2 1.6 2.4 0 6.5-1.6 2.4-6 3.2-3.2 0-6-3.2-1.6-2.4Z',
  mines: 'M-4-4H4V4H-4Z',
};

export function sightNames({ names }: RevealOutline, umpire: boolean): Record<Sight, string> {
  const knew = (name: string): string => `What ${name.replace(/^The /, 'the ')} knew`;
  return {
    truth: 'The truth',
    ours: umpire ? knew(names.ours) : 'What we knew',
    theirs: umpire ? knew(names.theirs) : 'What they knew',
  };
}
