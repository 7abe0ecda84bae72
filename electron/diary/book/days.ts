import { beginningOf, turnAt } from '../../engine/campaign/calendar.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { DAY, dayOf, WATCH } from '../../engine/clock.ts';

const TURNS_IN_A_DAY = DAY / WATCH;

/** Both ends are included. */
export interface TurnRange {
  fromTurn: number;
  toTurn: number;
}

/** The diary's days, counted from 1970. A day is six whole turns, so the last ends at its 24:00. */
export class Days {
  readonly first: number;
  /** The turn that began, or would have begun, the first day. */
  readonly #firstTurn: number;

  constructor(scenario: Scenario) {
    this.first = dayOf(beginningOf(scenario));
    this.#firstTurn = turnAt(scenario, this.first * DAY);
  }

  of(turn: number): number {
    return this.first + Math.floor((turn - this.#firstTurn) / TURNS_IN_A_DAY);
  }

  turns(fromDay: number, toDay = fromDay): TurnRange {
    const opening = (day: number): number => this.#firstTurn + (day - this.first) * TURNS_IN_A_DAY;
    return { fromTurn: opening(fromDay), toTurn: opening(toDay + 1) - 1 };
  }

  sort<Item extends { turn: number }>(items: readonly Item[]): Map<number, Item[]> {
    const byDay = new Map<number, Item[]>();
    for (const item of items) {
      const day = this.of(item.turn);
      const others = byDay.get(day);
      if (others) others.push(item);
      else byDay.set(day, [item]);
    }
    return byDay;
  }
}
