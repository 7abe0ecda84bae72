import { reportsBehind } from '../../engine/admiralty/reason.ts';
import type { CampaignEvent } from '../../engine/campaign/events.ts';
import type { Cause, Passage, Report } from '../../engine/campaign/news/report.ts';
import type { Minute } from '../../engine/clock.ts';
import type { Roll } from '../../engine/dice/roll.ts';
import { vesselTitle } from '../phrases.ts';
import { isOfKind, type Cruise, type EventOf } from './cruises.ts';

/** A report, with what it really came of. */
export interface Filing {
  side: string;
  report: Report;
  received: Minute;
  /** The newer sighting that took its place on the chart. */
  replacement: Filing | null;
  haven: string | null;
  /** WIR-6: how and when a force's word reached its admiralty. */
  landed?: Passage;
  /** What was really there, and the side's own force that saw it or was told. */
  of: Cruise | null;
  by: Cruise | null;
  /** Null in a campaign from before the ledger. */
  cause: Cause | null;
  /** The meetings and signals that gave rise to it, with their dice. */
  origins: CampaignEvent[];
}

const ORIGINS = [
  'civilian-met',
  'civilian-dealt-with',
  'warship-met',
  'neutral-mistaken',
  'signalled',
  'watched-from-shore',
  'enemy-sighted',
] as const;
type Origin = EventOf<(typeof ORIGINS)[number]>;

/** WIR-4, WIR-5: the secret die that says whether a signal was picked up. */
export function hearingIn(rolls: readonly Roll[]): 'heard' | 'unheard' | null {
  const roll = rolls.find(({ rule, secret }) => secret && (rule === 'WIR-4' || rule === 'WIR-5'));
  if (!roll?.needs) return null;
  return roll.needs.from <= roll.total && roll.total <= roll.needs.to ? 'heard' : 'unheard';
}

/** Campaigns from before the ledger kept no report of a sighting, only the lookout's word. */
export function reportOfSighting({ at, fact }: EventOf<'enemy-sighted'>): Report {
  const { force, scene, seen, courseDeg, lookout } = fact;
  return {
    id: `${force.id}@${at}`,
    source: 'sighting',
    from: force.name,
    at,
    position: scene.position,
    square: scene.square,
    errorNm: Math.ceil(lookout.rangeNm),
    ships: seen,
    courseDeg,
    heldBy: null,
  };
}

function couldGive({ source, from, square }: Report, { fact, rolls }: Origin): boolean {
  const heard = hearingIn(rolls) === 'heard';
  switch (fact.kind) {
    case 'civilian-met':
    case 'civilian-dealt-with':
      if (source === 'gunfire') return fact.kind !== 'civilian-met' && fact.action === 'sink';
      if (vesselTitle(fact.vessel) !== from) return false;
      if (source === 'civilian wireless') return fact.kind === 'civilian-met' && heard;
      return source === 'story' || source === 'master' || source === 'overdue';
    case 'warship-met':
      return heard && source === (fact.allegiance === 'own' ? 'enemy cipher' : 'neutral cipher');
    case 'neutral-mistaken':
      return heard && source === 'neutral cipher';
    case 'signalled':
      return heard && source === 'enemy cipher' && (fact.from?.square ?? square) === square;
    case 'watched-from-shore':
      return (
        fact.noticed &&
        fact.place === from &&
        source === (fact.chance === 'passing' ? 'coast watch' : 'agent')
      );
    case 'enemy-sighted':
      return source === 'sighting' && fact.force.name === from;
  }
}

/** Reads a campaign's events, in order, into reports; and then traces each to its cause. */
export class FilingReader {
  readonly #byId = new Map<string, Filing>();
  readonly #origins = new Map<Minute, Origin[]>();
  readonly #sightings: EventOf<'enemy-sighted'>[] = [];
  /** Two signals or sightings of one minute make two reports, one each. */
  readonly #spent = new Set<Origin>();
  #ledgerBegan = Infinity;

