import { z } from 'zod';
import { turnAt } from '../engine/campaign/calendar.ts';
import { roleOf } from '../engine/campaign/role/roles.ts';
import type { Minute } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import type { KeptNote } from '../store/notebook.ts';
import { deskOf } from './desk.ts';
import {
  addPhotograph,
  captionPhotograph,
  captionSchema,
  jpegSchema,
} from './diary/photographs.ts';
import { authorsOf } from './diary/reader.ts';
import { campaignSchema, method } from './method.ts';
import { overSchema, refuseClash } from './mishaps/clashes.ts';

const MOST_NOTE_CHARACTERS = 100_000;

const battleSchema = campaignSchema.extend({ battleId: z.string() });
const photographSchema = campaignSchema.extend({ photographId: z.uuid() });

/** A battle that the player was not asked about is secret until it ends, and has no date till then. */
function beginningOf(file: CampaignFile, battleId: string): Minute {
  const { openBattles, engagements } = file.state;
  const open = openBattles.find(({ id }) => id === battleId);
  const sealed = engagements.some((each) => each.sealed && each.account.battleId === battleId);
  const began = open?.contact.at ?? (sealed ? undefined : file.battle(battleId)?.account?.began);
  if (began === undefined) throw new Refusal('There is no such battle, or it has been undone.');
  return began;
}

function sittingsOf(file: CampaignFile, battleId: string): KeptNote[] {
  const noteIds = file.consult(({ album }) => album.sittingsOf(battleId));
  const { state } = file;
  const notes = noteIds.length > 0 ? file.notes({}, authorsOf(state, roleOf(state))) : [];
  return noteIds.flatMap((noteId) => notes.find(({ id }) => id === noteId) ?? []);
}

/** HND-4: a sitting is a note at its battle's date. Each change gives the desk, whose log shows it. */
export const SITTING_METHODS = {
  sittings: method(battleSchema, (shelf, { id, battleId }) => {
    const file = shelf.file(id);
    const sittings = sittingsOf(file, battleId);
    const entries = file.consult(({ papers }) => papers.entries(battleId));
    return { sittings, tabled: sittings.length > 0 || Object.keys(entries).length > 0 };
  }),
  saveSitting: method(
    battleSchema.extend({
      noteId: z.uuid(),
      playedOn: z.iso.date('A sitting needs a date'),
      text: z
        .string()
        .trim()
        .max(MOST_NOTE_CHARACTERS, 'A note can be at most 100,000 characters long'),
      over: overSchema,
    }),
    (shelf, { id, battleId, noteId, playedOn, text, over }) => {
      const file = shelf.file(id);
      file.amend(({ album, notebook }) => {
        // Words typed just before an undo must be kept, though their battle has gone.
        const known = notebook.note(noteId);
        refuseClash(known?.text, text, over);
        const at = known?.at ?? beginningOf(file, battleId);
        file.saveNote({ id: noteId, at, turn: turnAt(file.state.setup.scenario, at), text });
        album.dateSitting(noteId, { battleId, playedOn });
      });
      return deskOf(file);
    },
  ),

  addPhotograph: method(
    photographSchema.extend({ noteId: z.uuid(), base64: jpegSchema }),
    (shelf, input) => {
      const file = shelf.file(input.id);
      addPhotograph(file, input);
      return deskOf(file);
    },
  ),
  /** It also puts back the photograph that was deleted last. */
  captionPhotograph: method(
    photographSchema.extend({ caption: captionSchema }),
    (shelf, { id, photographId, caption }) => {
      const file = shelf.file(id);
      captionPhotograph(file, photographId, caption);
      return deskOf(file);
    },
  ),
  deletePhotograph: method(photographSchema, (shelf, { id, photographId }) => {
    const file = shelf.file(id);
    file.amend(({ album }) => album.remove(photographId));
    return deskOf(file);
  }),
};
