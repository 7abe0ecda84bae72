import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { joinedSetup } from '../../../electron/engine/campaign/role/sequel.ts';
import { RULEBOOK, SCENARIOS, setupOf } from '../../../electron/engine/campaign/setup.ts';
import { step } from '../../../electron/engine/campaign/step.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { fromModels, stillFromModels } from '../../../electron/engine/fleets/from-models.ts';
import { allot } from '../../../electron/engine/fleets/models.ts';
import { drawOpponent } from '../../../electron/engine/fleets/opponent.ts';
import { strengthOf } from '../../../electron/engine/fleets/strength.ts';

const classes = (...ids) => ids.map((id) => RULEBOOK.classes[id]);
const total = (ships) => ships.reduce((sum, each) => sum + strengthOf(each), 0);
const model = (className, count, ...standsFor) => ({ className, count, standsFor });

describe('models on the table', () => {
  it('go to their own class first, and stand in with what is left', () => {
    expect(allot([model('Cressy', 2, 'Drake')], ['Drake', 'Drake', 'cressy'])).toEqual([
      { className: 'Cressy', number: 1, standIn: true },
      null,
      { className: 'Cressy', number: 2, standIn: false },
    ]);
  });

  it('are moved about so that as many ships as possible have one', () => {
    const letter = fc.constantFrom('A', 'B', 'C', 'D');
    const owned = fc.uniqueArray(
      fc.tuple(letter, fc.integer({ min: 1, max: 2 }), fc.array(letter, { maxLength: 2 })),
      { selector: ([name]) => name },
    );
    const fits = ({ className, standsFor }, ship) => [className, ...standsFor].includes(ship);
    const most = (models, [ship, ...rest]) =>
      ship === undefined
        ? 0
        : Math.max(
            most(models, rest),
            ...models
              .filter((each) => each.count > 0 && fits(each, ship))
              .map(
                (used) =>
                  1 +
                  most(
                    models.map((each) =>
                      each === used ? { ...each, count: each.count - 1 } : each,
                    ),
                    rest,
                  ),
              ),
          );
    fc.assert(
      fc.property(owned, fc.array(letter, { maxLength: 5 }), (tuples, ships) => {
        const models = tuples.map(([name, count, others]) => model(name, count, ...others));
        const given = allot(models, ships).flatMap((each, place) =>
          each ? [{ ...each, ship: ships[place] }] : [],
        );
        expect(given).toHaveLength(most(models, ships));
        for (const { className, number, ship } of given) {
          const used = models.find((each) => each.className === className);
          expect(fits(used, ship) && number <= used.count).toBe(true);
        }
      }),
      { seed: 1905, numRuns: 200 },
    );
  });
});

describe('a drawn opponent', () => {
  const facing = classes('braunschweig', 'wittelsbach', 'roon', 'bremen');
  const supplies = [
    { count: 2, classes: classes('majestic', 'duncan') },
    { count: 3, classes: classes('monmouth') },
    { count: 2, classes: classes('topaze') },
    { count: 4, classes: classes('river') },
  ];

  it('is of about equal strength, uses no model twice, and is not always the same', () => {
    const draws = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (seed) => drawOpponent(facing, supplies, keyedDice(seed)).ships,
    );
    for (const ships of draws) {
      expect(Math.abs(total(ships) / total(facing) - 1)).toBeLessThan(0.1);
      for (const supply of supplies) {
        expect(ships.filter((each) => supply.classes.includes(each)).length).toBeLessThanOrEqual(
          supply.count,
        );
      }
    }
    expect(new Set(draws.map((ships) => ships.map(({ id }) => id).join())).size).toBeGreaterThan(1);
  });

  it('is all that he has, if that is not enough', () => {
    const { ships, share } = drawOpponent(facing, supplies.slice(2), keyedDice('a'));
    expect(ships).toHaveLength(6);
    expect(share).toBeLessThan(0.5);
  });
});

describe('a campaign drawn from his models', () => {
  const owned = classes('canopus', 'cressy', 'gazelle', 'arquebuse');
  const shipsIn = ({ forces, pools, reinforcements }) =>
    [...forces, ...pools, ...reinforcements].flatMap(({ ships }) => ships);
  const classesIn = (setup, place) =>
    shipsIn(setup.scenario.sides[place]).map(({ classId }) => setup.classes[classId]);
  const strangers = (list) =>
    list.filter(
      ({ name, type }) => type !== 'collier' && !owned.some((each) => each.name === name),
    );

  function expectDrawn(setup, place) {
    const side = setup.scenario.sides[place];
    const ships = shipsIn(side);
    expect(strangers(classesIn(setup, place))).toEqual([]);
    expect(classesIn(setup, place).every(({ nation }) => side.countries.includes(nation))).toBe(
      true,
    );
    expect(new Set(ships.map(({ id }) => id)).size).toBe(ships.length);
    expect(new Set(ships.map(({ name }) => name)).size).toBe(ships.length);
  }

  it.each(
    SCENARIOS.filter(({ period }) => !period).flatMap(({ id }) => [
      [id, 0],
      [id, 1],
    ]),
  )('%s, side %i, keeps its strength and its objectives', (id, place) => {
    const before = setupOf(id);
    const untouched = JSON.stringify(before);
    const after = fromModels(before, { classes: owned, sides: [before.scenario.sides[place].id] });
    expect(JSON.stringify(before)).toBe(untouched);
    expect(after.scenario.sides[1 - place]).toBe(before.scenario.sides[1 - place]);
    expectDrawn(after, place);
    // Each new class is rounded to whole ships, which tells in a small sortie.
    const [was, is] = [before, after].map((setup) => total(classesIn(setup, place)));
    expect(Math.abs(is - was)).toBeLessThan(Math.max(0.05 * was, total(owned) / 2));
    const ids = after.scenario.sides.flatMap(shipsIn).map((ship) => ship.id);
    expect(ids).toEqual(
      expect.arrayContaining(
        after.scenario.sides.flatMap(({ objectives }) => objectives.flatMap(({ ships }) => ships)),
      ),
    );
    const neutrals = after.traffic.flags.flatMap(({ warships }) => warships);
    expect(strangers(neutrals.map(({ classId }) => after.classes[classId]))).toEqual([]);
  });

  it('can be played with a single class of model', () => {
    const before = setupOf('war-1905');
    const sides = before.scenario.sides.map(({ id }) => id);
    let { state } = beginCampaign({
      setup: fromModels(before, { classes: classes('cressy'), sides }),
      seed: 'shelf',
    });
    const began = state.now;
    for (let watch = 0; watch < 6; watch++) ({ state } = step(state, { kind: 'delegate' }, {}));
    expect(state.now).toBeGreaterThan(began);
  });

  it('is still so when the sortie becomes a war', () => {
    const before = setupOf('breakout-1905');
    const sortie = fromModels(before, { classes: owned, sides: [before.scenario.sides[1].id] });
    expectDrawn(
      stillFromModels(joinedSetup(sortie, setupOf('war-1905').scenario), sortie.scenario),
      1,
    );
  });
});
