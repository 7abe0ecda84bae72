import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Page, Sitting } from '../api/page.ts';
import { json } from '../cli/dogger.ts';

/** A real file, left with Britain's first convoy at sea and the prizes of a battle on their way in. It is never made again. */
const SAVE = join(import.meta.dirname, 'sail', 'gunboat-war-1.dogger');
const FORMATS = ['markdown', 'blog', 'bbcode', 'xenforo', 'bgg', 'discord', 'csv', 'json'] as const;

test('the Gunboat War opens where it stood, browses, undoes, exports and plays on', async () => {
  const page = new Page();
  copyFileSync(SAVE, join(page.libraryDir, 'war.dogger'));
  const { id } = (await page.call('library', {})).campaigns[0]!;
  const sitting = new Sitting(page, id, await page.call('open', { id }));
  const { view } = sitting.desk;
  const atSea = view.forces.flatMap(({ port, calling }) => (port === null && calling?.kind) || []);
  expect(atSea).toEqual(expect.arrayContaining(['trade', 'prize']));

  const told = await sitting.exported();
  expect(told).toMatch(/Baltic Convoy, of [a-z-]+ sail, weighed[^]*Report of the action/);
  const whole = { id, dice: true, pictures: false, stretch: { from: 'beginning', to: 'end' } } as const;
  for (const format of FORMATS) {
    const { parts } = await page.call('preview', { format, ...whole });
    expect(parts.join()).toContain('We took possession of');
  }

  while (sitting.desk.view.battles.length === 0) await sitting.move('undo');
  const battleId = sitting.desk.view.battles[0]!.id;
  while (sitting.desk.canUndo) await sitting.move('undo');
  while (sitting.desk.canRedo) await sitting.move('redo');
  expect(sitting.desk.view).toEqual(view);
  expect(await sitting.exported()).toBe(told);
  expect((await page.call('battle', { id, battleId })).replay!.turns.length).toBeGreaterThan(1);

  for (let watch = 0; watch < 3; watch++) await sitting.move('command', { command: { kind: 'delegate' } });
  expect(sitting.desk.view.now).toBeGreaterThan(view.now);
  page.handler.close();
  expect(json('verify', sitting.path)).toMatchObject({ ok: true });
});