  read(event: CampaignEvent): void {
    const { at, fact } = event;
    const [side = ''] = event.knownTo;
    if (fact.kind === 'report-traced' || fact.kind === 'hour-plotted') {
      this.#ledgerBegan = Math.min(this.#ledgerBegan, at);
    }
    if (fact.kind === 'report-traced') this.#file(fact.side, fact.report, at, fact.cause);
    if (fact.kind === 'report-received') this.#file(side, fact.report, at).haven = fact.haven;
    if (fact.kind === 'word-landed') {
      for (const id of fact.reportIds) {
        const filing = this.#byId.get(keyOf(side, { id }));
        if (filing) filing.landed = { ...fact.passage, arrives: at };
      }
    }
    if (fact.kind === 'ordered' && fact.reason) {
      for (const report of reportsBehind(fact.reason)) this.#file(side, report, report.at);
    }
    if (isOfKind(event, 'enemy-sighted')) this.#sightings.push(event);
    if (isOfKind(event, ...ORIGINS)) {
      this.#origins.set(at, [...(this.#origins.get(at) ?? []), event]);
    }
  }

  /** By side and ID, in the order in which they came. */
  traced(byForce: ReadonlyMap<string, Cruise[]>): Map<string, Filing> {
    for (const event of this.#sightings) {
      if (event.at >= this.#ledgerBegan) break;
      this.#file(event.knownTo[0] ?? '', reportOfSighting(event), event.at);
    }
    const filings = [...this.#byId].sort(([, a], [, b]) => a.received - b.received);
    const latest = new Map<string, Filing>();
    this.#spent.clear();
    for (const [, filing] of filings) {
      filing.replacement = null;
      this.#trace(filing, byForce);
      if (filing.report.source !== 'sighting' || !filing.by || !filing.of) continue;
      const touch = `${filing.by.force.id} ${filing.of.force.id}`;
      const earlier = latest.get(touch);
      if (earlier && filing.origins.length === 0) earlier.replacement = filing;
      latest.set(touch, filing);
    }
    return new Map(filings);
  }

  #file(side: string, report: Report, received: Minute, cause: Cause | null = null): Filing {
    const key = keyOf(side, report);
    const filing = this.#byId.get(key) ?? {
      side,
      report,
      received,
      replacement: null,
      haven: null,
      of: null,
      by: null,
      origins: [],
      cause,
    };
    this.#byId.set(key, filing);
    return filing;
  }

  /** Where the ledger names no force, the events of the report's own minute must do. */
  #trace(filing: Filing, byForce: ReadonlyMap<string, Cruise[]>): void {
    const { side, report, cause } = filing;
    const cruiseOf = (forceId: string | null | undefined): Cruise | null =>
      byForce.get(forceId ?? '')?.findLast(({ from }) => from <= report.at) ?? null;
    const firstHand = report.source === 'sighting' || report.source === 'master';
    const named = firstHand ? cause?.by : cause?.of;
    const ofTheMinute = this.#origins.get(report.at) ?? [];
    const possible = ofTheMinute.filter(
      (origin) =>
        (cruiseOf(origin.fact.force.id)?.side === side) === firstHand && couldGive(report, origin),
    );
    const forceId = named ?? possible[0]?.fact.force.id;
    const origins = possible.filter(({ fact }) => fact.force.id === forceId);
    const isAlone = report.source === 'enemy cipher' || report.source === 'sighting';
    const matching = origins.filter(
      ({ fact }) => fact.kind !== 'enemy-sighted' || fact.courseDeg === report.courseDeg,
    );
    const origin = matching.find((each) => !this.#spent.has(each));
    filing.origins = isAlone ? (origin ? [origin] : []) : origins;
    if (origin) this.#spent.add(origin);
    filing.by = firstHand ? cruiseOf(forceId) : null;
    if (cause || !firstHand) filing.of = cruiseOf(cause ? cause.of : forceId);
    else if (report.source === 'sighting') {
      const answering = ofTheMinute.find(
        ({ fact, knownTo }) => fact.kind === 'enemy-sighted' && !knownTo.includes(side),
      );
      filing.of = cruiseOf(answering?.fact.force.id);
    }
  }
}

export function keyOf(side: string, { id }: Pick<Report, 'id'>): string {
  return `${side} ${id}`;
}
