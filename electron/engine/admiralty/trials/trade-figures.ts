import { rulesOfAge } from '../../battles/ages.ts';
import { commerceBooksOf, tradeBooksOf } from '../../campaign/commerce/books.ts';
import type { PrizeNamed } from '../../campaign/commerce/facts.ts';
import type { Simulated } from '../../campaign/simulation.ts';
import { round, sum } from '../../plane.ts';

/** All are counts of sail. */
type Fared = Record<'sailed' | 'arrived' | 'lost', number>;
type Prizes = Record<'taken' | 'retaken' | 'broughtIn' | 'boughtIn', number>;

/** TRD-1 to TRD-4: how the trade of one season fared, or of many on average. */
export type TradeFigures = Record<'chases', number> &
  Record<'convoys' | 'grain', Fared> & {
    battlesByRules: Record<string, number>;
    granary: Record<'lastDays' | 'hungryWeeks', number>;
    /** By captor. */
    prizes: Record<string, Prizes>;
  };

function sailOf(prizes: readonly PrizeNamed[]): number {
  return sum(prizes.map(({ sail }) => sail));
}

function prizesOf({ events }: Simulated, side: string): Prizes {
  const facts = events.filter(({ knownTo }) => knownTo.includes(side)).map(({ fact }) => fact);
  const taken = facts.flatMap((fact) => (fact.kind === 'prizes-taken' ? fact.prizes : []));
  const brought = facts.flatMap((fact) => (fact.kind === 'prizes-brought-in' ? fact.prizes : []));
  return {
    taken: sailOf(taken.filter(({ retaken }) => !retaken)),
    retaken: sailOf(taken.filter(({ retaken }) => retaken)),
    broughtIn: sailOf(brought),
    boughtIn: sailOf(brought.filter(({ fate }) => fate === 'bought in')),
  };
}

export function tradeFiguresOf(simulated: Simulated): TradeFigures {
  const { state, events } = simulated;
  const facts = events.map(({ fact }) => fact);
  const faredOf = (grain: boolean): Fared => {
    const books = (state.setup.commerce?.trades ?? [])
      .filter(({ breadDays }) => (breadDays !== undefined) === grain)
      .map(({ id }) => tradeBooksOf(state, id));
    const all = (key: keyof Fared): number => sum(books.map((each) => each[key]));
    return { sailed: all('sailed'), arrived: all('arrived'), lost: all('lost') };
  };
  const rules = facts.flatMap((fact) =>
    fact.kind === 'battle-fought' ? [fact.account.rules] : [],
  );
  const weeks = facts.flatMap((fact) => (fact.kind === 'granary-reckoned' ? [fact.hunger] : []));
  return {
    battlesByRules: Object.fromEntries(
      rulesOfAge('sail').map((id) => [id, rules.filter((each) => each === id).length]),
    ),
    chases: facts.filter((fact) => fact.kind === 'chase-ended' && fact.role === 'chaser').length,
    convoys: faredOf(false),
    grain: faredOf(true),
    granary: {
      lastDays: commerceBooksOf(state).granary.days,
      hungryWeeks: weeks.filter((hunger) => hunger === 'bark bread' || hunger === 'famine').length,
    },
    prizes: Object.fromEntries(state.sides.map(({ id }) => [id, prizesOf(simulated, id)])),
  };
}

interface Tree {
  [key: string]: number | Tree;
}

/** Each figure's mean, in the same shape. There must be at least one. */
export function meanOf<Figures extends Tree>(all: readonly Figures[]): Figures {
  const means = Object.entries(all[0] ?? {}).map(([key, first]) => {
    const each = all.map((figures) => figures[key]);
    return typeof first === 'number'
      ? [key, round(sum(each as number[]) / all.length, 2)]
      : [key, meanOf(each as Tree[])];
  });
  return Object.fromEntries(means) as Figures;
}
