/** Which of a battle's deeds its report has room for. */
import { isSame, type Timed } from './cast.ts';
import { isInboard } from './sight.ts';
import { lastingMin, threadsOf, type Thread } from './threads.ts';

type Kind = Timed['kind'];

const ALWAYS = 100;
const CALM = 5;
const CAPTAIN = 12;
/** What the first of a kind is worth. Each that follows is worth one less. */
const WORTH: Partial<Record<Kind, number>> = {
  'took pilot': ALWAYS,
  'opened fire': ALWAYS,
  lost: ALWAYS,
  silenced: ALWAYS,
  'broke off': ALWAYS,
  nightfall: ALWAYS,
  boarded: ALWAYS,
  'brought out': ALWAYS,
  retaken: ALWAYS,
  holed: 11,
  'sent boats': 10,
  repulsed: 9,
  'cut cable': 9,
  swept: 8,
  'fired on boats': 8,
  'cut free': 7,
  fell: 7,
  grappled: 7,
  'cut up': 6,
  'manned sweeps': 6,
  weighed: 5,
  swung: 5,
  'picked up': 4,
  'gun lost': 4,
  grounded: 9,
  refloated: 8,
  dismasted: 8,
  raked: 8,
  'boat repulsed': 8,
  'singled out': 7,
  'cables parted': 7,
  crippled: 7,
  'drove ashore': 7,
  fouled: 7,
  'close action': 7,
  engaged: 7,
  shifted: 6,
  'sank boat': 6,
  anchored: 6,
  mast: 6,
  fire: 6,
  'won gage': 6,
  'low on powder': 5,
  supplied: 5,
  'saved by pilot': 5,
  rudder: 5,
  broadside: 5,
  'stood firm': 5,
  'missed stays': 4,
  towed: 4,
  hauled: 4,
  officer: 3,
  leak: 3,
  wind: 2,
};
/** What is put right so soon is worth less, and a lesser hurt so shortly before her loss is not told. */
const MOMENT_MIN = 2;
const LESS_FOR_A_MOMENT = 4;
const LEAST_WORTH = 2;
const LEAST_TOLD = 10;
const MOST_TOLD = 24;
const MORE_FOR_A_SHIP = 2;
/** With so many ships it is a fleet action, and so many of a side are told as they strike. */
const FLEET_FROM = 11;
const MOST_STRIKES = 2;
const TOLD_OF_A_FLEET = 16;
const LESSER_HURTS: readonly Kind[] = [
  'gun lost',
  'cut up',
  'leak',
  'officer',
  'rudder',
  'stood firm',
  'low on powder',
];

function isWorthTelling(deed: Timed, all: readonly Timed[], side: string): boolean {
  if (!('who' in deed)) return deed.kind !== 'opening' && deed.kind !== 'mention';
  if (isInboard(deed, side)) return false;
  const isHers = (each: Timed): boolean => 'who' in each && isSame(each.who, deed.who);
  if (deed.kind === 'grappled' || deed.kind === 'fouled') {
    const isLed = (each: Timed): boolean => each.kind === 'boarded' && each.leader !== undefined;
    return !all.some((each) => isLed(each) && isHers(each) && each.minute === deed.minute);
  }
  if (deed.kind === 'engaged') {
    return !all.some(
      (each) =>
        each.kind === 'singled out' &&
        each.minute <= deed.minute + MOMENT_MIN &&
        isSame(each.who, deed.target),
    );
  }
  if (deed.kind === 'broadside') {
    return !all.some(
      (each) =>
        each.kind === 'close action' &&
        each.minute === deed.minute &&
        (isHers(each) || isSame(each.other, deed.who)),
    );
  }
  return (
    !LESSER_HURTS.includes(deed.kind) ||
    !all.some(
      (each) => each.kind === 'lost' && isHers(each) && each.minute - deed.minute <= MOMENT_MIN,
    )
  );
}

/** A ship is not said to strike to one that is lost herself. */
function withCaptor(deed: Thread, all: readonly Timed[]): Thread {
  if (deed.kind !== 'lost' || deed.how !== 'struck') return deed;
  const isGone = all.some(
    (each) => each.kind === 'lost' && each.minute <= deed.minute && isSame(each.who, deed.by),
  );
  return isGone ? { ...deed, by: null } : deed;
}

/** She is aground "again" only if the reader has heard of the first time. */
function asFirstTold(deed: Thread, index: number, told: readonly Thread[]): Thread {
  if (deed.kind !== 'grounded') return deed;
  const again = told
    .slice(0, index)
    .some((each) => each.kind === deed.kind && isSame(each.who, deed.who));
  return { ...deed, again };
}

function worthOf(deed: Thread, earlier: readonly Thread[]): number {
  // A calm that fell in the battle is told with its end, so this ends the one that it began in.
  if (deed.kind === 'wind' && deed.change === 'returned') return ALWAYS;
  const worth = deed.kind === 'wind' && deed.change === 'died' ? CALM : (WORTH[deed.kind] ?? 0);
  if (deed.kind === 'fell' && deed.man.role === 'captain') return CAPTAIN;
  const repeats = earlier.filter(({ kind }) => kind === deed.kind).length;
  const isMomentary = deed.kind !== 'cables parted' && (lastingMin(deed) ?? Infinity) <= MOMENT_MIN;
  return worth - repeats - (isMomentary ? LESS_FOR_A_MOMENT : 0);
}

export function chosenFrom(all: readonly Timed[], side: string, ships: number): Thread[] {
  const threads = threadsOf(all)
    .filter((deed) => isWorthTelling(deed, all, side))
    .map((deed) => withCaptor(deed, all));
  const room =
    ships >= FLEET_FROM
      ? TOLD_OF_A_FLEET
      : Math.min(MOST_TOLD, LEAST_TOLD + MORE_FOR_A_SHIP * ships);
  const chosen = threads
    .map((deed, index) => ({ deed, worth: worthOf(deed, threads.slice(0, index)) }))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }, rank) => (rank < room && worth >= LEAST_WORTH) || worth > ALWAYS / 2)
    .map(({ deed }) => deed);
  return threads.filter((deed) => chosen.includes(deed)).map(asFirstTold);
}

/** Of a fleet's surrenders only the first few have a sentence each. The report sums up the rest. */
export function withFewStrikes(all: readonly Timed[], ships: number): Timed[] {
  if (ships < FLEET_FROM) return [...all];
  const strikes = all.filter((deed) => deed.kind === 'lost' && deed.how === 'struck');
  const sideOf = (deed: Timed): string | null => ('who' in deed ? deed.who.side : null);
  const later = strikes.filter(
    (deed, index) =>
      strikes.slice(0, index).filter((each) => sideOf(each) === sideOf(deed)).length >=
      MOST_STRIKES,
  );
  return all.filter((deed) => !later.includes(deed));
}
