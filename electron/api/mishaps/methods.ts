import { z } from 'zod';
import { commandSchema } from '../../engine/campaign/commands.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { campaignSchema, method, shownDesk } from '../method.ts';
import { command } from '../play.ts';
import { undo } from '../undo.ts';

/** They only set words, so they mean the same whenever they are given, and however often. */
const WORDINGS = ['keep tables', 'rename force', 'rename ship', 'rename captain'];

/** Undo runs the rules, to put a question again. If they are what throws, it goes back without them. */
function stepBack(file: CampaignFile): void {
  try {
    file.transaction(() => undo(file, { pastDice: true }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (file.pending) file.setPending(null);
    else file.undo();
  }
}

export const MISHAP_METHODS = {
  whereabouts: method(campaignSchema, (shelf, { id }) => shelf.whereabouts(id)),
  /** Gives the ID and the name of the file that was found or made. */
  recover: method(campaignSchema, (shelf, { id }) => shelf.recover(id)),

  /** An undo that needs no desk, for a position that cannot be shown. */
  stepBack: method(campaignSchema, (shelf, { id }) => {
    stepBack(shelf.file(id));
    return {};
  }),
  /** For typed words that had to wait for the file, and so rest on no revision. */
  reword: method(
    campaignSchema.extend({ command: commandSchema.refine(({ kind }) => WORDINGS.includes(kind)) }),
    (shelf, input) => {
      const file = shelf.file(input.id);
      file.transaction(() => command(file, input.command));
      return shownDesk(file);
    },
  ),

  hostReport: method(z.object({}), (shelf) => shelf.incidents.report()),
};
