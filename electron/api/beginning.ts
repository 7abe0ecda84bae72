import { z } from 'zod';
import { setupFrom } from '../engine/campaign/scenarios/check/check.ts';
import { setupOf } from '../engine/campaign/setup.ts';
import type { Setup } from '../engine/campaign/state.ts';
import { OPTION_NAMES } from '../engine/tables/options.ts';
import { TEMPERS } from '../engine/tables/strategy-tables.ts';
import { drawnFromModels } from './fleets/models.ts';
import { firstStep } from './play.ts';
import { chosenOptions, withHouseRules } from './rule-book/house-rule-files.ts';
import { scenarioCabinet } from './scenarios/own-scenarios.ts';
import { pictureOf } from './seas/drawer.ts';
import type { Shelf } from './shelf.ts';

const MOST_NAME_CHARACTERS = 200;

function shortText(what: string): z.ZodString {
  const most = MOST_NAME_CHARACTERS;
  return z.string().max(most, `${what} can be at most ${most} characters long`);
}

/** The New campaign form. */
export const beginningSchema = z.object({
  scenarioId: z.string(),
  /** The name of one of the player's own, which takes the place of `scenarioId`. */
  ownScenario: z.string().optional(),
  side: z.string(),
  name: shortText('A name'),
  seed: shortText('A seed'),
  temper: z.enum(TEMPERS).optional(),
  endless: z.boolean().optional(),
  fromModels: z.boolean().optional(),
  options: z.partialRecord(z.enum(OPTION_NAMES), z.boolean()).optional(),
  /** The name of a file of house rules in the library. */
  houseRules: z.string().optional(),
});
export type Form = z.infer<typeof beginningSchema>;

type Alteration = (setup: Setup, form: Form, shelf: Shelf) => Setup;

/** What the form may change in the scenario's setup, in order. Each gives a new one, or the same. */
const ALTERATIONS: Alteration[] = [drawnFromModels, withHouseRules];

export function create(shelf: Shelf, form: Form): { id: string } {
  const { name, scenarioId, ownScenario, ...terms } = form;
  const own = ownScenario === undefined ? null : scenarioCabinet(shelf).read(ownScenario);
  const written = own ? setupFrom(own) : setupOf(scenarioId);
  const setup = ALTERATIONS.reduce((altered, alter) => alter(altered, form, shelf), written);
  const first = firstStep({ ...terms, options: chosenOptions(form, shelf), setup });
  const picture = own?.sea && pictureOf(own.sea);
  return { id: shelf.create(name.trim() || setup.scenario.title, first, picture) };
}
