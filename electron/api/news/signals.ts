import { isOfKind } from '../../diary/reveal/cruises.ts';
import { reportOfSighting } from '../../diary/reveal/filings.ts';
import { passageInWords } from '../../diary/tellers/news/by-ship.ts';
import type { CampaignEvent, FactOf } from '../../engine/campaign/events.ts';
import type { Report } from '../../engine/campaign/state.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import type { Square } from '../../engine/chart/chart.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import type { Chart } from '../../engine/chart/chart.ts';
import type { Minute } from '../../engine/clock.ts';
import type { Point } from '../../engine/plane.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { wordingOf, type Channel, type ReportWording } from '../plot.ts';
import { resume } from '../question.ts';

export interface ReceivedSignal {
  kind: 'received';
  /** When it came in. */
  at: Minute;
  report: Report & ReportWording;
}

export interface SentSignal {
  kind: 'sent';
  at: Minute;
  force: string;
  about: string;
  /** Older campaigns did not keep it. */
  from: { position: Point; square: Square; whereabouts: string } | null;
}

export type Signal = ReceivedSignal | SentSignal;

export interface SignalPage {
  /** Newest first. */
  signals: Signal[];
  /** The turn that the next page begins with, or null at the beginning of the war. */
  nextTurn: number | null;
}

export type Tray = Channel | 'sent';

const PAGE_SIGNALS = 40;
/** Three days. */
const TURNS_AT_A_TIME = 18;
/** A search that finds little gives a short page, so that the host is never long away. */
const MOST_TURNS_IN_A_PAGE = 15 * TURNS_AT_A_TIME;

function subjectOf(
  { about, force }: FactOf<'signalled'>,
  before: readonly CampaignEvent[],
): string {
  if (about === 'touch') return 'The enemy’s position and course';
  if (about === 'earlier sightings') return 'Sightings made during wireless silence';
  const met = before.findLast(
    (event) =>
      isOfKind(event, 'civilian-met', 'warship-met', 'enemy-sighted') &&
      event.fact.force.id === force.id,
  )?.fact;
  if (!met || !('vessel' in met)) return 'Enemy in sight';
  return `Met the ${met.vessel.adjective} ${'rig' in met.vessel ? met.vessel.rig : met.vessel.type} ${met.vessel.name}`;
}

function received(chart: Chart, at: Minute, report: Report): ReceivedSignal {
  return { kind: 'received', at, report: { ...report, ...wordingOf(report, chart) } };
}

function passedOn(
  chart: Chart,
  at: Minute,
  { force, to, report, from }: FactOf<'word-passed'>,
): SentSignal {
  const way = 'friend' in to ? `told to ${to.friend.name}` : `sent ${passageInWords(to)}`;
  return {
    kind: 'sent',
    at,
    force: force.name,
    about: `${wordingOf(report, chart).title}, ${way}`,
    from: { ...from, whereabouts: chart.whereabouts(from.position) },
  };
}

/** Of the umpire's ledger it reads only the side's own copy of a report, and never the cause. */
function signalsIn(events: readonly CampaignEvent[], side: string, chart: Chart): Signal[] {
  const filed = new Set<string>();
  const sighted = new Set<Minute>();
  for (const { fact, at } of events) {
    if (fact.kind !== 'report-traced' || fact.side !== side) continue;
    filed.add(fact.report.id);
    sighted.add(at);
  }
  return events.flatMap((event, index): Signal[] => {
    const { at, fact, knownTo } = event;
    if (fact.kind === 'report-traced')
      return fact.side === side ? [received(chart, at, fact.report)] : [];
    if (!knownTo.includes(side)) return [];
    if (fact.kind === 'report-received' && !filed.has(fact.report.id)) {
      return [received(chart, at, fact.report)];
    }
    if (isOfKind(event, 'enemy-sighted') && !sighted.has(at)) {
      return [received(chart, at, reportOfSighting(event))];
    }
    if (fact.kind === 'word-passed') return [passedOn(chart, at, fact)];
    if (fact.kind !== 'signalled') return [];
    const from = fact.from
      ? { ...fact.from, whereabouts: chart.whereabouts(fact.from.position) }
      : null;
    return [
      {
        kind: 'sent',
        at,
        force: fact.force.name,
        about: subjectOf(fact, events.slice(0, index)),
        from,
      },
    ];
  });
}

function isWanted(signal: Signal, trays: readonly Tray[], words: string): boolean {
  const particulars =
    signal.kind === 'sent'
      ? [signal.force, signal.about, signal.from?.square, signal.from?.whereabouts]
      : [
          signal.report.title,
          signal.report.origin,
          signal.report.square,
          signal.report.whereabouts,
        ];
  const text = particulars.join(' ').toLowerCase();
  return (
    trays.includes(signal.kind === 'sent' ? 'sent' : signal.report.channel) &&
    words
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

/** WAR-1: the player's signal log, read backwards from a turn until there is a page of it. */
export function signalPage(
  file: CampaignFile,
  query: { fromTurn: number | null; trays: Tray[]; words: string },
): SignalPage {
  const { player, setup, now } = file.state;
  const waiting = query.fromTurn === null ? (resume(file).waiting?.asked.events ?? []) : [];
  const wanted = (events: readonly CampaignEvent[]): Signal[] =>
    signalsIn(events, player, chartOf(setup))
      .filter((signal) => isWanted(signal, query.trays, query.words))
      .reverse();
  const signals = wanted(waiting);
  const latest = turnAt(setup.scenario, now);
  let toTurn = Math.min(query.fromTurn ?? latest, latest);
  const earliest = Math.max(1, toTurn - MOST_TURNS_IN_A_PAGE + 1);
  for (; toTurn >= earliest && signals.length < PAGE_SIGNALS; toTurn -= TURNS_AT_A_TIME) {
    signals.push(...wanted(file.events({ fromTurn: toTurn - TURNS_AT_A_TIME + 1, toTurn })));
  }
  return { signals, nextTurn: toTurn >= 1 ? toTurn : null };
}
