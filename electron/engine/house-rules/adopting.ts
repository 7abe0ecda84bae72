/** A change of rules as a step of the campaign. It holds from now on, for both sides. */
import { begunOf } from '../campaign/open-battle.ts';
import type { Campaign, Setup } from '../campaign/state.ts';
import { tell, type Umpire } from '../campaign/umpire.ts';
import { Refusal } from '../refusal.ts';
import { OPTION_NAMES, USUAL_OPTIONS, type OptionName, type Options } from '../tables/options.ts';
import { changesBetween, type TableChange } from './changes.ts';
import { editedRulebook, restoringAll, rulebookUnder } from './editing.ts';
import type { HouseRulesCommand } from './house-rules.ts';

export interface Adoption {
  setup: Setup;
  options: Options;
  changes: TableChange[];
  switched: OptionName[];
}

/** What would come of it. Nothing is changed. */
export function adoptionOf(
  state: Pick<Campaign, 'setup' | 'options'>,
  { edits = {}, options: chosen = {}, afresh = false }: Omit<HouseRulesCommand, 'kind'>,
): Adoption {
  const setup = editedRulebook(state.setup, { ...(afresh && restoringAll(state.setup)), ...edits });
  const options = { ...(afresh ? USUAL_OPTIONS : state.options), ...chosen };
  return {
    setup,
    options,
    changes: changesBetween(state.setup, setup),
    switched: OPTION_NAMES.filter((option) => options[option] !== state.options[option]),
  };
}

/** HND-2: a battle that has begun is fought out under the tables that it began with. */
function amendContacts({ openBattles, setup, options }: Campaign): void {
  const { hazardsSorted, refloatOnD6 } = options;
  for (const { contact } of openBattles.filter((open) => !begunOf(open))) {
    contact.options = { hazardsSorted, refloatOnD6 };
    if (setup.edited?.inBattle) contact.edits = setup.edited.inBattle;
    else delete contact.edits;
  }
}

function everyoneIn({ state }: Umpire): string[] {
  return state.sides.map(({ id }) => id);
}

export function adoptHouseRules(umpire: Umpire, command: HouseRulesCommand): void {
  const { state } = umpire;
  const { setup, options, changes, switched } = adoptionOf(state, command);
  if (changes.length + switched.length === 0) throw new Refusal('That would change nothing.');
  Object.assign(state, { setup, options });
  amendContacts(state);
  const title = command.title ?? null;
  if (title !== null || changes.length > 0) {
    tell(umpire, everyoneIn(umpire), { kind: 'tables-changed', title, changes });
  }
  for (const option of switched) {
    tell(umpire, everyoneIn(umpire), { kind: 'option-switched', option, on: options[option] });
  }
}

/** A campaign or a battle that begins with tables of the player's own says so at once. */
export function declareEdits(umpire: Umpire): void {
  const { setup } = umpire.state;
  if (!setup.edited) return;
  amendContacts(umpire.state);
  const changes = changesBetween(rulebookUnder(setup, {}), setup);
  tell(umpire, everyoneIn(umpire), { kind: 'tables-changed', title: null, changes });
}
