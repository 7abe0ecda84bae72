import type { Harassment, Reason, Stay } from '../../../engine/admiralty/reason.ts';
import { titleOf } from '../../../engine/campaign/force.ts';
import type { Lexicon } from '../../../engine/campaign/lexicon/lexicon.ts';
import { STEAM_WORDS } from '../../../engine/campaign/lexicon/steam.ts';
import type { Report } from '../../../engine/campaign/state.ts';
import { HOUR } from '../../../engine/clock.ts';
import { round } from '../../../engine/plane.ts';
import {
  counted,
  dayAndMonth,
  distanceInWords,
  durationInWords,
  figure,
  pointsInWords,
  several,
  signed,
  timeOfDay,
} from '../../numbers.ts';
import { shipsInWords, sourceInWords } from '../../phrases.ts';
import { inQuotes, listOf, plainText } from '../../prose.ts';
import { MISSION_WORDS } from './missions.ts';

type ReasonOf<Kind> = Reason & { kind: Kind };

/** "two armoured cruisers had been reported in E5 at 04:20 (sighted by Juno)". */
function newsInWords(report: Report): string {
  const { ships, square, at } = report;
  return `${shipsInWords(ships ?? [])} had been reported in ${square} at ${timeOfDay(at)} (${sourceInWords(report)})`;
}

/** "1.6 to 1" or "1 to 2.5". */
function oddsInWords(odds: number): string {
  if (odds >= 1) return `${round(odds, 2)} to 1`;
  return odds > 0 ? `1 to ${round(1 / odds, 2)}` : 'next to nothing';
}

function forceTitle(name: string): string {
  return titleOf({ name, lone: !name.includes(' ') });
}

/** The news, and how long it had been coming from there. */
function intruderInWords(report: Report, stay: Stay | undefined): string {
  if (!stay) return newsInWords(report);
  const seen = stay.seen ? `, some of it of ${shipsInWords(stay.seen.ships ?? [])}` : '';
  return `${newsInWords(report)}, after ${durationInWords(stay.hours * HOUR)} of news from thereabouts${seen}`;
}

const HARASSMENTS: Record<Harassment, string> = {
  shadow: 'it had the speed to keep him in sight',
  'night attack': 'nothing strong enough could reach him, but torpedoes might after dark',
  mines: 'nothing strong enough could reach him, but his way home could be mined',
};

function sallyInWords({ report, hours, odds, base, stay }: ReasonOf<'sallying'>): string {
  const steaming = durationInWords(Math.max(1, hours) * HOUR);
  const place = base === null ? 'be there' : `be across the way from there to ${base}`;
  const chances =
    odds === null ? '' : `, with the odds of all that were sent at ${oddsInWords(odds)}`;
  return `${intruderInWords(report, stay)}, and it could ${place} in ${steaming}${chances}`;
}

function drawInWords(
  { mission, square, face, modifiers, total }: ReasonOf<'mission'>,
  { voice }: Lexicon,
): string {
  const added = modifiers.map(({ reason, by }) => `${signed(by)} for ${reason.toLowerCase()}`);
  const modified = added.length > 0 ? ` (${added.join(', ')}: ${figure(total)})` : '';
  return `the admiralty threw ${face}${modified}, and so drew ${MISSION_WORDS[voice][mission]}, in ${square}`;
}

function directiveInWords({ text, points, due }: ReasonOf<'directive'>): string {
  const date = due === null ? '' : ` by ${dayAndMonth(due)}`;
  return `the government had asked for it${date}, for ${pointsInWords(points)}: “${text.replace(/\.$/, '')}”`;
}

/** Odds as long as these mean that there is no escort. */
const UNOPPOSED = 50;

function windInWords(force: number): string {
  return ['a calm', 'light airs'][force] ?? 'a light breeze';
}

function routingInWords({ danger, worst, least }: ReasonOf<'routed'>): string {
  if (least === worst) return 'there was nothing to choose between the ways';
  if (danger >= worst) return 'it would not do to go always by the safer way';
  return danger === 0
    ? 'nothing was known of the enemy in that quarter'
    : 'less was to be feared from the enemy that way';
}

function escortingInWords({ danger, strength }: ReasonOf<'escorting'>): string {
  if (strength === 0) return 'the convoy had no escort, and the enemy was looked for on its way';
  return `the convoy’s escort would have stood at odds of ${oddsInWords(strength / danger)} against what might be met on the way`;
}

function ambushInWords({ report, hours, windForce, odds }: ReasonOf<'lying in wait'>): string {
  const rowing = durationInWords(Math.max(1, hours) * HOUR);
  const chances = `, and odds of ${oddsInWords(odds)}${windForce > 0 ? ' if it fell calm' : ''}`;
  return `${newsInWords(report)}, and it could be in their way within ${rowing}, with ${windInWords(windForce)} expected${odds < UNOPPOSED ? chances : ''}`;
}

