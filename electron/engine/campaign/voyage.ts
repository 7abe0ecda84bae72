import { HOUR, type Minute } from '../clock.ts';
import { between, distance, legsOf, round, sum, type Point } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { supplyLeft, usedAnHour, withSupply } from './supply.ts';
import { steam } from './navigation.ts';
import { propulsionOf, type Spell } from './seams/propulsion.ts';
import { shipsBoundTo } from './sides.ts';
import type { World } from './umpire.ts';
import type { ForceView, ShipView, View } from './view.ts';

export interface RouteFix {
  position: Point;
  at: Minute;
}

type Leg = Spell & { startNm: number; nm: number; startHours: number };
type Knowledge = Pick<View, 'now' | 'weather' | 'forces'>;

function shipsInCompany({ forces }: Knowledge, { id, ships }: ForceView): Ship[] {
  const escorts = forces.filter(
    ({ order, inCompany }) => inCompany && order.kind === 'escort' && order.forceId === id,
  );
  return [...ships, ...escorts.flatMap((escort) => escort.ships)];
}

/** A track, with the time and the supply that is left at each mile along it. */
export class Voyage {
  readonly nm: number;
  /** Later than was asked, if the wind is expected to hold the force in port. */
  readonly sails: Minute;
  readonly likely: [Minute, Minute] | null;
  readonly legs: Leg[] = [];
  readonly #world: World;
  readonly #force: ForceView;

  constructor(
    world: World,
    view: Knowledge,
    force: ForceView,
    track: Point[],
    speedKn: number,
    sails: Minute,
  ) {
    this.#world = world;
    this.#force = force;
    const company = shipsInCompany(view, force);
    const plan = { outlook: view, force, company, track, speedKn, sails };
    const timetable = propulsionOf(world).passage(world, plan);
    this.sails = timetable.sails;
    this.likely = timetable.likely;
    let startNm = 0;
    let startHours = 0;
    for (const spell of timetable.spells) {
      const nm = distance(spell.from, spell.to);
      this.legs.push({ startNm, nm, startHours, ...spell });
      startNm += nm;
      startHours += nm / spell.speedKn;
    }
    this.nm = startNm;
  }

  /** Not rounded, since a few seconds can decide which watch a square is entered in. */
  timeAfter(nm: number): number {
    const leg = this.legs.findLast(({ startNm }) => startNm < nm);
    const hours = leg ? leg.startHours + Math.min(leg.nm, nm - leg.startNm) / leg.speedKn : 0;
    return this.sails + hours * HOUR;
  }

  fixAfter(nm: number): RouteFix {
    const leg = this.legs.findLast(({ startNm }) => startNm <= nm);
    const at = round(this.timeAfter(nm));
    if (!leg) return { position: this.#force.position, at };
    const minutes = ((nm - leg.startNm) / leg.speedKn) * HOUR;
    const { position } = steam(this.#world.chart, leg.from, [leg.to], leg.speedKn, minutes);
    return { position, at };
  }

  positionAt(at: Minute): Point {
    const leg = this.legs.findLast(({ startHours }) => this.sails + startHours * HOUR <= at);
    if (!leg) return this.#force.position;
    const hours = (at - this.timeAfter(leg.startNm)) / HOUR;
    return this.fixAfter(leg.startNm + hours * leg.speedKn).position;
  }

  shipsAfter(nm: number): ShipView[] {
    const world = this.#world;
    const sailed = this.legs.filter(({ startNm }) => startNm < nm);
    return this.#force.ships.map((ship) => {
      const used = sailed.map(
        (leg) =>
          usedAnHour(world, ship, leg.speedKn) * (Math.min(leg.nm, nm - leg.startNm) / leg.speedKn),
      );
      return withSupply(world, ship, Math.max(0, supplyLeft(world, ship) - sum(used)));
    });
  }
}

/** How far along a leg it first comes within so many miles of a place, as a share of the leg. */
function shareToReach([from, to]: [Point, Point], place: Point, radiusNm: number): number | null {
  if (distance(from, place) <= radiusNm) return 0;
  const nm = distance(from, to);
  const abeamNm = (distance(from, place) ** 2 + nm ** 2 - distance(to, place) ** 2) / (2 * nm);
  const halfChordNm = Math.sqrt(radiusNm ** 2 - distance(from, place) ** 2 + abeamNm ** 2);
  const share = (abeamNm - halfChordNm) / nm;
  return share >= 0 && share <= 1 ? share : null;
}

/** The track as far as the edge of the gate, if the whole force will leave the chart there. */
export function trackToGate({ scenario }: World, force: ForceView, track: Point[]): Point[] | null {
  const raiders = shipsBoundTo(scenario, force.side, 'break out');
  if (!force.ships.every(({ id }) => raiders.includes(id))) return null;
  for (const [index, leg] of legsOf(track).entries()) {
    const share = shareToReach(leg, scenario.gate.position, scenario.gate.radiusNm);
    if (share !== null) return [...track.slice(0, index + 1), between(...leg, share)];
  }
  return null;
}
