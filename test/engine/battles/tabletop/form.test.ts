import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isLost, type Contact } from '../../../../electron/engine/battles/contact.ts';
import type { Entries } from '../../../../electron/engine/battles/tabletop/boxes.ts';
import {
  sitesOf,
  unfought,
  type Footing,
} from '../../../../electron/engine/battles/tabletop/footing.ts';
import { faultIn, readForm } from '../../../../electron/engine/battles/tabletop/form.ts';
import { SHIP_MARKS } from '../../../../electron/engine/battles/tabletop/marks.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { readyMade } from '../../../../electron/engine/room/repertory.ts';
import { contactOf as staged } from '../../../../electron/engine/room/staging.ts';
import { contactOf, type Setting } from '../contacts.ts';
import { byHand } from './by-hand.ts';

function footingOf(contact: Contact): Footing {
  const outfits = contact.sides
    .flatMap(({ ships }) => ships)
    .map(({ id, shipClass }) => [
      id,
      { rounds: shipClass.batteries.map(() => 1000), torpedoes: 4 },
    ]);
  return { contact, soFar: unfought(contact), outfits: Object.fromEntries(outfits) };
}

/** Blue's one cruiser comes to the table hurt already. */
function cruisers(setting: Setting = {}): Footing {
  const contact = contactOf(['monmouth'], ['bremen', 'bremen'], setting);
  const { condition } = contact.sides[0].ships[0]!;
  Object.assign(condition, {
    hullDamage: 0.204,
    engineDamage: 0.1,
    casualties: 20,
    bottomTorn: true,
  });
  condition.gunsLost[0] = 2;
  condition.roundsFired[0] = 900;
  return footingOf(contact);
}

function marks(...given: string[]): Entries {
  return Object.fromEntries(
    ['blue-0', 'red-0', 'red-1'].map((id, place) => [`ship/${id}/mark`, given[place] ?? 'none']),
  );
}

function problemsOf(footing: Footing, entries: Entries): Entries {
  const { form } = readForm(footing, entries);
  const groups = [form, ...form.sides, ...form.sides.flatMap(({ rows }) => rows)];
  const faults = groups.flatMap(({ boxes }) => boxes).filter(({ problem }) => problem !== null);
  return Object.fromEntries(faults.map(({ key, problem }) => [key, problem!]));
}

