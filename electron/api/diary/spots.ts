/** Where in the diary something new is to go. */
import { z } from 'zod';
import { spotAfter, spotAtPresent, spotBefore } from '../../diary/book/spots.ts';
import { beginningOf, turnAt } from '../../engine/campaign/calendar.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { isEarlier, type Spot } from '../../engine/campaign/writing.ts';
import { minuteOf } from '../../engine/clock.ts';
import { Refusal } from '../../engine/refusal.ts';
import { stepAt } from './hindsight.ts';
import type { Reader } from './reader.ts';
import { fixLeaves } from './seams.ts';

const LAST_DATE = minuteOf(new Date('9999-12-31T00:00:00Z'));

/** A spot itself is for putting back what has been deleted. With none of these, it is the present. */
export const whereSchema = z.union([
  z.object({ before: z.string() }),
  z.object({ after: z.string() }),
  z.object({ at: z.int(), turn: z.int().min(1), place: z.number() }),
]);
export type Where = z.infer<typeof whereSchema>;

/** The minute that ends a turn belongs to it as well as to the next. */
export function checkDate(scenario: Scenario, { at, turn }: Omit<Spot, 'place'>): void {
  const isInTurn = turn === turnAt(scenario, at) || turn === turnAt(scenario, at - 1);
  if (at < beginningOf(scenario) || at > LAST_DATE || !isInTurn) {
    throw new Refusal('That note’s date is not one of this campaign’s.');
  }
}

function spotOf(reader: Reader, where: Where | undefined): Spot {
  if (!where) return spotAtPresent(reader.open([reader.today])[0]?.leaves ?? [], reader.present);
  if ('at' in where) {
    checkDate(reader.scenario, where);
    return where;
  }
  const { leaf, day } = reader.find('after' in where ? where.after : where.before);
  if (isEarlier(leaf)) throw new Refusal('That is before the first turn. Edit the chapter itself.');
  const index = day.leaves.indexOf(leaf);
  return 'after' in where
    ? spotAfter(leaf, day.leaves[index + 1])
    : spotBefore(leaf, day.leaves[index - 1]);
}

/** What is written about the past hangs on the step that it is about, and not on the head. */
export function takeSpot(reader: Reader, where: Where | undefined): Spot & { stepId: number } {
  const spot = spotOf(reader, where);
  fixLeaves(reader, spot.turn);
  const stepId = spot.at < reader.present.at ? stepAt(reader, spot) : null;
  return { ...spot, stepId: stepId ?? reader.file.consult(({ past }) => past.headId) };
}
