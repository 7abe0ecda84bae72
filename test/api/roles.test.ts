import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Desk } from '../../electron/api/types.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { arranged, begin, Page, seen, Sitting } from './page.ts';

async function take(sitting: Sitting, role: string): Promise<Desk> {
  sitting.desk = await sitting.page.call('takeRole', { ...sitting.base, role });
  return sitting.desk;
}

function speakersIn({ log }: Desk): unknown[] {
  return [
    ...new Set(log.flatMap((each) => (each.kind === 'note' ? [] : (each.side ?? [])))),
  ].sort();
}

/** It stands at a decision, after a battle. */
async function oldSave(): Promise<Sitting> {
  const page = new Page();
  copyFileSync(
    join(import.meta.dirname, '../saves/format-2.dogger'),
    join(page.libraryDir, 'war.dogger'),
  );
  const { id } = (await page.call('library', {})).campaigns[0]!;
  return new Sitting(page, id, await page.call('open', { id }));
}

describe('roles', () => {
  test('the umpire has both sides’ forces and logs, and a player neither', async () => {
    const sitting = await begin('umpire');
    const desk = await sitting.advance();
    expect(desk.opposite?.view.forces.map(({ name }) => name)).toContain('Northern Patrol');
    expect(speakersIn(desk)).toEqual(['entente', 'germany']);
    expect(await sitting.exported({ umpire: true })).toContain('The umpire’s log');
    expect((await sitting.page.call('library', {})).campaigns[0]?.summary?.sideName).toBe('Umpire');

    const turned = await sitting.move('command', { command: { kind: 'desk', side: 'entente' } });
    expect(turned.view.forces).toEqual(desk.opposite?.view.forces);

    const player = await take(sitting, 'entente');
    expect(player.opposite).toBeNull();
    expect(JSON.stringify(player)).not.toContain('Raiding Squadron');
    const asked = { id: sitting.id, format: 'markdown', dice: true, turns: null, umpire: true };
    expect(await sitting.page.refusal('export', asked)).toContain('sealed');
  });

  test('the umpire’s summary of a line says whose log it quotes', async () => {
    const openingOf = async (role) => {
      const { id, page } = await begin(role);
      return (await page.call('lines', { id }))[0]!.last![0]!.text;
    };
    expect(await openingOf('umpire')).toMatch(/^From the log of (Germany|the Entente): $/);
    expect(await openingOf('germany')).not.toMatch(/^From the log/);
  });

  test('a look from the other desk after an undo keeps the redo, and the line’s name', async () => {
    const sitting = await begin('umpire');
    const { id, page } = sitting;
    const played = await sitting.advance();
    await page.call('nameLine', {
      id,
      lineId: (await page.call('lines', { id }))[0]!.id,
      name: 'Main',
    });
    await sitting.move('undo');
    for (const side of ['entente', 'germany', 'entente']) {
      const turned = await sitting.move('command', { command: { kind: 'desk', side } });
      expect(turned.canRedo).toBe(true);
    }
    expect(seen(await sitting.move('redo'))).toEqual(seen(played));
    expect(await page.call('lines', { id })).toMatchObject([
      { current: true, name: 'Main' },
      { twig: true },
    ]);

    await sitting.move('undo');
    await sitting.move('command', { command: { kind: 'desk', side: 'entente' } });
    expect((await sitting.advance()).canRedo).toBe(false);
  });

  test('the other side’s past comes with it, and undo gives the first back', async () => {
    const sitting = await begin('germany');
    const before = sitting.desk;
    expect(speakersIn(await take(sitting, 'entente'))).toEqual(['entente']);
    const text = await sitting.exported();
    expect(text).toContain('I hand Germany to the program, and take command for the Entente.');
    expect(text).toContain(sitting.desk.view.side.briefing);
    expect(seen(await sitting.move('undo'))).toEqual({ ...seen(before), canRedo: true });
  });

  test('the captains settle a waiting decision, unless the change is refused', async () => {
    const sitting = await oldSave();
    const { decision, view } = sitting.desk;
    expect(decision).not.toBeNull();
    await sitting.page.refusal('takeRole', { ...sitting.base, role: 'nobody' });
    expect((await sitting.restart()).decision).toEqual(decision);

    const changed = await take(sitting, 'umpire');
    expect(changed.decision).toBeNull();
    expect(changed.view.now).toBeGreaterThanOrEqual(view.now);
  });

  test('a battle under way changes hands', async () => {
    const sitting = await arranged(
      beginCampaign({ scenarioId: 'heligoland-1905', side: 'umpire', seed: 'api' }).state,
    );
    while (sitting.desk.view.battles.length === 0) await sitting.move('run');
    const asked = { id: sitting.id, battleId: sitting.desk.view.battles[0]!.id };
    const unitsNow = async () =>
      (await sitting.page.call('battle', asked)).live?.panel.units.map(({ name }) => name);
    await sitting.fight('command');
    const german = await unitsNow();
    await take(sitting, 'entente');
    expect(await unitsNow()).not.toEqual(german);
    expect((await sitting.fight('result')).view.battles).toEqual([]);
  });
});

test('an old Breakout carries on into the war, and undo brings its verdict back', async () => {
  const sitting = await oldSave();
  while (!sitting.desk.view.finished) await sitting.playOn();
  const { view } = sitting.desk;
  const war = await sitting.move('command', { command: { kind: 'carry on' } });
  expect(war.view).toMatchObject({ title: 'The War of 1905', turn: view.turn, finished: false });
  expect(war.view.forces.length).toBeGreaterThan(view.forces.length);
  expect(seen(await sitting.restart())).toEqual(seen(war));
  expect((await sitting.move('undo')).view).toEqual(view);
  await sitting.move('redo');
  expect((await sitting.advance()).view.now).toBeGreaterThan(view.now);
});

test('the file remembers the reminder, the last play and the last export, whatever is undone', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 });
  onTestFinished(() => void vi.useRealTimers());
  const sitting = await begin();
  const { id, page } = sitting;
  expect(await page.call('visit', { id })).toMatchObject({
    reminder: '',
    played: null,
    exported: null,
  });

  await sitting.advance();
  await page.call('remind', { id, text: '<b>Coal</b> first.' });
  await sitting.exported({ turns: { from: 1, to: 1 } });
  vi.setSystemTime(2e12);
  await sitting.move('undo');
  vi.setSystemTime(3e12);
  await sitting.restart();
  expect(await page.call('visit', { id })).toMatchObject({
    reminder: '<b>Coal</b> first.',
    played: 2e12,
    exported: { at: 1e12, toTurn: 1 },
  });
  expect(await page.refusal('remind', { id, text: 'x'.repeat(10_001) })).toContain('10,000');
});
