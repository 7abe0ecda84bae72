import { describe, expect, it } from 'vitest';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { burnTph } from '../../../../electron/engine/campaign/coal.ts';
import { appointCaptains } from '../../../../electron/engine/campaign/fleet/appointments.ts';
import { crewOf, learnFromBattle } from '../../../../electron/engine/campaign/fleet/crews.ts';
import { effectsOf } from '../../../../electron/engine/campaign/fleet/traits.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf, timesOf } from '../play.ts';
import { emptySea, MIDNIGHT, NOON, off, place, sailingTo } from '../sea.ts';
import { inPort, musterOf, ordered, until } from './harbour.ts';

describe('FOR-5: captains and crews', () => {
  it('gives every ship of the war a captain of her own, with one trait or two', () => {
    const { state } = beginCampaign({ scenarioId: 'war-1905', seed: 'captains' });
    const bodies = [...state.forces, ...state.sides.flatMap(({ pools }) => pools)];
    const captains = bodies.flatMap(({ ships }) => ships.map(({ captain }) => captain!));
    expect(new Set(captains.map(({ name }) => name)).size).toBe(captains.length);
    expect(new Set(captains.map(({ traits }) => traits.length))).toEqual(new Set([1, 2]));
  });

  it('repeats no name when the surnames run out', () => {
    const state = emptySea('germany');
    const { ships } = place(state, 'entente', { classes: Array(130).fill('gloire') });
    appointCaptains(state, keyedDice('many'), ships);
    expect(new Set(ships.map(({ captain }) => captain?.name)).size).toBe(130);
  });

  it('has no trait that does nothing, and says what it does', () => {
    const { setup } = emptySea('germany');
    const { traits } = setup.house.fleet;
    for (const trait of Object.values(traits)) expect(effectsOf(trait)).not.toEqual([]);
    expect(effectsOf(traits.thrifty!)).toEqual(['she burns 7% less coal']);
    const thrifty = { classId: 'bremen', captain: { name: 'Smith', traits: ['thrifty'] } };
    const share = burnTph(setup, thrifty, 15) / burnTph(setup, { classId: 'bremen' }, 15);
    expect(share).toBeCloseTo(0.93);
  });

  it.each([
    { skill: 34.9, traits: [], crew: 'raw' },
    { skill: 35, traits: [], crew: 'trained' },
    { skill: 74.9, traits: [], crew: 'trained' },
    { skill: 75, traits: [], crew: 'crack' },
    { skill: 60, traits: ['gunner'], crew: 'crack' },
    { skill: 90, traits: [], noCrewSkill: true, crew: 'trained' },
  ])(
    'counts a skill of $skill $traits as $crew',
    ({ skill, traits, noCrewSkill = false, crew }) => {
      const state = emptySea('germany', NOON, { noCrewSkill });
      const ship = { ...place(state, 'germany').ships[0]!, skill, captain: { name: '', traits } };
      expect(crewOf(umpireOf(state, scripted()), ship)).toBe(crew);
    },
  );

  it('learns under way, and not in port', () => {
    const state = emptySea('germany');
    place(state, 'germany', { speedKn: 10, order: sailingTo(off(0, -300)) });
    inPort(state, 'kiel', { id: 'idle' });
    const [out, idle] = playFor(state, DAY).state.forces.map(({ ships }) => ships[0]?.skill);
    expect(out).toBeCloseTo(50.4, 1);
    expect(idle).toBeUndefined();
  });

  it.each([
    { rounds: 0, casualties: 0, skill: 50 },
    { rounds: 9, casualties: 0, skill: 54 },
    { rounds: 9, casualties: 0.25, skill: 29 },
  ])('comes out of a battle with $skill', ({ rounds, casualties, skill }) => {
    const state = emptySea('germany');
    const ship = place(state, 'germany').ships[0]!;
    const before = structuredClone(ship.condition);
    ship.condition.roundsFired = [rounds];
    ship.condition.casualties = casualties * state.setup.classes.bremen!.complement;
    learnFromBattle(umpireOf(state, scripted()), ship, before);
    expect(ship.skill).toBe(skill);
  });
});

