import { describe, expect, it } from 'vitest';
import { steamResolver } from '../../../../electron/engine/battles/steam/resolver.ts';
import { found } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { chartFieldsFound } from '../../../../electron/engine/campaign/tasks/mining.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { ahead } from '../../../../electron/engine/plane.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { emptySea, NOON, off, OPEN_SEA, place, portAt } from '../sea.ts';

function contactIn(state: Campaign) {
  const joined = playFor(state, WATCH, { choice: 'fight', until: 'battle-joined' }).state;
  return found(joined.openBattles[0], 'battle').contact;
}

describe('what a ship brings to a battle', () => {
  it.each([
    [0, 'fight'],
    [9999, 'shadow'],
  ])('with %i rounds fired, her captain would %s', (fired, stance) => {
    const state = emptySea('germany', NOON, { mistakenIdentity: false });
    place(state, 'germany', { position: off(12) });
    const { ships } = place(state, 'entente', { routine: true });
    found(ships[0], 'ship').condition.roundsFired[0] = fired;
    const sighted = playFor(state, WATCH, { until: 'stance-taken' });
    expect(factOf(sighted, 'stance-taken', 'entente').stance).toBe(stance);
  });

  it('stays aground if she is waiting for the tide, with her own crew', () => {
    const state = emptySea('germany');
    const position = ahead(portAt('heligoland'), 220, 8);
    place(state, 'germany', { position: ahead(position, 270, 5) });
    const { ships } = place(state, 'entente', { position });
    Object.assign(found(ships[0], 'ship'), { agroundUntil: NOON + 12 * HOUR, skill: 100 });
    const contact = contactIn(state);
    expect(contact.sides.flatMap((side) => side.ships)).toContainEqual(
      expect.objectContaining({ aground: true, crew: 'crack' }),
    );
    const { battle } = steamResolver.open(contact);
    const stranded = found(
      battle.ships.find(({ id }) => id === 'entente-ship-1'),
      'ship',
    );
    const lay = { ...stranded.position };
    for (let turn = 0; turn < 4; turn++) steamResolver.play(battle, keyedDice('tide'));
    expect(stranded).toMatchObject({ aground: true, position: lay });
  });

  it('takes away a chart of any field that showed itself', () => {
    const state = emptySea('germany');
    const field = { side: 'entente', radiusNm: 1, mines: 12, laidAt: NOON };
    state.tasks.fields.push(
      { id: 'met', centre: off(0, 3), ...field },
      { id: 'missed', centre: off(0, 6), ...field },
    );
    place(state, 'germany');
    place(state, 'entente', { position: off(5) });
    const { battle } = steamResolver.open(contactIn(state));
    found(battle.inshore?.minefields[0], 'field').found = true;
    chartFieldsFound(
      umpireOf(state, scripted()),
      steamResolver.close(battle, 'broken off', scripted()).outcome,
    );
    expect(state.tasks.charted).toMatchObject([{ id: 'met', side: 'germany' }]);
  });
});

describe('FOR-4: a neutral port', () => {
  it('can be entered and left again, where an enemy’s cannot', () => {
    const state = emptySea('germany');
    place(state, 'germany', { position: OPEN_SEA });
    const passage = { kind: 'sail' as const, forceId: 'germany', waypoints: [], speedKn: 18 };
    expect(refusalOf(state, { ...passage, port: 'hull' })).toContain('not one of your ports');
    const arrived = playFor(play(state, { ...passage, port: 'stavanger' }).state, DAY, {
      until: 'entered-port',
    });
    expect(forceIn(arrived, 'germany').port).toBe('stavanger');
    const leaving = playFor(
      play(arrived.state, { kind: 'return', forceId: 'germany' }).state,
      HOUR,
    );
    expect(factOf(leaving, 'left-port').port).toBe('Stavanger');
  });
});
