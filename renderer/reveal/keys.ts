import { minutesInDay, minutesInHour } from 'date-fns/constants';
import { declaredAction, type Keymap } from '../campaign/keystrokes.ts';
import type { Projector } from './projector.svelte.ts';

export const KEYS = [
  ['Space', 'Play or pause'],
  ['← →', 'An hour; with Shift, a day'],
  ['[ ]', 'The highlight before, or the next'],
  ['1 2 3', 'The truth, or either side’s chart'],
  ['B', 'Replay the open battle'],
];

export function keysOf(projector: Projector | null, close: () => void): Keymap {
  return ({ key, shifted, commanded }) => {
    if (commanded) return undefined;
    if (!projector) return key === 'escape' ? close : undefined;
    const stride = shifted ? minutesInDay : minutesInHour;
    const actions: Record<string, () => unknown> = {
      escape: () => (projector.opened ? (projector.opened = null) : close()),
      ' ': () => projector.toggle(),
      arrowleft: () => projector.scrubTo(projector.at - stride),
      arrowright: () => projector.scrubTo(projector.at + stride),
      home: () => projector.scrubTo(projector.outline.from),
      end: () => projector.scrubTo(projector.outline.to),
      '[': () => projector.skip(-1),
      ']': () => projector.skip(1),
    };
    return actions[key] ?? declaredAction(key);
  };
}
