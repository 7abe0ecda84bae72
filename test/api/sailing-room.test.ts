import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { briefingOf } from '../../electron/api/briefing.ts';
import { cardsOf } from '../../electron/api/class-cards.ts';
import { opponentFor } from '../../electron/api/fleets/opponent.ts';
import type { Shelf } from '../../electron/api/shelf.ts';
import { tooMuchFor } from '../../electron/engine/battles/skirmish/limits.ts';
import { faultIn, readForm } from '../../electron/engine/battles/tabletop/form.ts';
import { stepInPlace } from '../../electron/engine/campaign/step.ts';
import { footingOf } from '../../electron/engine/campaign/tabletop.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import { drawOpponent } from '../../electron/engine/fleets/opponent.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { beginRoom } from '../../electron/engine/room/room-campaign.ts';
import { shipClasses } from '../../electron/engine/ships/catalogue.ts';
import { sailingClass, sailingClasses } from '../../electron/engine/ships/sailing/catalogue.ts';

function tabled(id) {
  const { state } = beginRoom(readyMade(id), 0, 'table');
  const command = { kind: 'tabletop', battleId: 'battle' };
  expect(stepInPlace(state, command).kind).toBe('done');
  const [open] = state.openBattles;
  return { state, open, read: (entries) => readForm(footingOf(open), entries) };
}

const marked = (first, second) =>
  Object.fromEntries(
    Object.entries({ first, second }).flatMap(([side, marks]) =>
      marks.map((mark, place) => [`ship/${side}-${place + 1}/mark`, mark]),
    ),
  );

describe('HND-4: a sailing battle on the tabletop', () => {
  test('asks for rigging, masts and broadsides, and for nothing of a steamer’s', () => {
    const { form } = tabled('frigate-duel').read(marked(['heavy'], ['none']));
    expect(form.sides[0].rows[0].boxes.map(({ label }) => label)).toEqual([
      'Hull damage',
      'Rigging lost',
      '18-pdr guns lost',
      '9-pdr guns lost',
      '32-pdr carronades lost',
      'Killed and wounded',
      'Hits taken',
      'Masts lost',
      'Rudder lost',
      'Broadsides fired',
    ]);
  });

  test('gives her the masts, rudder and rounds that were entered', () => {
    const { read } = tabled('frigate-duel');
    const typed = { engines: '67', rudder: 'yes', broadsides: '3' };
    const entries = {
      ...marked(['light'], ['none']),
      ...Object.fromEntries(
        Object.entries(typed).map(([box, text]) => [`ship/first-1/${box}`, text]),
      ),
    };
    expect(read(entries).outcome.sides[0].ships[0].condition).toMatchObject({
      engineDamage: 0.67,
      mastsLost: 2,
      rudderLost: true,
      roundsFired: [42, 15, 24],
    });
    expect(faultIn(read({ ...entries, 'ship/first-1/masts': '3' }).form)).toContain(
      'Each mast is 33% of her rigging',
    );
  });

  test.each([
    [['none', 'aground', 'none', 'none'], ['struck', 'struck', 'sunk', 'crippled'], 1],
    [['sunk', 'sunk', 'sunk', 'crippled'], ['struck', 'struck', 'sunk', 'sunk'], 0],
  ])('GPT-1: at Grand Port, %j against %j goes to side %i', (british, french, verdict) => {
    const { form, outcome } = tabled('grand-port-1810').read(marked(british, french));
    expect(faultIn(form)).toBeNull();
    expect(outcome.verdict).toBe(verdict);
  });

  test('is briefed with its reefs, its battery and its ships at anchor', () => {
    const { state, open } = tabled('grand-port-1810');
    const { sides, ground, sail } = briefingOf(state, open, undefined);
    expect(ground.sands).toHaveLength(sail.terms.inshore.waters.reefs.length);
    expect(sides[1].pieces.map((each) => each.damage?.under.frigate.anchored ?? each.kind)).toEqual(
      [true, true, true, true, 'site'],
    );
  });
});

test('a class card has the values that are played, for ships of either age at once', () => {
  const own = { ...sailingClass('leda-1800'), overruled: { frigate: { hull: 50 } } };
  const [frigate, steamer] = cardsOf([own, shipClasses()[0]]);
  expect(frigate.rating.under.frigate.hullBoxes).toBe(50);
  expect(steamer.rating.size).toBeGreaterThan(0);
});

test('a frigate squadron draws an opponent of about its strength', () => {
  const ships = ['leda-1800', 'apollo-1799', 'cruizer-1797'].map(sailingClass);
  const supplies = sailingClasses().map((each) => ({ count: 2, classes: [each] }));
  const drawn = drawOpponent(ships, supplies, keyedDice('opponent'));
  expect(Math.abs(drawn.share - 1)).toBeLessThan(0.15);
  expect(drawn.ships[0].type).toBe('frigate');
});

test.each([
  [null, 12],
  ['cove', 8],
] as const)('an opponent for a skirmish in waters %s keeps within its limits', (waters, most) => {
  const shelf = { libraryDir: mkdtempSync(join(tmpdir(), 'dogger-')) } as Shelf;
  const drawn = (classId, count, seed) =>
    opponentFor(shelf, {
      classIds: Array(count).fill(classId),
      classes: [],
      fromModels: false,
      seed,
      skirmish: { waters },
    }).ships.map(({ shipClass }) => ({ name: shipClass.name, shipClass }));
  const sides = [drawn('leda-1800', 9, 'a'), drawn('danish-gun-shallop', 16, 'b')];
  rmSync(shelf.libraryDir, { recursive: true });
  expect(sides.map(tooMuchFor)).toEqual([null, null]);
  expect(Math.max(...sides.map(({ length }) => length))).toBeLessThanOrEqual(most);
});
