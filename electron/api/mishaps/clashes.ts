/** Two windows may write the same words. Neither overwrites what it has not seen. */
import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import type { Belongings } from '../../store/belongings.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

/** Each wording that the writer knows the file may have. Without it, the words go in regardless. */
export const overSchema = z.array(z.string()).max(8).optional();

export class Clash extends Refusal {
  readonly theirs: string;

  constructor(theirs: string) {
    super('These words have been changed in another window since you began on them.');
    this.theirs = theirs;
  }
}

/** Some words are trimmed or run together as they are stored. */
function squeezed(words: string): string {
  return words.replace(/\s+/g, ' ').trim();
}

/** Call it in the transaction that writes `mine`. */
export function refuseClash(
  theirs: string | null | undefined,
  mine: string,
  over?: string[],
): void {
  if (!over || !theirs) return;
  if (!['', mine, ...over].map(squeezed).includes(squeezed(theirs))) throw new Clash(theirs);
}

/** Looks at what the file has and then writes, in one commit. */
export function writeOver<Result>(
  file: CampaignFile,
  { over, mine }: { over: string[] | undefined; mine: string },
  read: (belongings: Belongings) => string | null | undefined,
  write: () => Result,
): Result {
  return file.amend((belongings) => {
    if (over) refuseClash(read(belongings), mine, over);
    return write();
  });
}
