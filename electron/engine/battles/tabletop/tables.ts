import { z } from 'zod';
import nearshore from '../../../../assets/tables/nearshore.json' with { type: 'json' };
import printed from '../../../../assets/tables/tabletop.json' with { type: 'json' };
import { editable, withEdits } from '../../tables/edits.ts';
import type { Contact } from '../contact.ts';
import { SOFT_TARGET_KINDS } from '../ground.ts';

/** HND-4: rough damage, from the least to the worst. */
export const ROUGH_DAMAGES = ['none', 'light', 'moderate', 'heavy', 'crippled'] as const;
export type RoughDamage = (typeof ROUGH_DAMAGES)[number];

const share = z.number().min(0).max(1);
const amount = z.number().positive();

export const tabletopTablesSchema = z.strictObject({
  /** Each is a share of what she had left, so that a rough entry is never impossible. */
  damage: z.record(
    z.enum(ROUGH_DAMAGES),
    z.strictObject({ hull: share.lt(1), engines: share, guns: share, men: share }),
  ),
  savedShare: z.record(z.enum(['sunk', 'scuttled', 'wrecked', 'struck']), share),
  /** From a sunken ship, in a high sea or the dark. */
  poorRescue: z.strictObject({ fromSeaState: amount, times: share }),
  usualMin: z.int().positive(),
  ammunition: z.strictObject({ sharePerHour: share, lightUnderMm: amount, lightTimes: share }),
  /** Of its torpedoes, what a torpedo craft that came under fire is taken to have used. */
  torpedoCraftShare: share,
  /** What a sailing ship is taken to have fired. */
  broadsidesPerHour: amount,
  /** STO-1: the shot that she carries for each gun. */
  roundsAGunUnderSail: z.int().positive(),
  /** A ship takes one hit for so many tons of her before she sinks. */
  tonsPerHit: amount,
  tonsPerHitUnderSail: amount,
  /** A gun's rounds are multiplied by its rate of fire. */
  batteries: z.strictObject({ roundsPerGunHour: amount, hitsToDestroy: amount }),
  /** Of the miles that a side could have steamed, how many it made good. */
  runShare: z.strictObject({ withdrawing: share, following: share, staying: share }),
});

/** The result form's defaults. All are house rules. */
export const TABLETOP_TABLES = tabletopTablesSchema.parse(printed);

/** NSH-2: what neutrals think of a soft target's destruction, as the nearshore rules have it. */
export const OFFENCES = z
  .record(z.enum(SOFT_TARGET_KINDS), z.object({ opinion: z.number() }))
  .parse(nearshore.softTargets.kinds);

const PRINTED = { tabletop: TABLETOP_TABLES, nearshore: { softTargets: { kinds: OFFENCES } } };
const booksUnder = editable(PRINTED, (edits) => withEdits(PRINTED, edits));

export type TabletopTables = typeof TABLETOP_TABLES;

export function tablesFor({ contact }: { contact: Pick<Contact, 'edits'> }): TabletopTables {
  return booksUnder(contact.edits).tabletop;
}

export function offencesFor({ contact }: { contact: Contact }): typeof OFFENCES {
  return booksUnder(contact.edits).nearshore.softTargets.kinds;
}
