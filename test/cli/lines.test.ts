import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withCampaign } from '../../electron/cli/campaign.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { BREAKOUT, expectRefused, exported, json, newCampaign, output } from './dogger.ts';

test('a campaign is begun as umpire, with a temper, and exports both logs', async () => {
  const path = join(scratchFolder(), 'war.dogger');
  expectRefused(['new', path, ...BREAKOUT, '--temper', 'rash'], 2, 'cautious');
  expect(json('new', path, ...BREAKOUT, '--side', 'umpire', '--temper', 'bold').side).toBe(
    'umpire',
  );
  expect(withCampaign(path, ({ state }) => state.admiralty.entente?.temper)).toBe('bold');
  expect(await exported(path, '--format', 'markdown')).toContain('The umpire’s log');
});

test('lines are listed, named and taken', () => {
  const path = newCampaign();
  output('play', path, '--turns', '3');
  output('lines', path, '--name', 'North about');
  withCampaign(path, (file) => [file.undo(), file.undo()]);
  output('play', path, '--turns', '1');
  expect(json('lines', path).lines).toMatchObject([
    { name: null, current: true, parted: null },
    {
      name: 'North about',
      parted: '1905-04-29T00:00:00.000Z',
      reaches: '1905-04-29T08:00:00.000Z',
    },
  ]);

  expectRefused(['lines', path, '--take', 'South about'], 1, 'no line');
  expectRefused(['lines', path, '--take', '2', '--name', 'x'.repeat(81)], 1, 'at most 80');
  expect(json('verify', path)).toMatchObject({ ok: true, turn: 2 });
  expect(output('lines', path, '--take', 'north about')).toMatch(/^1\. North about \(current\)/);
  expect(json('verify', path)).toMatchObject({ ok: true, turn: 3 });
});
