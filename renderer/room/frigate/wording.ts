import type { ClassCard, RoomBattle } from '../../../electron/api/types.ts';
import { capital, counted, inSentence } from '../../words.ts';
import type { Place } from '../begin.ts';
import { gageIn } from './edits.ts';

/** "4 ships, 136 guns", by their rates. */
export function forceInWords(rates: readonly number[]): string {
  if (rates.length === 0) return 'No ships';
  const guns = rates.reduce((total, each) => total + each, 0);
  return `${counted(rates.length, 'ship')}, ${counted(guns, 'gun')}`;
}

/** "36-gun frigate". */
export function rateInWords(type: ClassCard['type'], ratedGuns: number): string {
  return ratedGuns > 0 ? `${ratedGuns}-gun ${type}` : capital(type);
}

export function gageInWords(battle: RoomBattle): string {
  const gage = gageIn(battle);
  return gage === null
    ? 'Neither side has the weather gage.'
    : `The weather gage is with ${inSentence(battle.sides[gage].name)}.`;
}

/** How the battle stands and is won, in place of a lookout's report. */
export function sailingTermsOf(battle: RoomBattle): string {
  const { sides, place, frigate = {} } = battle;
  const called = (at: Place): string => inSentence(sides[at].name);
  const { toTheEnd, stalemateTo } = frigate;
  const lie = gageInWords(battle);
  const stalemate =
    stalemateTo === undefined ? '' : `, and a stalemate goes to ${called(stalemateTo)}`;
  return [place.kind !== 'shoal' && lie, toTheEnd && `It is fought to the last ship${stalemate}.`]
    .filter(Boolean)
    .join(' ');
}
