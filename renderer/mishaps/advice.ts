import type { Drift, Whereabouts } from '../../electron/api/types.ts';
import type { Failure } from '../client.ts';

const UNWRITABLE =
  'Nothing is lost. Make it writable and try again, or save a copy somewhere else and play that.';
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
  damaged: '',
};

const HAPPENED: Record<Drift, string> = {
  moved: 'Its file has been moved. Put it back where it was, or go on in a copy in your library.',
  deleted:
    'Its file has been deleted, or moved to another drive. Dogger still has the campaign, and can put it in your library.',
  replaced:
    'Another program, perhaps one that syncs your files, has put a different copy in its place. Whichever you go on with, both are kept.',
  overwritten:
    'Another program, perhaps one that syncs your files, has written a different copy over it. Whichever you go on with, both are kept.',
  damaged: 'Another program has written over it. Dogger still has the campaign as you left it.',
};

export function adviceFor({ drift, foundAs, held }: Whereabouts): string | null {
  if (!drift) return null;
  if (foundAs !== null) return `The campaign that you were playing is now called “${foundAs}”.`;
  if (held) return HAPPENED[drift];
  return 'Another program has written over it. What you had played is in your latest backup.';
}
