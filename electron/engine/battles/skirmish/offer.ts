/** HND-2: what the skirmish rules make of a campaign's contact. */
import { isTrader } from '../../ships/sail.ts';
import type { Contact } from '../contact.ts';
import type { Offer } from '../resolver.ts';
import { openingCm } from './berths.ts';
import { GUNBOATS_A_SHIP, MOST_LENGTH_M, MOST_SHIPS, tooMuchFor } from './limits.ts';
import { sizeOf } from './model.ts';
import { skirmishTablesUnder } from './tables.ts';
import { YARDS_PER_CM, type SideTerms } from './terms.ts';
import { seeingOf, windOf } from './weather.ts';

const FEW_SHIPS = 3;

function isInshore({ ground }: Contact): boolean {
  return ground !== null && ground.land.length + ground.hazards.length > 0;
}

/** Ships that lie stopped off a coast are at anchor. Gunboats lie on their oars. */
function terms(contact: Contact): Contact {
  const [first = {}, second = {}] = contact.sides.map(({ speedKn, ships }): SideTerms => {
    const liesStill = speedKn === 0 && contact.wind.force > 0 && isInshore(contact);
    const isMoored = liesStill && ships.every(({ shipClass }) => shipClass.type !== 'gunboat');
    return isMoored && ships.length > 0 ? { anchored: true } : {};
  });
  // Two sides at anchor would never meet.
  const isOneMoored = Boolean(first.anchored) !== Boolean(second.anchored);
  return { ...contact, under: { skirmish: isOneMoored ? { sides: [first, second] } : {} } };
}

function caveats(contact: Contact): string[] {
  const { wind, sides, ground, edits } = contact;
  const tables = skirmishTablesUnder(edits);
  const { sightCm } = seeingOf(contact, tables);
  const lines = [
    `The chase is not played: the sides begin within ${openingCm(contact, tables)} cm, at ${YARDS_PER_CM} yards to the centimetre.`,
    windOf(wind).calm && 'It is a flat calm: until a breeze comes, only oars will move a ship.',
    sightCm < Math.max(...tables.gunnery.bandsCm) &&
      `Nothing can be fired at beyond ${sightCm} cm, but no ship is hidden.`,
    sides.some(({ ships }) => ships.some(({ shipClass }) => isTrader(shipClass))) &&
      `A merchant ship may strike once a warship is within ${tables.nerve.hailCm} cm of her.`,
    isInshore(contact) && 'The shore brings a ship up, and she can ground on a shoal.',
    (ground?.softTargets.length ?? 0) > 0 && 'Of what stands ashore, only batteries take part.',
  ];
  return lines.filter((line) => line !== false);
}

/** No ship is named, since the enemy's may not have been made out. */
function unfit({ sides }: Contact): string | null {
  if (sides.every(({ ships }) => tooMuchFor(ships) === null)) return null;
  return `The skirmish rules take ${MOST_SHIPS} ships or ${MOST_SHIPS * GUNBOATS_A_SHIP} gunboats a side at most, and none larger than a frigate of ${MOST_LENGTH_M} metres.`;
}

/** Gunboats, and a few ships of which none is large. */
function madeFor({ sides, edits }: Contact): boolean {
  const tables = skirmishTablesUnder(edits);
  return sides.every(({ ships }) => {
    const classes = ships.map(({ shipClass }) => shipClass);
    const warships = classes.filter((each) => each.type !== 'gunboat' && !isTrader(each));
    const isLarge = ({ lengthM }: { lengthM: number }): boolean =>
      sizeOf(lengthM * tables.model.cmAMetre, tables) === 'large';
    return warships.length <= FEW_SHIPS && !classes.some(isLarge);
  });
}

export const SKIRMISH_OFFER: Offer = { scales: [], terms, caveats, unfit, madeFor };
