import type { CampaignEvent, Fact, FactOf, Named, Weather } from '../../engine/campaign/events.ts';
import type { Operation, ShipCount } from '../../engine/campaign/state.ts';
import { DAY, HOUR, WATCH, watchOf, type Minute } from '../../engine/clock.ts';
import type { Point } from '../../engine/plane.ts';
import { PackedTrack, type Track } from './packed-track.ts';
import { addCorners, fixOf } from './tracks.ts';
import type { TimedFix } from './types.ts';

/** As an intersection, this would have the type checker cross every fact with every other. */
export interface EventOf<Kind extends Fact['kind']> extends CampaignEvent {
  fact: FactOf<Kind>;
}

export function isOfKind<Kind extends Fact['kind']>(
  event: CampaignEvent,
  ...kinds: Kind[]
): event is EventOf<Kind> {
  return (kinds as Fact['kind'][]).includes(event.fact.kind);
}

/** Something that goes on for a time: an operation, a beat, a minefield that has not been found. */
export interface Matter {
  /** Infinity while it goes on. */
  ends: Minute;
}

export interface Undertaking extends Matter {
  id: string;
  side: string;
  began: Minute;
  operation: Operation;
}

/** One force's time at sea, from sailing until it is in port or is no more. */
export interface Cruise extends Matter {
  force: Named;
  side: string;
  from: Minute;
  /** Packed once it has ended. */
  fixes: Track;
  /** Each time that they changed. */
  ships: [at: Minute, ships: ShipCount[]][];
  /** What its own log says of the weather, for the days before the ledger was kept. */
  skies: [at: Minute, sky: Weather['sky']][];
  /** Its side's facts about it, from the order that sent it to sea. */
  events: CampaignEvent[];
  /** What it had a hand in, the cruises that it joined or parted from included. */
  ties: Set<Matter>;
}

/** A beat that is taken up again within this time was never given up. */
export const LAPSE_MIN = DAY;

const FOR_EVER: Matter = { ends: Infinity };

const DISPLACING = ['umpire-moved', 'umpire-added', 'umpire-removed'] as const;
const OPENING: readonly Fact['kind'][] = ['left-port', 'enemy-sighted', 'cruise-returned'];

/** The facts whose scene is the force's own position. */
const FIXING: readonly Fact['kind'][] = [
  'left-port',
  'entered-port',
  'arrived',
  'nothing-met',
  'civilian-met',
  'warship-met',
  'smoke-seen',
  'enemy-sighted',
  'touch-lost',
  'broke-out',
  'cruise-returned',
];

function replot(cruise: Cruise, change: (fixes: TimedFix[]) => void = () => undefined): void {
  const fixes = Array.isArray(cruise.fixes) ? (cruise.fixes as TimedFix[]) : cruise.fixes.slice();
  change(fixes);
  cruise.fixes = cruise.ends < Infinity ? new PackedTrack(fixes) : fixes;
}

function addFix(cruise: Cruise, at: Minute, position: Point): void {
  replot(cruise, (fixes) => {
    if (fixes.at(-1)?.[0] === at) fixes.pop();
    fixes.push(fixOf(at, position));
  });
}

function tieTogether(one: Cruise | undefined, other: Cruise | undefined): void {
  if (!one || !other) return;
  one.ties.add(other);
  other.ties.add(one);
}

/** Reads a campaign's events, in order, into cruises and operations. */
export class CruiseReader {
  readonly cruises: Cruise[] = [];
  readonly undertakings: Undertaking[] = [];
  readonly byForce = new Map<string, Cruise[]>();
  readonly #known = new Map<string, { force: Named; side: string }>();
  readonly #atSea = new Map<string, Cruise>();
  readonly #onOperation = new Map<string, Undertaking>();
  readonly #sailingOrders = new Map<string, CampaignEvent>();
  readonly #matters = new Map<string, Matter>();
  #plotted = -Infinity;

