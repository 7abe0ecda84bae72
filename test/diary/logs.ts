import type { ExportChoice } from '../../electron/api/export.ts';
import { bookOf, type BookRequest } from '../../electron/diary/book/book.ts';
import { documentOf } from '../../electron/diary/document.ts';
import { entriesOf } from '../../electron/diary/entries.ts';
import { FORMATS } from '../../electron/diary/formats/list.ts';
import { logOf, type LogRequest } from '../../electron/diary/log.ts';
import type { Passage } from '../../electron/diary/passage.ts';
import { plainText } from '../../electron/diary/prose.ts';
import { beginningOf, turnAt } from '../../electron/engine/campaign/calendar.ts';
import type { Note } from '../../electron/engine/campaign/entry.ts';
import type { CampaignEvent, Fact } from '../../electron/engine/campaign/events.ts';
import { setupOf } from '../../electron/engine/campaign/setup.ts';
import type { Roll } from '../../electron/engine/dice/roll.ts';

export const { scenario } = setupOf('breakout-1905');
/** Friday 28 April 1905, 20:00. */
export const START = beginningOf(scenario);
export const BOTH = ['germany', 'entente'];

/** Germany learns a fact, so many minutes into the campaign. */
export function event(
  minute: number,
  fact: Fact,
  more: Partial<CampaignEvent> = {},
): CampaignEvent {
  const at = START + minute;
  const turn = turnAt(scenario, fact.kind === 'watch-ended' ? at - 1 : at);
  return { at, turn, knownTo: ['germany'], fact, rolls: [], ...more };
}

export function note(minute: number, text: string, undone = false): Note {
  const at = START + minute;
  return { id: `note-${minute}`, at, turn: turnAt(scenario, at), text, undone };
}

export function roll(face: number, more: Partial<Roll> = {}): Roll {
  return {
    rule: 'ENC-1',
    title: 'Open square',
    sides: 10,
    faces: [face],
    modifiers: [],
    needs: { from: 1, to: 3 },
    total: face,
    row: face <= 3 ? 'A vessel is met' : 'Nothing is met',
    secret: false,
    ...more,
  };
}

export function passagesOf(events: CampaignEvent[], more: Partial<LogRequest> = {}): Passage[] {
  const entries = entriesOf(events, scenario);
  return logOf({ scenario, entries, notes: [], viewer: 'germany', player: 'germany', ...more });
}

export function linesOf(events: CampaignEvent[], more: Partial<LogRequest> = {}): string[] {
  return passagesOf(events, more).map((passage) =>
    passage.kind === 'note' ? passage.note.text : plainText(passage.prose),
  );
}

type ExportRequest = BookRequest & Omit<ExportChoice, 'viewer'> & { name: string };

function exportLog(request: ExportRequest): string {
  const { turns } = request;
  const wanted = ({ turn }: { turn: number }) => !turns || (turns.from <= turn && turn <= turns.to);
  const entries = request.entries.filter(wanted);
  const days = bookOf({ ...request, entries, notes: request.notes.filter(wanted) });
  return FORMATS[request.format].write(documentOf({ ...request, days, pictures: false })).join('');
}

export function exported(events: CampaignEvent[], more: Partial<ExportRequest> = {}): string {
  return exportLog({
    entries: entriesOf(events, scenario),
    notes: [],
    viewer: 'germany',
    player: 'germany',
    scenario,
    name: 'Nordwind',
    dice: true,
    turns: null,
    format: 'markdown',
    ...more,
  });
}

/** The marks of a sentence that was put together wrongly. */
export function faultsIn(text: string): string[] {
  const faults = {
    'no capital': /(^|[.!?] )\p{Ll}/u,
    'no full stop': /[^.”)]$/,
    'a missing value': /undefined|null|false|NaN|\[object/,
    'bad spacing': /\s\s|\s[,.;:]|^\s/,
    'doubled punctuation': /[,.;:]{2}/,
    'a doubled word': /\b(\w+) \1\b/i,
    'the wrong article': /(?<!\p{L})(a [aeio]|an [^aeiouh81])/iu,
    'the wrong number': /(?<![-\w])(one|an?) (mile|knot|hit|gun|hour|minute|cable|point)s\b/,
    'an ID': /raiding-squadron|bight-patrol|(germany|entente|report|battle)-\d/,
  };
  return Object.entries(faults).flatMap(([fault, mark]) =>
    mark.test(text) ? `${fault}: ${text}` : [],
  );
}
