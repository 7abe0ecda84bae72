import { sum } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import type { Conditions } from '../tables/conditions.ts';
import { rangeUnder, rowFor, type Check, type Row, type Table } from '../tables/table.ts';
import type { GivenDie } from './casting.ts';
import { drawFraction, drawFrom, marked, type Dice } from './dice.ts';
import type { RollKind } from './kinds.ts';
import { modifiersOn } from './modifiers.ts';
import type { Modifier, Roll } from './roll.ts';
import { checkThrow, tableThrow, totalOf, type Claim, type Throw } from './throw.ts';

export { totalOf };

interface Manner {
  modifiers?: Modifier[];
  secret?: boolean;
  /** Where it is not that of the cup's claim. */
  kind?: RollKind;
}

const MOST_THROWS = 200;
export const MOST_DICE = 100;

function checkCount(count: number): void {
  if (count > MOST_DICE) throw new Refusal(`A roll can have at most ${MOST_DICE} dice.`);
}

/** The dice of one happening. It keys them, and keeps their record until an event takes it. */
export class Cup {
  readonly #dice: Dice;
  readonly #key: string;
  #rolls: Roll[] = [];
  #claim: Claim | null = null;
  #conditions: (() => Conditions) | undefined;

  constructor(dice: Dice, key: string) {
    this.#dice = dice;
    this.#key = key;
  }

  get key(): string {
    return this.#key;
  }

  /** Says whose dice these are from now on, so that the player can be asked for them. */
  claim(claim: Claim | null): this {
    this.#claim = claim;
    return this;
  }

  /** Says how things stand, for the player's own modifiers. It is asked only for a table that has some. */
  amid(conditions: (() => Conditions) | undefined): this {
    this.#conditions = conditions;
    return this;
  }

  /** All that a roll of this cup would take. */
  modifiersOn(thrown: Check | Table<unknown>, given: Modifier[] = []): Modifier[] {
    return modifiersOn(thrown, given, this.#conditions);
  }

  /** Lays down faces that the player threw before he was asked. */
  give(dice: readonly GivenDie[]): void {
    this.#dice.hand?.give(dice);
  }

  /** A fresh cup for one part of this happening. */
  part(name: string | number): Cup {
    return new Cup(this.#dice, `${this.#key}/${name}`).claim(this.#claim).amid(this.#conditions);
  }

  /** Makes one prompt of throws that the rules go on to make one by one. */
  askTogether(throws: () => Throw[], { secret = false, kind }: Manner = {}): void {
    const claim = this.#claim;
    this.#dice.hand?.ask(claim && kind ? { ...claim, kind } : claim, secret, throws);
  }

  /** What `passes` or `read` would throw first. */
  throwFor(thrown: Check | Table<unknown>, given: Modifier[] = []): Throw {
    const modifiers = this.modifiersOn(thrown, given);
    return 'rows' in thrown
      ? tableThrow(this.#keysOf(thrown, 0), thrown, modifiers)
      : checkThrow(this.#keyOf(thrown), thrown, modifiers);
  }

  passes(check: Check, manner: Manner = {}): boolean {
    const { secret = false } = manner;
    const { rule, title, sides } = check;
    const modifiers = this.modifiersOn(check, manner.modifiers);
    const needs = rangeUnder(check, totalOf(modifiers));
    const key = this.#keyOf(check);
    this.askTogether(() => [checkThrow(key, check, modifiers)], manner);
    const face = this.#dice(key, sides);
    const passed = needs.from <= face && face <= needs.to;
    const row = passed ? check.yes : check.no;
    const roll = { rule, title, sides, faces: [face], modifiers, needs, total: face, row, secret };
    this.record(roll, [key]);
    return passed;
  }

  /** A total that has no row is rolled again. */
  read<Result>(table: Table<Result>, manner: Manner = {}): Row<Result> {
    const { secret = false } = manner;
    const modifiers = this.modifiersOn(table, manner.modifiers);
    const { rule, title, sides } = table;
    for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
      const keys = this.#keysOf(table, thrown);
      this.askTogether(() => [tableThrow(keys, table, modifiers)], manner);
      const faces = keys.map((key) => this.#dice(key, sides));
      const total = sum(faces) + totalOf(modifiers);
      const found = rowFor(table, total);
      const row = found?.text ?? 'No such row: roll again';
      const roll = { rule, title, sides, faces, modifiers, needs: null, total, row, secret };
      this.record(roll, keys);
      if (found) return found;
    }
    throw new Error(`The dice cannot reach any row of "${title}".`);
  }

  /**
   * For dice that are not simply summed, or are of several kinds. They are one prompt, and `reading`
   * makes the roll's record from the faces of each throw. Their keys are the caller's to make.
   */
  toss(throws: Throw[], reading: (faces: number[][]) => Roll, manner: Manner = {}): Roll {
    const keys = throws.flatMap((each) => each.keys);
    checkCount(keys.length);
    this.askTogether(() => throws, manner);
    const faces = throws.map((each) => each.keys.map((key) => this.#dice(key, each.sides)));
    return this.record(reading(faces), keys);
  }

  /** Keeps a roll, with where the dice of these keys came from. */
  record(roll: Roll, keys: readonly string[]): Roll {
    this.#rolls.push(marked(roll, this.#dice, keys));
    return roll;
  }

  /** Draws, such as a name from a list, are keyed like dice but have no printed table to check. */
  draw<Item>(name: string, items: readonly Item[]): Item {
    return drawFrom(this.#dice, `${this.#key}/${name}`, items);
  }

  drawBetween(name: string, least: number, most: number): number {
    return least + (most - least) * drawFraction(this.#dice, `${this.#key}/${name}`);
  }

  drawWeighted<Item>(name: string, items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map(weightOf);
    let left = this.drawBetween(name, 0, sum(weights));
    return items.find((_, index) => (left -= weights[index] ?? 0) < 0) ?? this.draw(name, items);
  }

  /** Puts rolls that led up to this happening at the head of its record. */
  carry(rolls: readonly Roll[]): void {
    this.#rolls.unshift(...rolls);
  }

  /** Hands over the rolls made since they were last taken. */
  take(): Roll[] {
    const rolls = this.#rolls;
    this.#rolls = [];
    return rolls;
  }

  #keyOf({ rule, name }: Check | Table<unknown>): string {
    return `${this.#key}/${rule}/${name}`;
  }

  #keysOf(table: Table<unknown>, thrown: number): string[] {
    const { count } = table;
    checkCount(count);
    const key = this.#keyOf(table);
    const keys: string[] = [];
    for (let die = 0; die < count; die++) keys.push(`${key}/${thrown * count + die}`);
    return keys;
  }
}
