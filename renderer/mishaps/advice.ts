import type { Drift, Whereabouts } from '../../electron/api/types.ts';
import type { Failure } from '../client.ts';

const UNWRITABLE =
  'Nothing is lost. Make it writable and try again, or save a copy somewhere else and play that.';
const SPOILT = 'Dogger has changed nothing, and can take you back to a backup.';
const UNREADABLE = 'Nothing has been changed. Check the drive, and try again.';

/** What to do about each trouble that can come upon an open campaign. */
export const ADVICE: Partial<Record<Failure['fault'], string>> = {
  full: 'Nothing is lost. Make some room and try again, or save a copy on another disk and play that.',
  readOnly: UNWRITABLE,
  forbidden: UNWRITABLE,
  unreachable: UNWRITABLE,
  locked: 'Nothing is lost. A backup program or another Dogger may let go of it in a moment.',
  disk: UNREADABLE,
  moved: '',
  replaced: '',
  damaged: SPOILT,
  empty: SPOILT,
  truncated: SPOILT,
  foreign: SPOILT,
};

const SYNCED =
  'A program that syncs your files may have done it, or a restore in another Dogger. Whichever you go on with, both are kept.';

/** What has happened, and what to do. */
const DRIFTS: Record<Drift, [string, string]> = {
  moved: ['was moved', 'Put it back where it was, or go on in a copy in your library.'],
  deleted: [
    'was deleted, or moved to another drive,',
    'Dogger still has the whole campaign, and can put it in your library.',
  ],
  replaced: ['was replaced by another copy', SYNCED],
  overwritten: ['was written over with another copy', SYNCED],
  damaged: [
    'was damaged',
    'Dogger still has the campaign as you left it, and can put a copy in your library.',
  ],
};

export function driftInWords({ name, drift, foundAs, held }: Whereabouts): [string, string] | null {
  if (!drift) return null;
  const [happened, advice] = DRIFTS[drift];
  const headline = `“${name}” ${happened} while it was open.`;
  if (foundAs !== null) return [headline, `It is now called “${foundAs}”, in your library.`];
  return [headline, held ? advice : 'What you had played is in your latest backup.'];
}
