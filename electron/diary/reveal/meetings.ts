import { countTypes } from '../../engine/campaign/force.ts';
import type { ReportSource } from '../../engine/campaign/state.ts';
import { HOUR, type Minute } from '../../engine/clock.ts';
import { distance, roundPoint } from '../../engine/plane.ts';
import { distanceInWords } from '../numbers.ts';
import { shipsInWords } from '../phrases.ts';
import { joined, listOf, say, sentences } from '../prose.ts';
import { placeOf } from '../setting.ts';
import { isOfKind, type Cruise, type EventOf } from './cruises.ts';
import type { Filing } from './filings.ts';
import { groundsOf, lastOrderOf, namelessOrderInWords, orderThread } from './order-threads.ts';
import { positionAt } from './tracks.ts';
import type { Moment, ThreadStep } from './types.ts';
import { diceIn, named, settingAt, stepOf, type Voice } from './voice.ts';

/** A battle comes of a sighting no older, and no farther off, than this. */
const CLOSING_MIN = 6 * HOUR;
const CLOSING_NM = 60;

const LED_BY: Record<ReportSource, string> = {
  sighting: 'after a sighting',
  'civilian wireless': 'after a steamer’s signal',
  'neutral cipher': 'after a neutral’s signal',
  'enemy cipher': 'after an overheard signal',
  story: 'after a story in port',
  master: 'on a master’s word',
  gunfire: 'after gunfire was heard',
  'coast watch': 'after word from the shore',
  agent: 'on an agent’s word',
  'port under fire': 'after a port was shelled',
  overdue: 'after a ship was missed',
  mine: 'after mines were found',
};

/** What had brought an enemy force to where it was at that minute. */
export function errandThread(voice: Voice, theirs: Cruise, at: Minute): ThreadStep[] {
  const order = lastOrderOf(theirs, at);
  return order && voice.disclosure.showsOrder(theirs, order)
    ? orderThread(voice, theirs, order)
    : [];
}

/** The order that sent after us a force that may not be shown, and the meeting that it led to. */
function namelessChase(voice: Voice, { of, by, report }: Filing): Moment | null {
  if (!of || !by || voice.disclosure.shows(of, report.at)) return null;
  const order = lastOrderOf(of, report.at);
  if (!order || !voice.disclosure.wasSentAfterUs(order)) return null;
  if (voice.disclosure.shows(of, order.at)) return null;
  return {
    at: order.at,
    kind: 'order',
    ours: false,
    title: `Ships were sent after ${by.force.name}`,
    prose: namelessOrderInWords(voice, order, by),
    position: null,
    across: null,
    battleId: null,
    thread: groundsOf(voice, order),
  };
}

/** The ships of a force and of those in company with it, since lookouts count them as one. */
function shipsAt({ disclosure, house }: Voice, sighted: Cruise, at: Minute): string | null {
  const there = positionAt(sighted.fixes, at);
  const consorts = [...disclosure.tracks].filter(([cruise, track]) => {
    if (cruise === sighted || cruise.side !== sighted.side) return false;
    const position = positionAt(track, at);
    return there && position && distance(there, position) <= house.operations.inCompanyNm;
  });
  const types = [sighted, ...consorts.map(([cruise]) => cruise)]
    .flatMap(({ ships }) => ships.findLast(([mustered]) => mustered <= at)?.[1] ?? [])
    .flatMap(({ type, count }) => Array.from({ length: count }, () => type));
  return types.length > 0 ? shipsInWords(countTypes(types)) : null;
}

