import { join } from 'node:path';
import {
  campaignTrial,
  documentTrial,
  SAVED_CAMPAIGNS,
  youngWar,
  type Trial,
} from '../strangers/mutation.ts';

const CAMPAIGN_TRIALS = 1000;
const DOCUMENT_TRIALS = 1000;

function* tally(what: string, count: number, trial: (seed: number) => Trial): Generator<string> {
  const outcomes = { refused: 0, played: 0, stopped: 0, fault: 0, polluted: 0 };
  for (let seed = 0; seed < count; seed++) {
    const { mutation, outcome, said } = trial(seed);
    outcomes[outcome]++;
    if (outcome !== 'refused' && outcome !== 'played') {
      yield `  ${outcome}: ${mutation}: ${said.split('\n')[0]}`;
    }
  }
  const counts = Object.entries(outcomes).map(([outcome, times]) => `${times} ${outcome}`);
  yield `${count} ${what}, each with one field changed: ${counts.join(', ')}`;
}

export function* benchStrangers(folder: string): Generator<string> {
  const war = youngWar(join(folder, 'young.dogger'));
  const specimens = [...SAVED_CAMPAIGNS, war, war];
  // The host prints each fault that it blames on a file.
  const { error } = console;
  console.error = () => {};
  try {
    yield* tally('campaigns', CAMPAIGN_TRIALS, (seed) =>
      campaignTrial(folder, specimens[seed % specimens.length]!, String(seed)),
    );
    yield* tally('other files', DOCUMENT_TRIALS, (seed) => documentTrial(folder, String(seed)));
  } finally {
    console.error = error;
  }
}
