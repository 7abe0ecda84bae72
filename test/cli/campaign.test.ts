import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withCampaign } from '../../electron/cli/campaign.ts';
import { WATCH } from '../../electron/engine/clock.ts';
import { arranged } from '../api/page.ts';
import { passageAsking } from '../api/positions.ts';
import { SPOILT } from '../api/spoilt.ts';
import { contentsOf, tamper } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import {
  BREAKOUT,
  dogger,
  expectRefusal,
  expectRefused,
  exporting,
  json,
  newCampaign,
  output,
} from './dogger.ts';

const stateOf = (path: string) => withCampaign(path, ({ state }) => state);

describe('dogger new', () => {
  test('starts a campaign with the side, seed and ending asked for', () => {
    const path = join(scratchFolder(), 'war.dogger');
    expect(
      json('new', path, ...BREAKOUT, '--side', 'Entente', '--seed', 'x', '--endless'),
    ).toMatchObject({
      file: path,
      side: 'entente',
      turn: 0,
      finished: false,
    });
    expect(stateOf(path)).toMatchObject({ player: 'entente', seed: 'x', ends: null });
    expect(stateOf(newCampaign())).toMatchObject({ player: 'germany', ends: expect.any(Number) });
  });

  test('never overwrites', () => {
    const path = newCampaign();
    const before = contentsOf(dirname(path));
    expectRefused(['new', path, ...BREAKOUT], 1, '“war.dogger” already exists');
    expect(contentsOf(dirname(path))).toEqual(before);
  });

  test.each([
    ['war.dogger', [], 2, "Required option '--scenario <id>'"],
    ['war.dogger', ['--scenario', 'jutland'], 1, 'no scenario called “jutland”'],
    ['war.dogger', [...BREAKOUT, '--side', 'spain'], 1, 'choose germany or entente'],
    ['absent/war.dogger', BREAKOUT, 1, 'its folder does not exist'],
  ])('%s %j is refused, and leaves no file', (name, options, status, cause) => {
    const folder = scratchFolder();
    expectRefused(['new', join(folder, name), ...options], status, cause);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('dogger play', () => {
  test('plays so many more turns, and gives the same campaign in one sitting or two', () => {
    const [once, twice] = [newCampaign(), newCampaign()];
    expect(json('play', once, '--turns', '3')).toMatchObject({ turn: 3, finished: false });
    expect(output('play', twice, '--turns', '1')).toMatch(/^One turn played, to \d\d:00 on /);
    expect(json('play', twice, '--turns', '2')).toMatchObject({ turn: 3 });
    expect(stateOf(twice)).toEqual(stateOf(once));
  });

  test('stops at the verdict, and writes nothing after it', async () => {
    const state = stateOf(newCampaign());
    const { path } = await arranged({ ...state, ends: state.now + 2 * WATCH });
    const end = json('play', path, '--turns', '1,000');
    expect(end).toMatchObject({ turn: 2, finished: true, winner: stateOf(path).verdict?.winner });
    const bytes = readFileSync(path);
    expect(output('play', path, '--turns', '1')).toMatch(/(has won|is a draw): Germany /);
    expect(json('verify', path)).toEqual({ ...end, ok: true, problems: [] });
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test('takes over a watch in which a decision was waiting, and says so', async () => {
    const state = passageAsking(1);
    const sitting = await arranged(state);
    const asking = await sitting.advance();
    expect(asking.decision).not.toBeNull();
    expect(dogger('play', sitting.path, '--turns', '0')).toMatchObject({ status: 0, stderr: '' });
    expect(await sitting.restart()).toEqual(asking);

    expect(dogger('play', sitting.path, '--turns', '1')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('A decision was waiting'),
    });
    const late = { ...sitting.base, answer: { choice: 'pass', always: false } };
    expect(await sitting.page.refusal('answer', late)).toMatch(/has moved on/);
    expect(await sitting.restart()).toMatchObject({
      decision: null,
      notice: null,
      view: { now: state.now + WATCH },
    });
    expect(json('verify', sitting.path)).toMatchObject({ ok: true });
  });

  test.each(['-1', '1.5', 'ten', '1e3', '', '1000001'])('refuses --turns %j', (turns) => {
    expectRefused(
      ['play', 'war.dogger', '--turns', turns],
      2,
      'a whole number from 0 to 1,000,000',
    );
  });
});

test('dogger verify names the step that is damaged, and fails', () => {
  const path = newCampaign();
  output('play', path, '--turns', '2');
  expect(output('verify', path)).toMatch(/^“war.dogger” is sound\. Two turns played/);
  tamper(path, "UPDATE steps SET entries = x'00' WHERE id = 2");
  const { status, stdout, stderr } = dogger('verify', path, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    turn: 2,
    problems: ['The log of step 2 cannot be read.'],
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/is damaged/) });
});

test.each([...SPOILT, { cause: 'does not exist', spoil: (path: string) => rmSync(path) }])(
  'a file that $cause is refused by each command, and left untouched',
  async ({ cause, spoil }) => {
    const path = newCampaign();
    spoil(path);
    const before = contentsOf(dirname(path));
    const sentence = `“war.dogger” ${cause}`;
    expectRefused(['play', path, '--turns', '1', '--json'], 1, sentence);
    expectRefused(['verify', path], 1, sentence);
    expectRefusal(await exporting(path, '--format', 'json', '--out', `${path}.json`), 1, sentence);
    expect(contentsOf(dirname(path))).toEqual(before);
  },
);

test.each(['new', 'play', 'verify', 'export', 'odds', 'simulate'])('dogger %s has help', (name) => {
  expect(output(name, '--help')).toMatch(new RegExp(`^Usage: dogger ${name} [^]*--json`));
});
