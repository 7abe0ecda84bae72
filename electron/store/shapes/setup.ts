/** What a campaign's setup must be besides its shape: all that a scenario, a sea or a table is held to on its way in. */
import { z } from 'zod';
import { beginningOf, outbreakOf } from '../../engine/campaign/calendar.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import { seaSchema } from '../../engine/chart/painted/sea.ts';
import { Refusal } from '../../engine/refusal.ts';
import { MOST_DICE_IN_A_ROLL, MOST_SIDES } from '../../engine/tables/dice-expression.ts';
import { ownTableSchema, refuseUnsound } from '../../engine/tables/own-table.ts';
import { TO_FIRST_FAULT } from '../bulk.ts';
import { FileFault } from '../faults.ts';
import { isFields } from '../patch.ts';
import { YEARS } from './bounds.ts';
import type { Misfit } from './fitting.ts';
import { checked, misshapen } from './unpack-as.ts';

/** The longest reach in the tables is a few thousand miles, and the heaviest cargo some thousand tons. */
const MOST_FIGURE = 1e6;

const broughtSchema = z.object({
  sea: seaSchema.optional(),
  ownTables: z.array(ownTableSchema).optional(),
});

/** `value` is known not to be nested too deep. */
function misfitInTables(value: unknown, path: Misfit['path']): Misfit | undefined {
  if (typeof value === 'number') {
    return Math.abs(value) > MOST_FIGURE ? { path, problem: `cannot be ${value}` } : undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (isFields(value) && typeof value.sides === 'number') {
    if (value.sides > MOST_SIDES || Number(value.count) > MOST_DICE_IN_A_ROLL) {
      return { path, problem: 'is rolled with more than 100 dice, or 10,000 sides' };
    }
  }
  for (const [key, field] of Object.entries(value)) {
    const found = misfitInTables(field, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function misfitIn(setup: Setup): Misfit | undefined {
  const { scenario, tables, house, edited } = setup;
  if (!isFields(scenario)) return { path: ['scenario'], problem: 'is missing' };
  const [first, last] = YEARS;
  if (![beginningOf(scenario), outbreakOf(scenario)].every((at) => at >= first && at <= last)) {
    return { path: ['scenario'], problem: 'does not begin on a date from 1600 to 2500' };
  }
  const issue = broughtSchema.safeParse(setup, TO_FIRST_FAULT).error?.issues[0];
  if (issue) return { path: issue.path.map(String), problem: `is wrong (${issue.message})` };
  return misfitInTables({ tables, house, edited }, []);
}

export function checkedSetup(stored: unknown): Setup {
  const setup = checked('setup', stored);
  const found = misfitIn(setup);
  if (found) throw misshapen('setup', found);
  try {
    refuseUnsound(setup.ownTables ?? []);
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    const detail = `one of its own tables is wrong (${cause.message.replace(/\.$/, '')})`;
    throw new FileFault('damaged', { cause, detail });
  }
  return setup;
}
