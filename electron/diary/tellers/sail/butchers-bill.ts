/** The killed and wounded of an action under sail. */
import { sum } from '../../../engine/plane.ts';
import { figure, numberInWords } from '../../numbers.ts';
import { listOf, say, sentences, type Prose, type Words } from '../../prose.ts';
import type { Party } from '../battle-bill.ts';
import type { Reckoning } from './bill.ts';
import { manInWords } from './men.ts';

type Hand = NonNullable<NonNullable<Party['ships'][number]['sail']>['muster']>['hands'][number];

const SPELT_UNDER = 100;
const MOST_NAMED = 4;

/** In the order of a return of killed and wounded. */
export const HURTS = {
  killed: ['killed'],
  drowned: ['drowned'],
  wounded: ['down', 'wounded'],
} satisfies Record<string, Hand['health'][]>;

export function handsOf({ ships }: Pick<Party, 'ships'>, healths: readonly string[]): Hand[] {
  const hands = ships.flatMap(({ sail }) => sail?.muster?.hands ?? []);
  return hands.filter(({ health }) => healths.includes(health));
}

function casualtiesOf({ ships }: Party): number {
  return sum(ships.map(({ casualties }) => casualties));
}

function hurtsIn(ships: Party['ships']): string {
  return ships.some(({ fate }) => fate === 'sunk')
    ? 'killed, wounded or drowned'
    : 'killed and wounded';
}

function hitIn(party: Party, how: string): string {
  const count = casualtiesOf(party);
  if (count === 0) return 'not a man hurt';
  return count === 1 ? 'one man hit' : `${numberInWords(count)} ${how}`;
}

/** The enemy's are counted only aboard the ships that we took. */
function partBillOf(ours: Party, theirs: Party): Words {
  const prizes = theirs.ships.filter(({ sail }) => !sail?.hidden);
  const found = casualtiesOf(theirs) > 0 ? hitIn(theirs, hurtsIn(prizes)) : 'nobody hit';
  return sentences(
    ours.ships.length > 0 && `We had ${hitIn(ours, hurtsIn(ours.ships))}.`,
    prizes.length > 0
      ? `Aboard the ${prizes.length > 1 ? 'prizes' : 'prize'} we found ${found}; the rest of the enemy’s loss we could not learn.`
      : ours.shots > 0 && 'The enemy’s loss we could not learn.',
  );
}

function numbersOf({ account, ours, theirs }: Reckoning): Words {
  const [own = 0, enemy = 0] = [ours, theirs].map(casualtiesOf);
  const ships = [...ours.ships, ...theirs.ships];
  const isSilent = ours.shots + theirs.shots === 0 && account.highlights.length > 0;
  if (own + enemy === 0 && isSilent) return 'Not a gun was fired.';
  if (theirs.ships.some(({ sail }) => sail?.hidden)) return partBillOf(ours, theirs);
  if (own + enemy === 0) return ships.length > 0 && 'No man was hurt aboard any ship.';
  const how = hurtsIn(ships);
  if (ours.ships.length === 0) return `The enemy had ${numberInWords(enemy)} ${how}.`;
  if (own === 0) return `We had not a man hurt, and the enemy ${numberInWords(enemy)} ${how}.`;
  const inWords = Math.max(own, enemy) < SPELT_UNDER ? numberInWords : figure;
  const his =
    theirs.ships.length > 0 &&
    `, and the enemy ${enemy === own ? 'as many' : enemy > 0 ? inWords(enemy) : 'none'}`;
  return say`We had ${own === 1 ? 'one man hit' : `${inWords(own)} ${how}`}${his}.`;
}

/** Where each figure is one man, the dead and the wounded can be counted apart. */
function returnOf(party: Party): Words {
  const counts = Object.entries(HURTS).map(([hurt, healths]) => {
    const { length } = handsOf(party, healths);
    return length > 0 && `${numberInWords(length)} ${hurt}`;
  });
  return counts.some(Boolean) ? listOf(counts) : 'not a man hurt';
}

function ourDeadOf(ours: Party, isWhole: boolean): Words {
  const dead = handsOf(ours, [...HURTS.killed, ...HURTS.drowned]);
  const names = listOf(
    dead
      .slice(0, MOST_NAMED)
      .map((hand) => (hand.role === 'captain' ? manInWords(hand) : hand.name)),
  );
  if (dead.length === 0) return null;
  if (!isWhole || dead.length > MOST_NAMED) {
    return say`Among our dead ${dead.length > 1 ? 'were' : 'was'} ${names}.`;
  }
  return say`${dead.length > 1 ? 'Our dead were' : 'The man we lost was'} ${names}.`;
}

export function butchersBillOf(reckoning: Reckoning): Prose {
  const { ours, theirs } = reckoning;
  const isWhole = ({ ships }: Party): boolean =>
    ships.length > 0 && ships.every(({ sail }) => sail?.muster?.whole);
  const isAnyHurt = [ours, theirs].some(
    (party) => handsOf(party, Object.values(HURTS).flat()).length > 0,
  );
  const isCounted = isWhole(ours) && isWhole(theirs) && ours.shots + theirs.shots > 0 && isAnyHurt;
  return sentences(
    isCounted
      ? say`We had ${returnOf(ours)}; the enemy had ${returnOf(theirs)}.`
      : numbersOf(reckoning),
    ourDeadOf(ours, isWhole(ours)),
  );
}
