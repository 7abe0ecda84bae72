import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../tooling/scratch.ts';
import { campaignTrial, documentTrial, SAVED_CAMPAIGNS } from './mutation.ts';

test('a file with one field changed is refused in words, or else plays', () => {
  vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  const scratch = scratchFolder();
  const seeds = Array.from({ length: 6 }, (_, seed) => seed);
  const trials = seeds.flatMap((seed) => [
    campaignTrial(scratch, SAVED_CAMPAIGNS[seed % 3]!, `quick ${seed}`),
    documentTrial(scratch, `quick ${seed}`),
  ]);
  expect(trials.filter(({ outcome }) => outcome !== 'played' && outcome !== 'refused')).toEqual([]);
  expect(new Set(trials.map(({ outcome }) => outcome)).size).toBe(2);
});
