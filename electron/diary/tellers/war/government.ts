import type { Directive } from '../../../engine/campaign/war/books.ts';
import { forceInWords, nameInWords } from '../../names.ts';
import { dayAndMonth, figure, numberInWords, pointsInWords, timeOfDay } from '../../numbers.ts';
import { listOf, quoted, say, sentences, ship } from '../../prose.ts';
import { oneOf, type Occasion, type Teller } from '../../telling.ts';
import { reckoning } from '../dealings.ts';

export function sideInWords({ scenario }: Occasion, side: string): string {
  return nameInWords(scenario.sides.find(({ id }) => id === side)?.name ?? 'the enemy');
}

function termsOf({ square, hours, due, points, penalty }: Directive): string {
  const stay = hours > 0 ? `${numberInWords(hours)} hours on station in ${square}` : `In ${square}`;
  const price = points > 0 ? `; ${pointsInWords(points)}, or ${figure(penalty)} forfeited` : '';
  const terms = `${stay}, by ${timeOfDay(due)} on ${dayAndMonth(due)}${price}`;
  return `(${terms.charAt(0).toUpperCase()}${terms.slice(1)}.)`;
}

export const objectiveSet: Teller<'objective-set'> = ({ directive, chastened }, occasion) => {
  const again = occasion.earlier.some(({ kind }) => kind === 'objective-set');
  const first = chastened
    ? 'With the late defeat in mind, the government asked for something nearer home:'
    : oneOf(occasion, directive.title, [
        'A telegram came from the government:',
        'The government made its wishes known:',
        'New instructions came from the capital:',
      ]);
  return {
    prose: sentences(
      again ? 'A second telegram followed:' : first,
      quoted(directive.text),
      termsOf(directive),
    ),
  };
};

export const objectiveMet: Teller<'objective-met'> = ({ directive, by }, occasion) => ({
  prose: sentences(
    say`${listOf(by.map((force) => forceInWords(force, occasion)))} had done what the government asked: ${quoted(`${directive.title}.`)}`,
    oneOf(occasion, directive.title, [
      'Its thanks came by telegram.',
      'The newspapers made the most of it.',
      'The minister was pleased to say so in public.',
    ]),
    reckoning(directive.points),
  ),
  mark: { position: directive.position, label: 'Objective met' },
});

export const objectiveMissed: Teller<'objective-missed'> = ({ directive }, occasion) => ({
  prose: sentences(
    `The time ran out for the government’s order, ${quoted(`${directive.title}.`)}`,
    directive.hoursDone > 0 &&
      `We had kept the station for ${numberInWords(directive.hoursDone)} of the ${numberInWords(directive.hours)} hours.`,
    oneOf(occasion, directive.title, [
      'Questions were asked in the chamber.',
      'The minister wrote coldly.',
      'The newspapers asked what the navy was for.',
    ]),
    reckoning(-directive.penalty),
  ),
});

export const objectiveWithdrawn: Teller<'objective-withdrawn'> = ({ directive, why }) => ({
  prose: sentences(
    why === 'defeat'
      ? 'The government would risk no more ships that week.'
      : 'We had no ship left that was fit for the work.',
    `The order was withdrawn: ${quoted(`${directive.title}.`)}`,
  ),
});

export const scoreReckoned: Teller<'score-reckoned'> = ({ total, enemy }) => ({
  prose: say`The staff put our score at ${figure(total)}, and the enemy’s at about ${figure(Math.round(enemy))}.`,
  quiet: true,
});

export const portBombarded: Teller<'port-bombarded'> = (
  { port, by, harmPct, points },
  occasion,
) => ({
  prose: sentences(
    `The guns and works of ${port} were left with ${harmPct} per cent of their strength gone.`,
    points !== 0 && `(${pointsInWords(points)} to ${sideInWords(occasion, by)}.)`,
  ),
});

export const lossPublished: Teller<'loss-published'> = (fact, occasion) => ({
  prose: sentences(
    fact.how === 'interned'
      ? say`Word came that the enemy’s ${ship(fact.ship)} had been interned in a neutral port.`
      : oneOf(occasion, fact.ship, [
          say`The neutral press reported the loss of the enemy’s ${ship(fact.ship)}.`,
          say`The enemy admitted the loss of ${ship(fact.ship)}.`,
        ]),
    reckoning(fact.points),
  ),
});
