import { expect, it } from 'vitest';
import { resolveSteam } from '../../../electron/engine/battles/steam/resolver.ts';
import { believedContact } from '../../../electron/engine/campaign/belief.ts';
import { fullOutfitOf } from '../../../electron/engine/campaign/fleet/magazines.ts';
import { stepInPlace } from '../../../electron/engine/campaign/step.ts';
import { footingOf } from '../../../electron/engine/campaign/tabletop.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { beginRoom } from '../../../electron/engine/room/room-campaign.ts';

it('carries an edit of the nearshore tables to the forecast, and through the resolver', () => {
  const rows = [{ from: 1, to: 6, text: 'Blown sky high', result: { damage: 1, guns: 0 } }];
  const edits = { 'nearshore.forts.effect': { count: 1, sides: 6, rows } };
  const { state } = beginRoom(readyMade('heligoland'), 0, 'forts', edits);
  const contact = believedContact(state, state.openBattles[0]!);
  const hits = resolveSteam(contact, keyedDice('forts'))
    .replay.turns.flatMap(({ salvoes }) => salvoes.flatMap((salvo) => salvo.hits))
    .filter(({ part }) => part === 'works');
  expect(hits.length).toBeGreaterThan(0);
  for (const hit of hits) expect(hit).toMatchObject({ row: 'Blown sky high', roll: { own: true } });
});

it('gives the tabletop’s cards and the campaign the same edited magazines', () => {
  const edits = Object.fromEntries(
    [0, 1, 2, 3, 4].map((at) => [`steam.guns.weights.${at}.shellsPerGun`, 21]),
  );
  const { state } = beginRoom(readyMade('cruiser-action'), 0, 'cards', edits);
  const open = state.openBattles[0]!;
  stepInPlace(state, { kind: 'tabletop', battleId: open.id });
  const { id, shipClass } = open.contact.sides[0].ships[0]!;
  const rounds = shipClass.batteries.map(({ count }) => 21 * count);
  expect(footingOf(open).outfits[id]!.rounds).toEqual(rounds);
  expect(fullOutfitOf(shipClass, state.setup).rounds).toEqual(rounds);
  expect(fullOutfitOf(shipClass).rounds).not.toEqual(rounds);
});

it('leaves no trace in a battle whose tables are restored before it begins', () => {
  const { state } = beginRoom(readyMade('cruiser-action'), 0, 'same');
  const before = JSON.stringify(state);
  stepInPlace(state, {
    kind: 'house rules',
    edits: { 'steam.crews.raw': -3, 'tables.modifiers.darkness': 0 },
  });
  expect(JSON.stringify(state)).not.toBe(before);
  stepInPlace(state, { kind: 'house rules', afresh: true });
  expect(JSON.stringify(state)).toBe(before);
});
