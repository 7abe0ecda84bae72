import { documentOf, type DocumentRequest } from '../diary/document.ts';
import { FORMATS } from '../diary/formats/list.ts';
import { UMPIRE } from '../diary/log.ts';
import { roleOf } from '../engine/campaign/role/roles.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import { Manuscript } from './share/manuscript.ts';
import { stretchOfTurns } from './share/stretch.ts';

/** Those that `exportCampaign` gives. The share dialog and the command have them all. */
export const EXPORT_FORMATS = ['markdown', 'json'] as const;

export interface ExportChoice extends Pick<DocumentRequest, 'dice' | 'turns'> {
  format: (typeof EXPORT_FORMATS)[number];
  /** A side's ID, or "umpire". Null is the player's own. */
  viewer: string | null;
}

export interface Exported {
  text: string;
  /** With no dot: "md". */
  extension: string;
  mediaType: string;
}

export function viewersOf({ state }: CampaignFile): { id: string; name: string }[] {
  const sides = state.setup.scenario.sides.map(({ id, name }) => ({ id, name }));
  return [...sides, { id: UMPIRE, name: 'The umpire' }];
}

/** In any letter case. Null is the player's own. */
export function viewerNamed(file: CampaignFile, name: string | null): string {
  const viewer = name?.toLowerCase() ?? roleOf(file.state);
  const known = viewersOf(file).map(({ id }) => id);
  if (known.includes(viewer)) return viewer;
  throw new Refusal(`This campaign has no view called “${viewer}”; it has ${known.join(', ')}.`);
}

/** The diary at once, as one text with no pictures. */
export function exportCampaign(file: CampaignFile, choice: ExportChoice): Exported {
  const { write, extension, mediaType } = FORMATS[choice.format];
  const manuscript = new Manuscript(file, {
    stretch: stretchOfTurns(choice.turns),
    viewer: viewerNamed(file, choice.viewer),
    dice: choice.dice,
    pictures: false,
  });
  const parts = write(documentOf({ days: manuscript.days(), ...manuscript.request }));
  return { text: parts.join(''), extension, mediaType };
}
