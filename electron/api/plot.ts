import { shipsInWords, sourceInWords } from '../diary/phrases.ts';
import { capital } from '../diary/prose.ts';
import { passageInWords } from '../diary/tellers/news/by-ship.ts';
import type { Entry } from '../engine/campaign/entry.ts';
import type { CampaignEvent } from '../engine/campaign/events.ts';
import { isOfShipsAtSea } from '../engine/campaign/news/report.ts';
import type { Report, ReportSource } from '../engine/campaign/state.ts';
import type { ReportView, View } from '../engine/campaign/view.ts';
import type { Chart } from '../engine/chart/chart.ts';
import { northSea } from '../engine/chart/north-sea.ts';
import { HOUR, type Minute } from '../engine/clock.ts';
import type { Point } from '../engine/plane.ts';
import type { WindChart } from './winds.ts';

/** How long a signal's rings stay on the chart. */
const SIGNAL_SHOWN_MIN = HOUR;

/** The ways by which news comes. */
export const CHANNELS = ['ships', 'wireless', 'shore', 'hearsay'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface ReportWording {
  title: string;
  origin: string;
  whereabouts: string;
  channel: Channel;
  /** From 1, a rumour, to 4, a thing seen by our own officers. */
  sureness: number;
  /** What such a source can be trusted for. */
  caution: string;
  /** It tells of ships at sea, so a force can be sent after it. */
  atSea: boolean;
  /** WIR-6: "by signal from Sprogø", once a force has handed it on. */
  way?: string;
}

export type WordedReport = ReportView & ReportWording;

const SOURCES: Record<ReportSource, [channel: Channel, sureness: number, caution: string]> = {
  sighting: [
    'ships',
    4,
    'The place and the course are good. The ships may be miscounted, or taken for heavier ones.',
  ],
  mine: ['ships', 4, 'The place is good. Nobody knows how far the field runs.'],
  'coast watch': [
    'shore',
    4,
    'The place and the ships are good, and the course is right to within a few points.',
  ],
  'port under fire': ['shore', 4, 'The place and the ships are good.'],
  'enemy cipher': [
    'wireless',
    3,
    'An enemy warship was in that square at that minute. Her signal cannot be read.',
  ],
  'civilian wireless': [
    'wireless',
    3,
    'She met warships in that square at that minute, and cannot say what they were.',
  ],
  'neutral cipher': [
    'wireless',
    3,
    'She met something in that square at that minute. Her signal cannot be read.',
  ],
  gunfire: ['shore', 2, 'Somebody was firing in that square.'],
  master: ['hearsay', 2, 'He gives the place roughly, and cannot tell one warship from another.'],
  story: ['hearsay', 2, 'The place is rough, and the news is as old as her passage.'],
  agent: [
    'hearsay',
    1,
    'He counts only the largest ships, often wrongly, and knows nothing of their orders.',
  ],
  overdue: ['hearsay', 1, 'The place is a guess from her route.'],
};

/** A report has its own sign on the chart, and a prize has the mark of her meeting. */
const PLOTTED_OTHERWISE: readonly Entry['kind'][] = [
  'report-received',
  'word-landed',
  'civilian-dealt-with',
];

/** What is pencilled on the chart, besides the forces themselves. */
export interface Plot {
  /** Where each force has been, watch by watch. */
  tracks: { forceId: string; points: Point[] }[];
  marks: { at: Minute; position: Point; label: string }[];
  signals: Point[];
  /** Newest first. */
  reports: WordedReport[];
  winds?: WindChart | undefined;
}

function signalsOf(view: View, { at, fact, knownTo }: CampaignEvent): Point[] {
  if (!knownTo.includes(view.side.id) || view.now - at > SIGNAL_SHOWN_MIN) return [];
  if ('transmitting' in fact && fact.transmitting) return [fact.scene.position];
  if (fact.kind !== 'signalled') return [];
  return view.forces.filter(({ id }) => id === fact.force.id).map(({ position }) => position);
}

function titleOf({ ships, source, inPort }: Report): string {
  if (source === 'mine') return 'Mines';
  if (source === 'overdue') return 'A raider, perhaps';
  if (!ships) return 'Warships, number unknown';
  const doing = inPort ? ' in harbour' : source === 'agent' ? ' gone to sea' : '';
  return capital(shipsInWords(ships)) + doing;
}

export function wordingOf(report: Report, chart: Chart = northSea()): ReportWording {
  const [channel, sureness, caution] = SOURCES[report.source];
  return {
    title: titleOf(report),
    origin: sourceInWords(report),
    whereabouts: chart.whereabouts(report.position),
    channel,
    sureness,
    caution,
    atSea: isOfShipsAtSea(report),
    ...(report.passage && { way: passageInWords(report.passage) }),
  };
}

function worded(report: ReportView, chart: Chart): WordedReport {
  return { ...wordingOf(report, chart), ...report };
}

/** `entries` are the side's own. */
export function plotOf(
  view: View,
  entries: Entry[],
  events: CampaignEvent[],
  chart: Chart = northSea(),
): Plot {
  return {
    tracks: entries.flatMap(({ tracks }) => tracks),
    marks: entries.flatMap(({ at, kind, mark }) =>
      mark && !PLOTTED_OTHERWISE.includes(kind) ? [{ at, ...mark }] : [],
    ),
    signals: events.flatMap((event) => signalsOf(view, event)),
    reports: view.reports
      .map((report) => worded(report, chart))
      .sort((one, other) => other.at - one.at),
  };
}
