import { voiced, wordsOf, type Voiced } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Directive } from '../../../engine/campaign/war/books.ts';
import { forcesInWords, nameInWords, portInWords } from '../../names.ts';
import { dayAndMonth, figure, numberInWords, pointsInWords, timeOfDay } from '../../numbers.ts';
import { capital, quoted, say, sentences, ship } from '../../prose.ts';
import {
  comesAfter,
  inRotation,
  oneOf,
  type Occasion,
  type Teller,
  type Wordings,
} from '../../telling.ts';
import { reckoning } from '../reckoning.ts';

export function sideInWords({ scenario }: Occasion, side: string): string {
  return nameInWords(scenario.sides.find(({ id }) => id === side)?.name ?? 'the enemy');
}

function termsOf({ square, hours, due, tally }: Directive, occasion: Occasion): string {
  if (tally) return `It was wanted by ${dayAndMonth(due)}.`;
  const by = `by ${timeOfDay(due)} on ${dayAndMonth(due)}`;
  if (hours === 0)
    return oneOf(occasion, square, [
      `It was to be done in ${square}, ${by}.`,
      `The place was ${square}, and it was wanted ${by}.`,
    ]);
  const stay = `${numberInWords(hours)} hours on station in ${square}`;
  return oneOf(occasion, square, [`That meant ${stay}, ${by}.`, `It wanted ${stay}, ${by}.`]);
}

const DISPATCHES: Voiced<{ leads: Wordings<string>; another: string }> = {
  steam: {
    leads: [
      'A telegram came from the government:',
      'The government made its wishes known:',
      'New instructions came from the capital:',
    ],
    another: 'A second telegram followed:',
  },
  sail: {
    leads: [
      'Dispatches came from the government:',
      'An express brought the government’s commands:',
      'We were required and directed as follows:',
      'A letter came under the government’s seal:',
    ],
    another: 'The same bag held a second letter:',
  },
};

export const objectiveSet: Teller<'objective-set'> = ({ directive, chastened }, occasion) => {
  const { points, penalty } = directive;
  const again = occasion.earlier.some(({ kind }) => kind === 'objective-set');
  const { leads, another } = voiced(occasion, DISPATCHES);
  const first = chastened
    ? 'With the late defeat in mind, the government asked for something nearer home:'
    : oneOf(occasion, directive.title, leads);
  return {
    prose: sentences(again ? another : first, quoted(directive.text), termsOf(directive, occasion)),
    tally: points > 0 ? `(Worth ${pointsInWords(points)}, or ${figure(penalty)} forfeited.)` : null,
  };
};

export const objectiveMet: Teller<'objective-met'> = ({ directive, by }, occasion) => {
  const [ours, title] = [forcesInWords(by, occasion), quoted(`${directive.title}.`)];
  const follows = by.some((force) => comesAfter(occasion, force, 'mines-laid', 'mines-swept'));
  const done = oneOf(occasion, directive.title, [
    say`${ours} had done what the government asked: ${title}`,
    say`the government’s order had been carried out, by ${ours}: ${title}`,
  ]);
  return {
    prose: sentences(follows ? `That was what the government had asked: ${title}` : done),
    follows,
    tally: reckoning('Objective', directive.points),
    mark: { position: directive.position, label: 'Objective met' },
  };
};

export const objectiveMissed: Teller<'objective-missed'> = ({ directive }, occasion) => ({
  prose: sentences(
    inRotation(occasion, 'objective-missed', [
      'The time ran out for the government’s order,',
      'It was now too late to carry out the government’s order,',
    ]),
    quoted(`${directive.title}.`),
    !!directive.tally?.done &&
      `We had ${numberInWords(directive.tally.done)} of the ${numberInWords(directive.tally.count)} to show.`,
    directive.hoursDone > 0 &&
      `We had kept the station for ${numberInWords(directive.hoursDone)} of the ${numberInWords(directive.hours)} hours.`,
  ),
  tally: reckoning('Objective', -directive.penalty),
});

export const objectiveWithdrawn: Teller<'objective-withdrawn'> = ({ directive, why }) => ({
  prose: sentences(
    why === 'defeat'
      ? 'The government would risk no more ships that week.'
      : 'We had no ship left that was fit for the work.',
    `The order was withdrawn: ${quoted(`${directive.title}.`)}`,
  ),
});

export const scoreReckoned: Teller<'score-reckoned'> = ({ total, enemy }, occasion) => ({
  prose: say`${capital(wordsOf(occasion).staff)} put our score at ${figure(total)}, and the enemy’s at about ${figure(Math.round(enemy))}.`,
  quiet: true,
});

export const portBombarded: Teller<'port-bombarded'> = (
  { port, by, harmPct, points },
  occasion,
) => ({
  prose: sentences(
    harmPct >= 100
      ? `The guns and works of ${portInWords(port)} were left in ruins.`
      : `The guns and works of ${portInWords(port)} were left with ${harmPct} per cent of their strength gone.`,
    points !== 0 && `(${pointsInWords(points)} to ${sideInWords(occasion, by)}.)`,
  ),
});

export const lossPublished: Teller<'loss-published'> = (fact, occasion) => ({
  prose: sentences(
    fact.how === 'interned'
      ? say`Word came that the enemy’s ${ship(fact.ship)} had been interned in a neutral port.`
      : oneOf(occasion, fact.ship, [
          say`${voiced(occasion, { steam: 'The neutral press', sail: 'The foreign gazettes' })} reported the loss of the enemy’s ${ship(fact.ship)}.`,
          say`The enemy admitted the loss of ${ship(fact.ship)}.`,
        ]),
    reckoning('Warships', fact.points),
  ),
});
