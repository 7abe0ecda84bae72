import type {
  Desk,
  EnemyTask,
  FinishedOperation,
  ForceView,
  Lexicon,
  Match,
  OptionalCause,
  Upshot,
  Voiced,
  Wait,
} from '../../electron/api/types.ts';
import { dutyOf } from '../chart/forces/wording.ts';
import { capital, counted, duration, particulars } from '../words.ts';

const HOURS_BEFORE_DAYS = 48;

/** Each finishes "Always do this with…". */
export const MATCHES: Record<Match, string> = {
  weaker: 'an enemy who looks weaker',
  even: 'an even match',
  stronger: 'an enemy who looks stronger',
};

/** Each finishes "Stop the clock for…". */
export const optionalStopsIn = (words: Lexicon): Record<OptionalCause, string> => ({
  report: 'reports that a force could act on',
  'touch lost': 'losing touch with the enemy',
  skirmish: 'actions fought by a base’s own patrol',
  home: 'the last operation coming home',
  coaled: `a force that has ${words.refuelled} at sea`,
  government: 'word from the government',
  neutrals: 'trouble with neutrals',
  ready: 'an idle force that is new, or whole again',
  convoy: 'a convoy that is ready for its orders, or has lost sail',
  counsel: `${words.staff}’s proposals for idle forces`,
});

type EnemyTasks = Record<EnemyTask, { label: string; hint: string }>;

const STEAM_TASKS: EnemyTasks = {
  sail: { label: 'Cruise', hint: 'He follows the route, and goes home.' },
  sweep: { label: 'Sweep', hint: 'He follows the route in line abreast, and goes home.' },
  patrol: { label: 'Patrol', hint: 'He goes to and fro along it while his coal lasts.' },
  bombard: { label: 'Bombard', hint: 'He goes by the route, if any, to shell one of your ports.' },
  'lay mines': { label: 'Lay mines', hint: 'He lays them at the last waypoint, and goes home.' },
};

export const ENEMY_TASKS: Voiced<EnemyTasks> = {
  steam: STEAM_TASKS,
  sail: {
    ...STEAM_TASKS,
    sweep: {
      label: 'Look out',
      hint: 'He follows the route with his ships spread, and goes home.',
    },
    patrol: { label: 'Patrol', hint: 'He stands off and on along it while his stores last.' },
    bombard: {
      label: 'Bombard',
      hint: 'He goes by the route, if any, to fire on one of your ports.',
    },
  },
};

export const UPSHOTS: Record<Upshot, string> = {
  sailed: 'He sailed.',
  'no force': 'He no longer had that force.',
  'not ready': 'His force could not be made ready in time.',
  unfit: 'His force could not do it.',
};

export const ENDINGS: Record<FinishedOperation['ending'], string> = {
  home: 'Came home',
  lost: 'Lost',
  'broke out': 'Reached the ocean',
  merged: 'Joined another force',
  'called off': 'Called off',
};

const waitsIn = (words: Lexicon): Record<Wait, string> => ({
  shell: `Taking in ${words.shell}, then back on patrol`,
  coal: `${capital(words.refuelling)}, then back on patrol`,
  rest: 'Resting, then back on patrol',
  weather: 'Sheltering until the weather lets it patrol',
});

export function isInHand({ view }: Desk, { id }: Pick<ForceView, 'id'>): boolean {
  return view.staff.inHand.includes(id);
}

/** What a force is doing, with what keeps a patrol in port. */
export function employmentOf(desk: Desk, force: ForceView): string {
  const wait = desk.view.staff.waits[force.id];
  return wait ? waitsIn(desk.view.words)[wait] : dutyOf(desk, force);
}

export function handOverLabel({ view }: Desk, inHand: boolean): string {
  if (inHand) return 'Hand over';
  return view.role.umpire ? 'Take in hand' : 'Take back';
}

/** "14 h", "3 days". */
export function spell(minutes: number): string {
  const hours = Math.round(minutes / 60);
  return hours < HOURS_BEFORE_DAYS ? duration(hours * 60) : counted(Math.round(hours / 24), 'day');
}

export function tallyOf(operation: FinishedOperation, words: Lexicon): string {
  const { steamedNm, sightings, vesselsTaken, minesLaid, battles } = operation;
  return particulars(
    steamedNm > 0 && `${steamedNm.toLocaleString('en-GB')} nm ${words.steamed}`,
    sightings > 0 && `${counted(sightings, 'sighting')} of the enemy`,
    sightings === 0 && battles.length === 0 && 'no enemy seen',
    vesselsTaken > 0 && `${counted(vesselsTaken, 'vessel')} taken or sunk`,
    minesLaid > 0 && `${counted(minesLaid, 'mine')} laid`,
  );
}
