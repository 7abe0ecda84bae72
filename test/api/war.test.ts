import { describe, expect, test } from 'vitest';
import { HOUR } from '../../electron/engine/clock.ts';
import { place } from '../engine/campaign/sea.ts';
import { ask, emptyWar } from '../engine/campaign/war/war.ts';
import { arranged } from './page.ts';

describe('the war’s record', () => {
  test('holds only what the player’s side was told, and follows undo and redo', async () => {
    const state = emptyWar('germany');
    place(state, 'germany', { port: 'kiel', routine: true });
    place(state, 'entente', { port: 'rosyth', routine: true });
    ask(state, 'germany', { title: 'Ours', due: state.now + HOUR });
    ask(state, 'entente', { title: 'Theirs', due: state.now + HOUR });
    const sitting = await arranged(state);
    const record = () => sitting.page.call('warRecord', { id: sitting.id });

    await sitting.advance();
    const missed = await record();
    expect(missed.directives).toMatchObject([{ outcome: 'missed', directive: { title: 'Ours' } }]);
    expect(missed.scores.at(-1)?.own).toBe(missed.scores[0]!.own - 10);
    expect(missed.scores.at(-1)?.enemy).toBe(missed.scores[0]!.enemy);
    await sitting.move('undo');
    expect((await record()).directives).toEqual([]);
    await sitting.move('redo');
    expect(await record()).toEqual(missed);
  });

  test('the printed house tables leave no total without a row', async () => {
    const sitting = await arranged(emptyWar());
    const { tables } = await sitting.page.call('houseDice', { id: sitting.id });
    const hunt = tables.find(({ title }) => title === 'The hunt');
    expect(hunt?.rows.map(({ chance }) => Math.round(36 * chance))).toEqual([26, 7, 3]);
    for (const { rows } of tables.filter(({ rule }) => /WAR-[345]/.test(rule))) {
      expect(rows.slice(1).map(({ from }) => from)).toEqual(
        rows.slice(0, -1).map(({ to }) => to + 1),
      );
    }
  });
});
