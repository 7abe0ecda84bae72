import { describe, expect, test } from 'vitest';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import type { Command } from '../../../electron/engine/campaign/commands.ts';
import { isInHand } from '../../../electron/engine/campaign/role/command.ts';
import { SCENARIOS, setupOf } from '../../../electron/engine/campaign/setup.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf } from './play.ts';

function begun(side: string, scenarioId = 'breakout-1905'): Campaign {
  return beginCampaign({ scenarioId, side, seed: 'roles' }).state;
}

function after(state: Campaign, ...commands: Command[]): Campaign {
  return commands.reduce((now, command) => play(now, command).state, state);
}

function inHand(state: Campaign): string[] {
  return state.forces.filter((force) => isInHand(state, force)).map(({ id }) => id);
}

describe('beginning', () => {
  test.each(SCENARIOS.map(({ id }) => id))('%s begins in each role', (scenarioId) => {
    const sidesInHand = (role: string) => {
      const state = begun(role, scenarioId);
      return [...new Set(inHand(state).map((id) => forceIn({ state }, id).side))];
    };
    const [first, second] = setupOf(scenarioId).scenario.sides.map(({ id }) => id);
    expect([first, second.toUpperCase(), 'UMPIRE'].map(sidesInHand)).toEqual([
      [first],
      [second],
      [],
    ]);
  });

  test('a temper is chosen, or drawn where only its own side is told', () => {
    const beginning = { scenarioId: 'humber-1905', seed: 'temper' };
    const chosen = beginCampaign({
      ...beginning,
      temper: 'bold',
      tempers: { germany: 'cautious' },
    });
    expect(factsOf(chosen, 'temper-set').map(({ temper }) => temper)).toEqual(['cautious', 'bold']);

    const drawn = Array.from({ length: 12 }, (_, run) =>
      beginCampaign({ ...beginning, seed: `temper ${run}` }),
    );
    expect(new Set(drawn.map(({ state }) => state.admiralty.entente?.temper)).size).toBe(3);
    expect(factsOf(drawn[0]!, 'temper-set', 'germany')).toHaveLength(1);
  });
});

describe('a change of role', () => {
  test('hands the old side to the program, and goes into both logs', () => {
    const changed = play(begun('germany'), { kind: 'role', role: 'entente' });
    const { state } = changed;
    expect(inHand(state)).toEqual(viewOf(state, 'entente').forces.map(({ id }) => id));
    for (const side of ['germany', 'entente']) {
      expect(factOf(changed, 'role-changed', side)).toMatchObject({
        from: 'Germany',
        to: 'The Entente',
      });
    }
    expect(refusalOf(state, { kind: 'stop', forceId: 'raiding-squadron' })).not.toBeNull();
  });

  test.each([
    [{ kind: 'role', role: 'germany' }, 'your role already'],
    [{ kind: 'role', role: 'denmark' }, 'choose germany or entente, or umpire'],
    [{ kind: 'desk', side: 'entente' }, 'Only the umpire'],
  ] as const)('%o is refused', (command, cause) => {
    expect(refusalOf(begun('germany'), command)).toContain(cause);
  });
});

describe('the umpire', () => {
  const SPEED = { kind: 'speed', forceId: 'northern-patrol', speedKn: 9 } as const;

  test('takes a force of either side in hand by ordering it, and gives it back', () => {
    const ordered = after(begun('umpire'), SPEED, { ...SPEED, forceId: 'bight-patrol' });
    expect(inHand(ordered)).toEqual(['bight-patrol', 'northern-patrol']);
    expect(forceIn({ state: ordered }, 'northern-patrol').speedKn).toBe(9);
    expect(viewOf(ordered, 'germany').role.inHand).toEqual(['bight-patrol']);

    const back = after(ordered, { kind: 'hand over', forceId: 'bight-patrol', toAdmiralty: true });
    expect(inHand(back)).toEqual(['northern-patrol']);
    const again = after(back, { kind: 'role', role: 'germany' }, { kind: 'role', role: 'umpire' });
    expect(inHand(again)).toEqual([]);
  });

  test('keeps what he detaches', () => {
    const state = begun('umpire');
    const shipIds = [forceIn({ state }, 'harwich-flotilla').ships[1]!.id];
    const split = after(state, { kind: 'detach', forceId: 'harwich-flotilla', shipIds });
    expect(inHand(split)).toEqual(['harwich-flotilla', split.forces.at(-1)!.id]);
  });

  test('is asked nothing while the program plays both sides', () => {
    const played = playFor(begun('umpire'), DAY / 2, { dice: keyedDice('roles') });
    expect(factsOf(played, 'civilian-met')).not.toEqual([]);
    expect(played.questions).toEqual([]);
  });
});
