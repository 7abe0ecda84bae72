import { z } from 'zod';
import { KINDS } from '../../diary/book/finding.ts';
import { noteLeafOf } from '../../diary/book/own-leaves.ts';
import { drawingOf } from '../../diary/drawings/drawing.ts';
import type { Drawing } from '../../diary/drawings/types.ts';
import { isFinished } from '../../engine/campaign/calendar.ts';
import { checkedRole, roleOf } from '../../engine/campaign/role/roles.ts';
import { dayOf } from '../../engine/clock.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Belongings } from '../../store/belongings.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { campaignSchema, method } from '../method.ts';
import { overSchema, writeOver } from '../mishaps/clashes.ts';
import { backdropOf } from '../seas/picture.ts';
import type { Shelf } from '../shelf.ts';
import { contentsOf, daysBetween } from './days.ts';
import { EARLIER_METHODS } from './earlier.ts';
import { deskAt, deskAtTurn } from './hindsight.ts';
import {
  addPhotograph,
  captionPhotograph,
  captionSchema,
  jpegSchema,
  MOST_PHOTOGRAPHS_ON_A_NOTE,
} from './photographs.ts';
import { markPosted, postedOf } from './posted.ts';
import { Reader } from './reader.ts';
import { filtersOf, search } from './search.ts';
import { whereSchema } from './spots.ts';
import { amendLeaf, eraseNote, nameChapter, removeChapter, writeNote } from './writing.ts';

const MOST_DAYS_IN_A_REQUEST = 62;
const MOST_TITLE_CHARACTERS = 200;
const MOST_SOUGHT_CHARACTERS = 200;
const MOST_NOTE_CHARACTERS = 100_000;

/** With no viewer it is the player's own diary, which is the only one that he writes in. */
const viewSchema = campaignSchema.extend({ viewer: z.string().optional() });
const leafSchema = viewSchema.extend({ leafId: z.string() });
const noteSchema = campaignSchema.extend({ noteId: z.uuid() });
const chapterSchema = campaignSchema.extend({ chapterId: z.uuid() });
const photographSchema = campaignSchema.extend({ photographId: z.uuid() });
const markdownSchema = z
  .string()
  .max(MOST_NOTE_CHARACTERS, 'A note can be at most 100,000 characters long');

export function viewerOf({ state }: CampaignFile, asked: string | undefined): string {
  const own = roleOf(state);
  const viewer = asked === undefined ? own : checkedRole(state.setup.scenario, asked);
  if (viewer === own || state.role.umpire || isFinished(state)) return viewer;
  throw new Refusal('Any diary but your own stays sealed until the verdict.');
}

function readerOf(shelf: Shelf, { id, viewer }: z.infer<typeof viewSchema>): Reader {
  const file = shelf.file(id);
  return new Reader(file, viewerOf(file, viewer));
}

function markdownOfNote(noteId: string): (belongings: Belongings) => string | null {
  return ({ notebook }) => {
    const note = notebook.note(noteId);
    return note && noteLeafOf(note).markdown;
  };
}

function drawingAt(reader: Reader, id: string, leafId: string, deckSheet?: number): Drawing | null {
  const { leaf } = reader.find(leafId);
  if (leaf.kind === 'chart') {
    return drawingOf({ kind: 'chart', chart: leaf.chart, backdrop: backdropOf(reader.file, id) });
  }
  if (leaf.kind !== 'battle') return null;
  const { plan, decks } = leaf.report;
  if (deckSheet !== undefined) {
    const sheet = decks?.[deckSheet];
    return sheet ? drawingOf({ kind: 'decks', sheet }) : null;
  }
  return plan && drawingOf({ kind: 'plan', plan });
}

