import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { previewOf } from '../../electron/api/fleets/preview.ts';
import { shipsOf } from '../../electron/engine/fleets/fleet.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { shipClasses } from '../../electron/engine/ships/catalogue.ts';
import { csvOf } from '../../electron/import/fleet/export.ts';
import { readFleetList } from '../../electron/import/fleet/fleet-list.ts';

const preview = (text, guidance = {}) => previewOf(Buffer.from(text), guidance);
const remedies = ({ rows }) => rows.map(({ fault }) => fault?.remedy);

describe('the preview', () => {
  it('suggests a class, and takes a mend even where there is no such column', async () => {
    const list = 'Ship,Class,Knots\nExmouth,Dunkan,\nKent,,\nRussell,Dunkan,18\nFuji,,18';
    expect(remedies(await preview(list))).toEqual([
      { field: 'class', text: 'Dunkan', suggestion: 'Duncan' },
      { field: 'class', text: '', suggestion: 'Monmouth' },
      { field: 'class', text: 'Dunkan', suggestion: 'Duncan' },
      { field: 'displacementT', text: '' },
    ]);
    const cells = [
      { row: 2, field: 'class', text: 'Duncan' },
      { row: 5, field: 'displacementT', text: ' 12,230 t' },
    ];
    expect((await preview(list, { cells, leftOut: [3, 4] })).rows).toMatchObject([
      { mended: true, shipClass: { id: 'duncan' } },
      { fault: null, shipClass: null, text: 'Kent' },
      { fault: null, shipClass: null },
      { shipClass: { displacementT: 12_230 } },
    ]);
  });

  it('asks for a unit, which then serves only numbers that have none', async () => {
    const list = 'Name,Tons,Knots,Belt\nAsama,9700,21,7\nYakumo,9650,20,18 cm';
    expect(remedies(await preview(list))[0].units).toEqual(['inches', 'cm', 'mm']);
    const told = await preview(list, { columns: [{ index: 3, field: 'beltMm', unit: 'inches' }] });
    expect(told.rows.map(({ shipClass }) => shipClass.beltMm)).toEqual([178, 180]);
    expect(told.columns[3]).toMatchObject({ unit: 'inches', samples: ['7', '18 cm'] });
  });

  it('does not take a battleship for a boat, where a spreadsheet has made 12.23 of 12.230', async () => {
    const read = await preview('Name;Tons;Knots;Guns\nFuji;12.23;18;4x305');
    expect(remedies(read)).toMatchObject([{ field: 'displacementT', suggestion: '12230' }]);
  });

  it('finds the names and classes in cells that have no headings', async () => {
    const { headerRow, rows } = await preview('1\tExmouth\tDuncan\n2\tKent\tMonmouth');
    expect(headerRow).toBe(0);
    expect(rows).toMatchObject([{ names: ['Exmouth'] }, { shipClass: { id: 'monmouth' } }]);
  });

  it('lets headings in any language be matched', async () => {
    const list = 'Nave;Stazza;Nodi\nVarese;7.350;20,1';
    expect(await preview(list)).toMatchObject({
      rows: [],
      obstacle: expect.stringContaining('Class'),
    });
    const columns = ['name', 'displacementT', 'speedKn'].map((field, index) => ({ index, field }));
    expect((await preview(list, { headerRow: 1, columns })).rows).toMatchObject([
      { names: ['Varese'], shipClass: { displacementT: 7350, speedKn: 20.1 } },
    ]);
  });

  it('gives a preview or a plain refusal for any text', async () => {
    const word = fc.constantFrom(
      ...'name|class|tons|knots|guns|overruled|River|4x30|7|"|\n|\n|,|,|;|\t|='.split('|'),
    );
    const text = fc.array(fc.oneof(word, word, fc.string({ maxLength: 4 })), { maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(text, async (words) => {
        const read = await preview(words.join('')).catch((error) => error);
        expect(read instanceof Refusal || Array.isArray(read.rows)).toBe(true);
      }),
      { seed: 1905, numRuns: 80 },
    );
  });
});

describe('an exported fleet', () => {
  const readBack = (ships, decimalComma) => {
    const list = readFleetList(Buffer.from(csvOf(ships, decimalComma)));
    expect([...list.problems, ...list.notes]).toEqual([]);
    return list.ships.map(({ name, squadron, shipClass }) => ({ name, squadron, shipClass }));
  };

  it.each([false, true])(
    'has every class of the catalogue as it was (decimal comma: %s)',
    (comma) => {
      const ships = shipClasses().map((shipClass) => ({ name: 'A', squadron: null, shipClass }));
      expect(readBack(ships, comma)).toEqual(ships);
    },
  );

  it('reads back the same, whatever its ships are called and whatever is overruled', () => {
    const name = fc.oneof(
      fc.constantFrom(
        '=1+1',
        "'=x",
        '-',
        'None',
        'Total',
        '# 7',
        'Name',
        '"A", B; C',
        'Ägir',
        'Battleship',
        '?',
      ),
      fc.stringMatching(/^[!-~][ -~]?[!-~]{1,8}$/),
    );
    const own = fc.record(
      {
        name: fc.oneof(name, fc.constant('Cressy')),
        nation: fc.constantFrom('', 'japan', 'ruritania'),
        displacementT: fc.integer({ min: 100, max: 30_000 }),
        speedKn: fc.integer({ min: 300, max: 4500 }).map((hundredths) => hundredths / 100),
        batteries: fc.array(
          fc.record({
            count: fc.integer({ min: 1, max: 20 }),
            calibreMm: fc.integer({ min: 20, max: 450 }),
          }),
          { maxLength: 6 },
        ),
        torpedoTubes: fc.constantFrom(null, { count: 3, calibreMm: 356 }),
        beltMm: fc.constantFrom(0, 12, 229),
        armour: fc.constantFrom('none', 'harvey'),
        overruled: fc.constant({ steam: { size: 12.5, vitals: 0 } }),
      },
      { requiredKeys: ['name', 'displacementT', 'speedKn'] },
    );
    fc.assert(
      fc.property(
        name,
        fc.option(name),
        own,
        fc.boolean(),
        (ship, squadron, particulars, comma) => {
          const classes = [{ ...particulars, id: 'own' }];
          const ships = shipsOf({
            title: 'Mine',
            ships: [{ name: ship, squadron, classId: 'own' }],
            classes,
          });
          expect(readBack(ships, comma)).toEqual(ships);
        },
      ),
      { seed: 1905, numRuns: 150 },
    );
  });

  it('has no cell that a spreadsheet would run', () => {
    const ships = [
      { name: '=Erne', squadron: '@all', shipClass: { ...shipClasses()[0], name: '+1' } },
    ];
    const [, row] = Papa.parse(csvOf(ships, false)).data;
    expect(row.slice(0, 3)).toEqual(["'=Erne", "'+1", "'@all"]);
  });
});
