import { round, type Point } from '../../../plane.ts';
import type { Contact } from '../../contact.ts';
import { onTable, originOf } from '../../deployment.ts';
import type { Ground, Height, ShoreBattery, ShoreCondition, SoftTarget } from '../../ground.ts';
import type { GunArc, ReplayBattery } from '../../replay.ts';
import { YARDS_PER_NM } from '../../yards.ts';
import type { Battle } from '../battle.ts';
import { blowOf, weightOf, type BatteryRating } from '../ratings.ts';
import type { SteamTables } from '../tables.ts';
import { fieldOfFire, type FieldOfFire } from './forts.ts';
import type { Shoals } from './hazards.ts';
import type { MarkedMine } from './mines.ts';
import { NEARSHORE } from './tables.ts';

interface Standing {
  /** Names it in the keys of its dice. */
  id: string;
  name: string;
  /** Sites follow the ships in the replay's list, and in orders. */
  place: number;
  /** −1 if it belongs to neither side. */
  side: number;
  position: Point;
  height: Height;
  behindHill: boolean;
  condition: ShoreCondition;
  /** The other side has come to destroy it. */
  objective: boolean;
}

export interface Fort extends Standing, FieldOfFire {
  kind: 'battery';
  size: number;
  guns: number;
  facingDeg: number;
  arcDeg: number;
  gun: ReplayBattery & Pick<BatteryRating, 'blow' | 'factor' | 'shellsPerTurn'>;
  fire: 'captains' | 'hold' | number;
  /** The ship whose range it has found. */
  rangedOn: number | null;
}

export interface Building extends Standing {
  kind: SoftTarget['kind'];
}

export type Site = Fort | Building;

export interface Field {
  side: number;
  centre: Point;
  radiusYd: number;
  year: number;
  /** The other side knows where it lies. */
  known: boolean;
  /** One of its mines has been spotted or struck. */
  found: boolean;
}

/** A battle's ground, and what has become of it. It is in yards, but for the coast, which is the chart's. */
export interface Inshore extends Shoals, Pick<Contact, 'options'> {
  land: Point[][];
  sands: Point[][];
  minefields: Field[];
  mines: MarkedMine[];
  sites: Site[];
  /** NSH-2: for each side. */
  opinion: number[];
}

/** What the nearshore rules keep track of for one ship. */
export interface Pilotage {
  /** NSH-9. */
  turnsMoved: number;
  /** NSH-8: the hazard that she is aground on, or is backing clear of. */
  groundedOn: string | null;
  failures: number;
  /** NSH-3: for each compartment, the levels of water that she has let in herself. */
  letIn: number[];
}

export function freshPilotage(awaitsTide = false): Pilotage {
  const failures = awaitsTide ? NEARSHORE.refloating.tries.length : 0;
  return { turnsMoved: 0, groundedOn: null, failures, letIn: [0, 0, 0, 0] };
}

export function isFort(site: Site): site is Fort {
  return site.kind === 'battery';
}

export function gunsLeft({ guns, condition }: Fort): number {
  return condition.damage < 1 ? Math.max(0, guns - condition.gunsLost) : 0;
}

export function stands(site: Site): boolean {
  return isFort(site) ? gunsLeft(site) > 0 : site.condition.damage < 1;
}

/** A side's batteries and soft targets that are not yet knocked out. */
export function sitesOf({ inshore }: Pick<Battle, 'inshore'>, side: number): Site[] {
  return inshore?.sites.filter((site) => site.side === side && stands(site)) ?? [];
}

export function fortsOf(battle: Pick<Battle, 'inshore'>, side: number): Fort[] {
  return sitesOf(battle, side).filter(isFort);
}

function armed(battery: ShoreBattery, standing: Standing, tables: SteamTables): Fort {
  const { size, guns, facingDeg, arcDeg, calibreMm, gunSize, rateOfFire, penetration } = battery;
  const field = fieldOfFire(battery, tables.bracketYd, tables.nearshore);
  const gun = {
    calibreMm,
    size: gunSize,
    rateOfFire,
    penetration: [...penetration],
    reachYd: field.reachYd,
    guns: Array.from({ length: guns }, (): GunArc => [0, arcDeg]),
    blow: blowOf(gunSize, tables),
    factor: weightOf(calibreMm, tables).factor,
    shellsPerTurn: rateOfFire * weightOf(calibreMm, tables).shellsPerRate,
  };
  return {
    kind: 'battery',
    size,
    guns,
    facingDeg,
    arcDeg,
    gun,
    fire: 'captains',
    rangedOn: null,
    ...standing,
    ...field,
  };
}

/** HND-1: lays a contact's ground on the table. */
export function inshoreOf(contact: Contact, ground: Ground, tables: SteamTables): Inshore {
  const origin = originOf(contact);
  const placed = (position: Point): Point => onTable(position, origin);
  const sideOf = (side: string): number => contact.sides.findIndex((each) => each.side === side);
  const firstPlace = contact.sides[0].ships.length + contact.sides[1].ships.length;
  const sites = [...ground.batteries, ...ground.softTargets].map((site, listed): Site => {
    const standing = {
      id: site.id,
      name: site.name,
      place: firstPlace + listed,
      side: sideOf(site.side),
      position: placed(site.position),
      height: site.height,
      behindHill: site.behindHill,
      condition: { ...site.condition },
      objective: false,
    };
    return 'kind' in site ? { kind: site.kind, ...standing } : armed(site, standing, tables);
  });
  return {
    land: ground.land,
    sands: ground.sands ?? [],
    hazards: ground.hazards.map((hazard) => ({ ...hazard, position: placed(hazard.position) })),
    channels: ground.channels.map(({ track, widthNm, reachShare }) => ({
      track: track.map(placed),
      widthYd: round(widthNm * YARDS_PER_NM),
      reachShare,
    })),
    minefields: ground.minefields.map(({ side, centre, radiusNm, year, known }) => ({
      side: sideOf(side),
      centre: placed(centre),
      radiusYd: round(radiusNm * YARDS_PER_NM),
      year,
      known,
      found: false,
    })),
    mines: [],
    sites,
    opinion: [0, 0],
    options: { ...contact.options },
  };
}
