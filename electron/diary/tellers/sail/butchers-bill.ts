/** The killed and wounded of an action under sail. */
import { sum } from '../../../engine/plane.ts';
import { figure, numberInWords } from '../../numbers.ts';
import { say, sentences, type Words } from '../../prose.ts';
import type { Party } from '../battle-bill.ts';
import type { Reckoning } from './bill.ts';

const SPELT_UNDER = 100;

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
  const found = hitIn(theirs, hurtsIn(prizes));
  return sentences(
    ours.ships.length > 0 && `We had ${hitIn(ours, hurtsIn(ours.ships))}.`,
    prizes.length > 0
      ? `Aboard the ${prizes.length > 1 ? 'prizes' : 'prize'} we found ${found}; the rest of the enemy’s loss we could not learn.`
      : ours.shots > 0 && 'The enemy’s loss we could not learn.',
  );
}

export function butchersBillOf({ account, ours, theirs }: Reckoning): Words {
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
