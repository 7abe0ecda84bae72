import { expect, test } from 'vitest';
import { begin } from './page.ts';

const TWO_TABLES = `Sky
d4\tResult
1-3\tClear
4\tA falling glass: roll on the Storms table.
Storms
2d6\tResult
1-6\t<b>Squall</b> & @everyone`;

test('pasted tables call each other, and a roll outlives a restart and goes with an undo', async () => {
  const sitting = await begin();
  const { id, page } = sitting;
  const proofs = await page.call('readOwnTables', { id, source: { text: TWO_TABLES } });
  const [sky, storms] = proofs.map(({ table }) => table);
  expect(sky.rows[1].calls).toBe(storms.id);

  const { otherDice } = await page.call('reviseOwnTable', { table: storms, revision: null });
  const tables = [sky, { ...storms, dice: otherDice.dice }];
  await sitting.move('command', { command: { kind: 'keep tables', tables } });
  const roll = { kind: 'roll table', tableId: sky.id, modifier: 0, about: '', faces: [4] };
  await sitting.move('command', { command: roll });
  await sitting.restart();
  const words = 'Sky: A falling glass. Storms: Squall & @everyone.';
  expect(sitting.desk.log.at(-1).prose).toEqual([{ text: words }]);
  expect(await sitting.exported()).toContain('Sky: A falling glass. Storms: Squall');

  const { sheet } = await page.call('ownTables', { id, open: sky.id, modifier: 1 });
  expect(sheet.rows.map(({ chance }) => chance)).toEqual([0.5, 0.5]);
  const again = await page.call('readOwnTables', { id, source: { text: TWO_TABLES } });
  expect(again.map(({ table }) => table.title)).toEqual(['Sky 2', 'Storms 2']);

  await sitting.move('undo');
  expect(await sitting.exported()).not.toContain('falling glass');
  await sitting.move('undo');
  expect((await page.call('ownTables', { id, open: null, modifier: 0 })).list).toEqual([]);
});