describe('FOR-5: reinforcements', () => {
  function awaiting(arrives: string): Campaign {
    const state = emptySea('germany');
    const scenario = structuredClone(state.setup.scenario);
    const ships = [{ id: 'yorck', name: 'Yorck', classId: 'roon' }];
    scenario.sides[0].reinforcements = [{ arrives, port: 'cuxhaven', force: 'Scouts', ships }];
    return { ...state, setup: { ...state.setup, scenario } };
  }

  it('arrive on their date, raw, and make their own way to their force', () => {
    const state = awaiting('1905-04-30');
    inPort(state, 'heligoland', { name: 'Scouts' });
    const played = until(state, 'rejoined', 36);
    expect(timesOf(played, 'reinforced')).toEqual([MIDNIGHT + DAY + 8 * HOUR]);
    expect(factsOf(played, 'reinforced', 'entente')).toEqual([]);
    expect(musterOf(played.state)).toEqual({ germany: ['germany-ship-1', 'yorck'] });
    expect(forceIn(played, 'germany').ships[1]?.skill).toBeLessThan(31);
    expect(viewOf(played.state, 'germany').fleet.reinforcements).toEqual([]);
  });

  it('can be called forward once, for a warning and no more', () => {
    const call = { kind: 'call forward', shipId: 'yorck' } as const;
    const played = play(awaiting('1905-12-01'), call);
    expect(factOf(played, 'reinforced').anachronisms).toEqual([
      { ship: 'Yorck', completed: '21 November 1905', recalled: false },
    ]);
    expect(played.state.forces).toMatchObject([{ name: 'Scouts', port: 'cuxhaven' }]);
    expect(played.state.sides).toEqual(awaiting('1905-12-01').sides);
    expect(refusalOf(played.state, call)).toBe('You have no such ship to come.');
  });
});

describe('organising and naming', () => {
  function fleet(): Campaign {
    const state = emptySea('germany');
    inPort(state, 'kiel', { id: 'a', classes: ['bremen', 's90'] });
    inPort(state, 'kiel', { id: 'b', name: 'b-ship-1' });
    inPort(state, 'emden', { id: 'c' });
    place(state, 'entente', { port: 'rosyth' });
    return state;
  }
  const transfer = { kind: 'transfer', forceId: 'a', intoId: 'b' } as const;

  it('transfers ships in company, and merges when they all go', () => {
    const one = ordered(fleet(), { ...transfer, shipIds: ['a-ship-2'] });
    expect(musterOf(one)).toMatchObject({ a: ['a-ship-1'], b: ['b-ship-1', 'a-ship-2'] });
    const both = playFor(ordered(one, { ...transfer, shipIds: ['a-ship-1'] }), WATCH);
    expect(Object.keys(musterOf(both.state))).toEqual(['b', 'c', 'entente']);
  });

  it.each([
    [{ intoId: 'c', shipIds: ['a-ship-1'] }, 'a must be in company with c to join it.'],
    [{ intoId: 'entente', shipIds: ['a-ship-1'] }, 'You have no such force.'],
    [{ shipIds: ['c-ship-1'] }, 'a has no such ship.'],
    [{ shipIds: [] }, 'Choose the ships first.'],
  ])('refuses the transfer %j', (wrong, refusal) => {
    expect(refusalOf(fleet(), { ...transfer, ...wrong })).toBe(refusal);
  });

  it('shifts a flag, forms a force, and renames a lone ship’s force with her', () => {
    const state = ordered(
      fleet(),
      { kind: 'flagship', forceId: 'a', shipId: 'a-ship-2' },
      { kind: 'rename ship', shipId: 'b-ship-1', name: 'Möwe' },
    );
    expect(state.forces.slice(0, 2)).toMatchObject([
      { ships: [{ id: 'a-ship-2' }, {}] },
      { name: 'Möwe', ships: [{ name: 'Möwe' }] },
    ]);
    const form = { kind: 'form force', forceId: 'a', name: 'Boats' } as const;
    expect(ordered(state, { ...form, shipIds: ['a-ship-2'] }).forces.at(-1)?.name).toBe('Boats');
  });

  it('refuses a namesake, and an enemy’s ship as if she did not exist', () => {
    const rename = (shipId: string) =>
      refusalOf(fleet(), { kind: 'rename ship', shipId, name: 'C-SHIP-1' });
    expect(rename('a-ship-1')).toBe('You already have a ship called C-SHIP-1.');
    expect([rename('entente-ship-1'), rename('nobody')]).toEqual(
      Array(2).fill('You have no such ship.'),
    );
  });
});