/** The page names what it writes, so that sending it twice writes it once. */
export const DIARY_METHODS = {
  ...EARLIER_METHODS,

  diaryContents: method(viewSchema, (shelf, input) => contentsOf(readerOf(shelf, input))),
  /** From one day's `at` to another's, both included. */
  diaryDays: method(
    viewSchema
      .extend({ from: z.int(), to: z.int() })
      .refine(({ from, to }) => dayOf(to) - dayOf(from) < MOST_DAYS_IN_A_REQUEST),
    (shelf, input) => daysBetween(readerOf(shelf, input), dayOf(input.from), dayOf(input.to)),
  ),
  diaryFilters: method(viewSchema, (shelf, input) => filtersOf(readerOf(shelf, input))),
  searchDiary: method(
    viewSchema.extend({
      text: z
        .string()
        .max(
          MOST_SOUGHT_CHARACTERS,
          `A search can be at most ${MOST_SOUGHT_CHARACTERS} characters long`,
        )
        .default(''),
      ship: z.string().optional(),
      force: z.string().optional(),
      square: z.string().optional(),
      kind: z.enum(KINDS).optional(),
      order: z.enum(['newest', 'oldest']).default('newest'),
      from: z.int().optional(),
    }),
    (shelf, input) => search(readerOf(shelf, input), input),
  ),
  /** Of a chart, a battle's plan, or one sheet of its deck plans. Null for a leaf that has none. */
  leafDrawing: method(leafSchema.extend({ deckSheet: z.int().optional() }), (shelf, input) =>
    drawingAt(readerOf(shelf, input), input.id, input.leafId, input.deckSheet),
  ),
  deskAtLeaf: method(leafSchema, (shelf, input) => deskAt(readerOf(shelf, input), input.leafId)),
  deskAtTurn: method(
    campaignSchema.extend({
      when: z.union([z.object({ turn: z.int() }), z.object({ at: z.int() })]),
    }),
    (shelf, input) => deskAtTurn(readerOf(shelf, input), input.when),
  ),

  writeNote: method(
    noteSchema.extend({
      markdown: markdownSchema,
      where: whereSchema.optional(),
      over: overSchema,
    }),
    (shelf, { id, noteId, markdown, where, over }) => {
      const file = shelf.file(id);
      return writeOver(file, { over, mine: markdown }, markdownOfNote(noteId), () =>
        writeNote(file, noteId, markdown, where),
      );
    },
  ),
  eraseNote: method(noteSchema.extend({ over: overSchema }), (shelf, { id, noteId, over }) => {
    const file = shelf.file(id);
    return writeOver(file, { over, mine: '' }, markdownOfNote(noteId), () =>
      eraseNote(file, noteId),
    );
  }),
  nameChapter: method(
    chapterSchema.extend({
      title: z
        .string()
        .trim()
        .min(1, 'A chapter needs a title')
        .max(
          MOST_TITLE_CHARACTERS,
          `A title can be at most ${MOST_TITLE_CHARACTERS} characters long`,
        )
        .transform((title) => title.replace(/\s+/g, ' ')),
      where: whereSchema.optional(),
      over: overSchema,
    }),
    (shelf, { id, chapterId, title, where, over }) => {
      const file = shelf.file(id);
      return writeOver(
        file,
        { over, mine: title },
        ({ chapters }) => chapters.chapter(chapterId)?.title,
        () => nameChapter(file, chapterId, title, where),
      );
    },
  ),
  removeChapter: method(chapterSchema, (shelf, { id, chapterId }) =>
    removeChapter(shelf.file(id), chapterId),
  ),
  /** What is not given stays as it is. */
  amendLeaf: method(
    campaignSchema.extend({
      leafId: z.string(),
      rewritten: markdownSchema.nullable().optional(),
      hidden: z.boolean().optional(),
      over: overSchema,
    }),
    (shelf, { id, leafId, over, ...change }) => {
      const file = shelf.file(id);
      return writeOver(
        file,
        { over, mine: change.rewritten ?? '' },
        ({ amendments }) => amendments.amendment(leafId, roleOf(file.state))?.rewritten,
        () => amendLeaf(file, leafId, change),
      );
    },
  ),

  attachPhotograph: method(
    photographSchema.extend({ noteId: z.uuid(), base64: jpegSchema }),
    (shelf, input) => addPhotograph(shelf.file(input.id), input),
  ),
  /** It also puts back the photograph that was detached last. */
  writeCaption: method(
    photographSchema.extend({ caption: captionSchema, over: overSchema }),
    (shelf, input) => {
      const { photographId, caption, over } = input;
      const file = shelf.file(input.id);
      writeOver(
        file,
        { over, mine: caption },
        ({ album }) => album.captionOf(photographId),
        () => captionPhotograph(file, photographId, caption),
      );
      return {};
    },
  ),
  arrangePhotographs: method(
    noteSchema.extend({ photographIds: z.array(z.uuid()).max(MOST_PHOTOGRAPHS_ON_A_NOTE) }),
    (shelf, { id, noteId, photographIds }) => {
      shelf.file(id).amend(({ album }) => album.arrange(noteId, photographIds));
      return {};
    },
  ),
  detachPhotograph: method(photographSchema, (shelf, { id, photographId }) => {
    shelf.file(id).amend(({ album }) => album.remove(photographId));
    return {};
  }),

  /** Everything up to and including the leaf. Null clears the mark. */
  markPosted: method(viewSchema.extend({ leafId: z.string().nullable() }), (shelf, input) => {
    const file = shelf.file(input.id);
    const viewer = viewerOf(file, input.viewer);
    markPosted(file, viewer, input.leafId);
    return postedOf(file, viewer);
  }),
};
