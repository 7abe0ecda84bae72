import { describe, expect, it } from 'vitest';
import { finishedIn } from '../../../../electron/api/staff/finished.ts';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../../electron/engine/clock.ts';
import { ADVANCE, factOf, factsOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { emptySea, middleOf, off, place } from '../sea.ts';
import { warSea } from './war-sea.ts';

const forceId = 'germany';
const OUT_AND_HOME: Command = {
  kind: 'sail',
  forceId,
  waypoints: [middleOf('G8')],
  port: 'heligoland',
  speedKn: 18,
};
const IN_PORT = { port: 'heligoland', routine: true, classes: ['bremen', 'bremen'] };

describe('FOR-6: an operation', () => {
  it('is numbered within its own side', () => {
    const state = emptySea('germany');
    state.staff.operationsBegun.entente = 7;
    place(state, 'germany', IN_PORT);
    expect(factOf(play(state, OUT_AND_HOME), 'operation-began').operation).toMatchObject({
      id: 'germany-operation-1',
      began: state.now,
    });
  });

  it('ends once, when the last of its detached ships is home', () => {
    const state = emptySea('germany');
    place(state, 'germany', IN_PORT);
    const begun = play(state, OUT_AND_HOME);
    const out = play(begun.state, ADVANCE);
    const split = play(out.state, { kind: 'detach', forceId, shipIds: ['germany-ship-2'] });
    const first = playFor(play(split.state, { kind: 'return', forceId }).state, DAY, {
      until: 'entered-port',
    });
    expect(factsOf(first, 'operation-ended')).toEqual([]);

    const last = playFor(first.state, DAY, { until: 'operation-ended' });
    expect(factOf(last, 'operation-ended')).toMatchObject({
      id: 'germany-operation-1',
      ending: 'home',
    });
    const events = [begun, out, split, first, last].flatMap((played) => played.events);
    expect(finishedIn(events, 'germany')).toMatchObject([
      {
        id: 'germany-operation-1',
        began: state.now,
        ended: last.state.now,
        forces: ['germany', 'germany-ship-2'],
      },
    ]);
    expect(finishedIn(events, 'entente')).toEqual([]);
  });

  it('passes to a routine force at sea that its ships join', () => {
    const state = emptySea('germany');
    place(state, 'germany');
    place(state, 'germany', { id: 'patrol', routine: true });
    const played = play(state, { kind: 'merge', forceId, intoId: 'patrol' });
    expect(forceIn(played, 'patrol').operation?.id).toBe('germany-trial');
    expect(factsOf(played, 'operation-ended')).toEqual([]);
  });

  it('is called off in a war if its force is kept in port', () => {
    const state = warSea('germany');
    place(state, 'germany', IN_PORT);
    const kept = play(play(state, OUT_AND_HOME).state, { kind: 'stop', forceId });
    expect(factOf(play(kept.state, ADVANCE), 'operation-ended').ending).toBe('called off');
  });
});

describe('WAR-2: handing over', () => {
  const inHand = ({ state }) => viewOf(state, 'germany').staff.inHand;

  it('leaves a force’s decisions to its captain until it is taken back', () => {
    const questionsAfter = (...handings: boolean[]) => {
      let state = emptySea('germany');
      place(state, 'germany');
      place(state, 'entente', { position: off(5) });
      for (const toAdmiralty of handings)
        state = play(state, { kind: 'hand over', forceId, toAdmiralty }).state;
      return playFor(state, HOUR, { until: 'enemy-sighted' }).questions.length;
    };
    expect([questionsAfter(), questionsAfter(true), questionsAfter(true, false)]).toEqual([
      1, 0, 1,
    ]);
  });

  it('goes with ships that are detached', () => {
    const state = emptySea('germany');
    place(state, 'germany', IN_PORT);
    const handed = play(state, { kind: 'hand over', forceId, toAdmiralty: true });
    const split = play(handed.state, { kind: 'detach', forceId, shipIds: ['germany-ship-2'] });
    expect(split.state.forces).toHaveLength(2);
    expect(inHand(split)).toEqual([]);
  });

  it('of the whole fleet takes in later forces, but not one that is taken back', () => {
    const state = emptySea('germany');
    place(state, 'germany');
    const handed = play(state, { kind: 'hand over all', toAdmiralty: true });
    place(handed.state, 'germany', { id: 'later' });
    const back = play(handed.state, { kind: 'hand over', forceId, toAdmiralty: false });
    expect(inHand(back)).toEqual([forceId]);
    expect(inHand(play(back.state, { kind: 'hand over all', toAdmiralty: false }))).toEqual([
      forceId,
      'later',
    ]);
  });

  it('refuses an enemy force in the same words as one that does not exist', () => {
    const state = emptySea('germany');
    place(state, 'entente');
    for (const id of ['entente', 'nobody']) {
      expect(refusalOf(state, { kind: 'hand over', forceId: id, toAdmiralty: true })).toBe(
        'You have no such force.',
      );
    }
  });
});
