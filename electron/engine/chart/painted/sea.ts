/** CHT-5: a sea of the player's own. It may be unfinished: `faults.ts` says whether it can be played. */
import { z } from 'zod';
import { sum } from '../../plane.ts';

export const SEA_LIMITS = {
  leastSquares: 2,
  mostSquares: 40,
  leastSquareNm: 10,
  mostSquareNm: 150,
  mostAcrossNm: 2400,
  /** Land is painted in cells: so many to a square's side, and to the longer side of the sea. */
  mostFineness: 40,
  mostCells: 480,
  mostLatitude: 80,
  coasts: 24,
  ports: 100,
  landmarks: 100,
  waters: 60,
  lanes: 24,
  mostCoalingTph: 500,
  mostDocks: 20,
  mostBatteries: 6,
  nameCharacters: 60,
  pictureMb: 8,
};
export type SeaLimits = typeof SEA_LIMITS;

/** What a cell holds. Land is `FIRST_COAST` and up, by the place of its coast in the list. */
export const WATER = 0;
export const SANDS = 1;
export const FIRST_COAST = 2;

const LIMITS = SEA_LIMITS;
const FAR_SQUARES = 10_000;
const MOST_TITLE_CHARACTERS = 200;

function within(what: string, least: number, most: number): z.ZodNumber {
  const message = `${what} must be from ${least} to ${most}`;
  return z.number(message).min(least, message).max(most, message);
}

function listOf<Item extends z.ZodType>(what: string, most: number, item: Item): z.ZodArray<Item> {
  return z.array(item).max(most, `A sea can have at most ${most} ${what}`);
}

const name = z
  .string()
  .max(LIMITS.nameCharacters, `A name can be at most ${LIMITS.nameCharacters} characters long`);
const far = z.number().min(-FAR_SQUARES).max(FAR_SQUARES);
/** In squares from the north-west corner, so that it stays put when the scale is changed. */
const at = z.object({ x: far, y: far });
/** Each is a column and a row, from 0. */
const squares = z.array(z.tuple([z.int().min(0), z.int().min(0)])).max(LIMITS.mostSquares ** 2);
const portId = z.string().regex(/^port-\d{1,6}$/);

const portSchema = z.object({
  id: portId,
  name,
  at,
  coalingTph: within('Coaling, in tons an hour,', 0, LIMITS.mostCoalingTph),
  docks: within('Docks', 0, LIMITS.mostDocks).int(),
  batteries: within('Batteries', 0, LIMITS.mostBatteries).int(),
  mined: z.boolean(),
  shoals: z.boolean(),
});

const fields = z.object({
  title: z.string().max(MOST_TITLE_CHARACTERS),
  columns: within('Columns', LIMITS.leastSquares, LIMITS.mostSquares).int(),
  rows: within('Rows', LIMITS.leastSquares, LIMITS.mostSquares).int(),
  squareNm: within('A square, in miles,', LIMITS.leastSquareNm, LIMITS.mostSquareNm),
  /** Of the middle of the grid. */
  lat: within('Latitude', -LIMITS.mostLatitude, LIMITS.mostLatitude),
  lon: within('Longitude', -180, 180),
  fineness: within('The cells to a square', 1, LIMITS.mostFineness).int(),
  /** The cells, row by row: what one holds, how many in a row hold it, and so on. */
  painting: z.array(z.int().min(0)).max(2 * LIMITS.mostCells ** 2),
  coasts: listOf(
    'coasts',
    LIMITS.coasts,
    z.object({ id: z.string().regex(/^coast-\d{1,6}$/), name, country: name }),
  ).min(1),
  ports: listOf('ports', LIMITS.ports, portSchema),
  landmarks: listOf('landmarks', LIMITS.landmarks, z.object({ name, at, station: z.boolean() })),
  waters: listOf('named waters', LIMITS.waters, z.object({ name, squares })),
  northern: squares,
  shoals: squares,
  gate: z.object({ name, at }).nullable(),
  /** A lane that leads to no port leads to the way out. */
  lanes: listOf(
    'trade lanes',
    LIMITS.lanes,
    z.object({ name, from: portId, to: portId.nullable() }),
  ),
  /** Where the picture lies, in squares. */
  picture: at.extend({ width: far.positive(), height: far.positive() }).nullable(),
});
export type Sea = z.infer<typeof fields>;

function isWhole({ painting, columns, rows, fineness, coasts }: Sea): boolean {
  const lengths = painting.filter((_, index) => index % 2 === 1);
  return (
    Math.max(columns, rows) * fineness <= LIMITS.mostCells &&
    painting.length % 2 === 0 &&
    sum(lengths) === columns * rows * fineness ** 2 &&
    painting.every((held, index) => index % 2 === 1 || held < FIRST_COAST + coasts.length)
  );
}

function hasDistinctIds({ coasts, ports }: Sea): boolean {
  return new Set([...coasts, ...ports].map(({ id }) => id)).size === coasts.length + ports.length;
}

export const seaSchema = fields
  .refine(
    ({ columns, rows, squareNm }) => Math.max(columns, rows) * squareNm <= LIMITS.mostAcrossNm,
    'A sea can be at most 2,400 miles across',
  )
  .refine(isWhole, 'Its painting does not fit its grid')
  .refine(hasDistinctIds, 'A port or a coast is listed twice');

/** The picture is kept apart, since a campaign's state holds none. */
export const seaDocumentSchema = z.object({
  sea: seaSchema,
  jpeg: z
    .base64()
    .max((LIMITS.pictureMb * 1e6 * 4) / 3, `A sea’s picture can be at most ${LIMITS.pictureMb} MB`)
    .startsWith('/9j/', 'Its picture is not a JPEG')
    .nullable(),
});
export type SeaDocument = z.infer<typeof seaDocumentSchema>;
