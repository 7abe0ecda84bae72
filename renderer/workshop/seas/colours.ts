/** The fill that follows the picture's colour. */
import type { Sea } from '../../../electron/api/types.ts';
import { within } from './layout.ts';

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

/** The colour of the ground about a cell, even if a printed line runs through it: the median. */
function colourAt({ data, width }: Samples, column: number, row: number): number[] {
  const side = 3 * SAMPLES;
  const height = data.length / CHANNELS / width;
  const places = Array.from({ length: side ** 2 }, (_, index) => {
    const x = within((column - 1) * SAMPLES + (index % side), 0, width - 1);
    const y = within((row - 1) * SAMPLES + Math.floor(index / side), 0, height - 1);
    return (y * width + x) * CHANNELS;
  });
  return Array.from({ length: CHANNELS }, (_, channel) => {
    const values = places.map((place) => data[place + channel] ?? 0);
    return values.sort((a, b) => a - b)[places.length >> 1] ?? 0;
  });
}

/** For each cell, how many of its samples have the colour. */
function matchesOf(
  { data, width }: Samples,
  colour: readonly number[],
  tolerance: number,
): Uint8Array {
  const matches = new Uint8Array(data.length / CHANNELS / SAMPLES ** 2);
  for (let sample = 0; sample < data.length / CHANNELS; sample++) {
    let channel = 0;
    while (
      channel < CHANNELS &&
      Math.abs((data[sample * CHANNELS + channel] ?? 0) - (colour[channel] ?? 0)) <= tolerance
    )
      channel++;
    if (channel < CHANNELS) continue;
    const row = Math.floor(sample / width / SAMPLES);
    const cell = (row * width) / SAMPLES + Math.floor((sample % width) / SAMPLES);
    matches[cell] = (matches[cell] ?? 0) + 1;
  }
  return matches;
}

/**
 * A test of whether a cell has the colour of this one, to within so much of 255. One that lies
 * between two that have is taken for a printed line, and passes too.
 */
export function likeCell(
  samples: Samples,
  model: number,
  tolerance: number,
): (cell: number) => boolean {
  const across = samples.width / SAMPLES;
  const matches = matchesOf(
    samples,
    colourAt(samples, model % across, Math.floor(model / across)),
    tolerance,
  );
  const isLike = (cell: number): boolean => (matches[cell] ?? 0) >= MATCHES_NEEDED;
  const isOnEdge = (cell: number): boolean => cell % across === 0 || (cell + 1) % across === 0;
  return (cell) =>
    isLike(cell) ||
    (isLike(cell - across) && isLike(cell + across)) ||
    (isLike(cell - 1) && isLike(cell + 1) && !isOnEdge(cell));
}
