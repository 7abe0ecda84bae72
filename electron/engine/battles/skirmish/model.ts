/** SKM-1, SKM-10: a ship's model, from her real particulars. */
import { clamp, round, sum } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import { isTrader, type SailingGuns } from '../../ships/sail.ts';
import { isSailing, type SailingClass, type ShipClass } from '../../ships/ship-class.ts';
import type { GameValue } from '../game-value.ts';
import type { GunPlace, Sections, Size } from './battle.ts';
import { DESIGN_LIMITS } from './design.ts';
import type { Arm, BoatDesign, Design, GunDesign, GunType, Hand, Mount, Role } from './design.ts';
import { namesFor } from './names.ts';
import { SKIRMISH_TABLES, type SkirmishTables } from './tables.ts';

const BEAMS_A_LENGTH = 3.6;
/** The broadside guns stand along this share of her side. */
const GUN_DECK = 0.9;
/** Of so many figures, one is a marine, and one a gunner. */
const FIGURES_A_MARINE = 6;
const FIGURES_A_GUNNER = 5;
const MATE_FROM_FIGURES = 8;
const MARINES_ARMS: Arm[] = ['musket', 'musket', 'grenade carbine'];

const JOLLY_BOAT: BoatDesign = { name: 'jolly boat', oars: 4, seats: 5 };
const CUTTER: BoatDesign = { name: 'cutter', oars: 5, seats: 7 };
const LAUNCH: BoatDesign = { name: 'launch', oars: 6, seats: 9 };
const BOATS: Record<Size, BoatDesign[]> = {
  small: [JOLLY_BOAT],
  medium: [LAUNCH, JOLLY_BOAT],
  large: [{ ...LAUNCH, gun: 'carronade' }, CUTTER, JOLLY_BOAT],
};

/** SKM-1. */
export function sizeOf(lengthCm: number, { sizes }: SkirmishTables = SKIRMISH_TABLES): Size {
  if (lengthCm <= sizes.small.toCm) return 'small';
  return lengthCm <= sizes.medium.toCm ? 'medium' : 'large';
}

/** SKM-1. */
export function pointsOf(size: Size, { sizes }: SkirmishTables = SKIRMISH_TABLES): Sections {
  const { side, end, rigging } = sizes[size];
  return { port: side, starboard: side, bow: end, stern: end, rigging };
}

export function beamOf(lengthCm: number): number {
  return round(lengthCm / BEAMS_A_LENGTH, 1);
}

export function gunPlaces({ lengthCm, guns }: Pick<Design, 'lengthCm' | 'guns'>): GunPlace[] {
  const halfBeamCm = beamOf(lengthCm) / 2;
  let rails = 0;
  return guns.map(({ type, mount, along }) => {
    // One at the very end of the rail stands amidships, so that neither side of her is the stronger.
    if (mount === 'rail' && Math.abs(along) === 1) {
      return { type, mount, foreCm: round(along * (lengthCm / 2 - 1), 2), starboardCm: 0 };
    }
    if (mount === 'bow' || mount === 'stern') {
      const foreCm = round(mount === 'bow' ? lengthCm / 2 : -lengthCm / 2, 2);
      return { type, mount, foreCm, starboardCm: round((along * halfBeamCm) / 2, 2) };
    }
    const toPort = mount === 'rail' ? rails++ % 2 === 1 : mount === 'port';
    const foreCm = round(along * (lengthCm / 2 - halfBeamCm), 2);
    return { type, mount, foreCm, starboardCm: toPort ? -halfBeamCm : halfBeamCm };
  });
}

/** The gun of the tables that plays the part of a real one. */
export function gunTypeOf(
  { kind, pounds }: Pick<SailingGuns, 'kind' | 'pounds'>,
  { model }: SkirmishTables,
): GunType {
  if (kind === 'carronade') return pounds >= model.carronadeFromLb ? 'carronade' : '6-pounder';
  if (pounds >= model.heavyFromLb) return '24-pounder';
  return pounds >= model.mediumFromLb ? '18-pounder' : '6-pounder';
}

/** From 1 down to −1, evenly. */
export function spread(place: number, count: number): number {
  return count === 1 ? 0 : round(1 - (2 * place) / (count - 1), 2);
}

function mounted(types: GunType[], mount: Mount, share = 1): GunDesign[] {
  return types.map((type, at) => ({
    type,
    mount,
    along: round(spread(at, types.length) * share, 2),
  }));
}

function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: count }, () => item);
}

