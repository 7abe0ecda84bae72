/** GPT-12: a letter that is not sealed yet. It lies outside the history, so no undo or restart loses it. */
import { z } from 'zod';
import { letterSchema } from '../engine/battles/frigate/rivals/shapes.ts';
import { RESOLVERS } from '../engine/battles/resolvers.ts';
import { screenOf } from '../engine/campaign/conduct.ts';
import { openBattleOf } from '../engine/campaign/open-battle.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import type { Papers } from '../store/papers.ts';
import { askerSchema, type Asker } from './battles.ts';
import { method } from './method.ts';
import { overSchema, refuseClash } from './mishaps/clashes.ts';

/** Far more than can be sealed, so that a long paste is there to be cut down. */
const MOST_CHARACTERS = 20_000;

const draftSchema = letterSchema.extend({
  text: z.string().max(MOST_CHARACTERS, 'A draft can have at most 20,000 characters'),
});

function nameOf(battleId: string, ship: number): string {
  return `letter of ${ship} in ${battleId}`;
}

function shipsOf({ state }: CampaignFile, { battleId, seat }: Asker): number[] {
  const { head, battle } = screenOf(openBattleOf(state, battleId));
  return RESOLVERS[head.rules].seats?.shipsOf(battle, seat) ?? [];
}

function draftIn(papers: Papers, name: string): z.infer<typeof draftSchema> | undefined {
  return papers.preferenceAs(name, draftSchema);
}

export const LETTER_DRAFT_METHODS = {
  letterDrafts: method(askerSchema, (shelf, input) => {
    const file = shelf.file(input.id);
    return shipsOf(file, input).flatMap(
      (ship) => file.consult(({ papers }) => draftIn(papers, nameOf(input.battleId, ship))) ?? [],
    );
  }),
  /** It is taken whoever has the screen, since the last keys may arrive after a hand-over. */
  keepLetterDraft: method(
    askerSchema.extend({ draft: draftSchema, over: overSchema }),
    (shelf, input) => {
      const { id, battleId, draft } = input;
      const name = nameOf(battleId, draft.from);
      shelf.file(id).amend(({ papers }) => {
        refuseClash(draftIn(papers, name)?.text, draft.text, input.over);
        papers.prefer(name, JSON.stringify(draft));
      });
      return {};
    },
  ),
};
