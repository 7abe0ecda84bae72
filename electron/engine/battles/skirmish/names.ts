import lists from '../../../../assets/crew-names.json' with { type: 'json' };
import { keyedDice } from '../../dice/dice.ts';

const NAMES = new Map(Object.entries({ ...lists, norway: lists.denmark }));

/**
 * The same seed gives the same crew. A nation with no list has English names. Each list's length is
 * prime, so a stride through it meets every name before any comes again.
 */
export function namesFor(nation: string, seed: string, count: number): string[] {
  const { given, surnames } = NAMES.get(nation) ?? lists.britain;
  const dice = keyedDice(seed);
  const strideThrough = (names: string[], key: string): ((place: number) => string) => {
    const first = dice(`${key}/first`, names.length);
    const stride = dice(`${key}/stride`, names.length - 1);
    return (place) => names[(first + place * stride) % names.length] ?? '';
  };
  const [givenAt, surnameAt] = [strideThrough(given, 'given'), strideThrough(surnames, 'surname')];
  return Array.from({ length: count }, (_, place) => `${givenAt(place)} ${surnameAt(place)}`);
}
