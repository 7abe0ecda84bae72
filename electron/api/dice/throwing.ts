import { z } from 'zod';
import { castingOf } from '../../engine/dice/casting.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { goOn } from '../play.ts';
import { resume } from '../question.ts';
import { asksOf, chooseAsks } from './asks.ts';

/** How much is left to Dogger: the rest of this prompt, of its watch or battle turn, or of its battle. */
export const restSchema = z.enum(['prompt', 'step', 'battle']);
export type Rest = z.infer<typeof restSchema>;

export function throwDice(file: CampaignFile, faces: number[], rest?: Rest): void {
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
