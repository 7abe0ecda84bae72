import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Page, Sitting } from '../api/page.ts';
import { json } from '../cli/dogger.ts';

/** A real file: the duel of small ships, left under fire. It is never made again. */
const SAVE = join(import.meta.dirname, 'skirmish', 'duel-1.dogger');
const FORMATS = ['markdown', 'blog', 'bbcode', 'xenforo', 'bgg', 'discord', 'csv', 'json'] as const;
const battleId = 'battle';

test('a skirmish opens where it stood, undoes, plays on, and is told in each format', async () => {
  const page = new Page();
  copyFileSync(SAVE, join(page.libraryDir, 'war.dogger'));
  const [{ id }] = (await page.call('library', {})).campaigns;
  const sitting = new Sitting(page, id, await page.call('open', { id }));
  const turns = async () => (await page.call('battle', { id, battleId })).replay.turns;
  const whole = { id, dice: true, pictures: false, stretch: { from: 'beginning', to: 'end' } };
  const exported = async (format) => (await page.call('preview', { format, ...whole })).parts.join();

  const before = await turns();
  expect(before.flatMap(({ under }) => under.skirmish.shots).some(({ hit }) => hit)).toBe(true);
  while (sitting.desk.canUndo) await sitting.move('undo');
  while (sitting.desk.canRedo) await sitting.move('redo');
  expect(await turns()).toEqual(before);
  expect(await exported('markdown')).toMatch(/opened.*still undecided/);

  await sitting.move('command', { command: { kind: 'battle turn', battleId } });
  expect(await turns()).toHaveLength(before.length + 1);
  await sitting.move('command', { command: { kind: 'fight', battleId, rules: 'skirmish', how: 'result' } });
  for (const format of FORMATS) expect(await exported(format)).toContain('Lieutenant Crane');
  expect(await exported('markdown')).toContain('butcher’s bill');
  page.handler.close();
  expect(json('verify', sitting.path)).toMatchObject({ ok: true });
});
