/** Joins deeds that belong together, so that a report follows a ship and not the clock. */
import type { Actor } from '../../../engine/battles/sailing/deeds.ts';
import { isSame, type Timed } from './cast.ts';

type Kind = Timed['kind'];

/** A deed, with what is told in the same breath. */
export type Thread = Timed & {
  /** What came of it, or put an end to it. */
  sequel?: Timed;
  /** Of a rake: how often she did it to that ship, if more than once. */
  times?: number;
  /** Of a grounding: the reader has heard of another of hers. */
  again?: boolean;
  /** Of a loss: the state that she had just been brought to. */
  plight?: 'crippled' | 'dismasted';
};

const SEQUELS: Partial<Record<Kind, Kind>> = {
  grounded: 'refloated',
  'cables parted': 'drove ashore',
  fire: 'fire out',
  rudder: 'rudder mended',
  boarded: 'repulsed',
  supplied: 'supply cut',
};
/** Within so many minutes, one thing is told with the next. */
const CLOSE_MIN = 4;
const ONE_SPELL_MIN = 10;

function isOf(deed: Timed, who: Actor): boolean {
  return 'who' in deed && isSame(deed.who, who);
}

function sequelOf(deed: Timed, later: readonly Timed[]): Timed | undefined {
  if (deed.kind === 'wind' && deed.change === 'died') {
    return later.find((each) => each.kind === 'wind' && each.change === 'returned');
  }
  if (!('who' in deed)) return undefined;
  const next = later.find((each) => each.kind === SEQUELS[deed.kind] && isOf(each, deed.who));
  if (deed.kind !== 'boarded') return next;
  const carried = later.find(
    (each) =>
      each.kind === 'lost' &&
      each.how === 'taken' &&
      isOf(each, deed.other) &&
      isSame(each.by, deed.who),
  );
  const end = next && (!carried || next.minute <= carried.minute) ? next : carried;
  // The fall of an officer on that deck is told before the end of the fight.
  const during = end ? later.slice(0, later.indexOf(end)) : [];
  const isEventful = during.some(({ kind }) => ['fell', 'boarded', 'lost'].includes(kind));
  return deed.leader && isEventful ? undefined : end;
}

function repeatsOf(deed: Timed, later: readonly Timed[]): Timed[] {
  if (deed.kind !== 'raked') return [];
  return later.filter(
    (each) =>
      each.kind === 'raked' &&
      each.minute - deed.minute <= ONE_SPELL_MIN &&
      isOf(each, deed.who) &&
      isSame(each.target, deed.target),
  );
}

/** One mast is no news if the rest soon follow. */
function isOvertaken(deed: Timed, later: readonly Timed[]): boolean {
  return (
    deed.kind === 'mast' &&
    later.some(
      (each) =>
        each.kind === 'dismasted' &&
        isOf(each, deed.who) &&
        each.minute - deed.minute <= ONE_SPELL_MIN,
    )
  );
}

export function threadsOf(deeds: readonly Timed[]): Thread[] {
  const folded = new Set<Timed>();
  const plights = new Map<Timed, Thread['plight']>();
  return deeds.flatMap((deed, index): Thread[] => {
    const later = deeds.slice(index + 1).filter((each) => !folded.has(each));
    if (folded.has(deed) || isOvertaken(deed, later)) return [];
    if (deed.kind === 'crippled' || deed.kind === 'dismasted') {
      const loss = later.find((each) => each.kind === 'lost' && isOf(each, deed.who));
      if (loss?.kind === 'lost' && loss.how !== 'taken' && loss.minute - deed.minute <= CLOSE_MIN) {
        plights.set(loss, deed.kind);
        return [];
      }
    }
    const [sequel, repeats, plight] = [
      sequelOf(deed, later),
      repeatsOf(deed, later),
      plights.get(deed),
    ];
    for (const each of sequel ? [sequel] : repeats) folded.add(each);
    const times = repeats.length + 1;
    return [
      {
        ...deed,
        ...(sequel && { sequel }),
        ...(times > 1 && { times }),
        ...(plight && { plight }),
      },
    ];
  });
}

/** How long it was until its sequel. Null if it had none. */
export function lastingMin({ minute, sequel }: Thread): number | null {
  return sequel ? sequel.minute - minute : null;
}
