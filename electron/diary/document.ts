import slugify from '@sindresorhus/slugify';
import { beginningOf } from '../engine/campaign/calendar.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import { WATCH, watchOf, type Minute } from '../engine/clock.ts';
import { Binding } from './binding.ts';
import type { BookDay } from './book/leaves.ts';
import type { Backdrop, Post, Subject, Table, TrackChart } from './drawings/types.ts';
import { UMPIRE } from './log.ts';
import { nameInWords } from './names.ts';
import type { ShownRoll } from './passage.ts';
import type { RichText } from './rich-text.ts';

const MOST_STEM_CHARACTERS = 40;

/** What an export needs of a sea of the player's own. */
export interface PaintedSea {
  zoneHours: number;
  /** For the chart of the whole stretch, and for those of its days. */
  whole: Backdrop;
  daily: Backdrop;
}

export interface DocumentRequest {
  /** The campaign's. */
  name: string;
  scenario: Scenario;
  /** A side's ID, or "umpire". */
  viewer: string;
  /** The leaves that were chosen, as that reader's diary has them. */
  days: readonly BookDay[];
  /** Both ends are included. Null is the whole campaign. The earlier chapters are all turn 0. */
  turns: { from: number; to: number } | null;
  dice: boolean;
  pictures: boolean;
  /** What the pictures' names begin with: a–z, figures and hyphens. The default is `stemOf`. */
  stem?: string;
  sea?: PaintedSea;
}

export interface Picture {
  /** From 1, in the order of the document. */
  number: number;
  /** Its file's name, without the extension. It has only a–z, figures and hyphens. */
  name: string;
  /** A photograph's may be empty. */
  caption: string;
  subject: Subject | { kind: 'photograph'; id: string };
}

interface Dated {
  /** The leaf that it came from. It is for the preview, and goes into no file. */
  leafId: string;
  at: Minute;
  turn: number;
}

interface Timed extends Dated {
  /** The midnight that began the day under which it stands. It may stand at that day's 24:00. */
  day: Minute;
}

export interface EntryBlock extends Timed {
  kind: 'event' | 'quiet';
  side: string | null;
  /** Who "we" are, where more than one side speaks. */
  label: string | null;
  text: RichText;
  dice: ShownRoll[];
}

export interface NoteBlock extends Timed {
  kind: 'note';
  text: RichText;
  /** As it was typed. Only JSON passes this on. */
  markdown: string;
  undone: boolean;
  /** For a sitting at the table, its date by the player's calendar: "2026-12-26". */
  playedOn: string | null;
}

/** One turn's letters, which follow the tables of their battle. */
export interface LettersBlock extends Dated {
  kind: 'letters';
  post: Post;
  isFirst: boolean;
}

export type Block =
  | LettersBlock
  | EntryBlock
  | NoteBlock
  | (Dated & { kind: 'picture'; picture: Picture })
  /** The title of a battle's report. Its plan and its tables follow. */
  | (Dated & { kind: 'battle'; title: string })
  | (Dated & { kind: 'table'; table: Table });

export interface Day {
  /** Its midnight. */
  at: Minute;
  heading: string;
  /** They may be unpacked at each reading, so go through the days one at a time. */
  readonly blocks: Block[];
}

/** A day in which a chapter begins part-way stands in both chapters. */
export interface Chapter {
  /** Null for the days before the first chapter. */
  title: string | null;
  days: Day[];
}

/** What every format sets out. All that is hidden or unwanted has already been left out. */
export interface LogDocument {
  title: string;
  subtitle: string;
  scenario: { id: string; title: string };
  view: { id: string; name: string };
  turns: DocumentRequest['turns'];
  /** The start of the campaign's first turn. */
  began: Minute;
  chapters: Chapter[];
  /** Those of its blocks, in order. */
  pictures: Picture[];
  /** Every track and mark of its turns. */
  chart: TrackChart;
  backdrop?: Backdrop;
  /** How far its times are ahead of Greenwich. */
  zoneHours?: number;
}

function nameOf({ sides }: Scenario, side: string): string {
  return sides.find(({ id }) => id === side)?.name ?? 'Umpire';
}

function turnsInWords({ from, to }: { from: number; to: number }): string {
  if (from === 0) return to === 0 ? 'Before the first turn' : `Up to turn ${to}`;
  return from === to ? `Turn ${from}` : `Turns ${from}–${to}`;
}

function subtitleOf({ scenario, viewer, turns }: Omit<DocumentRequest, 'days'>): string {
  const whose =
    viewer === UMPIRE ? 'The umpire’s log' : `Log of ${nameInWords(nameOf(scenario, viewer))}`;
  const parts = [scenario.title, whose];
  if (turns) parts.push(turnsInWords(turns));
  return parts.join(' · ');
}

/** The turn keeps one instalment's pictures apart from the last's, in a blog's one folder. */
export function stemOf({ name, turns }: Pick<DocumentRequest, 'name' | 'turns'>): string {
  const campaign = slugify(name).slice(0, MOST_STEM_CHARACTERS).replace(/-$/, '') || 'log';
  return turns ? `${campaign}-turn-${turns.from}` : campaign;
}

/** For a document of any length. Add its days, and then give it to `boundDocument`. */
export function bindingFor(request: Omit<DocumentRequest, 'days'>): Binding {
  return new Binding({ ...request, stem: request.stem ?? stemOf(request) });
}

export function boundDocument(
  request: Omit<DocumentRequest, 'days'>,
  binding: Binding,
): LogDocument {
  const { scenario, viewer, turns, sea } = request;
  return {
    title: request.name,
    subtitle: subtitleOf(request),
    scenario: { id: scenario.id, title: scenario.title },
    view: { id: viewer, name: nameOf(scenario, viewer) },
    turns,
    began: watchOf(beginningOf(scenario)) * WATCH,
    chapters: binding.chapters,
    pictures: binding.pictures,
    get chart() {
      return binding.chart;
    },
    ...(sea && { backdrop: sea.whole, zoneHours: sea.zoneHours }),
  };
}

export function documentOf({ days, ...request }: DocumentRequest): LogDocument {
  const binding = bindingFor(request);
  for (const day of days) binding.add(day);
  return boundDocument(request, binding);
}
