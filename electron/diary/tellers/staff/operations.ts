import type { Named } from '../../../engine/campaign/events.ts';
import type { Operation } from '../../../engine/campaign/state.ts';
import { forceInWords, pronounsOf } from '../../names.ts';
import { quoted, say, sentences, type Prose } from '../../prose.ts';
import type { Occasion, Teller } from '../../telling.ts';

function termsOf(operation: Operation, force: Named, occasion: Occasion): Prose {
  const { commander, orders, aim, breakOffLossPct } = operation;
  const ours = forceInWords(force, occasion);
  const under = commander.trim() !== '' && `, under ${commander.trim()},`;
  const losses = `${breakOffLossPct} per cent of ${pronounsOf(force).its} strength`;
  return sentences(
    orders.trim() !== '' && `The orders read: ${quoted(orders)}`,
    aim.trim() !== '' && `The aim: ${quoted(aim)}`,
    say`${ours}${under} was to break off on losing ${losses}.`,
  );
}

/** A war has an operation or two every day, so their terms are left to the Operations screen. */
export const operationBegan: Teller<'operation-began'> = ({ force, operation }, occasion) => {
  const { name, commander } = operation;
  if (occasion.scenario.scope !== 'war') {
    return { prose: sentences(`“${name}” began.`, termsOf(operation, force, occasion)) };
  }
  const under = commander.trim() !== '' && `, under ${commander.trim()},`;
  return { prose: sentences(say`${forceInWords(force, occasion)}${under} began ${quoted(name)}`) };
};

export const operationRewritten: Teller<'operation-rewritten'> = (fact, occasion) => ({
  prose: sentences(
    `Fresh orders were issued for ${quoted(fact.operation.name)}`,
    termsOf(fact.operation, fact.force, occasion),
  ),
});

export const operationEnded: Teller<'operation-ended'> = ({ force, name, ending }, occasion) => {
  if (ending === 'called off') return { prose: say`“${name}” was called off.` };
  if (ending !== 'lost') return { prose: say`So ended ${quoted(name)}`, follows: true };
  const ours = forceInWords(force, occasion);
  return { prose: say`With the loss of ${ours}, “${name}” was at an end.` };
};
