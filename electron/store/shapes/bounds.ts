/**
 * How large a stored value may be. Each bound is far beyond anything that play can reach, since one
 * that is passed keeps the file from opening.
 */
import { minuteOf } from '../../engine/clock.ts';

export type Bound = readonly [least: number, most: number];

export const MOST_DEPTH = 40;
export const MOST_IN_A_LIST = 500_000;
export const MOST_CHARACTERS = 200_000;

const either = (most: number): Bound => [-most, most];
const yearsOf = (from: number, to: number): Bound => [
  minuteOf(new Date(Date.UTC(from, 0))),
  minuteOf(new Date(Date.UTC(to, 0))),
];

export const ANY_NUMBER = either(Number.MAX_SAFE_INTEGER);
/** It is asked only of a file that is being brought in or verified, or that has caused a fault. */
export const LIKELY_NUMBER = either(1e10);
/** A battle under sail may be set in 1650, and the longest game that `dogger play` can make is 457 years. */
export const YEARS = yearsOf(1600, 2500);
export const TURNS: Bound = [0, 2e6];
/** A note or an old post may be dated in any year of four figures. A post's turn counts back from the first. */
export const WRITTEN_YEARS = yearsOf(-1, 10_000);
export const WRITTEN_TURNS = either(2e7);

/** By a field's name. These set how often a loop runs, or how long a list is made. */
const BY_NAME: [RegExp, Bound][] = [
  [
    /^(count|guns|gunsLost|checks|docks|masts|mastsLost|ratedGuns|dice|tubes|rows|columns|fires|of)$/,
    either(10_000),
  ],
  [/^(allowance|hands|force|seaState)$|(Boxes|Dice)$/, either(10_000)],
  [/Kn$/, either(1000)],
  [/^(x|y)$|(Nm|Cm|In|Yd|Deg|Mm)$/, either(1e7)],
  [/^sides$/, either(1e6)],
];

const BY_OWNER: Record<string, Bound | undefined> = {
  'state.now': YEARS,
  'Move.more': ANY_NUMBER,
  'Entry.at': YEARS,
  'Entry.turn': TURNS,
  'CampaignEvent.at': YEARS,
  'CampaignEvent.turn': TURNS,
  'Dispatch.at': YEARS,
  'Dispatch.turn': TURNS,
  'BattleAccount.began': YEARS,
  'BattleAccount.durationMin': either(1e6),
};

export function boundOf(owner: string, field: string): Bound | undefined {
  return BY_OWNER[`${owner}.${field}`] ?? BY_NAME.find(([names]) => names.test(field))?.[1];
}

/** The rules look things up under these, in plain objects. None of them is ever a name as typed. */
export function holdsKeys(owner: string, field: string): boolean {
  const keys =
    owner === 'Force'
      ? /^(id|side|port|home|pool|square)$/
      : /^(id|side|player|knownTo|alliedFlags)$|Ids?$/;
  return keys.test(field);
}
