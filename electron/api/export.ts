import {
  exportLog,
  type Exported,
  type ExportFormat,
  type ExportRequest,
} from '../diary/export.ts';
import { UMPIRE } from '../diary/log.ts';
import { roleOf } from '../engine/campaign/role/roles.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import { notesOf } from './notes.ts';
import { resume } from './question.ts';
import { nameOf } from './shelf.ts';

export interface ExportChoice extends Pick<ExportRequest, 'dice' | 'turns'> {
  format: ExportFormat;
  /** A side's ID, or "umpire". Null is the player's own. */
  viewer: string | null;
}

export function viewersOf({ state }: CampaignFile): { id: string; name: string }[] {
  const sides = state.setup.scenario.sides.map(({ id, name }) => ({ id, name }));
  return [...sides, { id: UMPIRE, name: 'The umpire' }];
}

export function exportCampaign(file: CampaignFile, choice: ExportChoice): Exported {
  const { player, setup } = file.state;
  const viewer = choice.viewer?.toLowerCase() ?? roleOf(file.state);
  const known = viewersOf(file).map(({ id }) => id);
  if (!known.includes(viewer)) {
    throw new Refusal(`This campaign has no view called “${viewer}”; it has ${known.join(', ')}.`);
  }
  const turns = { fromTurn: choice.turns?.from, toTurn: choice.turns?.to };
  return exportLog({
    ...choice,
    scenario: setup.scenario,
    name: nameOf(file),
    player,
    viewer,
    entries: file.entries({ ...turns, side: viewer === UMPIRE ? undefined : viewer }),
    notes: notesOf(file, turns, resume(file).waiting, viewer),
  });
}
