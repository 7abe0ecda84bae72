import { isOfShipsAtSea } from '../../engine/campaign/news/report.ts';
import { briefOf, enemyOf } from '../../engine/campaign/sides.ts';
import type { World } from '../../engine/campaign/umpire.ts';
import { nightOver } from '../../engine/chart/night.ts';
import { DAY, HOUR, type Minute } from '../../engine/clock.ts';
import { clamp, distance, roundPoint } from '../../engine/plane.ts';
import { shipsInWords } from '../phrases.ts';
import { capital } from '../prose.ts';
import { Hold } from '../stowing.ts';
import type { Chronicle } from './chronicle.ts';
import type { Undertaking } from './cruises.ts';
import { Disclosure, type Reader } from './disclosure.ts';
import { battlesOf, errandThread, meetingsOf } from './meetings.ts';
import { doingsOf, reportsOf, secretsOf } from './moments.ts';
import { nearMissesOf } from './near-misses.ts';
import { summaryOf } from './summary.ts';
import { trackBetween } from './tracks.ts';
import type {
  Belief,
  TimedFix,
  Gist,
  Moment,
  MomentKind,
  RevealOutline,
  RevealSpan,
  ShownHour,
  ShownTrack,
} from './types.ts';
import type { Voice } from './voice.ts';

export const SPAN_MIN = 2 * DAY;

/** Within one minute, a cause is told before its effect. */
const IN_ORDER: readonly MomentKind[] = [
  'unheard',
  'meeting',
  'report',
  'order',
  'passage',
  'mines',
  'near miss',
  'battle',
];
const HIGHLIGHTED: readonly MomentKind[] = ['meeting', 'near miss', 'battle', 'mines'];

/** A whole war has too many reports, and too many misses beyond the horizon, to list them all. */
function isHighlight({ disclosure, house }: Voice, moment: Gist): boolean {
  const { kind, ours, position, across } = moment;
  if (kind === 'report') return !disclosure.isWhole && !ours;
  if (kind === 'near miss' && disclosure.isWhole && position && across) {
    return (
      distance(position, across) <= house.weather.visibilityNm.day * house.sighting.smokeFactor
    );
  }
  return HIGHLIGHTED.includes(kind);
}

/** The enemy may hear the same kind of news every day. Only the first of each is a highlight. */
function isFirstOfItsKind(moment: Gist, index: number, moments: readonly Gist[]): boolean {
  return (
    moment.kind !== 'report' || moments.findIndex(({ title }) => title === moment.title) === index
  );
}

/** A war has tens of thousands of moments, so their words and dice wait to be asked for. */
interface Filed extends Gist {
  key: number;
  /** In the hold. */
  place: number;
}

function filed(moment: Moment, hold: Hold<Moment>): Filed {
  const { at, kind, ours, title, position, across, battleId, led } = moment;
  return {
    key: 0,
    at,
    kind,
    ours,
    title,
    position,
    across,
    battleId,
    led,
    place: hold.stow(moment),
  };
}

