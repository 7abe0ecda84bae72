import type { Action, Lexicon, Meeting, Stance, Voiced } from '../electron/api/types.ts';
import { plural } from './words.ts';

export const ACTIONS: Record<Action, string> = {
  pass: 'Let her pass',
  avoid: 'Alter course',
  search: 'Stop and search',
  prize: 'Take her as a prize',
  sink: 'Sink her',
};

export const STANCES: Record<Stance, { label: string; means: Voiced<string> }> = {
  fight: {
    label: 'Fight',
    means: {
      steam: 'Close at full speed, and open fire',
      sail: 'Beat to quarters, and close as the wind allows',
    },
  },
  challenge: {
    label: 'Challenge',
    means: {
      steam: 'Ask who she is, and give up surprise',
      sail: 'Make the private signal, and give up surprise',
    },
  },
  shadow: {
    label: 'Shadow',
    means: {
      steam: 'Keep them in sight, out of range',
      sail: 'Keep them in sight, out of gunshot',
    },
  },
  run: {
    label: 'Run',
    means: {
      steam: 'Turn away at full speed, burning coal',
      sail: 'Make off with every sail and oar',
    },
  },
  'hold on': {
    label: 'Hold on',
    means: { steam: 'Keep to our route and speed', sail: 'Stand on as we are' },
  },
};

/** Each finishes "Always do this with…". */
export const meetingsIn = ({ steamer }: Lexicon): Record<Meeting, string> => ({
  friendly: 'friendly vessels',
  'neutral fishing boat': 'neutral fishing boats',
  'neutral steamer': `neutral ${plural(steamer)}`,
  'hostile fishing boat': 'enemy fishing boats',
  'hostile fishing boat inshore': 'enemy fishing boats off our coast',
  'hostile steamer': `enemy ${plural(steamer)}`,
});

export function isStance(choice: Action | Stance): choice is Stance {
  return choice in STANCES;
}

export function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}
