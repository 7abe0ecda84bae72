import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from './campaign-file.ts';
import { FileRefusal } from './faults.ts';
import { TooLong } from './patience.ts';

/** Half a year of watches, which is read in about a second. */
const STEPS_SURVEYED = 1000;

/** For an error met in using a campaign: the file's own fault if it has one, or else that error. */
export function blamed(file: CampaignFile, error: unknown): unknown {
  if (error instanceof Refusal && !(error instanceof TooLong)) return error;
  try {
    file.survey(STEPS_SURVEYED);
    return error;
  } catch (found) {
    return found instanceof FileRefusal && found.fault === 'damaged' ? found : error;
  }
}