function timingInWords({ wind, waits }: ReasonOf<'timed'>): string {
  if (wind === 'fair') return 'the wind promised to serve';
  const hindrance = wind === 'calm' ? 'a calm was expected on its way' : 'the wind was foul';
  return waits ? hindrance : `it could be kept no longer, though ${hindrance}`;
}

/** Why an order was given, as a clause that can follow "because". */
export function reasonInWords(reason: Reason, words: Lexicon = STEAM_WORDS): string {
  switch (reason.kind) {
    case 'plan':
      return 'that was the plan with which it began';
    case 'coal':
      return { steam: 'its coal was running short', sail: 'its stores were running short' }[
        words.voice
      ];
    case 'losses':
      return 'its losses had reached the point at which it was to break off';
    case 'time':
      return 'it had only just time to get home';
    case 'duty done':
      return 'it had no more to do';
    case 'resuming':
      return 'its standing patrol was waiting for it';
    case 'gale':
      return 'the weather was too heavy for it to keep the sea';
    case 'written':
      return `it was under the orders written for it as ${inQuotes(reason.name)}`;
    case 'chasing':
      return `${newsInWords(reason.report)}, near enough to be caught`;
    case 'avoiding':
      return `${newsInWords(reason.report)}, across its way`;
    case 'sallying':
      return sallyInWords(reason);
    case 'harassing':
      return `${intruderInWords(reason.report, reason.stay)}, and ${HARASSMENTS[reason.how]}`;
    case 'forestalling':
      return `${newsInWords(reason.report)}, putting to sea, and it could be in their likely way in ${durationInWords(reason.hours * HOUR)}, at odds of ${oddsInWords(reason.odds)}`;
    case 'closing the gate':
      return `${newsInWords(reason.report)}, and should reach the way out in ${durationInWords(reason.dueInHours * HOUR)}, which left it time to be there first`;
    case 'second attempt':
      return `only ${reason.achievedPct}% of the work at ${reason.port} had been done, and it had the ships, the ${words.fuel} and the time to try again`;
    case 'outmatched':
      return `${newsInWords(reason.report)}, which put the odds at ${oddsInWords(reason.odds)}, and its admiralty would fight at no worse than ${oddsInWords(reason.leastOdds)}`;
    case 'cornered':
      return `it had the land between it and the ocean, ${figure(reason.toGoNm)} miles to go, and ${newsInWords(reason.report)}, barring the way out`;
    case 'out of reach':
      return `the ocean was ${figure(reason.toGoNm)} miles off, and it had ${reason.lacking} for only ${figure(reason.reachNm)}`;
    case 'mission':
      return drawInWords(reason, words);
    case 'directive':
      return directiveInWords(reason);
    case 'supporting': {
      const part = reason.part === 'cover' ? 'lie in wait behind' : 'sail with';
      const cause = reason.cause.kind === 'supporting' ? reason.cause.cause : reason.cause;
      return `${reasonInWords(cause, words)}; its own part was to ${part} ${forceTitle(reason.leader)}`;
    }
    case 'concentrating':
      return `${reasonInWords(reason.cause, words)}; first it was to meet ${plainText(listOf(reason.forces.map(forceTitle)))} in ${reason.square}`;
    case 'mines':
      return `mines had been found in ${reason.square}, ${distanceInWords(reason.offNm)} from ${reason.port}`;
    case 'damaged':
      return `${reason.ship} had ${reason.damagePct}% damage to her hull, and its admiralty risks no ship with more than ${reason.mostPct}%`;
    case 'relieved':
      return `its time on that duty was up, after ${durationInWords(reason.hoursOut * HOUR)}`;
    case 'rebasing':
      return `it was rested and ${words.refuelled}, and its station was at ${reason.port}`;
    case 'driven off':
      return 'it had been driven off its route, and the ocean was still in reach';
    case 'objective closed':
      return 'the government’s objective had been met, or had lapsed';
    case 'convoy':
      return `the ${reason.route} was sailing in convoy, and had no escort`;
    case 'hunting':
      return `${several(reason.raiders, 'raider')} had taken ${figure(reason.tons)} tons on the ocean routes, with too few cruisers hunting there`;
    case 'scent cold':
      return `nothing had been heard of any raider for ${counted(reason.days, 'day')}`;
    case 'ultimatum':
      return `${reason.country} had demanded satisfaction by ${dayAndMonth(reason.due)}`;
    case 'lying in wait':
      return ambushInWords(reason);
    case 'hauling off':
      return `${newsInWords(reason.report)}, and it could expect ${windInWords(reason.windForce)}`;
    case 'routed':
      return routingInWords(reason);
    case 'escorting':
      return escortingInWords(reason);
    case 'timed':
      return timingInWords(reason);
    case 'temper':
      return `that is the way of a ${reason.temper} admiralty`;
  }
}