  read(event: CampaignEvent): void {
    const { at, fact, knownTo } = event;
    const side = knownTo.length === 1 ? knownTo[0] : undefined;
    if (fact.kind === 'hour-plotted') this.#plot(at, fact);
    else if (side === undefined) return;
    else if (fact.kind === 'watch-ended') this.#endWatch(at, side, fact);
    else if (isOfKind(event, ...DISPLACING)) this.#displace(event, side);
    else if ('force' in fact && fact.force) this.#follow(event, fact.force, side);
  }

  /** No track joins the place where the umpire found a force to the place where he put it. */
  #displace(event: EventOf<(typeof DISPLACING)[number]>, side: string): void {
    const { at, fact } = event;
    const left = 'left' in fact ? fact.left : null;
    const former = left ? this.#atSea.get(left.force.id) : undefined;
    const end = left?.sailed?.at(-1);
    if (former && end) {
      addFix(former, at, end);
      replot(former, (fixes) => addCorners(fixes, left?.sailed ?? [], watchOf(at) * WATCH));
      this.#close(former, at);
    }
    if (fact.kind === 'umpire-removed' || fact.to.kind !== 'sea') return;
    this.#known.set(fact.force.id, { force: fact.force, side });
    const cruise = this.#open(fact.force.id, at);
    if (cruise) addFix(cruise, at, fact.to.position);
    tieTogether(former, cruise);
  }

  #follow(event: CampaignEvent, force: Named, side: string): void {
    const { at, fact } = event;
    this.#known.set(force.id, { force, side });
    if (OPENING.includes(fact.kind)) this.#open(force.id, at);
    this.#noteDuty(event, force, side);

    const cruise = this.#atSea.get(force.id);
    if (!cruise) {
      if (fact.kind === 'ordered') this.#sailingOrders.set(force.id, event);
      return;
    }
    // Empty squares are most of a cruise, and tell nothing but where it was.
    if (fact.kind !== 'nothing-met' || cruise.events.length === 0) cruise.events.push(event);
    if ('scene' in fact && fact.scene && FIXING.includes(fact.kind)) {
      addFix(cruise, at, fact.scene.position);
      if (!this.#isPlotted(at)) cruise.skies.push([at, fact.scene.sky]);
    }
    if (fact.kind === 'left-port') {
      for (const escort of fact.escorts) {
        this.#known.set(escort.id, { force: escort, side });
        const escorting = this.#open(escort.id, at);
        if (escorting) addFix(escorting, at, fact.scene.position);
        tieTogether(cruise, escorting);
      }
    }
    if (fact.kind === 'entered-port' || fact.kind === 'merged') this.#close(cruise, at);
  }

  #noteDuty({ at, fact }: CampaignEvent, force: Named, side: string): void {
    if (fact.kind === 'operation-began') {
      const { operation } = fact;
      const id = (operation.id as string | undefined) ?? `${force.id}@${at}`;
      const known = this.undertakings.findLast((each) => each.id === id);
      const undertaking = known ?? { id, side, began: at, ends: Infinity, operation };
      if (!known) this.undertakings.push(undertaking);
      this.#assign(force.id, undertaking);
    } else if (fact.kind === 'operation-rewritten') {
      const undertaking = this.#onOperation.get(force.id);
      if (undertaking) undertaking.operation = fact.operation;
    } else if (fact.kind === 'operation-ended') {
      this.#endOperation(fact, at);
    } else if (fact.kind === 'detached' || fact.kind === 'transferred') {
      this.#part(force.id, fact.from.id, at);
    } else if (fact.kind === 'merged') {
      const into = this.#atSea.get(fact.into.id);
      tieTogether(this.#atSea.get(force.id), into);
      if (into && !this.#onOperation.has(fact.into.id)) {
        this.#assign(fact.into.id, this.#onOperation.get(force.id));
      }
    }
  }

  #endOperation({ id, force }: FactOf<'operation-ended'>, at: Minute): void {
    const ended =
      this.undertakings.findLast((each) => each.id === id) ?? this.#onOperation.get(force.id);
    if (!ended) return;
    ended.ends = at;
    for (const [forceId, undertaking] of this.#onOperation) {
      if (undertaking === ended) this.#onOperation.delete(forceId);
    }
  }

  #assign(forceId: string, undertaking: Undertaking | undefined): void {
    if (!undertaking) return;
    this.#onOperation.set(forceId, undertaking);
    this.#atSea.get(forceId)?.ties.add(undertaking);
  }

  #part(forceId: string, parentId: string, at: Minute): void {
    const parent = this.#atSea.get(parentId);
    if (!parent) return;
    tieTogether(this.#open(forceId, at), parent);
    if (!this.#onOperation.has(forceId)) this.#assign(forceId, this.#onOperation.get(parentId));
  }

  #open(forceId: string, at: Minute): Cruise | undefined {
    const known = this.#known.get(forceId);
    if (!known || this.#atSea.has(forceId)) return this.#atSea.get(forceId);
    const orders = this.#sailingOrders.get(forceId);
    this.#sailingOrders.delete(forceId);
    const cruise: Cruise = {
      force: known.force,
      side: known.side,
      from: at,
      ends: Infinity,
      fixes: [],
      ships: [],
      skies: [],
      events: orders ? [orders] : [],
      ties: new Set(),
    };
    this.cruises.push(cruise);
    this.byForce.set(forceId, [...(this.byForce.get(forceId) ?? []), cruise]);
    this.#atSea.set(forceId, cruise);
    this.#assign(forceId, this.#onOperation.get(forceId));
    return cruise;
  }

  #close(cruise: Cruise, at: Minute): void {
    cruise.ends = at;
    replot(cruise);
    this.#atSea.delete(cruise.force.id);
    // Raiders may be in the Atlantic yet. So, without the ledger, may a beat still be kept.
    const outlasts = ({ fact }: CampaignEvent): boolean =>
      fact.kind === 'broke-out' ||
      (fact.kind === 'ordered' && fact.order === 'patrol' && !this.#isPlotted(at));
    if (cruise.events.some(outlasts)) cruise.ties.add(FOR_EVER);
  }

  #isPlotted(at: Minute): boolean {
    return at - this.#plotted <= HOUR;
  }

  #plot(at: Minute, { fixes, ships, matters }: FactOf<'hour-plotted'>): void {
    this.#plotted = at;
    for (const cruise of this.#atSea.values()) {
      if (!(cruise.force.id in fixes)) this.#close(cruise, at);
    }
    for (const [forceId, [x, y]] of Object.entries(fixes)) {
      const cruise = this.#open(forceId, at);
      if (!cruise) continue;
      addFix(cruise, at, { x, y });
      const counts = ships?.[forceId];
      const isNew = counts && JSON.stringify(counts) !== JSON.stringify(cruise.ships.at(-1)?.[1]);
      if (isNew) cruise.ships.push([at, counts]);
    }
    if (matters) this.#list(at, matters);
  }

  #list(at: Minute, listed: Record<string, string[]>): void {
    for (const [name, matter] of this.#matters) {
      if (name in listed) continue;
      matter.ends = Math.min(matter.ends, at);
      if (at - matter.ends >= LAPSE_MIN) this.#matters.delete(name);
    }
    for (const [name, forceIds] of Object.entries(listed)) {
      const matter = this.#matters.get(name) ?? { ends: Infinity };
      matter.ends = Infinity;
      this.#matters.set(name, matter);
      for (const forceId of forceIds) this.byForce.get(forceId)?.at(-1)?.ties.add(matter);
    }
  }

  #endWatch(at: Minute, side: string, { forces }: FactOf<'watch-ended'>): void {
    for (const { force, track } of forces) {
      this.#known.set(force.id, { force, side });
      const [atSea, end] = [this.#atSea.get(force.id), track.at(-1)];
      if (atSea && end) addFix(atSea, at, end);
      for (const cruise of this.byForce.get(force.id)?.slice(-2) ?? []) {
        if (cruise.ends > at - WATCH)
          replot(cruise, (fixes) => addCorners(fixes, track, at - WATCH));
      }
    }
    for (const cruise of this.#atSea.values()) {
      const gone =
        cruise.side === side && !forces.some(({ force }) => force.id === cruise.force.id);
      if (gone) this.#close(cruise, at);
    }
  }
}
