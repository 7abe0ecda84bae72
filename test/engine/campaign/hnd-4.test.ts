import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fightOut } from '../../../electron/engine/battles/resolver.ts';
import { RESOLVERS } from '../../../electron/engine/battles/resolvers.ts';
import type { Entries } from '../../../electron/engine/battles/tabletop/boxes.ts';
import { readForm } from '../../../electron/engine/battles/tabletop/form.ts';
import type { Command } from '../../../electron/engine/campaign/commands.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { footingOf } from '../../../electron/engine/campaign/tabletop.ts';
import { DAY, HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { beginRoom } from '../../../electron/engine/room/room-campaign.ts';
import { byHand } from '../battles/tabletop/by-hand.ts';
import { ADVANCE, factsOf, forceIn, play, refusalOf, type Played } from './play.ts';
import { emptySea, MIDNIGHT, NOON, off, place, portAt, sailingTo } from './sea.ts';

type Untargeted<Each> = Each extends { battleId: string } ? Omit<Each, 'battleId'> : never;

const OFF_HELIGOLAND = { x: portAt('heligoland').x - 2, y: portAt('heligoland').y + 2 };

const TABLETOP = { kind: 'tabletop' } as const;
const LOCK = { kind: 'lock ships', locked: true } as const;
const TURN = { kind: 'battle turn' } as const;
const WATCH_IT = { kind: 'fight', rules: 'steam', how: 'watch' } as const;
const RESULT = { kind: 'fight', rules: 'steam', how: 'result' } as const;

function advance(state: Campaign): Played {
  return play(state, ADVANCE, { dice: keyedDice(state.seed), choice: 'fight' });
}

/** Gives these commands to the battle that is open. */
function conduct(state: Campaign, ...commands: Untargeted<Command>[]): Played {
  const battleId = state.openBattles[0]!.id;
  let played: Played = { state, events: [], questions: [], halted: false };
  for (const command of commands) {
    played = play(played.state, { ...command, battleId }, { dice: keyedDice(state.seed) });
  }
  return played;
}

function joined(state: Campaign): Campaign {
  for (const side of state.sides) side.pools = [];
  for (let steps = 0; steps < 20 && state.openBattles.length === 0; steps++) {
    state = advance(state).state;
  }
  expect(state.openBattles).toHaveLength(1);
  return state;
}

/** A cruiser action, with one more German cruiser far away and under way. */
function action(ends: number | null = null): Campaign {
  const state = { ...emptySea('germany', NOON, { mistakenIdentity: false }), ends };
  const [first] = place(state, 'germany', {
    classes: ['prinz-adalbert', 'bremen'],
    silent: false,
  }).ships;
  // While a raider is at sea, the scenario has no verdict before its last hour.
  first!.id = state.setup.scenario.sides[0].objectives[0]!.ships[0]!;
  place(state, 'entente', { position: off(4), classes: ['monmouth', 'eclipse'] });
  place(state, 'germany', { id: 'other', position: off(0, -100), order: sailingTo(off(0, -250)) });
  return joined(state);
}

function allMarked(state: Campaign, mark: string, more: Entries = {}): Untargeted<Command> {
  const ships = state.openBattles[0]!.contact.sides.flatMap((side) => side.ships);
  const entries = Object.fromEntries(ships.map(({ id }) => [`ship/${id}/mark`, mark]));
  return { kind: 'tabletop result', entries: { ...entries, ...more } };
}

function runFor(state: Campaign, minutes: number): Played {
  const all: Played = { state, events: [], questions: [], halted: false };
  while (all.state.now < state.now + minutes) {
    const { events, ...rest } = advance(all.state);
    Object.assign(all, rest, { events: [...all.events, ...events] });
  }
  return all;
}

/** The campaign and its events, once the clock has reached the battle's end, without what the lookouts saw. */
function settled(state: Campaign): Pick<Played, 'state' | 'events'> {
  const events: Played['events'] = [];
  while (state.engagements.length > 0) {
    const played = advance(state);
    state = played.state;
    events.push(...played.events);
  }
  for (const { account } of factsOf({ events }, 'battle-fought')) {
    account.highlights = [];
    for (const ship of account.sides.flatMap(({ ships }) => ships)) delete ship.madeOut;
  }
  return { state, events };
}

describe('HND-4: by hand and on screen', () => {
  const fleet = (...classes: string[]) =>
    fc.array(fc.constantFrom(...classes), { minLength: 1, maxLength: 4 });
  const battles = fc.record({
    seed: fc.nat().map(String),
    german: fleet('braunschweig', 'prinz-adalbert', 'bremen', 's90'),
    british: fleet('duncan', 'monmouth', 'eclipse', 'river'),
    now: fc.constantFrom(NOON, NOON + 6 * HOUR, MIDNIGHT),
    inshore: fc.boolean(),
    hurt: fc.constantFrom(0, 0.3137),
    turnsOnScreen: fc.constantFrom(0, 0, 2, 9),
  });

  test('the same result leaves the campaign in the same state', () => {
    const runs = Number(process.env.DOGGER_FUZZ_BATTLES ?? 12);
    fc.assert(
      fc.property(battles, ({ seed, german, british, now, inshore, hurt, turnsOnScreen }) => {
        const sea = { ...emptySea('germany', now, { mistakenIdentity: false }), seed };
        const position = inshore ? OFF_HELIGOLAND : off(0);
        const { condition } = place(sea, 'germany', { position, classes: german }).ships[0]!;
        Object.assign(condition, {
          hullDamage: hurt,
          engineDamage: hurt / 2,
          casualties: hurt && 5,
        });
        place(sea, 'entente', {
          position: { ...position, x: position.x - (now === MIDNIGHT ? 0.8 : 4) },
          classes: british,
        });
        const contact = joined(sea);
        if (inshore) expect(contact.openBattles[0]?.contact.ground?.batteries[0]).toBeDefined();

        const onScreen = conduct(contact, RESULT).state;
        let begun = turnsOnScreen > 0 ? conduct(contact, WATCH_IT).state : contact;
        for (let turn = 0; turn < turnsOnScreen; turn++) {
          const next = conduct(begun, TURN).state;
          if (next.openBattles.length > 0) begun = next;
        }
        const tabled = conduct(begun, TABLETOP).state;
        const entries = byHand(footingOf(tabled.openBattles[0]!), onScreen.engagements[0]!.outcome);
        const entered = conduct(tabled, { kind: 'tabletop result', entries }).state;

        const [expected, actual] = [settled(onScreen), settled(entered)];
        expect(factsOf(actual, 'battle-fought')).toHaveLength(1);
        expect(actual.events).toEqual(expected.events);
        expect({ ...actual.state, setup: null }).toEqual({ ...expected.state, setup: null });
      }),
      { seed: 1905, numRuns: runs, endOnFailure: true },
    );
  }, 120_000);

  test.each(['heligoland', 'night-attack'])(
    'the form can express an outcome of %s',
    (id) => {
      const open = conduct(beginRoom(readyMade(id), 0, id).state, TABLETOP).state.openBattles[0]!;
      const footing = footingOf(open);
      for (let run = 0; run < Number(process.env.DOGGER_FUZZ_BATTLES ?? 2); run++) {
        const { outcome } = fightOut(RESOLVERS.steam, open.contact, keyedDice(`${id} ${run}`));
        expect(readForm(footing, byHand(footing, outcome)).outcome).toEqual(outcome);
      }
    },
    120_000,
  );
});

describe('HND-2: in mid-battle', () => {
  const begun = () => conduct(action(), WATCH_IT, ...Array<typeof TURN>(8).fill(TURN)).state;

  test('a battle comes back from the tabletop as it left', () => {
    const before = begun();
    expect(conduct(before, TABLETOP, LOCK, WATCH_IT).state).toEqual(before);
  });

  test('the damage so far is the form’s default, and what was seen is still told', () => {
    const tabled = conduct(begun(), TABLETOP).state;
    const hulls = ({ sides }: Campaign['engagements'][number]['outcome']) =>
      sides.flatMap(({ ships }) => ships.map(({ condition }) => condition.hullDamage));
    const { soFar } = footingOf(tabled.openBattles[0]!);
    const { outcome, account } = conduct(tabled, allMarked(tabled, 'none')).state.engagements[0]!;
    expect(Math.max(...hulls(soFar))).toBeGreaterThan(0);
    expect(hulls(outcome)).toEqual(hulls(soFar));
    expect(outcome.durationMin).toBe(8 * 3 + 60);
    expect(account.highlights.map(({ kind }) => kind)).toContain('opened-fire');
    expect(() => conduct(tabled, allMarked(tabled, 'none', { 'battle/minutes': '23' }))).toThrow(
      'It had lasted 24 minutes on screen.',
    );
  });

  test('each command is refused where it does not belong', () => {
    const state = action();
    expect(() => conduct(state, LOCK)).toThrow('That battle is not on the tabletop.');
    expect(() => conduct(state, allMarked(state, 'none'))).toThrow('not on the tabletop');
    expect(() => conduct(state, TABLETOP, TABLETOP)).toThrow('on the tabletop already');
    expect(() => conduct(state, TABLETOP, TURN)).toThrow('not on the battle table');
    expect(() => conduct(state, TABLETOP, { kind: 'tabletop result', entries: {} })).toThrow(
      'has no fate yet',
    );
  });
});

describe('HND-4: locked ships', () => {
  test('the clock waits until they are locked, and again once they are not', () => {
    const tabled = conduct(action(), TABLETOP).state;
    expect(refusalOf(tabled, ADVANCE)).toMatch('Enter its result, or lock its ships');
    const unlocked = conduct(tabled, LOCK, { ...LOCK, locked: false }).state;
    expect(refusalOf(unlocked, ADVANCE)).toMatch('lock its ships');
  });

  test('they do not move, burn, sight, signal, obey or fight, while the others sail on', () => {
    const locked = conduct(action(), TABLETOP, LOCK).state;
    const beat = { kind: 'patrol', waypoints: [off(0, -15), off(0, 15)] } as const;
    place(locked, 'entente', {
      id: 'passer',
      position: off(0, 15),
      order: { ...beat, waypoints: [...beat.waypoints] },
    });
    const later = runFor(locked, 2 * WATCH);

    for (const id of ['germany', 'entente']) {
      const { thisWatch, wake, ...still } = forceIn({ state: locked }, id);
      expect(forceIn(later, id)).toMatchObject(still);
    }
    const told = later.events.filter(({ fact }) => 'force' in fact).map(({ fact }) => fact);
    expect(told.filter((fact) => /"id":"(germany|entente)"/.test(JSON.stringify(fact)))).toEqual(
      [],
    );
    expect(later.state.touches).toEqual(locked.touches);
    expect(later.state.openBattles).toEqual(locked.openBattles);
    expect(refusalOf(later.state, { kind: 'return', forceId: 'germany' })).toMatch('in action');
    expect(forceIn(later, 'other').position.y).toBeLessThan(off(0, -150).y);
  });

  test('a result whose end is still to come waits for the clock', () => {
    const later = runFor(conduct(action(), TABLETOP, LOCK).state, 1).state;
    const entered = conduct(later, allMarked(later, 'heavy', { 'battle/minutes': '5 h' }));
    expect(entered.state.engagements).toMatchObject([{ ends: NOON + 5 * HOUR }]);
    expect(forceIn(entered, 'germany').ships[0]?.condition.hullDamage).toBe(0);
  });

  test('a late result takes effect at once, and burns only the battle’s own coal', () => {
    const locked = conduct(action(), TABLETOP, LOCK).state;
    const result = allMarked(locked, 'light');
    const later = runFor(locked, DAY / 2).state;
    const late = conduct(later, result);
    expect(late.state).toMatchObject({ now: later.now, engagements: [], openBattles: [] });
    expect(factsOf(late, 'battle-fought')).toMatchObject([{ account: { began: NOON } }]);
    const { ships, position } = forceIn(settled(conduct(locked, result).state), 'germany');
    // FOR-4: the ships whose result came in time have been patching since.
    const unpatched = ships.map(({ id, coalT }) => ({
      id,
      coalT,
      condition: { hullDamage: 0.15 },
    }));
    expect(forceIn(late, 'germany')).toMatchObject({ ships: unpatched, position });
    expect(refusalOf(late.state, { kind: 'return', forceId: 'germany' })).toBeNull();
  });

  describe('at the last hour', () => {
    const ENDS = NOON + 2 * WATCH;
    const lastHour = () => runFor(conduct(action(ENDS), TABLETOP, LOCK).state, 2 * WATCH);

    test('the clock stops, and says why, with no verdict', () => {
      const { state, halted } = lastHour();
      expect({ halted, now: state.now, verdict: state.verdict }).toEqual({
        halted: true,
        now: ENDS,
        verdict: null,
      });
      expect(refusalOf(state, ADVANCE)).toMatch('Enter the result');
      expect(refusalOf(state, { kind: 'delegate' })).toMatch('Enter the result');
    });

    test('even in the middle of a watch', () => {
      const { state } = conduct(action(NOON + HOUR), TABLETOP, LOCK);
      expect(advance(state)).toMatchObject({ halted: true, state: { now: NOON + HOUR } });
    });

    test('the result brings the verdict, and counts in it', () => {
      const { state } = lastHour();
      const sinking = allMarked(state, 'none', { 'ship/entente-ship-1/mark': 'sunk' });
      const { verdict } = conduct(state, sinking).state;
      expect(verdict).toMatchObject({ at: ENDS, sides: [{ id: 'germany' }, { warships: 0 }] });
      expect(verdict?.sides[0]?.warships).toBeGreaterThan(0);
    });

    test('so does finishing it on screen', () => {
      expect(conduct(lastHour().state, RESULT).state.verdict?.at).toBe(ENDS);
    });

    test('a battle that outlasts the hour is waited for', () => {
      const { state } = lastHour();
      const entered = conduct(state, allMarked(state, 'none', { 'battle/minutes': '9:00' })).state;
      expect(entered.verdict).toBeNull();
      expect(settled(entered).state.verdict?.at).toBe(ENDS + HOUR);
    });
  });
});
