import type {
  Objective,
  EditorPage,
  Plan,
  ScenarioDirective,
  ScenarioSide,
} from '../../../electron/api/types.ts';
import { inSentence } from '../../words.ts';
import type { Standing } from './edits.ts';

export const PAGE_NAMES: Record<EditorPage, string> = {
  story: 'Story',
  sides: 'Sides',
  countries: 'Countries',
  forces: 'Forces',
  reserves: 'Reserves',
  ports: 'Ports and mines',
  objectives: 'Objectives',
  'so far': 'The war so far',
};

export const PLAN_NAMES: Record<Plan['kind'], string> = {
  sail: 'Sail',
  patrol: 'Patrol',
  sweep: 'Sweep in line abreast',
  bombard: 'Bombard',
};

export const OBJECTIVES: Record<
  Objective['kind'],
  { label: string; text: string; worth: string; points: number }
> = {
  bombard: {
    label: 'Bombard a port',
    text: 'Shell the enemy’s works.',
    worth: 'Points in all',
    points: 20,
  },
  defend: {
    label: 'Defend a port',
    text: 'Keep the port from harm.',
    worth: 'Points in all',
    points: 20,
  },
  'break out': {
    label: 'Get ships out',
    text: 'Pass the raiders out to the open sea.',
    worth: 'Points a ship',
    points: 10,
  },
  'keep in': {
    label: 'Keep the enemy’s ships in',
    text: 'Keep the enemy’s raiders in.',
    worth: 'Points a ship',
    points: 10,
  },
  'get home': {
    label: 'Bring ships home',
    text: 'Bring the ships back to port.',
    worth: 'Points a ship',
    points: 3,
  },
};

export const DIRECTIVES: Partial<Record<ScenarioDirective['kind'], string>> = {
  'show the flag': 'Show the flag',
  'raid trade': 'Raid trade',
  bombard: 'Bombard a port',
  'lay mines': 'Lay mines',
  'sweep mines': 'Sweep mines',
};

export function sideName({ name }: ScenarioSide, place: number): string {
  return name.trim() || (place === 0 ? 'The first side' : 'The second side');
}

export function standingsInWords([first, second]: readonly [ScenarioSide, ScenarioSide]): Record<
  Standing,
  string
> {
  const [one, other] = [inSentence(sideName(first, 0)), inSentence(sideName(second, 1))];
  return {
    'at war 0': `At war, for ${one}`,
    'friend 0': `Neutral, friendly to ${one}`,
    neutral: 'Neutral',
    'friend 1': `Neutral, friendly to ${other}`,
    'at war 1': `At war, for ${other}`,
  };
}
