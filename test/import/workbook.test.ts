import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fleetListIn } from '../../electron/import/fleet/fleet-list.ts';
import { openList } from '../../electron/import/fleet/opening.ts';
import { readWorkbook } from '../../electron/import/workbook.ts';
import { workbookOf } from './workbooks.ts';

const BOOK = workbookOf({
  Notes: [['Ship', 'shape and Bristol fashion']],
  Blank: [],
  Sweden: [
    ['Coast defence'],
    [],
    ['Name', 'Tons', 'Knots', 'Guns'],
    ['Göta', 3070, 16.125, '2 x 10"'],
  ],
  Japan: [
    ['Name', 'Tons', 'Knots'],
    ['Fuji', 12230, 18.1 + 0.2],
  ],
});

it('reads the first sheet that lists ships, with rows numbered as the spreadsheet has them', async () => {
  const { sheets, sheet, grid } = await openList(BOOK);
  expect([sheets, sheet]).toEqual([['Notes', 'Sweden', 'Japan'], 1]);
  expect(fleetListIn(grid).ships).toMatchObject([
    {
      row: 4,
      name: 'Göta',
      shipClass: { speedKn: 16.13, batteries: [{ count: 2, calibreMm: 254 }] },
    },
  ]);
});

it('reads a sheet by its name, and lists them if there is none such', async () => {
  expect((await openList(BOOK, 'japan')).grid.rows[1].cells).toEqual(['Fuji', '12230', '18.3']);
  await expect(openList(BOOK, 'Peru')).rejects.toThrow('it has “Notes”, “Sweden”, “Japan”');
});

it('passes over formatting that runs on past the last cell', async () => {
  const rows =
    '<row r="1"><c r="A1"><v>7</v></c><c r="XFD1" s="1"/></row><row r="9000" ht="12.8"/>';
  expect(await readWorkbook(workbookOf({ One: rows }))).toEqual([{ name: 'One', cells: [['7']] }]);
});

/** One part that says that it is small, and unpacks to this many spaces. */
function bomb(bytes) {
  const name = Buffer.from('xl/workbook.xml');
  const packed = deflateRawSync(Buffer.alloc(bytes, ' '), { level: 1 });
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04');
  header.writeUInt16LE(8, 8);
  header.writeUInt32LE(packed.length, 18);
  header.writeUInt32LE(100, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, name, packed]);
}

it.each([
  ['a zip bomb', () => bomb(32e6), 'holds too much'],
  [
    'a cell in the far corner',
    () => workbookOf({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    'holds too much',
  ],
  ['a row past all reason', () => workbookOf({ A: '<row r="9999999999"/>' }), 'holds too much'],
  ['an address that is none', () => workbookOf({ A: '<row r="9e99"/>' }), 'is damaged'],
  ['a file cut short', () => BOOK.subarray(0, 400), 'is damaged'],
  ['a workbook with nothing in it', () => workbookOf({ A: [] }), 'is empty'],
])('refuses %s', async (_, make, cause) => {
  await expect(readWorkbook(make())).rejects.toThrow(cause);
});
