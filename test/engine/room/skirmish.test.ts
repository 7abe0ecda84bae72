import { describe, expect, it } from 'vitest';
import { RESOLVERS } from '../../../electron/engine/battles/resolvers.ts';
import type { Battle } from '../../../electron/engine/battles/skirmish/battle.ts';
import { distance } from '../../../electron/engine/plane.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { roomBattleSchema } from '../../../electron/engine/room/room-battle.ts';
import { INSHORE_IDS, INSHORE_MAPS } from '../../../electron/engine/room/skirmish/waters.ts';
import { contactOf } from '../../../electron/engine/room/staging.ts';
import { battleWith, sideWith } from './battles.ts';

const opened = (battle) => RESOLVERS.skirmish.open(contactOf(battle)).battle as Battle;

function skirmish(changes, first = ['archer-1801'], second = ['french-lugger']) {
  const sides = [sideWith(...first), sideWith(...second)];
  return battleWith({ rules: 'skirmish', rangeYd: 1500, sides, ...changes });
}

describe('the ready-made skirmishes', () => {
  it('open a cutting-out with the boats manned, the prize at anchor and the battery armed', () => {
    const { ships, boats, sites, figures, terms } = opened(readyMade('cutting-out'));
    expect(terms.cuttingOut).toBe(0);
    expect(ships[1]).toMatchObject({ name: 'Vautour', anchored: true });
    expect(new Set(boats.map(({ side, state }) => `${side} ${state}`))).toEqual(
      new Set(['0 away', '1 stowed']),
    );
    expect(figures.filter(({ on }) => on === boats[0].place).length).toBeGreaterThan(0);
    expect(sites[0].guns.length).toBeGreaterThan(0);
  });

  it('leave the brig with no wind, and the gunboats astern of her', () => {
    const { wind, ships } = opened(readyMade('becalmed-brig'));
    expect(wind.calm).toBe(true);
    expect(ships[0].courseDeg).toBe(270);
    for (const gunboat of ships.slice(1))
      expect(gunboat.position.x).toBeGreaterThan(ships[0].position.x + 50);
  });
});

it('gives a ship with a model just its guns and one man a figure, and under the frigate rules her class', () => {
  const battle = readyMade('skirmish-duel');
  const { model } = battle.sides[0].squadrons[0].ships[0];
  model.crew.length = 9;
  model.guns = ['port', 'starboard', 'bow'].map((mount) => ({
    type: '6-pounder',
    mount,
    along: 0,
  }));
  const classUnder = (rules) => contactOf({ ...battle, rules }).sides[0].ships[0].shipClass;
  expect(classUnder('skirmish')).toMatchObject({
    complement: 9,
    sail: { ratedGuns: 3, guns: [{ count: 3, pounds: 6, kind: 'long' }] },
  });
  expect(classUnder('frigate').complement).toBe(50);
});

it.each([6, 18, 24])('mounts in a battery just the %i-pounders that were asked for', (pounds) => {
  const { sites } = opened(
    skirmish({ place: { kind: 'inshore', id: 'sound', battery: { guns: 3, pounds } } }),
  );
  expect(sites[0].guns.map(({ type }) => type)).toEqual(Array(3).fill(`${pounds}-pounder`));
});

it.each(INSHORE_IDS)('has water for a ship in every berth of the %s', (id) => {
  const eight = Array(4).fill('archer-1801').concat(Array(4).fill('danish-gun-yawl'));
  const { ships } = opened(skirmish({ place: { kind: 'inshore', id } }, eight, eight));
  const spots = INSHORE_MAPS[id].berths.flatMap((side) => side.spots).map(([x, y]) => ({ x, y }));
  for (const [place, { position }] of ships.entries()) {
    const offCm = distance(position, ships[0].position) - distance(spots[place], spots[0]);
    // The chart holds a position to the nearest 2 cm.
    expect(Math.abs(offCm)).toBeLessThan(3);
  }
});

it.each([
  [{}, ['cressy'], /is a steamer, and cannot fight under the skirmish rules/],
  [{}, Array(7).fill('archer-1801'), /6 ships a side at most, or 12 gunboats/],
  [
    { place: { kind: 'inshore', id: 'cove' } },
    Array(9).fill('danish-gun-yawl'),
    /room for 8 ships a side/,
  ],
])('refuses what those rules cannot take: %#', (changes, first, why) => {
  expect(() => contactOf(skirmish(changes, first))).toThrow(why);
});

it.each([
  [{ place: { kind: 'shoal', id: 'roadstead' } }, 'only for the frigate rules'],
  [{ rules: 'frigate' }, 'only for the skirmish rules'],
  [{ place: { kind: 'inshore', id: 'cove', battery: { guns: 5, pounds: 6 } } }, 'from 1 to 4 guns'],
])('refuses a place that does not suit: %j', (changes, why) => {
  const { error } = roomBattleSchema.safeParse({ ...readyMade('cutting-out'), ...changes });
  expect(error?.issues[0].message).toContain(why);
});
