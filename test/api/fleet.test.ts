import { describe, expect, it } from 'vitest';
import { plainText } from '../../electron/diary/prose.ts';
import type { Command } from '../../electron/engine/campaign/commands.ts';
import { fleetAtTheOutset } from '../../electron/engine/campaign/fleet/rounds.ts';
import { umpireOf } from '../../electron/engine/campaign/umpire.ts';
import { emptySea, off, place } from '../engine/campaign/sea.ts';
import { scripted } from '../engine/dice/scripted.ts';
import { arranged, begin, type Sitting } from './page.ts';

async function recordOf({ page, id }: Sitting, shipId: string) {
  const record = await page.call('serviceRecord', { id, shipId });
  return { ...record, lines: record.lines.map(({ prose }) => plainText(prose)) };
}

describe('the Fleet screen’s papers', () => {
  it('keep a ship’s record through a change of name, and lose what is undone', async () => {
    const sitting = await begin();
    const order = (command: Command) => sitting.move('command', { command });
    await order({ kind: 'rename ship', shipId: 'berlin', name: 'Möwe' });
    await order({ kind: 'rename captain', shipId: 'berlin', name: '<b>Me</b>' });
    await order({
      kind: 'transfer',
      forceId: 'raiding-squadron',
      shipIds: ['berlin'],
      intoId: 'escort-group',
    });
    const record = await recordOf(sitting, 'berlin');
    expect(record.operations).toBe(1);
    expect(record.lines.slice(1)).toEqual([
      'Renamed; she was Berlin.',
      'Transferred to Escort Group.',
    ]);
    const { sheets } = await sitting.page.call('navyList', { id: sitting.id });
    expect(sheets.berlin?.ship).toMatchObject({ name: 'Möwe', captain: { name: '<b>Me</b>' } });

    await sitting.move('undo');
    expect((await recordOf(sitting, 'berlin')).lines).toEqual(record.lines.slice(0, -1));
  });

  it('show nothing of the enemy', async () => {
    const sitting = await begin();
    const list = await sitting.page.call('navyList', { id: sitting.id });
    expect(new Set(Object.values(list.classes).map(({ nation }) => nation))).toEqual(
      new Set(['germany']),
    );
    expect(await recordOf(sitting, 'good-hope')).toEqual(await recordOf(sitting, 'nobody'));
  });

  it('enter a battle in the record, and a lost ship on the roll', async () => {
    const state = emptySea('germany');
    place(state, 'germany', { classes: ['german-auxiliary'] });
    place(state, 'entente', { classes: ['drake', 'drake'], position: off(2) });
    fleetAtTheOutset(umpireOf(state, scripted()));
    const sitting = await arranged(state);
    for (let moves = 0; moves < 12 && sitting.desk.view.forces.length > 0; moves++) {
      await sitting.playOn('fight');
    }
    const { roll, sheets } = await sitting.page.call('navyList', { id: sitting.id });
    expect(roll).toMatchObject([{ name: 'germany-ship-1', kind: 'lost' }]);
    expect(sheets).not.toHaveProperty('germany-ship-1');
    const { actions, lines } = await recordOf(sitting, 'germany-ship-1');
    expect([actions, lines.at(-1)]).toEqual([1, expect.stringMatching(/^Defeat/)]);
  });
});
