import { z } from 'zod';
import { isFinished } from '../engine/campaign/calendar.ts';
import { commandSchema } from '../engine/campaign/commands.ts';
import { forceCommandSchema } from '../engine/campaign/force-commands.ts';
import { answerSchema } from '../engine/campaign/questions.ts';
import { SCENARIOS } from '../engine/campaign/setup.ts';
import { Refusal } from '../engine/refusal.ts';
import { BACKUP_METHODS } from './backups/methods.ts';
import { BATTLE_METHODS } from './battles.ts';
import { LETTER_DRAFT_METHODS } from './letter-drafts.ts';
import { beginningSchema, create } from './beginning.ts';
import { BRICK_ROOM_METHODS } from './brick-room.ts';
import { deskOf, playersLog, reckonOrder } from './desk.ts';
import { EXPORT_FORMATS, exportCampaign } from './export.ts';
import { campaignSchema, method, move, moveSchema, shownDesk } from './method.ts';
import { saveNote } from './notes.ts';
import { answer, command, run } from './play.ts';
import { ROOM_METHODS } from './room.ts';
import { ruleSetsIn } from './rule-book/edition.ts';
import { RULE_SETS } from './rules.ts';
import { SCENARIO_METHODS } from './scenarios/methods.ts';
import { SEA_METHODS } from './seas/methods.ts';
import { SERIES_METHODS } from './series.ts';
import { nameOf } from './shelf.ts';
import { tablesOf } from './tables.ts';
import { TABLETOP_METHODS } from './tabletop.ts';
import { DIARY_METHODS } from './diary/methods.ts';
import { DICE_METHODS } from './dice/methods.ts';
import { FLEET_METHODS } from './fleet/methods.ts';
import { FLEETS_METHODS } from './fleets/methods.ts';
import { MISHAP_METHODS } from './mishaps/methods.ts';
import { NEWS_METHODS } from './news/methods.ts';
import { OWN_TABLE_METHODS } from './own-tables/methods.ts';
import { ROLE_METHODS } from './role/methods.ts';
import { offerOf } from './role/scenarios.ts';
import { noteExport } from './role/visits.ts';
import { RULE_BOOK_METHODS } from './rule-book/methods.ts';
import { SHARE_METHODS } from './share/methods.ts';
import { SHIP_METHODS } from './ships/methods.ts';
import { SHIPYARD_METHODS } from './shipyard/methods.ts';
import { STAFF_METHODS } from './staff/methods.ts';
import { WAR_METHODS } from './war/methods.ts';
import { WORKSHOP_METHODS } from './workshop/methods.ts';
import { redo, undo } from './undo.ts';

const MOST_NOTE_CHARACTERS = 100_000;

const turn = z.int().min(1);
const parcelSchema = z.object({ parcelId: z.uuid() });
const noteSchema = campaignSchema.extend({ noteId: z.uuid() });

