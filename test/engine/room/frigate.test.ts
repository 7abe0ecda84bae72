import { describe, expect, it } from 'vitest';
import { openingOf } from '../../../electron/api/opening.ts';
import { contactUnder } from '../../../electron/engine/battles/choice.ts';
import { GRAND_PORT_TERMS } from '../../../electron/engine/battles/frigate/inshore/charts.ts';
import { pointOfSail } from '../../../electron/engine/battles/sailing/wind.ts';
import { dateOf } from '../../../electron/engine/clock.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { roomBattleSchema } from '../../../electron/engine/room/room-battle.ts';
import { contactOf, stage } from '../../../electron/engine/room/staging.ts';
import { battleWith, sideWith } from './battles.ts';

const SHOAL = { kind: 'shoal', id: 'roadstead' };

function underSail(changes, first = ['leda-1800'], second = ['pallas-1808']) {
  const sides = [sideWith(...first), sideWith(...second)];
  return battleWith({ rules: 'frigate', rangeYd: 2000, sides, ...changes });
}

it('GPT-0: gives Grand Port its eight ships at their rates, and all its terms', () => {
  const contact = contactOf(readyMade('grand-port-1810'));
  const rates = contact.sides.map(({ ships }) =>
    Object.fromEntries(ships.map(({ name, shipClass }) => [name, shipClass.sail.ratedGuns])),
  );
  expect(rates).toEqual([
    { Sirius: 36, Iphigenia: 36, Nereide: 32, Magicienne: 32 },
    { Bellone: 40, Minerve: 48, Victor: 18, Ceylon: 26 },
  ]);
  expect(contact.under.frigate).toEqual(GRAND_PORT_TERMS);
  expect(contact).toMatchObject({ light: 'day', wind: { fromDeg: 135 } });
});

describe('the two ages', () => {
  it.each([
    [
      'steam',
      ['leda-1800'],
      /is a sailing ship, and can fight only under the frigate or skirmish rules/,
    ],
    [
      'brick',
      ['leda-1800'],
      /is a sailing ship, and can fight only under the frigate or skirmish rules/,
    ],
    ['frigate', ['cressy'], /is a steamer, and cannot fight under the frigate rules/],
  ])('do not meet under the %s rules', (rules, first, why) => {
    expect(() => stage(underSail({ rules }, first, first))).toThrow(why);
  });

  it('cannot be put under each other’s rules once a battle is laid on', () => {
    const choose = (id, rules) => () => contactUnder(contactOf(readyMade(id)), { rules });
    expect(choose('frigate-duel', 'steam')).toThrow('only for steamers');
    expect(choose('cruiser-action', 'frigate')).toThrow('only for sailing ships');
  });

  it.each([
    ['frigate-duel', { when: '1905-05-09T09:30' }, 'between 1650 and 1860'],
    ['cruiser-action', { when: '1805-10-21T12:00' }, 'between 1850 and 1930'],
    ['frigate-duel', { mines: { side: 0 } }, 'no mines'],
    ['cruiser-action', { place: SHOAL }, 'only for the frigate rules'],
  ])('keep their own dates and places: %s with %j', (id, changes, why) => {
    expect(roomBattleSchema.safeParse({ ...readyMade(id), ...changes }).error.message).toContain(
      why,
    );
  });

  it.each([
    ['moonlight', 4],
    ['dark', 2],
  ])('have the same %s, each in its own century', (when, visibilityNm) => {
    const contact = contactOf(underSail({ when }));
    expect(contact).toMatchObject({ light: 'dark', visibilityNm });
    expect(dateOf(contact.at).getFullYear()).toBe(1810);
  });
});

it('starts no ship head to wind, wherever the enemy lies', () => {
  for (const bearingDeg of [0, 45, 90, 135, 180, 225, 270, 315]) {
    const weather = { wind: { fromDeg: 45, force: 4 } };
    const { sides } = contactOf(underSail({ bearingDeg, weather }));
    expect(sides.map(({ courseDeg }) => pointOfSail(courseDeg, 45))).not.toContain('head to wind');
  }
});

describe('shoal water', () => {
  it('is sketched with its ships in their berths, and its battery', () => {
    const { sides, shoals } = openingOf(stage(readyMade('grand-port-1810')), null);
    const [x, y, courseDeg] = GRAND_PORT_TERMS.inshore.sides[1].berths[2];
    expect(sides[1].ships[2]).toMatchObject({ name: 'Bellone', at: [x * 50, y * 50], courseDeg });
    expect(sides.map(({ sites }) => sites.length)).toEqual([0, 1]);
    expect(shoals.reefs).toHaveLength(GRAND_PORT_TERMS.inshore.waters.reefs.length);
  });

  it('GPT-2: is closed to a ship of the line, and to more ships than it has berths', () => {
    const frigate = { inshore: { shallows: true } };
    expect(() => stage(underSail({ frigate }, ['vengeur-1809']))).toThrow('frigates and smaller');
    expect(() => stage(underSail({ place: SHOAL }, Array(9).fill('cruizer-1797')))).toThrow(
      'room for 8 ships a side',
    );
  });

  it('GPT-8: fits a programme to the ships that a side now has', () => {
    const frigate = { inshore: { sides: [{}, { programme: [5, 1] }] } };
    const { under } = contactOf(underSail({ frigate }, undefined, Array(3).fill('pallas-1808')));
    expect(under.frigate.inshore.sides[1].programme).toEqual([1, 0, 2]);
  });
});
