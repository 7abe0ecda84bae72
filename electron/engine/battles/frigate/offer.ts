/** HND-2: what the frigate rules make of a campaign's contact. */
import type { Contact } from '../contact.ts';
import type { Offer } from '../resolver.ts';
import { frigateTablesUnder } from './tables.ts';
import { YARDS_PER_CM } from './terms.ts';
import { sightCmOf, windOf } from './weather.ts';

const WINDS = {
  calm: 'It is a flat calm: until the wind comes, only oars will move a ship.',
  light: 'Light airs halve all sailing.',
  gale: 'It blows a gale: no ship can carry full sail.',
  fresh: false,
} as const;

function caveats({ wind, visibilityNm, ground, edits }: Contact): string[] {
  const tables = frigateTablesUnder(edits);
  const { calm, strength } = windOf(wind, tables);
  const sightCm = sightCmOf(visibilityNm, tables);
  const isInshore = ground !== null && ground.land.length + ground.hazards.length > 0;
  const lines = [
    `The chase is not played: the sides begin within ${tables.scale.openingCm} cm, at ${YARDS_PER_CM} yards to the centimetre.`,
    WINDS[calm ? 'calm' : strength],
    sightCm < tables.bands.long.toCm &&
      `No gun can be laid beyond ${sightCm} cm, but no ship is hidden.`,
    isInshore &&
      `Ships can anchor, and can run aground. Channels${ground.minefields.length > 0 ? ' and mines' : ''} are left out.`,
  ];
  return lines.filter((line) => line !== false);
}

export const FRIGATE_OFFER: Offer = { scales: [], terms: (contact) => contact, caveats };
