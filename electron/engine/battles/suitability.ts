/** HND-2: which rules suit the ships of a contact. */
import { ageOf } from '../ships/either-age.ts';
import { rulesOfAge } from './ages.ts';
import { USUAL_CHOICE, type Choice } from './choice.ts';
import type { Contact } from './contact.ts';
import type { RulesId } from './replay.ts';
import { RESOLVERS } from './resolvers.ts';

export interface Suitability {
  recommended: RulesId;
  /** Each set of rules of the ships' age that cannot take them, and why not. */
  unfit: { rules: RulesId; why: string }[];
}

function rulesOfContact({ sides }: Contact): RulesId[] {
  const [ship] = sides.flatMap(({ ships }) => ships);
  return rulesOfAge(ship ? ageOf(ship.shipClass) : 'steam');
}

/** The age's usual rules are recommended, unless others were made for such an action. */
export function suitabilityOf(contact: Contact): Suitability {
  const all = rulesOfContact(contact);
  const unfit = all.flatMap((rules) => {
    const why = RESOLVERS[rules].offer?.unfit?.(contact) ?? null;
    return why === null ? [] : [{ rules, why }];
  });
  const fit = all.filter((rules) => !unfit.some((each) => each.rules === rules));
  const made = fit.find((rules) => RESOLVERS[rules].offer?.madeFor?.(contact));
  return { recommended: made ?? fit[0] ?? USUAL_CHOICE.rules, unfit };
}

/** The player's favoured rules if they fit, and otherwise those that are recommended. */
export function choiceFor(contact: Contact, favoured: Choice | undefined): Choice {
  const { recommended, unfit } = suitabilityOf(contact);
  const fits =
    favoured !== undefined &&
    rulesOfContact(contact).includes(favoured.rules) &&
    !unfit.some(({ rules }) => rules === favoured.rules);
  return fits ? favoured : { rules: recommended };
}
