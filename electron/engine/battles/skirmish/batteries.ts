/** SKM-10: shore batteries are put on the table, with their guns and figures. */
import { clamp, compassDeg, round } from '../../plane.ts';
import { ONE_POUND_BORE_MM } from '../../ships/sailing/fitting-out.ts';
import type { Contact } from '../contact.ts';
import type { ShoreBattery, SoftTarget } from '../ground.ts';
import { markObjectives } from '../works.ts';
import { piecesOf, type Gun, type Site } from './battle.ts';
import type { Hand } from './design.ts';
import { enlist, gunOf, inCm } from './fitting-out.ts';
import { gunTypeOf, spread } from './model.ts';
import { namesFor } from './names.ts';
import type { Scene } from './play.ts';
import type { SkirmishTables } from './tables.ts';

/** A battery is a round work so wide, and so much wider for each gun. */
const WORKS = { leastCm: 14, gunCm: 5 };

function batteryGuns(
  works: ShoreBattery,
  tables: SkirmishTables,
): { guns: Gun[]; widthCm: number } {
  const count = clamp(Math.ceil(works.guns / tables.model.gunsAModel), 1, tables.shore.mostGuns);
  const pounds = round((works.calibreMm / ONE_POUND_BORE_MM) ** 3);
  const type = gunTypeOf({ kind: 'long', pounds }, tables);
  const widthCm = WORKS.leastCm + count * WORKS.gunCm;
  const { gunsLost } = works.condition;
  const wrecked = Math.min(
    round((count * gunsLost) / works.guns),
    count - Number(gunsLost < works.guns),
  );
  const guns = Array.from({ length: count }, (_, at) => {
    const starboardCm = round((-spread(at, count) * (count - 1) * (WORKS.gunCm + 2)) / 2, 1);
    const foreCm = round(Math.sqrt((widthCm / 2) ** 2 - starboardCm ** 2), 1);
    return { ...gunOf({ type, mount: 'shore', foreCm, starboardCm }), wrecked: at < wrecked };
  });
  return { guns, widthCm };
}

export function addSite(
  { battle, tables }: Scene,
  contact: Contact,
  works: ShoreBattery | SoftTarget,
): void {
  const side = contact.sides[0].side === works.side ? 0 : 1;
  const isBattery = 'guns' in works;
  const { guns, widthCm } = isBattery
    ? batteryGuns(works, tables)
    : { guns: [], widthCm: WORKS.leastCm };
  const { points } = tables.shore;
  const site: Site = {
    kind: 'site',
    id: works.id,
    name: works.name,
    place: piecesOf(battle).length,
    side,
    crew: 'trained',
    position: inCm(works.position, battle.origin),
    courseDeg: isBattery ? compassDeg(round(works.facingDeg)) : 0,
    lengthCm: widthCm,
    beamCm: widthCm,
    guns,
    battery: isBattery ? { guns: works.guns, arcDeg: works.arcDeg } : null,
    points,
    damage: Math.floor(works.condition.damage * points),
    orders: { byCaptain: true },
    condition: { ...works.condition },
    marked: false,
  };
  battle.sites.push(site);
  if (!isBattery || works.condition.damage >= 1) return;
  const nation = contact.sides[side].ships[0]?.shipClass.nation ?? works.side;
  const count = guns.reduce((hands, { type }) => hands + tables.guns[type].hands, 1);
  const hands = namesFor(nation, works.name, count).map((name, at): Hand => ({
    name,
    role: at === 0 ? 'captain' : 'gunner',
    arm: at === 0 ? 'musket' : 'cutlass',
  }));
  enlist(battle, site, hands);
}

export function markBatteries({ battle, tables }: Scene, contact: Contact): void {
  const batteries = battle.sites.filter(({ battery }) => battery);
  const works = batteries.map((site) => ({ ...site, hitsToDestroy: site.points }));
  const stations = contact.sides.map(({ position }) => inCm(position, battle.origin));
  markObjectives(works, contact, stations, tables.shore.marksWithinCm);
  for (const [at, site] of batteries.entries()) site.marked = works[at]?.marked === true;
}
