import type { Question } from '../../engine/campaign/questions.ts';
import { briefOf } from '../../engine/campaign/sides.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import { castingOf } from '../../engine/dice/casting.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { command, goOn } from '../play.ts';
import { resume } from '../question.ts';

function captainsChoice({ setup, forces, player }: Campaign, question: Question): string {
  if (question.kind === 'enemy') return question.advice;
  const side = forces.find(({ id }) => id === question.force.id)?.side ?? player;
  const usual = briefOf(setup.scenario, side).doctrine[question.meeting];
  return question.choices.some(({ choice }) => choice === usual) ? usual : 'pass';
}

/** A watch cannot change hands half played, so the captains settle what it has still to ask. */
export function takeRole(file: CampaignFile, role: string): void {
  for (let { waiting } = resume(file); waiting; { waiting } = resume(file)) {
    const { move, asked } = waiting;
    const { question } = asked;
    const given =
      question.kind === 'dice'
        ? castingOf(question.throws, [], 'all')
        : { choice: captainsChoice(file.state, question), always: false };
    goOn(file, { asked, move: { ...move, more: 0 } }, given);
  }
  command(file, { kind: 'role', role });
}
