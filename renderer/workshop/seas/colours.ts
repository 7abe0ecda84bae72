/** The fill that follows the picture's colour. */
import type { Sea } from '../../../electron/api/types.ts';

/** The picture is looked at in so many places across each cell. */
export const SAMPLES = 3;
/** So few need match that a printed line or a name does not stop the fill. */
const MATCHES_NEEDED = 3;
const CHANNELS = 4;

/** Red, green, blue and opacity, `SAMPLES` to a cell's side, row by row. */
export type Samples = Pick<ImageData, 'data' | 'width'>;

export function samplesOf(bitmap: ImageBitmap, sea: Sea): Samples | null {
  const { columns, rows, fineness, picture } = sea;
  const scale = fineness * SAMPLES;
  const pen = new OffscreenCanvas(columns * scale, rows * scale).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen || !picture) return null;
  pen.scale(scale, scale);
  pen.drawImage(bitmap, picture.x, picture.y, picture.width, picture.height);
  return pen.getImageData(0, 0, columns * scale, rows * scale);
}

/** A test of whether a cell has the colour of this one, to within so much of 255. */
export function likeCell(
  { data, width }: Samples,
  model: number,
  tolerance: number,
): (cell: number) => boolean {
  const across = width / SAMPLES;
  const offsets = Array.from(
    { length: SAMPLES ** 2 },
    (_, index) => (Math.floor(index / SAMPLES) * width + (index % SAMPLES)) * CHANNELS,
  );
  const startOf = (cell: number): number =>
    (Math.floor(cell / across) * width + (cell % across)) * SAMPLES * CHANNELS;
  // The median is the colour of the ground, even if a line runs through the cell.
  const colour = Array.from({ length: CHANNELS }, (_, channel) => {
    const values = offsets.map((offset) => data[startOf(model) + offset + channel] ?? 0);
    return values.sort((a, b) => a - b)[offsets.length >> 1] ?? 0;
  });
  const isLike = (place: number): boolean =>
    colour.every((value, channel) => Math.abs((data[place + channel] ?? 0) - value) <= tolerance);
  return (cell) => {
    const start = startOf(cell);
    let matches = 0;
    return offsets.some((offset) => isLike(start + offset) && ++matches === MATCHES_NEEDED);
  };
}
