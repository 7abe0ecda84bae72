import { z } from 'zod';
import { Refusal } from '../engine/refusal.ts';
import { excessIn, TO_FIRST_FAULT } from '../store/bulk.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import { deskOf, type Desk } from './desk.ts';
import { Unshown } from './failure.ts';
import { notePlay } from './role/visits.ts';
import type { Shelf } from './shelf.ts';

export interface Method<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  input: Schema;
  /** Checks the input against the schema first. */
  call: (shelf: Shelf, input: unknown) => Result;
}

const UNREADABLE = 'Dogger could not understand that request';

/** A limit that a player can run into has its own words. Anything else is the page's mistake. */
function complaint({ issues: [issue] }: z.ZodError): Refusal {
  if (issue && issue.message !== UNREADABLE) return new Refusal(`${issue.message}.`);
  const where = issue?.path.join('.');
  return new Refusal(where ? `${UNREADABLE} (${where}).` : `${UNREADABLE}.`);
}

export function method<Schema extends z.ZodType, Result>(
  input: Schema,
  act: (shelf: Shelf, input: z.output<Schema>) => Result,
): Method<Schema, Result> {
  return {
    input,
    call(shelf, unchecked) {
      const excess = excessIn(unchecked);
      if (excess) throw new Refusal(`${UNREADABLE}: ${excess}.`);
      const checked = input.safeParse(unchecked, { ...TO_FIRST_FAULT, error: () => UNREADABLE });
      if (!checked.success) throw complaint(checked.error);
      return act(shelf, checked.data);
    },
  };
}

export const campaignSchema = z.object({ id: z.string() });
export const moveSchema = campaignSchema.extend({ revision: z.string() });

/** The desk after a move or on opening, where a fault must not be taken for the step's own. */
export function shownDesk(file: CampaignFile): Desk {
  try {
    return deskOf(file);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Unshown('The desk could not be made.', { cause });
  }
}

/**
 * A method that moves the campaign, in one commit. It names the revision that it was based on, so
 * a double click or a second window cannot play a turn twice.
 */
export function move<Schema extends z.ZodType<z.infer<typeof moveSchema>>>(
  input: Schema,
  act: (file: CampaignFile, input: z.output<Schema>) => void,
): Method<Schema, Desk> {
  return method(input, (shelf, given) => {
    const file = shelf.file(given.id);
    file.transaction(() => {
      if (file.revision !== given.revision) {
        throw new Refusal('The campaign has moved on in another window, so look at it again.');
      }
      act(file, given);
      notePlay(file);
    });
    return shownDesk(file);
  });
}