function meetingOf(voice: Voice, filing: Filing, sighting: EventOf<'enemy-sighted'>): Moment[] {
  const { at, fact } = sighting;
  const { of, report } = filing;
  const { force, scene, seen, lookout } = fact;
  const theirs = voice.disclosure.shows(of, at) ? of : null;
  const chase = namelessChase(voice, filing);
  const setting = settingAt(scene, at);
  const taken = shipsInWords(seen);
  const really = theirs && shipsAt(voice, theirs, at);
  const sighted = say`${named(voice, force)} sighted ${theirs ? named(voice, theirs.force) : taken} ${placeOf(scene)}, ${distanceInWords(lookout.rangeNm)} off.`;
  const mistaken = really !== null && really !== taken;
  const prose = sentences(
    joined([setting, sighted], ' '),
    filing.cause?.of === null && voice.disclosure.isOpen(at) && 'She was really a neutral.',
    mistaken && `The lookouts made it ${taken}. In truth it was ${really}.`,
  );
  const errand = theirs ? errandThread(voice, theirs, at) : [];
  const order = of && lastOrderOf(of, at);
  const [behind] = order && (chase ?? errand[0]) ? voice.disclosure.filingsBehind(order) : [];
  const led = behind && LED_BY[behind.report.source];
  const dice = diceIn(sighting, theirs !== null || voice.disclosure.isOpen(at));
  const meeting: Moment = {
    at,
    kind: 'meeting',
    ours: null,
    title: [`${force.name} met ${theirs?.force.name ?? 'the enemy'}`, setting].join(' ').trim(),
    prose,
    position: roundPoint(scene.position, 1),
    across: roundPoint(report.position, 1),
    battleId: null,
    ...(led && { led }),
    thread: [
      ...(chase
        ? [
            ...chase.thread,
            stepOf(chase.at, 'On that news, the ships that found us were sent after us.', null),
          ]
        : errand),
      stepOf(
        at,
        joined([setting, 'the two came in sight of each other.'], ' '),
        report.position,
        dice,
      ),
    ],
  };
  return chase ? [chase, meeting] : [meeting];
}

/** Each time that the forces of the reveal sighted the enemy, with what had brought him there. */
export function meetingsOf(voice: Voice): Moment[] {
  const { disclosure } = voice;
  const moments = disclosure.filings.flatMap((filing) => {
    const [origin] = filing.origins;
    const isOurs = filing.by !== null && disclosure.subjects.has(filing.by);
    return isOurs && origin && isOfKind(origin, 'enemy-sighted') && origin.at >= disclosure.from
      ? meetingOf(voice, filing, origin)
      : [];
  });
  return [...new Map(moments.map((each) => [`${each.at} ${each.title}`, each])).values()];
}

function lossesIn({ sides }: EventOf<'battle-fought'>['fact']['account']): string {
  const sunk = sides.flatMap(({ adjective, ships }) => {
    const count = ships.filter(({ fate }) => fate === 'sunk').length;
    return count > 0 ? [`${count} ${adjective}`] : [];
  });
  return sunk.length > 0 ? `Ships sunk: ${sunk.join(', ')}.` : 'No ship was sunk.';
}

/** Both sides know of a battle, and who fought in it. */
export function battlesOf(voice: Voice, meetings: readonly Moment[]): Moment[] {
  const { chronicle, subjects, from, to, reader } = voice.disclosure;
  return chronicle.battles.flatMap(({ at, fact: { account }, knownTo }): Moment[] => {
    const { began, scene, sides, battleId, victor } = account;
    const forceIds = sides.flatMap(({ forces }) => forces.map(({ id }) => id));
    const isSubjects = [...subjects.keys()].some(
      (cruise) =>
        forceIds.includes(cruise.force.id) && cruise.from <= began && began <= cruise.ends,
    );
    const isOnOurShore = !sides.some(
      ({ side, forces }) => side === reader.side && forces.length > 0,
    );
    const wanted = isSubjects || (isOnOurShore && voice.disclosure.isOpen(at));
    if (!wanted || !knownTo.includes(reader.side) || at < from || began > to) return [];
    const [one = null, other = null] = sides.map(({ forces }) =>
      forces.length > 0
        ? listOf(forces.map((force) => named(voice, force)))
        : 'the shore batteries',
    );
    const winner = sides.find(({ side }) => side === victor);
    const sighting = meetings.findLast(
      (each) =>
        each.kind === 'meeting' &&
        each.at <= began &&
        began - each.at <= CLOSING_MIN &&
        each.position !== null &&
        distance(each.position, scene.position) <= CLOSING_NM,
    );
    return [
      {
        at: began,
        kind: 'battle',
        ours: null,
        title: `Action ${placeOf(scene)}`,
        prose: sentences(
          say`${one} fought ${other} ${placeOf(scene)}.`,
          winner ? `The ${winner.adjective} side had the better of it.` : null,
          lossesIn(account),
        ),
        position: roundPoint(scene.position, 1),
        across: null,
        battleId,
        thread: sighting
          ? sighting.thread.map((step, index, { length }) =>
              index === length - 1 ? { ...step, prose: sighting.prose } : step,
            )
          : [],
        ...(sighting?.led && { led: sighting.led }),
      },
    ];
  });
}
