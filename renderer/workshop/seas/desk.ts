/** The board shows the picture, or else the grid. The picture stays still while the grid is moved. */
import type { Sea } from '../../../electron/api/types.ts';
import type { Size, View } from '../../chart/base/frame.ts';
import { FIRST_COAST, Painting, SANDS, WATER } from './painting.ts';

const DESK_WIDTH = 1000;
/** Room for the grid's letters, numbers and handles. */
const MARGIN = 34;

const COAST_COLOURS = [
  '#d9b64f',
  '#d9705f',
  '#6fae6b',
  '#a583cf',
  '#e0934a',
  '#4fb0a5',
  '#d580b0',
  '#9aa24a',
] as const;
const INKS = { water: '#b7d3de', sands: '#f3e9c6' };
const SHORE_SHADE = 0.6;
/** Of 255. Over a picture, land is a wash and water is left clear. */
const WASH = { land: 150, water: 0 };

/** Its size, and where the grid lies on it, with `k` to the square. */
export function deskOf({ picture, columns, rows }: Sea): Size & { grid: View } {
  const { x, y, width, height } = picture ?? { x: 0, y: 0, width: columns, height: rows };
  const k = DESK_WIDTH / Math.max(width, height);
  return {
    width: Math.round(width * k) + 2 * MARGIN,
    height: Math.round(height * k) + 2 * MARGIN,
    grid: { x: MARGIN - x * k, y: MARGIN - y * k, k },
  };
}

export function colourOfCoast(index: number): string {
  return COAST_COLOURS[index % COAST_COLOURS.length] ?? COAST_COLOURS[0];
}

function inkOf(held: number, overPicture: boolean): number[] {
  const isLand = held >= FIRST_COAST;
  const hex = isLand ? colourOfCoast(held - FIRST_COAST) : held === SANDS ? INKS.sands : INKS.water;
  const wash = isLand || held === SANDS ? WASH.land : WASH.water;
  return [...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)), overPicture ? wash : 255];
}

/** A pixel for each thing that a cell can hold. */
function paletteOf(inkFor: (held: number) => number[]): Uint32Array {
  const inks = Array.from({ length: 256 }, (_, held) => inkFor(held));
  return new Uint32Array(Uint8Array.from(inks.flat()).buffer);
}

/** A pixel for each cell. The shore is darker, so that it shows on a map of any colour. */
export function washOf(
  sea: Pick<Sea, 'columns' | 'rows' | 'fineness' | 'painting'>,
  overPicture: boolean,
): OffscreenCanvas {
  const { across, down, held } = new Painting(sea);
  const inks = paletteOf((each) => inkOf(each, overPicture));
  const shoreInks = paletteOf((each) =>
    inkOf(each, false)
      .map((level) => level * SHORE_SHADE)
      .with(-1, 255),
  );
  const image = new ImageData(across, down);
  const pixels = new Uint32Array(image.data.buffer);
  held.forEach((each, cell) => {
    const isShore =
      each !== WATER &&
      (held[cell - across] === WATER ||
        held[cell + across] === WATER ||
        (held[cell - 1] === WATER && cell % across > 0) ||
        (held[cell + 1] === WATER && (cell + 1) % across > 0));
    pixels[cell] = inks[each] ?? 0;
    if (isShore && each !== SANDS) pixels[cell] = shoreInks[each] ?? 0;
  });
  const canvas = new OffscreenCanvas(across, down);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
