import { isLost, type Contact, type Outcome } from './contact.ts';
import type { RulesId } from './replay.ts';
import { outcomeOfRunBy } from './resolver.ts';
import { RESOLVERS } from './resolvers.ts';
import { victorOf } from './victory.ts';

/** Totals over all the runs so far. */
export interface SideTally {
  name: string;
  wins: number;
  shots: number;
  hits: number;
  casualties: number;
  /** In the contact's order, each with the number of runs in which she was lost. */
  ships: { name: string; lost: number }[];
}

/** HND-3: what came of fighting one contact many times. */
export interface Tally {
  runs: number;
  minutes: number;
  sides: SideTally[];
}

export function emptyTally({ sides }: Contact): Tally {
  return {
    runs: 0,
    minutes: 0,
    sides: sides.map(({ name, ships }) => ({
      name,
      wins: 0,
      shots: 0,
      hits: 0,
      casualties: 0,
      ships: ships.map((ship) => ({ name: ship.name, lost: 0 })),
    })),
  };
}

export function addOutcome(tally: Tally, contact: Contact, outcome: Outcome): void {
  const victor = victorOf(contact, outcome);
  tally.runs++;
  tally.minutes += outcome.durationMin;
  for (const place of [0, 1] as const) {
    const side = tally.sides[place];
    if (!side) continue;
    const { shots, hits, ships } = outcome.sides[place];
    if (victor === place) side.wins++;
    side.shots += shots;
    side.hits += hits;
    for (const [inLine, { fate, condition }] of ships.entries()) {
      const before = contact.sides[place].ships[inLine]?.condition.casualties ?? 0;
      const ship = side.ships[inLine];
      side.casualties += condition.casualties - before;
      if (ship && isLost(fate)) ship.lost++;
    }
  }
}

/** Fights the contact with dice of that run's own. */
export function outcomeOfRun(rules: RulesId, contact: Contact, seed: string, run: number): Outcome {
  return outcomeOfRunBy(RESOLVERS[rules], contact, seed, run);
}

/** Fights the contact once more, and adds it to the tally. */
export function runOnce(tally: Tally, rules: RulesId, contact: Contact, seed: string): Outcome {
  const outcome = outcomeOfRun(rules, contact, seed, tally.runs);
  addOutcome(tally, contact, outcome);
  return outcome;
}
