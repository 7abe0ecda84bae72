import { z } from 'zod';
import { asksSchema } from '../../engine/campaign/asks.ts';
import { castingOf, facesSchema } from '../../engine/dice/casting.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { campaignSchema, method, move, moveSchema } from '../method.ts';
import { goOn } from '../play.ts';
import { resume } from '../question.ts';
import { asksOf, chooseAsks } from './asks.ts';
import { rollAddressSchema } from './finding.ts';
import { overrule, rulingSheetOf } from './overrule.ts';

/** How much is left to Dogger: the rest of this prompt, of its watch or battle turn, or of its battle. */
const restSchema = z.enum(['prompt', 'step', 'battle']);
export type Rest = z.infer<typeof restSchema>;

function throwDice(file: CampaignFile, faces: number[], rest: Rest | undefined): void {
  const { waiting } = resume(file);
  if (waiting?.asked.question.kind !== 'dice') throw new Refusal('No dice are waiting.');
  const leaves = rest === 'step' || rest === 'battle' ? 'all' : (rest ?? 'none');
  const casting = castingOf(waiting.asked.question.throws, faces, leaves);
  const { command } = waiting.move;
  if (rest === 'battle' && command.kind === 'battle turn') {
    chooseAsks(file, { ...asksOf(file), waivedBattleId: command.battleId });
  }
  goOn(file, waiting, casting);
}

export const DICE_METHODS = {
  /** A step that waits keeps the choices with which it began. */
  chooseDice: method(campaignSchema.extend({ asks: asksSchema }), (shelf, { id, asks }) => {
    chooseAsks(shelf.file(id), asks);
    return asks;
  }),
  throwDice: move(
    moveSchema.extend({ faces: facesSchema, rest: restSchema.optional() }),
    (file, { faces, rest }) => throwDice(file, faces, rest),
  ),
  ruling: method(campaignSchema.extend({ roll: rollAddressSchema }), (shelf, { id, roll }) =>
    rulingSheetOf(shelf.file(id), roll),
  ),
  /** With no faces, Dogger throws the dice again. */
  overrule: move(
    moveSchema.extend({ roll: rollAddressSchema, faces: facesSchema.nullable() }),
    (file, { roll, faces }) => overrule(file, roll, faces),
  ),
};
