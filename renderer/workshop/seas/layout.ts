/** The grid's place on the picture, and its scale. All that is painted stays where it is on the picture. */
import type { Point, Sea, SeaDocument, SeaLimits } from '../../../electron/api/types.ts';
import type { Size } from '../../chart/base/frame.ts';
import { FIRST_COAST, Painting, WATER } from './painting.ts';

const USUAL = { squares: 12, rows: 9, squareNm: 30, lat: 45, lon: 0 };
const NM_PER_DEGREE = 60;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The picture stays between so many squares wide. */
const PICTURE_SQUARES = { least: 1, most: 200 };

/** A grid, measured in the squares of the one that there is. */
export interface Layout extends Point {
  size: number;
  columns: number;
  rows: number;
}

export function within(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function lettersOf(column: number): string {
  return (
    LETTERS.charAt(Math.floor(column / LETTERS.length) - 1) +
    LETTERS.charAt(column % LETTERS.length)
  );
}

export function squareNameAt({ x, y }: Point): string {
  return `${lettersOf(Math.floor(x))}${Math.floor(y) + 1}`;
}

export function layoutOf({ columns, rows }: Sea): Layout {
  return { x: 0, y: 0, size: 1, columns, rows };
}

export function mostSquareNm(
  { columns, rows }: Pick<Sea, 'columns' | 'rows'>,
  limits: SeaLimits,
): number {
  return Math.min(limits.mostSquareNm, Math.floor(limits.mostAcrossNm / Math.max(columns, rows)));
}

function blankGrid(
  columns: number,
  rows: number,
  held: number,
  limits: SeaLimits,
): Pick<Sea, 'columns' | 'rows' | 'fineness' | 'painting'> {
  const fineness = Math.min(
    limits.mostFineness,
    Math.floor(limits.mostCells / Math.max(columns, rows)),
  );
  return { columns, rows, fineness, painting: [held, columns * rows * fineness ** 2] };
}

export function newSea(title: string, limits: SeaLimits): SeaDocument {
  const { squares, rows, ...place } = USUAL;
  const marks = { landmarks: [], waters: [], northern: [], shoals: [], gate: null, lanes: [] };
  const coasts = [{ id: 'coast-1', name: 'First coast', country: '' }];
  const grid = blankGrid(squares, rows, WATER, limits);
  return {
    sea: { title, ...grid, ...place, coasts, ports: [], ...marks, picture: null },
    jpeg: null,
  };
}

/** If nothing is painted yet, the grid is fitted to the picture and made all land, ready for the fill. */
export function withPicture(sea: Sea, px: Size, limits: SeaLimits): Sea {
  const isBlank = sea.painting.length === 2 && sea.ports.length === 0;
  const squarePx = isBlank
    ? Math.max(px.width, px.height) / USUAL.squares
    : Math.max(px.width / sea.columns, px.height / sea.rows);
  const [width, height] = [px.width / squarePx, px.height / squarePx];
  const count = (squares: number): number =>
    Math.max(limits.leastSquares, Math.floor(rounded(squares, 2)));
  const grid = isBlank ? blankGrid(count(width), count(height), FIRST_COAST, limits) : sea;
  const picture = { x: (grid.columns - width) / 2, y: (grid.rows - height) / 2, width, height };
  return { ...sea, ...grid, picture };
}

export function bounded(layout: Layout, { picture }: Sea, limits: SeaLimits): Layout {
  const count = (squares: number): number =>
    within(Math.round(squares), limits.leastSquares, limits.mostSquares);
  const [columns, rows] = [count(layout.columns), count(layout.rows)];
  if (!picture) return { ...layout, columns, rows };
  const size = within(
    layout.size,
    picture.width / PICTURE_SQUARES.most,
    picture.width / PICTURE_SQUARES.least,
  );
  return {
    x: within(layout.x, picture.x - (columns - 1) * size, picture.x + picture.width - size),
    y: within(layout.y, picture.y - (rows - 1) * size, picture.y + picture.height - size),
    size,
    columns,
    rows,
  };
}

/** New ground takes after the nearest of the old. */
function resampled(sea: Sea, layout: Layout, limits: SeaLimits): ReturnType<typeof blankGrid> {
  const grid = blankGrid(layout.columns, layout.rows, WATER, limits);
  const [old, fresh] = [new Painting(sea), new Painting(grid)];
  const oldLine = (line: number, start: number, lines: number): number =>
    within(
      Math.floor((start + ((line + 0.5) / grid.fineness) * layout.size) * sea.fineness),
      0,
      lines - 1,
    );
  for (let row = 0; row < fresh.down; row++) {
    const start = oldLine(row, layout.y, old.down) * old.across;
    for (let column = 0; column < fresh.across; column++) {
      fresh.held[row * fresh.across + column] =
        old.held[start + oldLine(column, layout.x, old.across)] ?? WATER;
    }
  }
  return { ...grid, painting: fresh.packed() };
}

/** The latitude and longitude of the new grid's middle. */
function middleOf(sea: Sea, layout: Layout, limits: SeaLimits): Pick<Sea, 'lat' | 'lon'> {
  const degrees = (start: number, squares: number, before: number): number =>
    ((start + (squares * layout.size - before) / 2) * sea.squareNm) / NM_PER_DEGREE;
  const lat = sea.lat - degrees(layout.y, layout.rows, sea.rows);
  const lon =
    sea.lon + degrees(layout.x, layout.columns, sea.columns) / Math.cos((sea.lat * Math.PI) / 180);
  return {
    lat: rounded(within(lat, -limits.mostLatitude, limits.mostLatitude), 2),
    lon: rounded(lon - 360 * Math.round(lon / 360), 2),
  };
}

export function regridded(sea: Sea, wanted: Layout, limits: SeaLimits): Sea {
  const layout = bounded(wanted, sea, limits);
  const { size, columns, rows } = layout;
  const moved = ({ x, y }: Point): Point => ({
    x: rounded((x - layout.x) / size, 4),
    y: rounded((y - layout.y) / size, 4),
  });
  const movedAll = <Mark extends { at: Point }>(marks: Mark[]): Mark[] =>
    marks.map((mark) => ({ ...mark, at: moved(mark.at) }));
  const all = Array.from({ length: columns * rows }, (_, index): [number, number] => [
    index % columns,
    Math.floor(index / columns),
  ]);
  const covering = (squares: Sea['shoals']): Sea['shoals'] => {
    const marked = new Set(squares.map(String));
    const under = (start: number, line: number): number => Math.floor(start + (line + 0.5) * size);
    return all.filter(([column, row]) =>
      marked.has(String([under(layout.x, column), under(layout.y, row)])),
    );
  };
  const { picture, gate } = sea;
  return {
    ...sea,
    ...resampled(sea, layout, limits),
    ...middleOf(sea, layout, limits),
    squareNm: within(
      rounded(sea.squareNm * size, 1),
      limits.leastSquareNm,
      mostSquareNm(layout, limits),
    ),
    ports: movedAll(sea.ports),
    landmarks: movedAll(sea.landmarks),
    gate: gate && { ...gate, at: moved(gate.at) },
    waters: sea.waters.map((waters) => ({ ...waters, squares: covering(waters.squares) })),
    northern: covering(sea.northern),
    shoals: covering(sea.shoals),
    picture: picture && {
      ...moved(picture),
      width: picture.width / size,
      height: picture.height / size,
    },
  };
}

/** The scale at which two places are so many miles apart, by the size of a square or of the grid. */
export function rescaled(
  sea: Sea,
  [from, to]: readonly [Point, Point],
  nm: number,
  keeps: 'grid' | 'miles',
  limits: SeaLimits,
): Sea {
  const squareNm = nm / Math.hypot(to.x - from.x, to.y - from.y);
  if (!Number.isFinite(squareNm) || squareNm <= 0)
    throw new Error('Mark two different places, and give the distance between them.');
  if (keeps === 'grid') {
    const most = mostSquareNm(sea, limits);
    if (squareNm >= limits.leastSquareNm && squareNm <= most)
      return { ...sea, squareNm: rounded(squareNm, 1) };
    throw new Error(
      `That makes a square ${rounded(squareNm, 1)} miles, and on this grid one must be from ${limits.leastSquareNm} to ${most}.`,
    );
  }
  const size = sea.squareNm / squareNm;
  const [columns, rows] = [Math.floor(sea.columns / size), Math.floor(sea.rows / size)];
  const most = Math.min(limits.mostSquares, Math.floor(limits.mostAcrossNm / sea.squareNm));
  if (Math.min(columns, rows) < limits.leastSquares || Math.max(columns, rows) > most) {
    throw new Error(
      `That needs ${columns} × ${rows} squares, and each side must have from ${limits.leastSquares} to ${most}.`,
    );
  }
  const [x, y] = [(sea.columns - columns * size) / 2, (sea.rows - rows * size) / 2];
  return regridded({ ...sea, squareNm }, { x, y, size, columns, rows }, limits);
}
