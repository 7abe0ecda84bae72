import type { CampaignEvent, Civilian } from '../../engine/campaign/events.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { newsOf } from '../../engine/campaign/seams/news.ts';
import type { Report } from '../../engine/campaign/state.ts';
import { distance, round } from '../../engine/plane.ts';
import { pronounsOf } from '../names.ts';
import { distanceInWords, durationInWords } from '../numbers.ts';
import { compassPoint, shipsInWords, sourceInWords, vesselTitle } from '../phrases.ts';
import { joined, say, sentences, ship, type Prose } from '../prose.ts';
import { placeOf } from '../setting.ts';
import { passageInWords } from '../tellers/news/by-ship.ts';
import { isOfKind, type EventOf } from './cruises.ts';
import type { Filing } from './filings.ts';
import { positionAt } from './tracks.ts';
import type { ThreadStep } from './types.ts';
import { admiraltyOf, diceIn, named, settingAt, stepOf, type Voice } from './voice.ts';

const DEALINGS = {
  pass: 'She was let pass',
  avoid: 'The force stood away from her, but too late',
  search: 'She was stopped, searched and let go',
  prize: 'She was taken as a prize',
  sink: 'She was sunk by gunfire',
};
/** A report that is out by less than this is as good as right. */
const NEAR_ENOUGH_NM = 5;

export function vesselInWords(vessel: Civilian): Prose {
  return say`the ${vesselTitle(vessel)} ${ship(vessel.name)}`;
}

/** The meeting and then the signal, each with its own dice. */
export function meetingSteps(voice: Voice, event: EventOf<'civilian-met'>): ThreadStep[] {
  const { at, fact } = event;
  const { scene, force, vessel, transmitting } = fact;
  const dice = diceIn(event);
  const isWireless = ({ rule }: { rule: string }): boolean => rule.startsWith('WIR');
  const met = say`${named(voice, force)} met ${vesselInWords(vessel)} ${placeOf(scene)}.`;
  const words = joined([settingAt(scene, at), met], ' ');
  if (!transmitting) return [stepOf(at, words, scene.position, dice)];
  return [
    stepOf(
      at,
      words,
      scene.position,
      dice.filter((roll) => !isWireless(roll)),
    ),
    stepOf(at, 'She had wireless, and reported warships.', null, dice.filter(isWireless)),
  ];
}

/** WIR-5: what a force was signalling about. */
function occasionOf({ of }: Filing, signal: EventOf<'signalled'>): Prose {
  const { about, force } = signal.fact;
  const { it, its } = pronounsOf(force);
  if (about === 'earlier sightings') return say`what ${it} had seen during ${its} silence`;
  const earlier = of?.events.slice(0, of.events.indexOf(signal)) ?? [];
  const met = earlier.findLast((event) =>
    isOfKind(event, 'civilian-met', 'warship-met', 'enemy-sighted'),
  );
  if (about === 'touch' || !met || met.fact.kind === 'enemy-sighted')
    return say`the enemy in sight`;
  return say`${its} meeting with the ${met.fact.vessel.adjective} ${ship(met.fact.vessel.name)}`;
}

function originSteps(voice: Voice, filing: Filing, event: CampaignEvent): ThreadStep[] {
  const { at, fact } = event;
  const there = filing.of && positionAt(filing.of.fixes, at);
  const step = (words: Prose, position = there): ThreadStep[] => [
    stepOf(at, words, position, diceIn(event)),
  ];
  if (isOfKind(event, 'civilian-met')) return meetingSteps(voice, event);
  if (isOfKind(event, 'signalled')) {
    const sender = named(voice, event.fact.force);
    return step(say`${sender} reported ${occasionOf(filing, event)} by wireless.`);
  }
  switch (fact.kind) {
    case 'civilian-dealt-with': {
      const sequel = {
        story: ', and carried the story to port',
        master: ', and her master had seen warships',
        overdue: ', and so never reached port',
      }[filing.report.source as string];
      return step(say`${DEALINGS[fact.action]}${sequel ?? null}.`, null);
    }
    case 'warship-met':
    case 'neutral-mistaken':
      return step(
        say`${named(voice, fact.force)} met the ${fact.vessel.adjective} ${fact.vessel.type} ${ship(fact.vessel.name)}, which sent a signal in cipher.`,
      );
    case 'watched-from-shore': {
      const them = named(voice, fact.force);
      if (fact.chance === 'passing') {
        return step(say`${them} passed in sight of the signal station at ${fact.place}.`);
      }
      const doing = fact.chance === 'sailed' ? 'put to sea' : `come in to ${wordsOf(voice).refuel}`;
      return step(
        say`an agent at ${fact.place} saw ${them} ${doing}, and sent word.`,
        filing.report.position,
      );
    }
    case 'enemy-sighted':
      return step(
        say`${named(voice, fact.force)} made out ${shipsInWords(fact.seen)}, ${distanceInWords(fact.lookout.rangeNm)} off.`,
        fact.scene.position,
      );
    default:
      return [];
  }
}

