import type { CampaignEvent } from '../../engine/campaign/events.ts';
import type { ReportSource } from '../../engine/campaign/state.ts';
import { distance, roundPoint, type Point } from '../../engine/plane.ts';
import { counted } from '../numbers.ts';
import { vesselTitle } from '../phrases.ts';
import { capital, say, sentences, ship, type Words } from '../prose.ts';
import { placeOf } from '../setting.ts';
import { isOfKind, type Cruise } from './cruises.ts';
import { hearingIn, type Filing } from './filings.ts';
import { causesOf, meetingSteps, receiptOf, vesselInWords } from './news-threads.ts';
import { envelopeInWords, groundsOf, orderInWords, purposeOf } from './order-threads.ts';
import { positionAt } from './tracks.ts';
import type { Moment, MomentKind } from './types.ts';
import { diceIn, named, sideInWords, stepOf, type Voice } from './voice.ts';

/** A report of ours this far from the operation has no place in its story. */
const OF_INTEREST_NM = 150;

/** Each follows "We", "They" or a side's name. */
const NEWS_TITLES: Record<ReportSource, string> = {
  sighting: 'had a sighting',
  'civilian wireless': 'picked up a steamer’s signal',
  'neutral cipher': 'overheard a neutral warship’s signal',
  'enemy cipher': 'overheard a warship’s signal',
  story: 'heard a story in port',
  master: 'had news from a master',
  gunfire: 'heard gunfire',
  'coast watch': 'had word from the shore',
  agent: 'had word from an agent',
  'port under fire': 'had word that a port was being shelled',
  overdue: 'posted a ship overdue',
  mine: 'learnt of mines',
};

function momentOf(
  { at }: { at: number },
  kind: MomentKind,
  ours: boolean,
  title: string,
  words: Words,
  position: Point | null,
): Moment {
  const place = position && roundPoint(position, 1);
  const prose = sentences(words);
  return {
    at,
    kind,
    ours,
    title,
    prose,
    position: place,
    across: null,
    battleId: null,
    thread: [],
  };
}

function doingOf(voice: Voice, cruise: Cruise, event: CampaignEvent): Moment | null {
  const { disclosure } = voice;
  const { fact, at } = event;
  const ours = disclosure.isOurs(cruise);
  const { name } = cruise.force;
  const force = named(voice, cruise.force);
  if (isOfKind(event, 'ordered')) {
    if (!disclosure.showsOrder(cruise, event)) return null;
    const position = positionAt(cruise.fixes, Math.max(at, cruise.from));
    const title = `${name} ordered to ${purposeOf(voice, event)}`;
    const order = momentOf(
      event,
      'order',
      ours,
      title,
      orderInWords(voice, cruise, event),
      position,
    );
    return { ...order, thread: groundsOf(voice, event) };
  }
  if (!('scene' in fact) || !fact.scene) return null;
  const { scene } = fact;
  const moment = (kind: MomentKind, title: string, words: Words): Moment =>
    momentOf(event, kind, ours, title, words, scene.position);
  if (isOfKind(event, 'civilian-met')) {
    const { vessel } = event.fact;
    if (hearingIn(event.rolls) !== 'unheard') return null;
    const words = say`${vesselInWords(vessel)} reported ${force} by wireless, and nobody picked it up.`;
    const unheard = moment('unheard', `${capital(vesselTitle(vessel))} signalled in vain`, words);
    return { ...unheard, thread: meetingSteps(voice, event) };
  }
  switch (fact.kind) {
    case 'left-port':
      // An order that was obeyed at once says it all.
      if (cruise.events[0]?.fact.kind === 'ordered' && cruise.events[0].at === at) return null;
      return moment('passage', `${name} sailed`, say`${force} sailed from ${fact.port}.`);
    case 'entered-port':
      if (!ours && !disclosure.isOpen(at)) return null;
      return moment('passage', `${name} came in`, say`${force} entered ${fact.port}.`);
    case 'broke-out':
      return moment('passage', `${name} broke out`, say`${force} passed out into ${fact.gate}.`);
    case 'mines-laid':
      return moment(
        'mines',
        `${name} laid mines`,
        say`${force} laid ${counted(fact.mines, 'mine')} ${placeOf(scene)}.`,
      );
    case 'mine-struck':
      if (!ours && !disclosure.isOpen(at)) return null;
      return moment(
        'mines',
        `${fact.ship} struck a mine`,
        say`${ship(fact.ship)} struck a mine ${placeOf(scene)}, and was ${fact.harm}.`,
      );
    default:
      return null;
  }
}

/** The orders and passages of the reveal's own forces, and of every enemy force that is shown. */
export function* doingsOf(voice: Voice): Generator<Moment> {
  const { disclosure } = voice;
  const { from, to } = disclosure;
  for (const cruise of disclosure.tracks.keys()) {
    if (disclosure.isOurs(cruise) && !disclosure.subjects.has(cruise)) continue;
    const standing = cruise.events.findLast(
      (event) => isOfKind(event, 'ordered') && event.at < from,
    );
    yield* cruise.events
      .filter((event) => event.at >= from || (event === standing && !disclosure.isOurs(cruise)))
      .filter(({ at }) => at <= to && disclosure.shows(cruise, at))
      .flatMap((event) => doingOf(voice, cruise, event) ?? []);
  }
}

function isOfInterest({ disclosure }: Voice, filing: Filing): boolean {
  const { of, report, received } = filing;
  if (received < disclosure.from || report.source === 'sighting') return false;
  if (!disclosure.isOurs(filing)) return of === null || disclosure.subjects.has(of);
  return (
    disclosure.isWhole ||
    [...disclosure.subjects.values()].some((track) => {
      const there = positionAt(track, received);
      return there !== null && distance(there, report.position) <= OF_INTEREST_NM;
    })
  );
}

export function* reportsOf(voice: Voice): Generator<Moment> {
  for (const filing of voice.disclosure.filings) {
    if (!isOfInterest(voice, filing)) continue;
    const { source, position } = filing.report;
    const moment = momentOf(
      { at: filing.received },
      'report',
      voice.disclosure.isOurs(filing),
      `${sideInWords(voice, filing.side)} ${NEWS_TITLES[source]}`,
      receiptOf(voice, filing),
      position,
    );
    yield { ...moment, thread: causesOf(voice, filing) };
  }
}

/** What only the umpire knew at the time, and only a verdict can bring out. */
export function secretsOf(voice: Voice): Moment[] {
  const { disclosure } = voice;
  const { envelopes, minesPassed } = disclosure.chronicle;
  const isShown = ({ at }: CampaignEvent): boolean =>
    disclosure.from <= at && at <= disclosure.to && disclosure.isOpen(at);
  const draws = envelopes.filter(isShown).map((event) => ({
    ...momentOf(event, 'order', false, 'Sealed orders were drawn', envelopeInWords(event), null),
    thread: [stepOf(event.at, 'The die was thrown in secret.', null, diceIn(event))],
  }));
  const escapes = minesPassed.filter(isShown).flatMap((event) => {
    const { force, scene, known } = event.fact;
    const cruise = [...disclosure.tracks.keys()].find((each) => each.force.id === force.id);
    if (known || !cruise) return [];
    const words = say`${named(voice, force)} steamed through a minefield ${placeOf(scene)}, and never knew.`;
    const title = `${force.name} passed over mines`;
    return {
      ...momentOf(event, 'near miss', disclosure.isOurs(cruise), title, words, scene.position),
      thread: [stepOf(event.at, 'No ship touched one.', null, diceIn(event))],
    };
  });
  return [...draws, ...escapes];
}
