/** Any contact that the skirmish rules could be handed: small ships in any wind, at sea or inshore, on any terms. */
import fc from 'fast-check';
import type { Contact } from '../../../../electron/engine/battles/contact.ts';
import { sailingClasses } from '../../../../electron/engine/ships/sailing/catalogue.ts';
import { inOpenWater, inshore } from './steam.ts';

const IS_LONG_HUNT = Boolean(process.env.DOGGER_FUZZ_BATTLES);
const seldom = fc.constantFrom(false, false, false, true);
const side = fc.record({ anchored: seldom, boatsAway: seldom });

const AT_SEA: fc.Arbitrary<Contact> = fc
  .record({
    contact: inOpenWater(sailingClasses().filter(({ lengthM }) => IS_LONG_HUNT || lengthM < 30)),
    wind: fc.record({ fromDeg: fc.nat(359), force: fc.constantFrom(0, 2, 4, 4, 5, 9) }),
    sides: fc.tuple(side, side),
    cuttingOut: seldom,
  })
  .map(({ contact, wind, sides, cuttingOut }) => ({
    ...contact,
    wind,
    under: { skirmish: { sides, ...(cuttingOut && { cuttingOut: 0 as const }) } },
  }));

/** The suite plays a turn again for each die in it, so only a long hunt has large or long battles. */
function cutDown(contact: Contact): Contact {
  if (IS_LONG_HUNT) return contact;
  const sides = contact.sides.map((each) => ({ ...each, ships: each.ships.slice(0, 1) }));
  const edits = { 'skirmish.ending.mostTurns': 6, 'skirmish.scale.openingCm': 70 };
  return { ...contact, sides: [sides[0]!, sides[1]!], edits };
}

export const SKIRMISH_CONTACTS = fc
  .oneof({ arbitrary: AT_SEA, weight: 12 }, inshore(AT_SEA))
  .map(cutDown);