/** The report, less the name of any enemy force that is not yet to be shown. */
export function shownReportOf({ disclosure }: Voice, filing: Filing): Report {
  const { report, by } = filing;
  const isNameless =
    report.source === 'sighting' &&
    !disclosure.isOurs(filing) &&
    !disclosure.isOpen(report.at) &&
    !disclosure.shows(by, report.at);
  return isNameless ? { ...report, from: 'their own ships' } : report;
}

/** The reveal speaks of both sides, so "the enemy" would not say whose cipher it was. */
export function originInWords(report: Report): string {
  return report.source === 'enemy cipher' ? 'a warship’s cipher, overheard' : sourceInWords(report);
}

function newsInWords({ ships, courseDeg, square, source, inPort }: Report): string {
  if (source === 'mine') return `mines in ${square}`;
  const course = courseDeg === null ? '' : ` steering ${compassPoint(courseDeg)}`;
  return `${shipsInWords(ships ?? [])}${course} ${inPort ? 'in harbour' : `in ${square}`}`;
}

function truthOf(voice: Voice, { of, report, received }: Filing): Prose | null {
  if (!voice.disclosure.shows(of, report.at)) return null;
  const [then, now] = [report.at, received].map((at) =>
    voice.disclosure.shows(of, at) ? positionAt(of.fixes, at) : null,
  );
  const was = say`It was ${named(voice, of.force)}`;
  const there = received > report.at ? now : then;
  const outNm = there ? round(distance(there, report.position)) : 0;
  if (outNm < NEAR_ENOUGH_NM) return say`${was}.`;
  const when = received > report.at ? 'by now' : 'in truth';
  return say`${was}, ${when} ${distanceInWords(outNm)} from where the report put it.`;
}

export function receiptOf(voice: Voice, filing: Filing): Prose {
  const report = shownReportOf(voice, filing);
  const lateMin = filing.received - report.at;
  const late = lateMin > 0 && `, ${durationInWords(lateMin)} old`;
  const holder =
    report.heldBy !== null && voice.disclosure.shows(filing.by, report.at) && filing.by;
  const { carriesOverSea } = newsOf(voice);
  const afloat = !carriesOverSea && report.heldBy !== null;
  const hearer = afloat ? 'their own ships' : admiraltyOf(voice, filing.side);
  const receipt = holder
    ? say`${named(voice, holder.force)}${carriesOverSea ? ', keeping silence,' : null} alone knew of ${newsInWords(report)}.`
    : say`${hearer} had word of ${newsInWords(report)} (${originInWords(report)})${late}.`;
  return sentences(receipt, truthOf(voice, filing));
}

/** What gave rise to a report, as far as the force that it happened to may be shown. */
export function causesOf(voice: Voice, filing: Filing): ThreadStep[] {
  const { of, by, report, origins } = filing;
  if (!voice.disclosure.shows(by ?? of, report.at)) return [];
  return origins.flatMap((event) => originSteps(voice, filing, event));
}

/** WIR-6. The way that word came home tells where its force went, so it is shown only with the force. */
function landingOf(voice: Voice, { landed, by, side, report }: Filing): ThreadStep[] {
  if (!landed || !voice.disclosure.shows(by, landed.arrives)) return [];
  const age = durationInWords(Math.max(1, landed.arrives - report.at));
  const words = `${admiraltyOf(voice, side)} had it ${passageInWords(landed)}, ${age} old.`;
  return [stepOf(landed.arrives, sentences(words), null)];
}

export function newsThread(voice: Voice, filing: Filing): ThreadStep[] {
  const { report, received, side } = filing;
  const causes = causesOf(voice, filing);
  const isRepeated = report.source === 'sighting' && causes.length > 0 && report.heldBy === null;
  const receipt = isRepeated
    ? sentences(`${admiraltyOf(voice, side)} had it by wireless.`, truthOf(voice, filing))
    : receiptOf(voice, filing);
  return [...causes, stepOf(received, receipt, report.position), ...landingOf(voice, filing)];
}
