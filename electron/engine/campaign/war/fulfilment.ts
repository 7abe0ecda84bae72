import { HOUR } from '../../clock.ts';
import { distance, sum, type Point } from '../../plane.ts';
import { strengthOfType } from '../../tables/house-tables.ts';
import type { BattleAccount, Named } from '../events.ts';
import { namedOf, shipsWith, strengthOf } from '../force.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf, type Directive } from './books.ts';
import { asScored, closeDirective } from './directives.ts';
import { offendByMinefield } from './incidents.ts';
import { award } from './score.ts';
import type { DeedKind, DirectiveKind } from './waters.ts';
import { isLost } from '../../battles/contact.ts';
import type { ShipType } from '../../ships/ship-class.ts';

function openOf({ state }: Umpire, side: string, kind: DirectiveKind): Directive[] {
  if (state.options.noObjectives) return [];
  return booksOf(state, side).directives.filter((open) => open.kind === kind);
}

function meet(umpire: Umpire, side: string, directive: Directive, by: Named[]): void {
  const { state } = umpire;
  closeDirective(umpire, side, directive);
  booksOf(state, side).met++;
  award(state, side, 'objectives', directive.points);
  tell(umpire, [side], { kind: 'objective-met', directive: asScored(umpire, directive), by });
}

/** WAR-3: each hour at sea on the station, in strength enough, counts towards its objective. */
export function keepStations(umpire: Umpire): void {
  const { state } = umpire;
  if (state.options.noObjectives) return;
  for (const { id } of state.sides) {
    for (const open of booksOf(state, id).directives) {
      if (open.hours === 0) continue;
      const present = state.forces.filter(
        ({ side, port, pool, position, since, calling }) =>
          side === id &&
          !calling &&
          port === null &&
          pool === null &&
          state.now - since >= HOUR &&
          distance(position, open.position) <= open.radiusNm,
      );
      if (present.length === 0) continue;
      const ships = present.flatMap((force) => force.ships);
      if (strengthOf(umpire, ships) < open.leastStrength) continue;
      if (++open.hoursDone >= open.hours) meet(umpire, id, open, present.map(namedOf));
    }
  }
}

function doneAt(umpire: Umpire, force: Force, kind: DirectiveKind, position: Point): void {
  const strength = strengthOf(umpire, shipsWith(umpire.state, force));
  for (const open of openOf(umpire, force.side, kind)) {
    const there = kind === 'break out' || distance(position, open.position) <= open.radiusNm;
    if (there && strength >= open.leastStrength) meet(umpire, force.side, open, [namedOf(force)]);
  }
}

/** WAR-3: so many more sail, or one more ship of this type, towards each objective that counts them. */
export function countDeed(
  umpire: Umpire,
  side: string,
  kind: DeedKind,
  count: number,
  by: Named[],
  type?: ShipType,
): void {
  for (const open of openOf(umpire, side, kind)) {
    const { tally } = open;
    if (!tally || (type && !tally.types?.includes(type))) continue;
    tally.done = Math.min(tally.count, tally.done + count);
    if (tally.done === tally.count) meet(umpire, side, open, by);
  }
}

/** A prize that is taken back is not one of the enemy's ships, and is in no battle. */
export function shipsTaken(umpire: Umpire, { sides }: BattleAccount): void {
  for (const { side, forces } of sides) {
    const lost = sides.flatMap((other) => (other.side === side ? [] : other.ships));
    for (const { type, fate } of lost) {
      if (isLost(fate)) countDeed(umpire, side, 'take ships', 1, forces, type);
    }
  }
}

export function minesLaid(umpire: Umpire, force: Force, position: Point): void {
  offendByMinefield(umpire, force, position);
  doneAt(umpire, force, 'lay mines', position);
}

/** A sweep counts whether or not it finds mines. */
export function minesSwept(umpire: Umpire, force: Force, position: Point): void {
  doneAt(umpire, force, 'sweep mines', position);
}

export function raidersOut(umpire: Umpire, force: Force): void {
  doneAt(umpire, force, 'break out', force.position);
}

/** The ships count at the strength that they were built with, whatever the batteries did to them. */
export function portShelled(
  umpire: Umpire,
  by: string,
  port: string,
  account: BattleAccount,
): void {
  const party = account.sides.find(({ side }) => side === by);
  if (!party) return;
  const strength = sum(party.ships.map(({ type }) => strengthOfType(umpire.house, type)));
  for (const open of openOf(umpire, by, 'bombard')) {
    if (open.port === port && strength >= open.leastStrength) meet(umpire, by, open, party.forces);
  }
}
