import { z } from 'zod';
import navyLists from '../../../../assets/tables/captains.json' with { type: 'json' };
import sailingLists from '../../../../assets/tables/captains-sail.json' with { type: 'json' };
import { Cup } from '../../dice/cup.ts';
import { keyedDice, type Dice } from '../../dice/dice.ts';
import {
  isSailing,
  isSmallCraft,
  type SailingClass,
  type ShipClass,
} from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Voice, Voiced } from '../lexicon/lexicon.ts';
import { found } from '../sides.ts';
import type { Campaign } from '../state.ts';

const names = z.array(z.string()).min(1);
const listSchema = z.object({
  /** For a big ship, a small cruiser and a boat. */
  ranks: z.tuple([z.string(), z.string(), z.string()]),
  /** What those of a trader and of a privateer are called, where that differs. */
  master: z.string().optional(),
  privateer: z.string().optional(),
  given: names,
  surnames: names,
});
type NavyList = z.infer<typeof listSchema>;

const listsSchema = z.record(z.string(), listSchema);
const STEAM_LISTS = listsSchema.parse(navyLists);
const SAILING_LISTS = listsSchema.parse(sailingLists);
const NAVY_LISTS: Voiced<Record<string, NavyList>> = {
  steam: STEAM_LISTS,
  // Norway's officers were the King of Denmark's.
  sail: { ...STEAM_LISTS, ...SAILING_LISTS, norway: found(SAILING_LISTS.denmark, 'navy list') },
};
/** A brig with fewer was a lieutenant's command. */
const COMMANDER_FROM_GUNS = 16;
const POST_CAPTAIN_FROM_T = 5000;
const SENIOR_OFFICERS = 9;

/** A navy with no list of its own is officered from the British one. */
function navyListOf(nation: string, age: Voice): NavyList {
  const lists = NAVY_LISTS[age];
  return found(lists[Object.hasOwn(lists, nation) ? nation : 'britain'], 'navy list');
}

/** Officers to lead operations, for a side whose scenario names none. */
export function seniorOfficersOf(nation: string, age: Voice = 'steam'): string[] {
  const { ranks, surnames } = navyListOf(nation, age);
  return surnames.slice(-SENIOR_OFFICERS).map((surname) => `${ranks[0]} ${surname}`);
}

function rankUnderSail({ nation, type, sail }: SailingClass): string {
  const { ranks, master = 'Master', privateer } = navyListOf(nation, 'sail');
  const [senior, middling, junior] = ranks;
  if (type === 'merchantman' || type === 'Indiaman') return master;
  if (type === 'lugger') return privateer ?? junior;
  if (type === 'ship of the line' || type === 'frigate') return senior;
  return sail.ratedGuns >= COMMANDER_FROM_GUNS ? middling : junior;
}

export function rankOf(shipClass: ShipClass): string {
  if (isSailing(shipClass)) return rankUnderSail(shipClass);
  if (shipClass.type === 'collier') return 'Master';
  const [senior, middling, junior] = navyListOf(shipClass.nation, 'steam').ranks;
  if (isSmallCraft(shipClass)) return junior;
  return shipClass.displacementT >= POST_CAPTAIN_FROM_T ? senior : middling;
}

function shareNoFactor(a: number, b: number): boolean {
  return b === 0 ? a === 1 : shareNoFactor(b, a % b);
}

/** Steps through the surnames by a stride that meets each once. A second lap has other given names. */
function nthName(dice: Dice, nation: string, { given, surnames }: NavyList, nth: number): string {
  const cup = new Cup(dice, `FOR-5/${nation}`);
  const places = [...surnames.keys()];
  const strides = places.filter((stride) => shareNoFactor(surnames.length, stride));
  const place = (cup.draw('first', places) + nth * cup.draw('stride', strides)) % surnames.length;
  const lap = Math.floor(nth / surnames.length);
  const christened = (cup.draw(`given/${place}`, [...given.keys()]) + lap) % given.length;
  return `${found(given[christened], 'given name')} ${found(surnames[place], 'surname')}`;
}

function drawTraits({ setup }: Campaign, cup: Cup): string[] {
  const { traits, crews } = setup.house.fleet;
  const first = cup.draw('trait', Object.keys(traits));
  const others = Object.keys(traits).filter((id) => traits[id]?.group !== traits[first]?.group);
  const hasSecond = others.length > 0 && cup.drawBetween('traits', 0, 1) < crews.secondTraitShare;
  return hasSecond ? [first, cup.draw('second trait', others)] : [first];
}

/** FOR-5: gives a captain to each of these ships that has none. */
export function appointCaptains(state: Campaign, dice: Dice, ships: readonly Ship[]): void {
  const { appointed } = state.fleet;
  for (const ship of ships) {
    const shipClass = classOf(state.setup, ship);
    const nation = ship.flag ?? shipClass.nation;
    const list = navyListOf(nation, isSailing(shipClass) ? 'sail' : 'steam');
    if (ship.captain) continue;
    const nth = appointed[nation] ?? 0;
    appointed[nation] = nth + 1;
    const traits = drawTraits(state, new Cup(dice, `FOR-5/captain/${ship.id}`));
    ship.captain = { name: nthName(dice, nation, list, nth), traits };
  }
}

/** For a new campaign, and for one that was saved before ships had captains. */
export function officerTheFleet(state: Campaign, dice: Dice = keyedDice(state.seed)): void {
  if (state.setup.room) return;
  const bodies = [...state.forces, ...state.sides.flatMap(({ pools }) => pools)];
  appointCaptains(
    state,
    dice,
    bodies.flatMap(({ ships }) => ships),
  );
}
