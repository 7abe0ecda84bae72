/** An opponent of about equal strength, for one battle. */
import { drawFraction, drawFrom, type Dice } from '../dice/dice.ts';
import { sum } from '../plane.ts';
import { MOST_SHIPS_A_SIDE } from '../room/room-battle.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import { strengthOf, unlikeness } from './strength.ts';

const TRIES = 40;
/** A draw as near as this is taken, though a nearer might be found. */
const NEAR_ENOUGH = 0.05;
/** How far chance may outweigh likeness in the first try, and how much more in each one after. */
const WHIM = { first: 0.5, growth: 0.05 };
/** What counts against a ship of another navy than the one drawn. */
const FOREIGN = 1;
/** And more against one of the navy that it is to fight. */
const FRIENDLY = 2;

/** So many models, each of which may be put on the table as any of these classes. */
export interface Supply {
  count: number;
  classes: readonly ShipClass[];
}

/** Whether the rules and the waters can take these ships on one side. */
export type Limit = (ships: readonly ShipClass[]) => boolean;

function totalOf(ships: readonly ShipClass[]): number {
  return sum(ships.map(strengthOf));
}

/** Each of the ships that it faces is answered in turn, until the strength is made up. */
function drawOnce(
  facing: readonly ShipClass[],
  supplies: readonly Supply[],
  misfit: (drawn: ShipClass, faced: ShipClass) => number,
  allows: Limit,
): ShipClass[] {
  const left = supplies.map((supply) => ({ ...supply }));
  const drawn: ShipClass[] = [];
  let wanted = totalOf(facing);
  while (drawn.length < MOST_SHIPS_A_SIDE) {
    const faced = facing[drawn.length % facing.length];
    if (!faced) break;
    const [best] = left
      .filter(({ count }) => count > 0)
      .flatMap((supply) => supply.classes.map((shipClass) => ({ supply, shipClass })))
      .filter(({ shipClass }) => allows([...drawn, shipClass]))
      // One more ship must bring the total nearer.
      .filter(({ shipClass }) => drawn.length === 0 || strengthOf(shipClass) < 2 * wanted)
      .map((choice) => ({ misfit: misfit(choice.shipClass, faced), ...choice }))
      .sort((a, b) => a.misfit - b.misfit);
    if (!best) break;
    best.supply.count -= 1;
    drawn.push(best.shipClass);
    wanted -= strengthOf(best.shipClass);
    if (wanted < NEAR_ENOUGH * totalOf(facing)) break;
  }
  return drawn;
}

/** The ships, strongest first, and their strength as a share of those that they face. */
export function drawOpponent(
  ships: readonly ShipClass[],
  supplies: readonly Supply[],
  dice: Dice,
  allows: Limit = () => true,
): { ships: ShipClass[]; share: number } {
  const strongestFirst = (a: ShipClass, b: ShipClass): number => strengthOf(b) - strengthOf(a);
  const facing = ships.toSorted(strongestFirst);
  const offered = supplies.flatMap(({ classes }) => classes);
  const foreign = offered.filter(({ nation }) => !ships.some((ship) => ship.nation === nation));
  const navies = foreign.length > 0 ? foreign : offered;
  let best = { ships: [] as ShipClass[], share: 0 };
  for (let attempt = 0; attempt < TRIES && navies.length > 0; attempt++) {
    const { nation } = drawFrom(dice, `${attempt}/navy`, navies);
    const whim = WHIM.first + attempt * WHIM.growth;
    const whims = new Map(
      offered.map((each) => [each, whim * drawFraction(dice, `${attempt}/${each.id}`)]),
    );
    const flagged = (each: ShipClass): number => {
      if (each.nation === nation) return 0;
      return navies.includes(each) ? FOREIGN : FRIENDLY;
    };
    const drawn = drawOnce(
      facing,
      supplies,
      (each, faced) => unlikeness(each, faced) + (whims.get(each) ?? 0) + flagged(each),
      allows,
    );
    const share = totalOf(drawn) / totalOf(facing);
    if (best.ships.length === 0 || Math.abs(share - 1) < Math.abs(best.share - 1)) {
      best = { ships: drawn.sort(strongestFirst), share };
    }
    if (Math.abs(best.share - 1) <= NEAR_ENOUGH) break;
  }
  return best;
}
