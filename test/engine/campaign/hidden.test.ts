import { describe, expect, it } from 'vitest';
import { found, sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { step, type StepResult } from '../../../electron/engine/campaign/step.ts';
import { copyOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../electron/engine/clock.ts';
import type { Dice } from '../../../electron/engine/dice/dice.ts';
import { scripted } from '../dice/scripted.ts';
import { fuzz, openingOf } from './fuzz.ts';
import { ADVANCE, factsOf } from './play.ts';
import {
  emptySea,
  middleOf,
  NOON,
  off,
  OPEN_SEA,
  otherSide,
  place,
  reportOf,
  sailingTo,
  SIDES,
} from './sea.ts';

/** Changes everything that the player's side cannot know. */
function disguise(truth: Campaign, salt: number): Campaign {
  const state = copyOf(truth);
  const enemy = found(
    state.sides.find(({ id }) => id !== state.player),
    'enemy',
  );
  enemy.serial += salt;
  enemy.points.shipping += salt;
  enemy.opinion.Norway = -salt;
  enemy.reports.push(reportOf(middleOf('I5'), state.now - 20 * HOUR, { id: `false-${salt}` }));
  state.stories.push({
    side: state.player,
    arrives: state.now + 30 * DAY,
    haven: 'Emden',
    report: reportOf(OPEN_SEA, state.now),
  });
  for (const force of state.forces.filter(({ side }) => side === enemy.id)) {
    force.name = `Disguised ${salt}`;
    for (const ship of force.ships) ship.condition.casualties += salt;
  }
  return state;
}

/** All that reaches the player from a step. A secret die is shown, but not how it fell. */
function seenOf(result: StepResult, side: string): string {
  if (result.kind === 'refused') return result.reason;
  const events = result.events
    .filter(({ knownTo }) => knownTo.includes(side))
    .map(({ at, fact, rolls }) => ({
      at,
      fact,
      rolls: rolls.map((roll) => (roll.secret ? roll.rule : roll)),
    }));
  return JSON.stringify(
    result.kind === 'asking'
      ? [events, result.key, result.question, result.view]
      : [events, result.halted, viewOf(result.state, side)],
  );
}

function tellsAll(result: StepResult): boolean {
  return (
    result.kind !== 'refused' &&
    [...factsOf(result, 'verdict'), ...factsOf(result, 'battle-fought')].length > 0
  );
}

describe.each(SIDES)('what is hidden from %s', (side) => {
  const enemy = otherSide(side);
  const moves = [...fuzz(openingOf(`hidden-${side}`, side, false), 60)];

  it('is in no view', () => {
    for (const [index, { before }] of moves.entries()) {
      const state = disguise(before, index + 1);
      state.seed = 'another';
      state.forces = state.forces.filter((force) => force.side === side);
      place(state, enemy, { position: middleOf('E4') });
      for (const pool of sideOf(state, enemy).pools) pool.ships = [];
      for (const system of state.weather.systems)
        Object.assign(system, { until: 0, drift: { courseDeg: 0, speedKn: 0 } });
      for (const touch of state.touches) touch.target = { forceId: 'another' };
      expect(JSON.stringify(viewOf(state, side))).toBe(JSON.stringify(viewOf(before, side)));
    }
  });

  it('changes no event, question, stop or refusal, short of a battle or the verdict', () => {
    const ordinary = moves.filter(({ result }) => !tellsAll(result));
    expect(ordinary.length).toBeGreaterThan(40);
    for (const [index, { before, command, answers, result }] of ordinary.entries()) {
      expect(seenOf(step(disguise(before, index + 1), command, answers), side)).toBe(
        seenOf(result, side),
      );
    }
  });

  it('does not show in the times of the log, however busy a distant enemy is', () => {
    const [quiet, busy] = [false, true].map((isBusy) => {
      const state = emptySea(side, NOON, { mistakenIdentity: true });
      place(state, side, { order: sailingTo(off(0, -140)), speedKn: 17 });
      if (isBusy) place(state, enemy, { position: off(3, 140), order: sailingTo(off(3, 200)) });
      const script = scripted({ encounter: 1, vessel: 7, 'neutral-warship': 6, 'picked-up': 1 });
      const dice: Dice = (key, sides) =>
        key.includes(enemy) && key.endsWith('mistaken') ? 1 : script(key, sides);
      const result = step(state, ADVANCE, {}, dice);
      expect(result.kind === 'done' && factsOf(result, 'neutral-mistaken').length > 0).toBe(isBusy);
      return seenOf(result, side);
    });
    expect(busy).toBe(quiet);
  });
});

describe.each(['britain', 'denmark-norway'])('what is hidden from %s in 1808', (side) => {
  /** Only what cannot change his conduct, since in a war the player would soon see that. */
  function disguiseUnderSail(truth: Campaign, salt: number): Campaign {
    const state = { ...copyOf({ ...truth, setup: null }), setup: truth.setup };
    const report = reportOf(OPEN_SEA, state.now);
    state.stories.push({ side, arrives: state.now + 30 * DAY, haven: 'Leith', report });
    for (const force of state.forces.filter((each) => each.side !== side)) {
      force.name = `Disguised ${salt}`;
      if (force.calling?.kind === 'trade') force.calling.lost += salt;
    }
    const { trades } = state.commerce!;
    for (const trade of state.setup.commerce!.trades.filter((each) => each.side !== side))
      trades[trade.id]!.sailed += salt;
    return state;
  }
  const moves = [...fuzz(openingOf(`hidden-${side}`, side, false, 'gunboat-war-1808'), 40)];

  it('is in no view, nor in any offer on a stop’s card', () => {
    for (const [index, { before }] of moves.entries()) {
      const state = disguiseUnderSail(before, index + 1);
      state.seed = 'another';
      if (side === 'britain') state.commerce!.granary.days = 0;
      state.forces = state.forces.filter((force) => force.side === side);
      for (const system of state.weather.systems)
        Object.assign(system, { until: 0, drift: { courseDeg: 0, speedKn: 0 } });
      expect(JSON.stringify(viewOf(state, side))).toBe(JSON.stringify(viewOf(before, side)));
    }
  });

  it('changes no event, question, stop or refusal, short of a battle', () => {
    const ordinary = moves.filter(({ result }) => !tellsAll(result));
    expect(ordinary.length).toBeGreaterThan(25);
    for (const [index, { before, command, answers, result }] of ordinary.entries()) {
      expect(seenOf(step(disguiseUnderSail(before, index + 1), command, answers), side)).toBe(
        seenOf(result, side),
      );
    }
  });
});
