import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { Diarist } from '../api/diary/diarist.ts';
import { Page, Sitting } from '../api/page.ts';

/** Real files, each written by the Dogger of its format. They are never made again. */
const SAVES = [
  {
    file: 'format-1.dogger',
    turn: 8,
    // Its waiting question was put under other rules, and today's do not come to it in that watch.
    asks: undefined,
    note: 'Sixteen knots, to cross the patrol line in the dark.',
    report: 'We scored 123 hits and took 205.',
    damaged: { name: 'Berlin', hullDamage: 0.719 },
  },
  { file: 'format-2.dogger', turn: 10, asks: 'enemy', note: 'Left off at turn six, with the lines closing.', report: 'We scored fifty-five hits and took forty-six.', damaged: { name: 'Prinz Heinrich', hullDamage: 0.45 } },
  { file: 'format-3.dogger', turn: 7, notice: null, note: 'On second thoughts, the island it is.', report: 'We scored 147 hits and took sixty-four.', damaged: { name: 'Hogue', hullDamage: 0.3827 } },
  { file: 'format-4.dogger', turn: 11, notice: null, note: 'Fought out after supper', report: 'We scored eighty-six hits and took thirty-seven.', damaged: { name: 'Drake', hullDamage: 0.3568 } },
];

async function opened(file: string): Promise<Sitting> {
  const page = new Page();
  copyFileSync(join(import.meta.dirname, file), join(page.libraryDir, 'war.dogger'));
  const { id } = (await page.call('library', {})).campaigns[0]!;
  return new Sitting(page, id, await page.call('open', { id }));
}

function problemsOf({ path }: Sitting): string[] {
  const file = CampaignFile.open(path);
  const { problems } = file.verify();
  file.close();
  return problems;
}

test('there is a save of every format', () => {
  const kept = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.dogger'));
  expect(kept).toEqual(MIGRATIONS.map((_, index) => `format-${index + 1}.dogger`));
  expect(SAVES.map(({ file }) => file)).toEqual(kept);
});

describe.each(SAVES)('$file', ({ file, turn, asks, notice = expect.stringContaining('has started again'), note, report, damaged }) => {
  test('opens where it stood, with its damage and its battle', async () => {
    const sitting = await opened(file);
    const { view, decision, log } = sitting.desk;
    expect(view.turn).toBe(turn);
    expect(decision?.kind).toBe(asks);
    expect(sitting.desk.notice).toEqual(notice);
    const ship = view.forces.flatMap(({ ships }) => ships).find(({ name }) => name === damaged.name);
    expect(ship?.condition.hullDamage).toBe(damaged.hullDamage);

    const [battleId] = log.flatMap((each) => (each.kind !== 'note' && each.battleId) || []);
    const { replay } = await sitting.page.call('battle', { id: sitting.id, battleId: battleId! });
    expect(replay?.ships.map(({ name }) => name)).toContain(damaged.name);
    expect(problemsOf(sitting)).toEqual([]);
  });

  test('exports its log as it was first written', async () => {
    const text = await (await opened(file)).exported();
    expect(text).toContain(note);
    expect(text).toContain(report);
  });

  test('undoes to its beginning, and redoes past its battle', async () => {
    const sitting = await opened(file);
    while (sitting.desk.canUndo) await sitting.move('undo');
    expect(sitting.desk.view.turn).toBe(1);
    expect(await sitting.exported()).not.toContain(report);
    while (sitting.desk.canRedo) await sitting.move('redo');
    expect(await sitting.exported()).toContain(report);
  });

  test('plays on to its verdict', async () => {
    const sitting = await opened(file);
    while (!sitting.desk.view.finished) await sitting.playOn('fight');
    expect(await sitting.exported()).toContain('The campaign ended');
    expect(problemsOf(sitting)).toEqual([]);
  });
});

test('format 3 keeps its named line, which can be taken up again', async () => {
  const sitting = await opened('format-3.dogger');
  const lines = await sitting.page.call('lines', { id: sitting.id });
  const lineId = lines.find(({ name }) => name === 'Turning back')!.id;
  const { view } = await sitting.page.call('takeLine', { ...sitting.base, lineId });
  expect(view.forces.find(({ name }) => name === 'Battle Squadron')?.port).toBe('harwich');
});

/** A change to which entries share a leaf, or to how a leaf is named, would part a player from his rewrites. */
test('format 4 keeps what was written on its leaves', async () => {
  const player = new Diarist(await opened('format-4.dogger'));
  const leaves = await player.leaves();
  expect(leaves.slice(1, 3)).toMatchObject([{ kind: 'event', rewritten: { markdown: 'We slipped out at *dusk*.' } }, { kind: 'event', hidden: true }]);
  const chapter = leaves.findIndex(({ kind }) => kind === 'chapter');
  const { posted } = await player.call('diaryContents');
  expect(leaves.slice(chapter, chapter + 3)).toMatchObject([{ title: 'The line is held' }, { id: posted!.leafId }, { kind: 'battle' }]);
  expect(leaves.at(-1)).toMatchObject({ undone: false, photographs: [{ caption: 'Fog over the table', widthPx: 24 }] });
});
