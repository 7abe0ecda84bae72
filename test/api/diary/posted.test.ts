import { expect, test } from 'vitest';
import type { Leaf } from '../../../electron/api/types.ts';
import { brinkOfBattle, passageAsking } from '../positions.ts';
import { diarist, wordsOf, type Diarist } from './diarist.ts';

/** A day's chart is posted again when it has more to show. */
function written(leaves: Leaf[]): Leaf[] {
  return leaves.filter(({ kind }) => kind !== 'chart');
}

async function expectWhole(player: Diarist, posts: Leaf[][]): Promise<void> {
  expect(written(posts.flat())).toEqual(written(await player.leaves()));
  expect(await player.unposted()).toEqual([]);
}

test('posts made mid-watch, mid-day and mid-minute add up to the diary', async () => {
  const player = await diarist(passageAsking(1));
  const posts: Leaf[][] = [];
  const acts = [
    () => player.advance(1),
    () => player.sitting.answer(),
    () => player.write('Tea.'),
    () => player.order(12),
    () => player.order(14),
    () => player.order(12),
    ...Array.from(
      { length: 5 },
      () => () => (player.sitting.desk.decision ? player.sitting.answer() : player.advance(1)),
    ),
  ];
  for (const act of acts) {
    await act();
    posts.push(await player.post());
  }
  await expectWhole(player, posts);
  expect(posts.filter((post) => post.some(({ kind }) => kind === 'quiet')).length).toBeGreaterThan(
    2,
  );
});

test('after an undo, only what is played differently is offered', async () => {
  const player = await diarist();
  await player.order(12);
  await player.order(14);
  await player.order(16);
  await player.advance(1);
  await player.post();
  for (let step = 0; step < 3; step++) await player.sitting.move('undo');
  expect(await player.unposted()).toEqual([]);
  await player.order(14);
  expect(await player.unposted()).toEqual([]);
  await player.order(18);
  expect((await player.unposted()).map(wordsOf).join()).toContain('eighteen');
  expect((await player.unposted()).map(wordsOf).join()).not.toMatch(/twelve|fourteen/);

  expect(await player.call('markPosted', { leafId: null })).toBeNull();
  expect(await player.unposted()).toEqual(await player.leaves());
});

test('a note from an undone future is posted once, and hides nothing that is played meanwhile', async () => {
  const player = await diarist();
  await player.advance(4);
  await player.write('Too soon.');
  for (let watch = 0; watch < 4; watch++) await player.sitting.move('undo');
  expect((await player.post()).map(wordsOf)).toEqual(['Too soon.']);
  expect(await player.unposted()).toEqual([]);
  await player.order(12);
  expect(wordsOf((await player.unposted())[0]!)).toContain('twelve');
});

test('the mark holds when its note is deleted', async () => {
  const player = await diarist();
  await player.order(12);
  const noteId = await player.write('Enough for today.');
  await player.post();
  await player.call('eraseNote', { noteId });
  expect(await player.unposted()).toEqual([]);
});

test('a battle goes out in parts, each with its plan, and then its report', async () => {
  const player = await diarist(brinkOfBattle());
  const { sitting } = player;
  while (sitting.desk.view.battles.length === 0) await sitting.playOn('fight');
  const battleId = (await sitting.fight('watch')).view.battles[0]!.id;
  const posts = [await player.post()];
  for (let part = 0; part < 2; part++) {
    for (let turn = 0; turn < 2; turn++)
      await sitting.move('command', { command: { kind: 'battle turn', battleId } });
    const post = await player.post();
    expect(post).toMatchObject([
      { kind: 'event', battleId },
      { kind: 'battle', report: { losses: [] } },
    ]);
    expect(await player.call('leafDrawing', { leafId: post[1]!.id })).toMatchObject({
      root: { tag: 'svg' },
    });
    posts.push(post);
  }
  expect(await player.search({ text: 'still undecided' })).toHaveLength(2);

  await sitting.fight('result');
  while (!(await player.unposted()).some(({ kind }) => kind === 'battle')) await sitting.playOn();
  posts.push(await player.post());
  const report = posts[3]!.findIndex(({ kind }) => kind === 'battle');
  expect(posts[3]!.slice(report - 1, report + 1)).toMatchObject([
    { battleId },
    { report: { losses: expect.arrayContaining([expect.anything()]) } },
  ]);
  await expectWhole(player, posts);
});
