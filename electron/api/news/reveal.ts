import { Reveals } from '../../diary/reveal/subjects.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

const READ = new WeakMap<CampaignFile, { revision: string; reveals: Reveals }>();

/** The whole campaign is sorted once for each revision, and its spans are then served from memory. */
export function revealsOf(file: CampaignFile): Reveals {
  const { revision } = file;
  const known = READ.get(file);
  if (known?.revision === revision) return known.reveals;
  const reveals = new Reveals(file.state, file.eventsOf('all'));
  READ.set(file, { revision, reveals });
  return reveals;
}
