import { counted } from '../../diary/numbers.ts';
import { seaDocumentSchema, type SeaDocument } from '../../engine/chart/painted/sea.ts';
import { round } from '../../engine/plane.ts';
import { isFitForSea } from '../../store/jpeg.ts';
import type { Drawer } from '../workshop/drawer.ts';

const NAMES_SHOWN = 4;

/** Its bytes, for a campaign's file. */
export function pictureOf({ sea, jpeg }: SeaDocument): Buffer | undefined {
  return sea.picture && jpeg !== null ? Buffer.from(jpeg, 'base64') : undefined;
}

export function hasSoundPicture(document: SeaDocument): boolean {
  if (document.sea.picture === null) return document.jpeg === null;
  return isFitForSea(pictureOf(document) ?? new Uint8Array());
}

function summaryOf({ sea: { columns, rows, squareNm, lat, lon, ports } }: SeaDocument): string[] {
  const north = `${Math.abs(round(lat))}°${lat < 0 ? 'S' : 'N'}`;
  const east = `${Math.abs(round(lon))}°${lon < 0 ? 'W' : 'E'}`;
  const names = ports.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const others = ports.length - names.length;
  return [
    `${columns} × ${rows} squares of ${squareNm} miles · ${north} ${east}`,
    (names.join(', ') || 'No ports yet') + (others > 0 ? ` and ${counted(others, 'other')}` : ''),
  ];
}

export const SEA_DRAWER: Drawer<SeaDocument> = {
  kind: {
    noun: 'sea',
    folder: 'Seas',
    extension: '.dogger-sea',
    upgrades: [],
    mostMb: 14,
    schema: seaDocumentSchema.refine(
      hasSoundPicture,
      'Its picture is not a JPEG of at most 4,096 pixels a side',
    ),
  },
  titleOf: ({ sea }) => sea.title,
  retitled: (document, title) => ({ ...document, sea: { ...document.sea, title } }),
  summaryOf,
};
