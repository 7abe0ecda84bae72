import { z } from 'zod';
import { ageOfRules } from '../engine/battles/ages.ts';
import { isUnderSail } from '../engine/battles/tabletop/under-sail.ts';
import {
  entriesSchema,
  typedSchema,
  type Box,
  type Entries,
} from '../engine/battles/tabletop/boxes.ts';
import { readForm, type Form } from '../engine/battles/tabletop/form.ts';
import {
  readScale,
  SAILING_SCALE,
  SKIRMISH_SCALE,
  USUAL_SCALE,
  type GroundScale,
  type TypedScale,
} from '../engine/battles/tabletop/ground-scale.ts';
import { readOwnBoxes, type OwnEntry } from '../engine/battles/tabletop/own-fields.ts';
import { openBattleOf, type OpenBattle } from '../engine/campaign/open-battle.ts';
import { cardsOf, footingOf } from '../engine/campaign/tabletop.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Age } from '../engine/ships/either-age.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import type { Papers } from '../store/papers.ts';
import { briefingOf } from './briefing.ts';
import { latestInLibrary } from './earlier-papers.ts';
import { ownModels } from './fleets/models.ts';
import { modelsFor } from './fleets/table-models.ts';
import { campaignSchema, method, move, moveSchema } from './method.ts';
import { holdersIn, OWN_FIELD_METHODS } from './own-fields.ts';
import { command } from './play.ts';
import { SITTING_METHODS } from './sittings.ts';

export type { Box, Entries, Form, GroundScale, TypedScale };
export type { FormSide } from '../engine/battles/tabletop/form.ts';
export type { Mark } from '../engine/battles/tabletop/marks.ts';
export type { OwnEntry, OwnField, OwnValue } from '../engine/battles/tabletop/own-fields.ts';
export type { Row } from '../engine/battles/tabletop/rows.ts';
export type { Photograph } from '../store/album.ts';
export type { KeptNote } from '../store/notebook.ts';
export type { BriefedSide, Briefing, Piece, ShipPiece, SitePiece } from './briefing.ts';
export type { OwnFields } from './own-fields.ts';

export interface ResultSheet {
  entries: Entries;
  form: Form;
  /** By the ID of a row, the boxes of the player's own fields. */
  own: Record<string, Box[]>;
}

export interface ScaleSheet {
  typed: TypedScale;
  read: GroundScale;
  /** It is the one that he last used in another file, and this file does not have it yet. */
  borrowed: boolean;
}

/** Sailing ships fight at far shorter ranges, so the player has a scale for each age, and one for skirmishes. */
const SCALES = {
  steam: { name: 'ground scale', usual: USUAL_SCALE },
  sail: { name: 'ground scale under sail', usual: SAILING_SCALE },
  skirmish: { name: 'ground scale in a skirmish', usual: SKIRMISH_SCALE },
};

/** In a campaign it goes by the battle that is open. */
function ageIn({ state: { setup, openBattles } }: CampaignFile): Age | 'skirmish' {
  const contacts = openBattles.map(({ contact }) => contact);
  if (setup.room?.rules === 'skirmish' || openBattles.map(cardsOf).includes('skirmish')) {
    return 'skirmish';
  }
  if (setup.room) return ageOfRules(setup.room.rules);
  return contacts.some(isUnderSail) ? 'sail' : 'steam';
}

function scaleIn(papers: Papers, name: string): TypedScale | null {
  const scale = papers.preference(name);
  return scale === null ? null : { scale, table: papers.preference('table') ?? '' };
}

function scaleOf(file: CampaignFile, libraryDir: string): ScaleSheet {
  const { name, usual } = SCALES[ageIn(file)];
  const own = file.consult(({ papers }) => scaleIn(papers, name));
  const earlier = own ? null : latestInLibrary(libraryDir, file, (papers) => scaleIn(papers, name));
  const typed = own ?? earlier?.found ?? usual;
  return { typed, read: readScale(typed), borrowed: earlier !== null };
}

function ownBoxesOf(
  file: CampaignFile,
  open: OpenBattle,
  entries: Entries,
): { id: string; name: string; boxes: Box[]; changes: OwnEntry[] }[] {
  const own = file.consult(({ papers }) => ({ fields: papers.fields(), values: papers.values() }));
  return holdersIn(open).map(({ id, name }) => ({ id, name, ...readOwnBoxes(own, entries, id) }));
}

/** Null once the battle has left the tabletop. Its entries are kept, in case it comes back. */
function resultSheetOf(file: CampaignFile, battleId: string): ResultSheet | null {
  const open = file.state.openBattles.find(({ id }) => id === battleId);
  if (open?.conduct.kind !== 'tabletop') return null;
  const entries = file.consult(({ papers }) => papers.entries(battleId));
  const own = ownBoxesOf(file, open, entries).map(({ id, boxes }) => [id, boxes] as const);
  return { entries, form: readForm(footingOf(open), entries).form, own: Object.fromEntries(own) };
}

/** One step, with the own fields that it changes. One undo takes back both, and leaves the form. */
function enterResult(file: CampaignFile, battleId: string): void {
  const entries = file.consult(({ papers }) => papers.entries(battleId));
  const own = ownBoxesOf(file, openBattleOf(file.state, battleId), entries);
  for (const { name, boxes } of own) {
    const box = boxes.find(({ problem }) => problem !== null);
    if (box?.problem) throw new Refusal(`${name}, “${box.label}”: ${box.problem}`);
  }
  command(file, { kind: 'tabletop result', battleId, entries });
  file.amend(({ papers }) => {
    for (const change of own.flatMap(({ changes }) => changes)) papers.record(change);
  });
}

const battleSchema = campaignSchema.extend({ battleId: z.string().max(200) });

/** HND-4. */
export const TABLETOP_METHODS = {
  ...SITTING_METHODS,
  ...OWN_FIELD_METHODS,

  briefing: method(battleSchema, (shelf, { id, battleId }) => {
    const file = shelf.file(id);
    const { state } = file;
    const briefing = briefingOf(
      state,
      openBattleOf(state, battleId),
      file.battle(battleId)?.replay,
    );
    const models =
      (briefing.sail ?? briefing.skirmish) ? null : modelsFor(briefing, ownModels(shelf));
    return models ? { ...briefing, models } : briefing;
  }),
  groundScale: method(campaignSchema, (shelf, { id }) => scaleOf(shelf.file(id), shelf.libraryDir)),
  saveGroundScale: method(
    campaignSchema.extend({ scale: typedSchema, table: typedSchema }),
    (shelf, { id, scale, table }) => {
      const file = shelf.file(id);
      file.amend(({ papers }) => {
        papers.prefer(SCALES[ageIn(file)].name, scale);
        papers.prefer('table', table);
      });
      return scaleOf(file, shelf.libraryDir);
    },
  ),

  resultForm: method(battleSchema, (shelf, { id, battleId }) =>
    resultSheetOf(shelf.file(id), battleId),
  ),
  /** An empty entry clears its box. */
  fillIn: method(battleSchema.extend({ changes: entriesSchema }), (shelf, input) => {
    const file = shelf.file(input.id);
    file.amend(({ papers }) => papers.fillIn(input.battleId, input.changes));
    return resultSheetOf(file, input.battleId);
  }),
  enterResult: move(moveSchema.extend({ battleId: z.string() }), (file, { battleId }) =>
    enterResult(file, battleId),
  ),
};
