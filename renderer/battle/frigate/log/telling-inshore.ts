/** GPT-3 to GPT-11: the words for each event of shoal water. */
import type { InshoreEvent } from '../../../../electron/api/types.ts';
import { capital } from '../../../words.ts';
import { headOf, placeOfBoat } from '../record.ts';
import { personOf } from '../wording.ts';
import type { Told } from '../../log/lines.ts';
import type { Telling } from './lines.ts';
import { idle, passing, turning } from './telling.ts';

type Tellers = {
  [Kind in InshoreEvent['kind']]: (event: InshoreEvent & { kind: Kind }, telling: Telling) => Told;
};

const CARRIES = 'A boat can carry a captain, the pilot or a boarding party.';
const FIRED_ON = 'A boat can be fired on at any range.';

/** "her own boat", where the sentence has named her ship. */
function boatOf({ replay }: Telling, boat: number, ship: number): string | number {
  const isHers = headOf(replay).inshore?.boats[boat]?.of === ship;
  return isHers ? 'her own boat' : placeOfBoat(replay, boat);
}

const TELLERS: Tellers = {
  'pilot won': ({ ship, rounds }, { say }) => {
    const throws = rounds.flatMap((round, again) => [
      { text: again > 0 ? '; and again, ' : '' },
      ...round.flatMap(
        ([thrower, face], order) => say`${order > 0 ? ', ' : ''}${thrower} ${String(face)}`,
      ),
    ]);
    return turning([...say`${ship} wins the pilot: `, ...throws, { text: '.' }]);
  },
  'saved by pilot': ({ ship }, { say }) =>
    passing(
      say`The pilot keeps ${ship} off the coral.`,
      'GPT-4',
      'With him aboard, a grounding roll is thrown once more.',
    ),
  'followed track': ({ ship }, { say }) =>
    idle(
      say`${ship} keeps to the pilot’s track.`,
      'GPT-4',
      'A frigate that follows in his track does not roll.',
    ),
  'low on ammunition': ({ ship }, { say }) =>
    passing(
      say`${ship} is low on ammunition.`,
      'GPT-5',
      'Her firepower is now halved, rounding up.',
    ),
  pivoted: ({ ship }, { say }) =>
    passing(
      say`${ship} swings on her anchor.`,
      'GPT-6',
      'An anchored ship may pivot on her bow or her stern.',
    ),
  hauled: ({ ship }, { say }) =>
    passing(
      say`${ship} hauls on her stream anchor.`,
      'GPT-6',
      'She can haul herself against the wind, at the usual risk of grounding.',
    ),
  towed: ({ ship, boat }, telling) =>
    idle(
      telling.say`${ship} is towed by ${boatOf(telling, boat, ship)}.`,
      'GPT-7',
      'A boat tows her from the bow, with no risk of grounding.',
    ),
  kedged: ({ ship, off }, { say }) =>
    off
      ? turning(say`${ship} is kedged off.`)
      : passing(say`A kedge is laid out for ${ship}, but she will not shift.`),
  'supply opened': ({ ship }, { say }) =>
    passing(
      say`Boats bring powder and shot to ${ship}.`,
      'GPT-7',
      'While two boats keep their stations, she has her full firepower.',
    ),
  'supply cut': ({ ship }, { say }) =>
    turning(say`The supply to ${ship} is cut.`, 'GPT-7', 'It needs two boats at their stations.'),
  embarked: ({ person, boat, ship }, telling) =>
    passing(
      telling.say`${capital(personOf(telling.replay, person))} leaves ${ship} in ${boatOf(telling, boat, ship)}.`,
      'GPT-7',
      CARRIES,
    ),
  delivered: ({ person, ship }, { say, replay }) =>
    turning(say`${capital(personOf(replay, person))} goes aboard ${ship}.`, 'GPT-7', CARRIES),
  'boat boarded': ({ boat, ship, taken, losses: [ours, theirs] }, { say, replay }) => {
    const undecided = ours > theirs ? 'are beaten off by' : 'fight for the deck of';
    return turning(
      say`Boarders from ${placeOfBoat(replay, boat)} ${taken ? 'carry' : undecided} ${ship}.`,
      'GPT-7',
      CARRIES,
    );
  },
  'fired on boat': ({ ship, boat, sunk }, { say, replay }) =>
    sunk
      ? turning(say`${ship} sinks ${placeOfBoat(replay, boat)}.`, 'GPT-7', FIRED_ON)
      : idle(say`${ship} fails to sink ${placeOfBoat(replay, boat)}.`, 'GPT-7', FIRED_ON),
  'cables parted': ({ ship }, { say }) =>
    turning(
      say`${ship} has her cables shot away.`,
      'GPT-10',
      'The first critical hit on her is always two hits and parted cables.',
    ),
  drifted: ({ ship, ashore }, { say }) =>
    passing(
      say`${ship} drifts ${ashore ? 'ashore' : 'on, helpless'}.`,
      'GPT-10',
      'With her cables parted, she drifts until she grounds.',
    ),
  burning: ({ ship, burnt, spared }, { say }) => {
    const unburnt = spared
      ? say`There is time to burn ${ship}, but her captain will not have it.`
      : say`There is no time to burn ${ship}.`;
    return passing(
      burnt ? say`${ship} is set on fire by her own people.` : unburnt,
      'GPT-11',
      'A ship that is to strike may be burnt, if she passes one more command check.',
    );
  },
};

export function tellInshore(event: InshoreEvent, telling: Telling): Told {
  return (TELLERS[event.kind] as (one: InshoreEvent, telling: Telling) => Told)(event, telling);
}
