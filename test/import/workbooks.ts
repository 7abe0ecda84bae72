import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell, address) {
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text === '' ? '' : `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function rowsXml(rows) {
  const cellsOf = (cells, number) =>
    cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + number)).join('');
  return rows
    .map((cells, index) => `<row r="${index + 1}">${cellsOf(cells, index + 1)}</row>`)
    .join('');
}

/** An xlsx file. Each sheet is given by its name, as rows of cells or as the XML of its rows. */
export function workbookOf(sheets: Record<string, (string | number)[][] | string>): Uint8Array {
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${names.map((name, place) => `<sheet name="${name}" sheetId="${place + 1}" r:id="s${place}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, place) => `<Relationship Id="s${place}" Type="${RELATIONS}/worksheet" Target="worksheets/${place}.xml"/>`).join('')}</Relationships>`,
  };
  for (const [place, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/${place}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  }
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
