import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { begin, seen } from './page.ts';

const FLEET = 'fleet-1.dogger-fleet';

it('adds a ship from the player’s own fleet as a step that is kept, undone and redone', async () => {
  const sitting = await begin('umpire');
  const { page, id } = sitting;
  cpSync(join(import.meta.dirname, '../saves', FLEET), join(page.libraryDir, 'Fleets', FLEET));
  const before = seen(sitting.desk);
  const { shipClass } = (await page.call('reach', { id })).designs.find(
    ({ names }) => names[0] === 'Asama',
  )!;
  const ruling = {
    kind: 'add',
    side: 'germany',
    name: 'Asama',
    shipClass,
    to: { port: 'kiel' },
  } as const;
  await sitting.move('command', {
    command: { kind: 'ruling', ruling, remark: 'Bought from Japan' },
  });
  expect({ ...seen(await sitting.move('undo')), canRedo: false }).toEqual(before);
  await sitting.move('redo');
  await sitting.restart();

  const { sheets, classes } = await page.call('navyList', { id });
  const { ship } = Object.values(sheets).find((sheet) => sheet.ship.name === 'Asama')!;
  expect(classes[ship.classId]).toMatchObject({ overruled: { steam: { vitals: 9 } } });
  expect(await sitting.exported()).toMatch(/Umpire’s ruling\. \*Asama\*.*Bought from Japan/);
  const file = CampaignFile.open(sitting.path);
  expect(file.verify().problems).toEqual([]);
  file.close();
});

it('shows a side’s player nothing of what an umpire could reach', async () => {
  const { page, id } = await begin('germany');
  expect(await page.refusal('reach', { id })).toMatch(/Only the umpire/);
});