function boundsOf(fixes: readonly TimedFix[]): RevealOutline['bounds'] {
  if (fixes.length === 0) return null;
  const [xs, ys] = [fixes.map(([, x]) => x), fixes.map(([, , y]) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

/** WAR-2: an operation or a war as it really went, so far as one reader may be told. */
export class Reveal {
  readonly outline: RevealOutline;
  readonly #voice: Voice;
  readonly #moments: Filed[];
  readonly #hold = new Hold<Moment>();

  constructor(
    world: World,
    chronicle: Chronicle,
    reader: Reader,
    subject: { undertaking: Undertaking | null; from: Minute; to: Minute },
  ) {
    const { scenario, house } = world;
    const { undertaking, from, to } = subject;
    const keptMin = house.reports.keptHours * HOUR;
    const disclosure = new Disclosure(chronicle, reader, undertaking, { from, to, keptMin });
    const voice: Voice = { disclosure, names: new Map(), ...world };
    const meetings = meetingsOf(voice);
    const misses = nearMissesOf(world, disclosure);
    const moments = [
      doingsOf(voice),
      reportsOf(voice),
      meetings,
      battlesOf(voice, meetings),
      misses.map(({ nm, theirs, ...miss }) => ({
        ...miss,
        thread: errandThread(voice, theirs, miss.at),
      })),
      secretsOf(voice),
    ].flatMap((told) => Array.from(told, (moment) => filed(moment, this.#hold)));
    moments.sort((a, b) => a.at - b.at || IN_ORDER.indexOf(a.kind) - IN_ORDER.indexOf(b.kind));
    for (const [key, moment] of moments.entries()) moment.key = key;
    this.#voice = voice;
    this.#moments = moments;

    const { name, commander, aim } = undertaking?.operation ?? {};
    this.outline = {
      title: name ?? scenario.title,
      subtitle: [commander, aim].filter(Boolean).join(' · ') || null,
      from,
      to,
      spanMin: SPAN_MIN,
      names: {
        ours: briefOf(scenario, reader.side).name,
        theirs: enemyOf(scenario, reader.side).name,
      },
      guarded: !disclosure.isOpen(to),
      summary: summaryOf(voice, moments, misses),
      highlights: this.#moments
        .filter((moment) => isHighlight(voice, moment))
        .filter(isFirstOfItsKind)
        .map(({ key, at, kind, ours, title, led }) => ({
          key,
          at,
          kind,
          ours,
          title,
          ...(led && { led }),
        })),
      bounds:
        undertaking &&
        boundsOf([...disclosure.subjects.values()].flatMap((track) => track.slice())),
    };
  }

  /** Counted from 0. Its tracks go back a span further, so that each force has its wake. */
  span(index: number): RevealSpan {
    const { from: start, to: end } = this.outline;
    const from = start + index * SPAN_MIN;
    const to = Math.min(end, from + SPAN_MIN);
    const lastIndex = Math.max(0, Math.ceil((end - start) / SPAN_MIN) - 1);
    const spanOf = (at: Minute): number => clamp(Math.floor((at - start) / SPAN_MIN), 0, lastIndex);
    return {
      tracks: this.#tracks(from - SPAN_MIN, to),
      beliefs: this.#beliefs(from, to),
      hours: this.#hours(from, to),
      moments: this.#moments
        .filter(({ at }) => spanOf(at) === index)
        .map(({ key, place }) => ({ key, ...this.#hold.fetch(place) })),
    };
  }

  #tracks(from: Minute, to: Minute): ShownTrack[] {
    const { disclosure } = this.#voice;
    return [...disclosure.tracks].flatMap(([cruise, track], key) => {
      const fixes = trackBetween(track, from, to).slice();
      const [first] = fixes;
      if (!first) return [];
      const ours = disclosure.isOurs(cruise);
      const mustered = cruise.ships.filter(([at]) => disclosure.shows(cruise, at));
      const counts = (mustered.findLast(([at]) => at <= first[0]) ?? mustered[0])?.[1];
      return {
        key,
        name: cruise.force.name,
        ours,
        bystander: ours && !disclosure.subjects.has(cruise),
        ships: counts ? capital(shipsInWords(counts)) : null,
        fixes,
      };
    });
  }

  #beliefs(from: Minute, to: Minute): Belief[] {
    const { disclosure, house } = this.#voice;
    const keys = new Map([...disclosure.tracks.keys()].map((cruise, key) => [cruise, key]));
    const { filings } = disclosure;
    const shown = new Set(filings);
    return filings.flatMap((filing): Belief[] => {
      const { report, received, replacement, of } = filing;
      const replaced = replacement && shown.has(replacement);
      const lapses = report.at + house.reports.keptHours * HOUR;
      const until = replaced ? Math.min(lapses, replacement.received) : lapses;
      if (received > to || until <= Math.max(from, received)) return [];
      const unknown = report.source === 'mine' ? 'Mines' : 'Warships?';
      return [
        {
          ours: disclosure.isOurs(filing),
          from: received,
          until,
          at: report.at,
          position: roundPoint(report.position, 1),
          errorNm: report.errorNm,
          spreadKn: isOfShipsAtSea(report) ? house.reports.spreadKn : 0,
          courseDeg: report.courseDeg,
          title: report.ships ? capital(shipsInWords(report.ships)) : unknown,
          of: disclosure.shows(of, report.at) ? (keys.get(of) ?? null) : null,
        },
      ];
    });
  }

  #hours(from: Minute, to: Minute): ShownHour[] {
    const { disclosure, chart } = this.#voice;
    const { hours } = disclosure.chronicle;
    const first = Math.floor(from / HOUR);
    return Array.from({ length: Math.ceil(to / HOUR) - first + 1 }, (_, index) => {
      const at = (first + index) * HOUR;
      const plotted = hours.lastBy(Math.min(at, to));
      const systems = plotted && at - plotted.at <= HOUR ? plotted.systems : [];
      return { at, night: nightOver(chart, at), systems };
    });
  }
}
