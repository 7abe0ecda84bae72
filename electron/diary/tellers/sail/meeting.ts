/** The first paragraph of a report: who met, in what weather, and who had the wind. */
import type { Opening } from '../../../engine/battles/sailing/deeds.ts';
import type { BattleAccount, Scene } from '../../../engine/campaign/events.ts';
import { countTypes } from '../../../engine/campaign/force.ts';
import { round, sum } from '../../../engine/plane.ts';
import { isTrader } from '../../../engine/ships/sail.ts';
import { figure, pluralOf, withArticle } from '../../numbers.ts';
import { kindOf, shipsInWords } from '../../phrases.ts';
import { joined, listOf, say, sentences, ship, type Prose, type Words } from '../../prose.ts';
import { oneOf } from '../../telling.ts';
import type { Party } from '../battle-bill.ts';
import { isSame, MOST_INTRODUCED, raiderIn, siteInWords } from './cast.ts';
import { manInWords } from './men.ts';
import { breezeInWords, hourOfDayInWords, rangeInWords } from './words.ts';

type Fought = Party['ships'][number];

/** Within this of each other, two weights of metal are a match. */
const EVEN_WITHIN = 1.1;
const NO_MATCH_FROM = 5;
const MOST_WITH_CAPTAINS = 3;
const HEAVY_SEA = 5;
const SKIES: Record<Scene['sky'], string | null> = {
  clear: null,
  rain: 'rain',
  'heavy rain': 'heavy rain',
  fog: 'thick fog',
};

export interface Meeting {
  account: BattleAccount;
  ours: Party;
  theirs: Party;
  /** A battle fought wholly on the tabletop has none. */
  opening: Opening | undefined;
  /** Of one of our own ships, if the log knows him. */
  captainOf: (name: string) => string | null;
}

/** "*Sirius* (36 guns, Captain Pym)". After the first, the guns are a bare figure. */
function introduced(each: Fought, party: Party, meeting: Meeting): Prose {
  const { name, sail } = each;
  const captain = meeting.opening?.captains?.find(({ of }) =>
    isSame(of, { name, side: party.side }),
  );
  const officer =
    meeting.opening?.officers.find(({ of }) => isSame(of, { name, side: party.side }))?.name ??
    (party === meeting.ours ? meeting.captainOf(name) : null) ??
    (captain?.man.name && party.ships.length <= MOST_WITH_CAPTAINS
      ? manInWords(captain.man)
      : null);
  const guns = sail?.ratedGuns ?? 0;
  const unit = each === party.ships[0] ? ` gun${guns === 1 ? '' : 's'}` : '';
  const aside = joined([guns > 0 && `${guns}${unit}`, officer], ', ');
  return say`${ship(name)}${aside.length > 0 && say` (${aside})`}`;
}

function forceOf(party: Party, meeting: Meeting): Prose {
  const { adjective, ships } = party;
  const [first] = ships;
  if (!first) return say`the ${adjective} batteries`;
  const isOurs = party === meeting.ours;
  if (ships.length > MOST_INTRODUCED) {
    const counts = shipsInWords(countTypes(ships.map(kindOf)));
    return say`${isOurs ? 'our' : withArticle(adjective)} force of ${counts}`;
  }
  const whose = isOurs ? 'our' : `the ${adjective}`;
  const namesOf = (some: readonly Fought[]): Prose =>
    listOf(some.map((each) => introduced(each, party, meeting)));
  const [traders, escort] = [ships.filter(isTrader), ships.filter((each) => !isTrader(each))];
  if (traders.length > 0 && escort.length > 0) {
    return say`${whose} ${traders.length > 1 ? 'merchantmen' : 'merchantman'} ${namesOf(traders)} under convoy of ${namesOf(escort)}`;
  }
  if (ships.some((each) => kindOf(each) !== kindOf(first))) {
    return say`${whose} ${traders.length > 0 ? 'convoy' : 'squadron'} of ${namesOf(ships)}`;
  }
  const kind = ships.length > 1 ? pluralOf(kindOf(first)) : kindOf(first);
  return say`${whose} ${kind} ${namesOf(ships)}`;
}

