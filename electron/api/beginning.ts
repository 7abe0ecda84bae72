import { z } from 'zod';
import { setupOf } from '../engine/campaign/setup.ts';
import type { Setup } from '../engine/campaign/state.ts';
import { OPTION_NAMES } from '../engine/tables/options.ts';
import { TEMPERS } from '../engine/tables/strategy-tables.ts';
import { drawnFromModels } from './fleets/models.ts';
import { firstStep } from './play.ts';
import type { Shelf } from './shelf.ts';

const MOST_NAME_CHARACTERS = 200;

function shortText(what: string): z.ZodString {
  const most = MOST_NAME_CHARACTERS;
  return z.string().max(most, `${what} can be at most ${most} characters long`);
}

/** The New campaign form. */
export const beginningSchema = z.object({
  scenarioId: z.string(),
  side: z.string(),
  name: shortText('A name'),
  seed: shortText('A seed'),
  temper: z.enum(TEMPERS).optional(),
  endless: z.boolean().optional(),
  fromModels: z.boolean().optional(),
  options: z.partialRecord(z.enum(OPTION_NAMES), z.boolean()).optional(),
});
export type Form = z.infer<typeof beginningSchema>;

type Alteration = (setup: Setup, form: Form, shelf: Shelf) => Setup;

/** What the form may change in the scenario's setup, in order. Each gives a new one, or the same. */
const ALTERATIONS: Alteration[] = [drawnFromModels];

function setupFor(shelf: Shelf, form: Form): Setup {
  return ALTERATIONS.reduce((setup, alter) => alter(setup, form, shelf), setupOf(form.scenarioId));
}

export function create(shelf: Shelf, form: Form): { id: string } {
  const { name, ...terms } = form;
  const setup = setupFor(shelf, form);
  return { id: shelf.create(name.trim() || setup.scenario.title, firstStep({ ...terms, setup })) };
}