/** A gunboat has each of her guns, in her ends. A ship's odd pair of long guns are her chasers. */
function carriageGuns({ type, sail }: SailingClass, tables: SkirmishTables): GunDesign[] {
  const { gunsAModel, mostASide, wholeFromLb } = tables.model;
  if (type === 'gunboat') {
    const all = sail.guns.flatMap((guns) => times(guns.count, gunTypeOf(guns, tables))).slice(0, 4);
    const inBow = Math.ceil(all.length / 2);
    return [...mounted(all.slice(0, inBow), 'bow'), ...mounted(all.slice(inBow), 'stern')];
  }
  const chase = sail.guns.find(({ kind, count }) => kind === 'long' && count <= 2);
  const hasChasers = chase !== undefined && sail.guns.length > 1;
  const broadside = sail.guns
    .filter((guns) => !hasChasers || guns !== chase)
    .flatMap((guns) => times(Math.ceil(guns.count / 2), guns));
  const side = broadside.map((guns) => gunTypeOf(guns, tables));
  const counted = sum(broadside.map(({ pounds }) => Math.min(pounds, wholeFromLb))) / wholeFromLb;
  const models = Math.min(mostASide, Math.ceil(counted / gunsAModel));
  const types = times(models, 0).flatMap(
    (_, at) => side[Math.floor(((at + 0.5) * side.length) / models)] ?? [],
  );
  const share = GUN_DECK * (1 - 1 / (models + 1));
  const chasers = hasChasers ? [gunTypeOf(chase, tables)] : [];
  return [
    ...mounted(types, 'port', share),
    ...mounted(types, 'starboard', share),
    ...mounted(chasers, 'bow'),
    ...mounted(chasers, 'stern'),
  ];
}

function crewOf(shipClass: ShipClass, shipName: string, figures: number): Hand[] {
  const isWarship = !isTrader(shipClass);
  const marines = isWarship ? Math.floor(figures / FIGURES_A_MARINE) : 0;
  const roles: Role[] = [
    'captain',
    'helmsman',
    ...times<Role>(Number(figures >= MATE_FROM_FIGURES), 'mate'),
    ...times<Role>(isWarship ? Math.floor(figures / FIGURES_A_GUNNER) : 0, 'gunner'),
    ...times<Role>(marines, 'marine'),
  ];
  const firstMarine = roles.indexOf('marine');
  return namesFor(shipClass.nation, shipName, figures).map((name, at) => {
    const role = roles[at] ?? 'seaman';
    const marinesArm = MARINES_ARMS[(at - firstMarine) % MARINES_ARMS.length] ?? 'musket';
    const othersArm = role === 'mate' ? 'musketoon' : 'cutlass';
    return { name, role, arm: role === 'marine' ? marinesArm : othersArm };
  });
}

const VALUES = {
  length: ['Model', 'Length, cm', DESIGN_LIMITS.leastCm, DESIGN_LIMITS.mostCm],
  figures: ['Model', 'Figures', 1, DESIGN_LIMITS.crew],
  oars: ['Model', 'Figures who can row', 0, DESIGN_LIMITS.oars],
} as const;

/** A steamer has none. */
export function gameValuesOf(shipClass: ShipClass, { model } = SKIRMISH_TABLES): GameValue[] {
  if (!isSailing(shipClass)) return [];
  const { lengthM, complement, sail } = shipClass;
  const figures = model.leastFigures + complement / model.menAFigure;
  const wanted = [
    ['length', lengthM * model.cmAMetre],
    ['figures', Math.min(figures, model.mostFigures, complement)],
    ['oars', Math.ceil(sail.oars / model.oarsAFigure)],
  ] as const;
  return wanted.map(([key, figure]) => {
    const [group, label, least, most] = VALUES[key];
    const given = shipClass.overruled?.skirmish?.[key];
    const derived = clamp(round(figure), least, most);
    const value = given === undefined ? derived : clamp(round(given), least, most);
    const overruled = given !== undefined;
    return { key, group, label, derived, value, overruled, least, most, decimals: 0 };
  });
}

/** Her name gives those of her people. */
export function designOf(shipClass: ShipClass, shipName: string, tables = SKIRMISH_TABLES): Design {
  if (!isSailing(shipClass)) {
    throw new Refusal(
      `The skirmish rules are for sailing ships, and ${shipClass.name} is not one.`,
    );
  }
  const [lengthCm = 0, figures = 0, oars = 0] = gameValuesOf(shipClass, tables).map(
    ({ value }) => value,
  );
  const isArmed = !isTrader(shipClass) && sum(shipClass.sail.guns.map(({ count }) => count)) > 0;
  const isGunboat = shipClass.type === 'gunboat';
  const volley: GunDesign[] = [{ type: 'volley gun', mount: 'rail', along: -1 }];
  const boats = isTrader(shipClass) ? [JOLLY_BOAT] : BOATS[sizeOf(lengthCm, tables)];
  return {
    lengthCm,
    guns: [...carriageGuns(shipClass, tables), ...(isArmed && !isGunboat ? volley : [])],
    crew: crewOf(shipClass, shipName, figures),
    boats: isGunboat ? [] : boats.map((boat) => ({ ...boat })),
    oars,
  };
}