describe('HND-4: the defaults', () => {
  test.each(['aground', 'wrecked'])('no ship can be marked %s in open sea', (mark) => {
    expect(faultIn(readForm(cruisers(), marks(mark)).form)).toBe('BLUE 1 has no fate yet.');
    const inshore = readForm(footingOf(staged(readyMade('heligoland'))), {}).form;
    expect(inshore.sides.flatMap(({ rows }) => rows).find(({ afloat }) => afloat).marks).toContain(
      mark,
    );
  });

  test('only each ship’s mark is needed', () => {
    expect(faultIn(readForm(cruisers(), { 'ship/blue-0/mark': 'light' }).form)).toBe(
      'RED 1 has no fate yet.',
    );
    expect(faultIn(readForm(cruisers(), marks()).form)).toBeNull();
  });

  test('an unharmed ship keeps just the damage that she came with, and spends some shell', () => {
    const footing = cruisers();
    const { roundsFired, ...hurts } = footing.contact.sides[0].ships[0]!.condition;
    const [ship] = readForm(footing, marks()).outcome.sides[0].ships;
    expect(ship).toMatchObject({ fate: 'afloat', hitsTaken: 0, condition: hurts });
    expect([roundsFired[0], ship?.condition.roundsFired[0]]).toEqual([900, 1000]);
  });

  test('rough damage takes its share of what she had left', () => {
    const [ship] = readForm(cruisers(), marks('heavy')).outcome.sides[0].ships;
    expect(ship?.condition).toMatchObject({ hullDamage: 0.6816, engineDamage: 0.37 });
    expect(ship?.condition.gunsLost[0]).toBe(7);
  });

  test('a sunken ship’s people are picked up or lost, and either figure gives the other', () => {
    const footing = cruisers();
    const { complement } = footing.contact.sides[1].ships[0]!.shipClass;
    const people = (more: Entries) => {
      const [ship] = readForm(footing, { ...marks('none', 'sunk'), ...more }).outcome.sides[1]
        .ships;
      return [ship?.survivors, ship?.condition.casualties];
    };
    const usual = Math.round(complement * 0.4);
    expect(people({})).toEqual([usual, complement - usual]);
    expect(people({ 'ship/red-0/survivors': '7' })).toEqual([7, complement - 7]);
    expect(people({ 'ship/red-0/casualties': '7' })).toEqual([complement - 7, 7]);
  });

  test.each([
    [marks(), {}, 'broken off', [false, false]],
    [marks(), { nightfall: { inMin: 45, visibilityNm: 2 } }, 'darkness', [false, false]],
    [marks(), { red: { aim: 'escape' } }, 'escaped', [false, true]],
    [marks('none', 'sunk'), { red: { breaksAtPct: 50 } }, 'escaped', [false, true]],
    [marks('none', 'sunk'), { red: { breaksAtPct: 51 } }, 'broken off', [false, false]],
    [marks('struck'), { red: { aim: 'escape' } }, 'destroyed', [false, false]],
  ] as [Entries, Setting, string, boolean[]][])(
    'ending %#',
    (entries, setting, ending, withdrew) => {
      const { outcome } = readForm(cruisers(setting), entries);
      expect([outcome.ending, outcome.sides.map((side) => side.withdrew)]).toEqual([
        ending,
        withdrew,
      ]);
    },
  );

  test('a side that withdraws opens the range', () => {
    const { sides } = readForm(cruisers({ red: { aim: 'escape' } }), marks()).outcome;
    expect(sides[1].courseDeg).toBe(90);
    expect(distance(sides[0].position, sides[1].position)).toBeGreaterThan(12);
  });

  test('a bombardment that levels the shore has silenced it, and offends the neutrals', () => {
    const footing = footingOf(staged(readyMade('heligoland')));
    const sites = sitesOf(footing.contact);
    const entries = Object.fromEntries(sites.map(({ id }) => [`site/${id}/mark`, 'destroyed']));
    const { outcome } = readForm(footing, entries);
    expect(outcome.shore.map(({ condition }) => condition.damage)).toEqual(sites.map(() => 1));
    expect(outcome.ending).toBe('silenced');
    expect([outcome.sides[0].hits, outcome.sides[1].shots]).not.toContain(0);
    expect(outcome.sides[0].opinion).toBeLessThan(0);
  });

  test('whatever the marks and the time, the defaults could themselves have been typed', () => {
    const mark = fc.constantFrom(...SHIP_MARKS);
    const footing = cruisers({ red: { breaksAtPct: 30 } });
    fc.assert(
      fc.property(fc.tuple(mark, mark, mark), fc.nat(1440), (given, minutes) => {
        const entries = { ...marks(...given), 'battle/minutes': String(minutes) };
        const { outcome } = readForm(footing, entries);
        const typed = byHand(footing, outcome);
        expect(problemsOf(footing, typed)).toEqual({});
        expect(readForm(footing, typed).outcome).toEqual(outcome);
        for (const { fate, survivors } of outcome.sides.flatMap(({ ships }) => ships)) {
          expect(survivors > 0).toBe(isLost(fate));
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

describe('HND-4: an impossible entry', () => {
  test.each([
    ['ship/blue-0/guns/0', '15', 'She has only 14.'],
    ['ship/blue-0/guns/0', '1', 'She came with 2 lost already.'],
    ['ship/blue-0/guns/0', '2.5', 'Enter a whole number, such as 2.'],
    ['ship/blue-0/hull', '19', 'She came with 20% already.'],
    ['ship/blue-0/hull', '100', 'At 100% she sinks. Mark her sunk, or enter less.'],
    ['ship/blue-0/hull', 'a lot', 'Enter a percentage, such as 35.'],
    ['ship/blue-0/engines', '101', 'It cannot be more than 100%.'],
    ['ship/blue-0/rounds/0', '101', 'She had only 100 left.'],
    ['ship/blue-0/torpedoes', '5', 'She had only 4 left.'],
    ['ship/blue-0/casualties', '-1', 'It cannot be less than 0.'],
    ['ship/blue-0/bottom', 'no', 'She came with it torn, and only a dock mends it.'],
    ['ship/red-0/survivors', '1,000', /^She had only \d+ aboard\.$/],
    ['side/blue/run', '25', /^In 60 minutes at 23 knots.* 24 miles/],
    ['side/blue/toward', '361', 'A bearing runs from 0 to 360.'],
    ['battle/minutes', '25 h', 'A battle can last at most 24 hours.'],
    ['battle/ending', 'tea', 'That is not one of the choices.'],
  ])('%s of "%s" is explained, and spoils nothing else', (key, typed, why) => {
    const sound = { ...marks('light', 'sunk'), 'ship/red-1/hull': '12½' };
    const entries = { ...sound, [key]: typed };
    expect(problemsOf(cruisers(), entries)).toEqual({ [key]: expect.stringMatching(why) });
    expect(faultIn(readForm(cruisers(), entries).form)).not.toBeNull();
    expect(readForm(cruisers(), entries).outcome).toEqual(readForm(cruisers(), sound).outcome);
  });

  test('two figures that cannot both be are explained', () => {
    const people = { 'ship/red-0/survivors': '200', 'ship/red-0/casualties': '200' };
    const shooting = { 'side/red/shots': '10', 'side/red/hits': '11' };
    expect(problemsOf(cruisers(), { ...marks('none', 'sunk'), ...people, ...shooting })).toEqual({
      'ship/red-0/casualties': expect.stringContaining('200 were picked up'),
      'side/red/hits': 'It fired only 10 shells.',
    });
  });

  test('the rounded figure on her card is not less damage than she came with', () => {
    const { form, outcome } = readForm(cruisers(), { ...marks('light'), 'ship/blue-0/hull': '20' });
    expect(faultIn(form)).toBeNull();
    expect(outcome.sides[0].ships[0]?.condition.hullDamage).toBe(0.204);
  });
});
