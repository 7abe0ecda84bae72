import { dayOf, DAY, type Minute } from '../../engine/clock.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { logOf, UMPIRE, type LogRequest } from '../log.ts';
import { dateInWords } from '../numbers.ts';
import type { Passage } from '../passage.ts';
import { richTextOf } from '../rich-text.ts';
import type { BookDay, Leaf } from './leaves.ts';

export interface BookRequest extends LogRequest {
  scenario: Scenario;
}

function leafOf(passage: Passage, index: number, { scenario, viewer }: BookRequest): Leaf {
  if (passage.kind === 'note') {
    const { text, sitting = null, ...note } = passage.note;
    const writing = { markdown: text, text: richTextOf(text) };
    return { kind: 'note', ...note, ...writing, sitting, photographs: [] };
  }
  const speaker = scenario.sides.find(({ id }) => id === passage.side)?.name ?? 'Umpire';
  const label = viewer === UMPIRE ? speaker : null;
  return { id: `${passage.at}.${index}`, label, rewritten: null, hidden: false, ...passage };
}

export function bookOf(request: BookRequest): BookDay[] {
  const days = new Map<Minute, BookDay>();
  for (const [index, passage] of logOf(request).entries()) {
    const at = dayOf(passage.at) * DAY;
    const sailed = { from: at, to: at + DAY, legs: [], marks: [] };
    const day = days.get(at) ?? { at, heading: dateInWords(at), leaves: [], sailed };
    day.leaves.push(leafOf(passage, index, request));
    days.set(at, day);
  }
  return [...days.values()];
}
