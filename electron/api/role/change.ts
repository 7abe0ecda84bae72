import type { Question } from '../../engine/campaign/questions.ts';
import { briefOf } from '../../engine/campaign/sides.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { answer, command } from '../play.ts';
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
    answer(file, { choice: captainsChoice(file.state, waiting.asked.question), always: false });
  }
  command(file, { kind: 'role', role });
}
