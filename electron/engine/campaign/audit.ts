import { isLost } from '../battles/contact.ts';
import { chartOf } from '../chart/chart-of.ts';
import type { Point } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import type { CampaignEvent, Fact } from './events.ts';
import { shipsInFleetBooks, struckOffByFleet } from './fleet/muster-roll.ts';
import type { Campaign } from './state.ts';
import { shipsInWarBooks, struckOffByWar } from './war/muster-roll.ts';
import { restoredByCommerce, struckOffByCommerce } from './commerce/rounds.ts';

type Listed = Pick<Ship, 'id' | 'name'>;

export function shipsOnTheBooks(state: Campaign): Ship[] {
  const roll = shipsInFleetBooks(state).concat(shipsInWarBooks(state));
  for (const { ships } of state.forces) roll.push(...ships);
  for (const { pools } of state.sides) for (const { ships } of pools) roll.push(...ships);
  return roll;
}

function struckOffBy(fact: Fact): string[] {
  if (fact.kind !== 'battle-fought') {
    return [...struckOffByFleet(fact), ...struckOffByWar(fact), ...struckOffByCommerce(fact)];
  }
  const ships = fact.account.sides.flatMap((side) => side.ships);
  return ships.filter(({ fate }) => isLost(fate)).map(({ id }) => id);
}

/** Follows a campaign from step to step, and finds what no rule should ever bring about. */
export class Audit {
  /** The ships after the last step, each once. */
  #roll: Listed[] = [];
  readonly #struckOff = new Set<string>();
  /** By place in the list of forces, the last position that was found to be afloat. */
  readonly #afloat: Point[] = [];

  constructor(opening: Campaign) {
    this.#callTheRoll(shipsOnTheBooks(opening));
  }

  /** What is wrong after a step with these events, in sentences. */
  faultsAfter(state: Campaign, events: readonly CampaignEvent[]): string[] {
    const faults: string[] = [];
    for (const { fact } of events) {
      for (const id of struckOffBy(fact)) this.#struckOff.add(id);
      for (const id of restoredByCommerce(fact)) this.#struckOff.delete(id);
    }

    const roll = shipsOnTheBooks(state);
    for (const { id, name, coalT, storesUsedDays = 0 } of roll) {
      if (this.#struckOff.has(id)) faults.push(`${name} was lost, and is still on the books.`);
      if (!(coalT >= 0)) faults.push(`${name} has ${coalT} tons of coal.`);
      if (!(storesUsedDays >= 0)) faults.push(`${name} has eaten ${storesUsedDays} days’ stores.`);
    }
    faults.push(...this.#callTheRoll(roll));

    const chart = chartOf(state.setup);
    state.forces.forEach(({ name, ships, position: { x, y } }, place) => {
      if (ships.length === 0) faults.push(`${name} has no ships.`);
      const sounded = this.#afloat[place];
      if (sounded?.x === x && sounded.y === y) return;
      if (chart.isSea({ x, y })) this.#afloat[place] = { x, y };
      else faults.push(`${name} is on land.`);
    });
    return faults;
  }

  /** Most steps leave the roll as it was, and in the same order. */
  #callTheRoll(ships: readonly Ship[]): string[] {
    const before = this.#roll;
    if (
      ships.length === before.length &&
      ships.every(({ id }, place) => id === before[place]?.id)
    ) {
      return [];
    }
    const faults: string[] = [];
    const present = new Map<string, Listed>();
    for (const { id, name } of ships) {
      if (present.has(id)) faults.push(`${name} is in two places.`);
      present.set(id, { id, name });
    }
    for (const { id, name } of before) {
      if (!present.has(id) && !this.#struckOff.has(id))
        faults.push(`${name} is gone from the books.`);
    }
    this.#roll = [...present.values()];
    return faults;
  }
}
