import { describe, expect, it } from 'vitest';
import { tablesIn } from '../../../../electron/api/rule-book/edition.ts';
import { shownTables } from '../../../../electron/api/rule-book/shown.ts';
import { checkOnEntering } from '../../../../electron/engine/campaign/encounters/checks.ts';
import { groundOf } from '../../../../electron/engine/campaign/ground.ts';
import {
  problemsOf,
  setupFrom,
} from '../../../../electron/engine/campaign/scenarios/check/check.ts';
import { scenarioDocumentSchema } from '../../../../electron/engine/campaign/scenarios/document.ts';
import { documentOf } from '../../../../electron/engine/campaign/scenarios/fresh.ts';
import { RULEBOOK, setupOf } from '../../../../electron/engine/campaign/setup.ts';
import { portOf } from '../../../../electron/engine/campaign/sides.ts';
import { worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { northSea } from '../../../../electron/engine/chart/north-sea.ts';
import { editedRulebook } from '../../../../electron/engine/house-rules/editing.ts';
import { faultIn } from '../../../../electron/engine/house-rules/fields.ts';
import { sailingClass } from '../../../../electron/engine/ships/sailing/catalogue.ts';
import { USUAL_OPTIONS } from '../../../../electron/engine/tables/options.ts';
import { BRITAIN, DENMARK, launch, seaOf1808 } from '../sea-of-1808.ts';
import { middleOf, OPEN_SEA } from '../sea.ts';

const SETUP = setupOf('gunboat-war-1808');
const { chart } = worldOf(SETUP);

describe('the chart of 1808', () => {
  it('has a way by sea to each port, a coast in its square, and its batteries ashore', () => {
    for (const { id, position, coast } of chart.ports) {
      expect(chart.route(OPEN_SEA, position, { canal: false }), id).not.toBeNull();
      expect(chart.coastsOf(chart.squareAt(position)), id).toContain(coast);
      expect(chart.defences.ports[id].batteries.filter(({ at }) => chart.isSea(at))).toEqual([]);
    }
  });

  it('has no canal and no later port, and leaves 1905 as it was', () => {
    const rosyth = portOf(worldOf(setupOf('war-1905')), 'rosyth').position;
    const kiel = chart.portsById.get('kiel').position;
    expect(chart.whereabouts(rosyth)).not.toContain('Rosyth');
    expect(northSea().whereabouts(rosyth)).toBe('off Rosyth');
    expect(northSea().portsById.has('nyborg')).toBe(false);
    expect(chart.route(OPEN_SEA, kiel, { canal: true })).toEqual(
      chart.route(OPEN_SEA, kiel, { canal: false }),
    );
  });

  it('brings the guns of the day to a battle, and no mines', () => {
    const ground = groundOf(seaOf1808(), chart.portsById.get('elsinore').position, 5);
    expect(ground).toMatchObject({
      batteries: [{ name: 'Kronborg', side: DENMARK }],
      minefields: [],
    });
  });

  it('sends every flag to ports that it has', () => {
    const vias = SETUP.traffic.flags.flatMap(({ havens }) => havens.map(({ via }) => via));
    expect(vias.filter((via) => !chart.portsById.has(via))).toEqual([]);
  });
});

describe('the encounter tables in 1808', () => {
  function meet(side, square, script) {
    const umpire = seaOf1808({ encounter: [1, 10], 'neutral-warship': 1, ...script });
    umpire.state.options.everySquare = true;
    const position = middleOf(square);
    checkOnEntering(umpire, launch(umpire, side, 'Brig', position), [square]);
    const facts = umpire.events.map(({ fact }) => fact);
    const rules = umpire.events.flatMap(({ rolls }) => rolls.map(({ rule }) => rule));
    return {
      umpire,
      rules,
      vessels: facts.flatMap((fact) => ('vessel' in fact ? fact.vessel : [])),
    };
  }

  it('are the same tables, but for their words', () => {
    const cells = ({ tables }) =>
      JSON.stringify(tables, (key, value) =>
        ['text', 'title', 'yes', 'no'].includes(key) ? undefined : value,
      );
    expect(cells(SETUP)).toBe(cells(RULEBOOK));
  });

  it.each([2, 3, 5, 6, 8, 9, 12])(
    'give a sailing vessel on %i, and roll for no wireless',
    (vessel) => {
      const { vessels, rules } = meet(BRITAIN, 'E6', { vessel });
      expect(vessels[0].tons).toBeLessThanOrEqual(400);
      expect(rules.filter((rule) => rule.startsWith('WIR'))).toEqual([]);
    },
  );

  it('draws a privateer from a pool on row 10', () => {
    const { umpire } = meet(BRITAIN, 'G5', { vessel: 9 });
    expect(umpire.state.forces[1]).toMatchObject({ side: DENMARK, pool: expect.any(String) });
  });

  it('ENC-6: Norway and Iceland are Britain’s enemies, and Denmark’s friends', () => {
    expect(meet(BRITAIN, 'D2', { vessel: 2 }).vessels[0].allegiance).toBe('hostile');
    expect(meet(DENMARK, 'D2', { vessel: 2 }).vessels[0].allegiance).toBe('allied');
  });

  it.each([
    [5, 'schooner'],
    [6, 'brig'],
    [9, 'frigate'],
    [12, 'frigate'],
  ])('ENC-7: on %i the American navy sends a %s', (die, type) => {
    const umpire = seaOf1808({
      encounter: 1,
      vessel: 8,
      'neutral-warship': 6,
      'neutral-warship-kind': die,
    });
    umpire.state.options.everySquare = true;
    umpire.traffic = {
      ...SETUP.traffic,
      flags: SETUP.traffic.flags.filter(({ id }) => id !== 'prussia'),
    };
    checkOnEntering(umpire, launch(umpire, BRITAIN, 'Brig', OPEN_SEA), ['E6']);
    expect(umpire.events.find(({ fact }) => fact.kind === 'warship-met')?.fact).toMatchObject({
      vessel: { type },
    });
  });

  it('are shown without wireless, and every figure of the period could be typed again', () => {
    const tables = tablesIn(SETUP, shownTables(SETUP, USUAL_OPTIONS));
    expect(
      new Set(tables.map(({ rule }) => rule).filter((rule) => rule.startsWith('WIR'))),
    ).toEqual(new Set(['WIR-6']));
    const figures = tables.flatMap(({ fixed, figures }) => (fixed ? [] : figures));
    expect(
      figures.filter(({ field, value }) => faultIn(field, value)).map(({ path }) => path),
    ).toEqual([]);
  });
});

it('house rules for sail pass over a campaign that is older than their tables', () => {
  const old = structuredClone(RULEBOOK);
  delete old.house.news.byShip;
  const edits = { 'house.news.byShip.speakNm': 6, 'house.masterSeesNm': 50 };
  expect(editedRulebook(old, edits).edited.edits).toEqual({ 'house.masterSeesNm': 50 });
});

describe('a copy of 1808', () => {
  const copy = () => documentOf(SETUP.scenario);
  const messagesOf = (document) => problemsOf(document).map(({ message }) => message);

  it('keeps its age and a class of the player’s own through a file', () => {
    const document = copy();
    document.scenario.begins = '1810-05-01T04:00:00Z';
    document.classes.push({ ...sailingClass('lougen-1805'), id: 'mine' });
    document.scenario.sides[1].forces[0].ships.push({
      id: 'ship.1',
      name: 'Mine',
      classId: 'mine',
    });
    const read = scenarioDocumentSchema.parse(JSON.parse(JSON.stringify(document)));
    expect(read).toEqual(document);
    const setup = setupFrom(read);
    expect(setup.house).toEqual(SETUP.house);
    expect(setup.classes.mine.sail).toBeDefined();
  });

  it('cannot mix the ages', () => {
    const [sail, steam, altered] = [copy(), documentOf(setupOf('war-1905').scenario), copy()];
    sail.scenario.sides[0].forces[0].ships[0].classId = 'monmouth';
    steam.scenario.sides[0].forces[0].ships[0].classId = 'lougen-1805';
    delete altered.scenario.seams;
    expect(messagesOf(sail)).toEqual([
      expect.stringMatching(/^Victory is a steamer, and this scenario is of the age of sail/),
    ]);
    expect(messagesOf(steam)).toEqual([
      expect.stringMatching(/is a sailing ship, and this scenario is of the age of steam/),
    ]);
    expect(messagesOf(altered)).toEqual([expect.stringMatching(/^The file mixes the ages/)]);
  });

  it('must leave the convoys their ports', () => {
    const document = copy();
    document.scenario.sides[0].countries = ['britain'];
    expect(messagesOf(document)[0]).toMatch(/^The trade of Britain needs .*: Wingo Sound, .*Ystad/);
  });

  it('keeps to its years, and has no mines', () => {
    const document = copy();
    document.scenario.begins = '1905-05-01T04:00:00Z';
    document.scenario.sides[0].minefields = [{ centre: OPEN_SEA, radiusNm: 2, known: false }];
    expect(messagesOf(document)).toEqual([
      'The first day must be in a year from 1775 to 1830.',
      'There are no mines in the age of sail. Remove the minefields.',
    ]);
  });
});
