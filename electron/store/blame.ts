import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile } from './campaign-file.ts';
import { FileRefusal } from './faults.ts';
import { TooLong } from './patience.ts';
import type { Reach } from './shapes/survey.ts';

/** Half a year of watches is read in about a second. Only the first events lack what is now needed. */
const AFTER_A_FAULT: Reach = { mostSteps: 1000, oldestVersion: 2 };

/** For an error met in using a campaign: the file's own fault if it has one, or else that error. */
export function blamed(file: CampaignFile, error: unknown): unknown {
  if (error instanceof Refusal && !(error instanceof TooLong)) return error;
  try {
    file.survey(AFTER_A_FAULT);
    return error;
  } catch (found) {
    return found instanceof FileRefusal && found.fault === 'damaged' ? found : error;
  }
}