/** Each force has a sentence to itself, unless both are single ships. */
function encounterOf(meeting: Meeting): Prose {
  const { account, ours, theirs, opening } = meeting;
  const [we, they] = [forceOf(ours, meeting), forceOf(theirs, meeting)];
  const time = `At ${hourOfDayInWords(account.began)}`;
  const isRaid = raiderIn(account) !== undefined;
  const isMoored = ({ side }: Party): boolean =>
    side !== raiderIn(account) && (opening?.moored.includes(side) ?? false);
  const works = ({ side }: Party): Words => {
    const names = (opening?.batteries ?? []).filter((each) => each.side === side);
    return (
      names.length > 0 && say`, covered by ${listOf(names.map(({ name }) => siteInWords(name)))}`
    );
  };
  if (ours.ships.length === 0) return say`${time} our batteries sighted ${they}.`;
  if (theirs.ships.length === 0) return say`${time} ${we} stood in towards ${they}.`;
  if (isMoored(ours) && !isMoored(theirs)) {
    return sentences(
      say`${we} lay at anchor${works(ours)}.`,
      say`${time} ${they} ${isRaid ? 'came to cut us out' : 'stood in for us'}.`,
    );
  }
  if (isMoored(theirs) && !isMoored(ours)) {
    return sentences(
      say`${they} lay at anchor${works(theirs)}.`,
      say`${time} ${we} ${isRaid ? `came to cut ${theirs.ships.length > 1 ? 'them' : 'her'} out` : 'stood in'}.`,
    );
  }
  const off = opening?.rangeYd && `, distant ${rangeInWords(opening.rangeYd)}`;
  if (ours.ships.length > 2 && theirs.ships.length > 2) {
    return sentences(
      say`${time} ${we} cleared for action.`,
      say`We had to deal with ${they}${off || null}.`,
    );
  }
  return say`${time} ${we} fell in with ${they}${off || null}.`;
}

function weatherOf({ account: { scene }, opening }: Meeting): Prose {
  const { sky, light, wind, seaState, moon } = scene;
  const breeze = breezeInWords({ ...wind, fromDeg: opening?.windFromDeg ?? wind.fromDeg });
  const besides = listOf([SKIES[sky], seaState >= HEAVY_SEA && 'a heavy sea running']);
  const night = `It was ${moon > 0 && sky === 'clear' ? 'moonlight' : 'a dark night'}. There`;
  const verb = breeze.startsWith('light airs') ? 'were' : 'was';
  return say`${light === 'dark' ? night : 'There'} ${verb} ${breeze}${besides.length > 0 && say`, with ${besides}`}`;
}

function gageOf({ account, ours, opening }: Meeting): Words {
  if (!opening?.gage || opening.moored.length > 0) return null;
  return oneOf(
    { at: account.began },
    'gage',
    opening.gage === ours.side
      ? ['we had the weather gage', 'the weather gage was ours']
      : ['the enemy had the weather gage', 'the enemy lay to windward'],
  );
}

function buoysOf({ ours, theirs, opening }: Meeting): Words {
  if (opening?.unbuoyed.includes(ours.side)) return 'We had no buoys to mark the channel.';
  return !!opening?.unbuoyed.includes(theirs.side) && 'The enemy had no buoys to mark the channel.';
}

function metalOf({ ours, theirs }: Meeting): Words {
  const [own = 0, enemy = 0] = [ours, theirs].map(({ ships }) =>
    round(sum(ships.map(({ sail }) => sail?.broadsideLb ?? 0))),
  );
  if (Math.min(own, enemy) * NO_MATCH_FROM <= Math.max(own, enemy)) return null;
  const pounds = `${figure(own)} pounds to ${figure(enemy)}`;
  if (own > enemy * EVEN_WITHIN) return `We threw the heavier broadside, by ${pounds}.`;
  if (enemy > own * EVEN_WITHIN) return `Our broadside was the lighter, at ${pounds}.`;
  return 'In weight of metal there was little to choose.';
}

export function meetingUnderSail(meeting: Meeting): Prose {
  return sentences(
    encounterOf(meeting),
    say`${joined([weatherOf(meeting), gageOf(meeting)], ', and ')}.`,
    buoysOf(meeting),
    raiderIn(meeting.account) === undefined && metalOf(meeting),
    meeting.ours.aim === 'escape' && 'Our whole object was to get away.',
  );
}