/** Everything that the page can ask for. Its client takes its types from here. */
export const METHODS = {
  ...BACKUP_METHODS,
  ...BATTLE_METHODS,
  ...LETTER_DRAFT_METHODS,
  ...TABLETOP_METHODS,
  ...ROOM_METHODS,
  ...BRICK_ROOM_METHODS,
  ...SERIES_METHODS,
  ...DIARY_METHODS,
  ...DICE_METHODS,
  ...FLEET_METHODS,
  ...FLEETS_METHODS,
  ...MISHAP_METHODS,
  ...NEWS_METHODS,
  ...OWN_TABLE_METHODS,
  ...ROLE_METHODS,
  ...SCENARIO_METHODS,
  ...SEA_METHODS,
  ...RULE_BOOK_METHODS,
  ...SHARE_METHODS,
  ...SHIPYARD_METHODS,
  ...SHIP_METHODS,
  ...STAFF_METHODS,
  ...WAR_METHODS,
  ...WORKSHOP_METHODS,

  library: method(z.object({}), (shelf) => ({
    folder: shelf.libraryDir,
    campaigns: shelf.list(),
    scenarios: SCENARIOS.map(offerOf),
  })),
  /** The whole book, or as much of it as applies to a campaign. */
  rules: method(campaignSchema.partial(), (shelf, { id }) =>
    id === undefined ? RULE_SETS : ruleSetsIn(shelf.file(id).state.setup),
  ),

  create: method(beginningSchema, create),
  take: method(z.object({ name: z.string(), base64: z.string() }), (shelf, { name, base64 }) => ({
    id: shelf.take(name, Buffer.from(base64, 'base64')),
  })),
  /** The same for a file of any size: its parts in order, and then its name. */
  takePart: method(
    parcelSchema.extend({ at: z.int().min(0), base64: z.string() }),
    (shelf, input) => {
      shelf.parcels.add(input.parcelId, input.at, Buffer.from(input.base64, 'base64'));
      return {};
    },
  ),
  takeParcel: method(parcelSchema.extend({ name: z.string() }), (shelf, { parcelId, name }) => ({
    id: shelf.parcels.unpack(parcelId, (contents) => shelf.take(name, contents)),
  })),
  open: method(campaignSchema, (shelf, { id }) => {
    const desk = shownDesk(shelf.reopen(id));
    const copy = shelf.takeRescued(id);
    if (copy === null) return desk;
    const notice = `The campaign as you had it, before this file was changed, is in your library as “${copy}”.`;
    return { ...desk, notice };
  }),

  command: move(moveSchema.extend({ command: commandSchema }), (file, input) =>
    command(file, input.command),
  ),
  run: move(moveSchema, run),
  answer: move(moveSchema.extend({ answer: answerSchema }), (file, input) =>
    answer(file, input.answer),
  ),
  undo: move(moveSchema.extend({ pastDice: z.boolean().optional() }), undo),
  redo: move(moveSchema, (file) => {
    file.regainRedo();
    redo(file);
  }),

  reckon: method(campaignSchema.extend({ command: commandSchema }), (shelf, input) => {
    const order = forceCommandSchema.safeParse(input.command).data;
    if (!order) throw new Refusal('Only a force’s order has a route.');
    return reckonOrder(shelf.file(input.id), order);
  }),
  log: method(campaignSchema.extend({ fromTurn: turn, toTurn: turn.optional() }), (shelf, input) =>
    playersLog(shelf.file(input.id), input),
  ),
  tables: method(campaignSchema, (shelf, { id }) => tablesOf(shelf.file(id).state)),

  /** The page names the note, so that sending it twice writes it once. */
  saveNote: method(
    noteSchema.extend({
      text: z
        .string()
        .trim()
        .min(1, 'A note needs some words')
        .max(MOST_NOTE_CHARACTERS, 'A note can be at most 100,000 characters long'),
      dated: z.object({ at: z.int(), turn }).optional(),
    }),
    (shelf, { id, noteId, text, dated }) => {
      const file = shelf.file(id);
      saveNote(file, noteId, text, dated);
      return deskOf(file);
    },
  ),
  deleteNote: method(noteSchema, (shelf, { id, noteId }) => {
    const file = shelf.file(id);
    file.deleteNote(noteId);
    return deskOf(file);
  }),

  export: method(
    campaignSchema.extend({
      format: z.enum(EXPORT_FORMATS),
      dice: z.boolean(),
      turns: z
        .object({ from: turn, to: turn })
        .refine(({ from, to }) => from <= to, 'The first turn cannot come after the last')
        .nullable(),
      umpire: z.boolean(),
    }),
    (shelf, { id, umpire, ...choice }) => {
      const file = shelf.file(id);
      const { state } = file;
      if (umpire && !state.role.umpire && !isFinished(state)) {
        throw new Refusal('The umpire’s log stays sealed until the verdict.');
      }
      const exported = exportCampaign(file, {
        ...choice,
        viewer: umpire ? 'umpire' : state.player,
      });
      noteExport(file, choice);
      return { ...exported, fileName: `${nameOf(file)}.${exported.extension}` };
    },
  ),
};
