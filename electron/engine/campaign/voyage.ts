import { HOUR, type Minute } from '../clock.ts';
import { between, distance, legsOf, round, sum, type Point } from '../plane.ts';
import type { Ship } from '../ships/ship.ts';
import { usedAnHour } from './supply.ts';
import { speedOnLegKn, steam } from './navigation.ts';
import { shipsBoundTo } from './sides.ts';
import type { World } from './umpire.ts';
import type { ForceView } from './view.ts';

export interface RouteFix {
  position: Point;
  at: Minute;
}

/** A track, with the time and the coal at each mile along it. */
export class Voyage {
  readonly nm: number;
  readonly #world: World;
  readonly #force: ForceView;
  readonly #sails: Minute;
  readonly #legs: { from: Point; to: Point; startNm: number; nm: number; speedKn: number }[] = [];

  constructor(world: World, force: ForceView, track: Point[], speedKn: number, sails: Minute) {
    this.#world = world;
    this.#force = force;
    this.#sails = sails;
    let startNm = 0;
    for (const [from, to] of legsOf(track)) {
      const nm = distance(from, to);
      const legKn = speedOnLegKn(world.chart, from, to, speedKn);
      this.#legs.push({ from, to, startNm, nm, speedKn: legKn });
      startNm += nm;
    }
    this.nm = startNm;
  }

  /** Not rounded, since a few seconds can decide which watch a square is entered in. */
  timeAfter(nm: number): number {
    return this.#sails + sum(this.#spellsTo(nm).map(({ hours }) => hours)) * HOUR;
  }

  fixAfter(nm: number): RouteFix {
    const leg = this.#legs.findLast(({ startNm }) => startNm <= nm);
    const at = round(this.timeAfter(nm));
    if (!leg) return { position: this.#force.position, at };
    const minutes = ((nm - leg.startNm) / leg.speedKn) * HOUR;
    const { position } = steam(this.#world.chart, leg.from, [leg.to], leg.speedKn, minutes);
    return { position, at };
  }

  positionAt(at: Minute): Point {
    const leg = this.#legs.findLast(({ startNm }) => this.timeAfter(startNm) <= at);
    if (!leg) return this.#force.position;
    const hours = (at - this.timeAfter(leg.startNm)) / HOUR;
    return this.fixAfter(leg.startNm + hours * leg.speedKn).position;
  }

  shipsAfter(nm: number): Ship[] {
    const spells = this.#spellsTo(nm);
    return this.#force.ships.map((ship) => {
      const burnt = spells.map(
        ({ speedKn, hours }) => usedAnHour(this.#world, ship, speedKn) * hours,
      );
      return { ...ship, coalT: Math.max(0, ship.coalT - sum(burnt)) };
    });
  }

  #spellsTo(nm: number): { speedKn: number; hours: number }[] {
    return this.#legs
      .filter(({ startNm }) => startNm < nm)
      .map((leg) => ({
        speedKn: leg.speedKn,
        hours: Math.min(leg.nm, nm - leg.startNm) / leg.speedKn,
      }));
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
