import { expect, test } from 'vitest';
import { Audit } from '../../../electron/engine/campaign/audit.ts';
import type { Campaign, Force } from '../../../electron/engine/campaign/state.ts';
import { emptySea, place } from './sea.ts';

const SPOILS: [fault: string, spoil: (force: Force, state: Campaign) => void][] = [
  ['germany-ship-1 is in two places.', ({ ships }) => void ships.push(ships[0]!)],
  ['germany-ship-2 is gone from the books.', ({ ships }) => void ships.pop()],
  ['germany-ship-1 has -1 tons of coal.', ({ ships }) => void (ships[0]!.coalT = -1)],
  ['germany is on land.', (force) => void (force.position = { x: 60, y: 540 })],
];

test.each(SPOILS)('the audit finds that %s', (fault, spoil) => {
  const state = emptySea('germany');
  const force = place(state, 'germany', { classes: ['bremen', 'bremen'] });
  const audit = new Audit(state);
  expect(audit.faultsAfter(state, [])).toEqual([]);
  spoil(force, state);
  expect(audit.faultsAfter(state, [])).toEqual([fault]);
});
