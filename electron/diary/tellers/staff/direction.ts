import { wordsOf } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Upshot } from '../../../engine/campaign/staff/facts.ts';
import type { Match, SightingOrder } from '../../../engine/campaign/staff/sighting-order.ts';
import { forceInWords, pronounsOf } from '../../names.ts';
import { counted, durationInWords } from '../../numbers.ts';
import { inQuotes, listOf, quoted, say, sentences } from '../../prose.ts';
import { oneOf, type Teller } from '../../telling.ts';

const MOST_FORCES_NAMED = 3;

const MATCHES: Record<Match, string> = {
  weaker: 'a weaker enemy',
  even: 'an enemy of its own strength',
  stronger: 'a stronger enemy',
};

const SIGHTING_ORDERS: Record<SightingOrder, string> = {
  ask: 'ask the flag for orders',
  captain: 'do as its commander thinks best',
  fight: 'attack',
  challenge: 'challenge him',
  shadow: 'shadow him',
  run: 'run',
  'hold on': 'hold on its course',
};

const UPSHOTS: Record<Upshot, string> = {
  sailed: 'was put in hand, as written',
  'no force': 'lapsed: the force that it named no longer existed',
  'not ready': 'lapsed: its force could not be made ready in time',
  unfit: 'was given up: its force could not do what was asked',
};

export const handedOver: Teller<'handed-over'> = ({ force, toAdmiralty }, occasion) => {
  const ours = force ? forceInWords(force, occasion) : 'the whole fleet';
  const whither = toAdmiralty ? 'placed under' : 'taken back from';
  return { prose: sentences(say`${ours} was ${whither} the admiralty’s direction.`) };
};

export const pressedOn: Teller<'pressed-on'> = ({ force }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} was ordered to press on, whatever the state of ${pronounsOf(force).its} ${wordsOf(occasion).fuel}.`,
  ),
});

export const sightingOrderGiven: Teller<'sighting-order-given'> = ({ match, order }) => ({
  prose: say`Standing order: a force that sights ${MATCHES[match]} is to ${SIGHTING_ORDERS[order]}.`,
});

export const objectiveLooming: Teller<'objective-looming'> = ({ directive }, occasion) => {
  const [time, title] = [durationInWords(directive.due - occasion.at), quoted(directive.title)];
  if (occasion.paragraph.at(-1)?.kind === 'objective-looming') {
    return { prose: say`Nor was any going, with ${time} left, for ${title}`, follows: true };
  }
  return {
    prose: sentences(
      oneOf(occasion, 'looming', [
        `${wordsOf(occasion).staff} gave warning that ${time} remained for the government’s order, ${title}`,
        `only ${time} remained for the government’s order, ${title}`,
      ]),
      'No force was on its way.',
    ),
  };
};

export const lyingIdle: Teller<'lying-idle'> = ({ force, square }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} still lay in ${square}, and asked for orders.`,
  ),
});

export const lullReported: Teller<'lull-reported'> = ({ days, idle }, occasion) => {
  const span = counted(days, 'day');
  const waiting =
    idle.length > MOST_FORCES_NAMED
      ? counted(idle.length, 'force')
      : listOf(idle.map((force) => forceInWords(force, occasion)));
  return {
    prose: sentences(
      oneOf(occasion, 'lull', [
        `${span} had gone by with nothing to call for a decision.`,
        `for ${span} ${wordsOf(occasion).staff} had found nothing to lay before the flag.`,
      ]),
      idle.length > 0 && say`${waiting} lay waiting for orders.`,
    ),
  };
};

export const envelopeSealed: Teller<'envelope-sealed'> = ({ plans, blank }) => {
  const names = [...plans.map(({ name }) => inQuotes(name)), blank && 'nothing at all'];
  return {
    prose: sentences(
      say`orders were written for the enemy: ${listOf(names, 'or')}.`,
      (plans.length > 1 || blank) && 'The dice chose in secret.',
    ),
  };
};

export const envelopeDrawn: Teller<'envelope-drawn'> = ({ name }) => ({
  prose: say`Of the orders written for the enemy, ${name === null ? 'none' : inQuotes(name)} was to be carried out.`,
});

export const envelopeActedOn: Teller<'envelope-acted-on'> = ({ name, upshot }) => ({
  prose: say`${inQuotes(name)} ${UPSHOTS[upshot]}.`,
});
