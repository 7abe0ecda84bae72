import { markOn } from '../../../dice/roll.ts';
import { distance, round } from '../../../plane.ts';
import type { Hit, Salvo } from '../../replay.ts';
import { gunsBearing } from '../arcs.ts';
import { afloat, enemyOf, PERCENT, type Battery, type Battle, type Warship } from '../battle.ts';
import { baseHitPct, gunFactors, shipFactors } from '../chances.ts';
import { spendShell, worthFiring } from '../gunnery.ts';
import { penetrationAt } from '../hits.ts';
import { isMasked } from '../line-of-fire.ts';
import { divisionOf } from '../orders.ts';
import { claimOn, cupFor, cupIn, isCaughtNapping, type Play } from '../play.ts';
import { rollSalvo, steppedYd, type Landing } from '../salvo.ts';
import { withFactors, type Factor, type SteamTables } from '../tables.ts';
import { coastOf } from './coast.ts';
import { canElevateTo } from './elevation.ts';
import { ownershipOf } from '../../../tables/edits.ts';
import { baseShareOf, fortThrow, shellFort } from './forts.ts';
import { heeledTo, namedSite, offBowDeg } from './heeling.ts';
import {
  isFort,
  sitesOf,
  stands,
  type Building,
  type Fort,
  type Inshore,
  type Site,
} from './inshore.ts';
import { bombard } from './soft-targets.ts';
import { NEARSHORE } from './tables.ts';

/** A ship's battery laid on the shore, before any die is thrown. */
export interface ShoreLay {
  ship: Warship;
  battery: Battery;
  target: Site;
  /** The player named it, so it comes before any ship. */
  named: boolean;
  rangeYd: number;
  guns: number;
  indirect: boolean;
  factors: Factor[];
}

/** NSH-1: what a battery's base does to the chance of hitting it. */
export const BASE_FACTORS: Partial<Record<number, Factor>> = {
  0.5: 'halfBase',
  0.75: 'threeQuarterBase',
};

/** How far off a place ashore can be made out. */
export function shoreSeenAtYd({ light, visibilityYd }: Battle, { sight }: SteamTables): number {
  return light === 'dark' ? visibilityYd : visibilityYd * sight.heldTimes;
}

/** Small quick-firers are kept for torpedo craft, unless she has nothing better. */
export function isBombardingGun(ship: Warship, battery: Battery): boolean {
  return battery === ship.batteries[0] || battery.calibreMm >= NEARSHORE.admiral.leastCalibreMm;
}

/** NSH-3: whether her guns can be raised to it, as she lies now. */
export function canElevate(ship: Warship, site: Site): boolean {
  return canElevateTo(site, offBowDeg(ship, site), {
    speedKn: ship.speedKn,
    heeledTo: heeledTo(ship),
  });
}

/** Her captain fires on batteries, and then on what she came for. He leaves a town alone unless told. */
function choicesOf(
  ship: Warship,
  sites: Site[],
  laid: ShoreLay[],
  { battle, tables }: Play,
): Site[] {
  const weights = tables.gunnery.targets;
  const takers = (site: Site): number =>
    new Set(laid.filter(({ target }) => target === site).map((lay) => lay.ship)).size;
  const seemsYd = (site: Site): number =>
    distance(ship.position, site.position) *
    (ship.rangedOn === site.place ? weights.present : 1) *
    weights.perConsort ** takers(site);
  const own = sites
    .filter((site) => isFort(site) || site.objective)
    .sort((a, b) => Number(isFort(b)) - Number(isFort(a)) || seemsYd(a) - seemsYd(b));
  const named = namedSite(ship, battle);
  return named && sites.includes(named) ? [named, ...own.filter((site) => site !== named)] : own;
}

function factorsOf(
  ship: Warship,
  battery: Battery,
  fort: Fort,
  { battle, tables }: Play,
): Factor[] {
  const factors: (Factor | undefined)[] = [
    ...gunFactors(ship, battery),
    BASE_FACTORS[baseShareOf(fort.guns, tables.nearshore)],
    ...shipFactors(ship, battle, tables),
    battle.light === 'day' ? undefined : battle.light,
    ship.rangedOn === fort.place ? undefined : 'ranging',
  ];
  return factors.filter((factor) => factor !== undefined);
}

function layShip(ship: Warship, choices: Site[], inshore: Inshore, play: Play): ShoreLay[] {
  const { battle, tables } = play;
  const lays: ShoreLay[] = [];
  for (const target of choices) {
    if (lays.length === ship.batteries.length) break;
    const named = target === namedSite(ship, battle);
    const rangeYd = steppedYd(distance(ship.position, target.position));
    const bearing = ship.batteries
      .filter((battery) => lays.every((lay) => lay.battery !== battery))
      .filter((battery) => rangeYd <= battery.reachYd && (named || isBombardingGun(ship, battery)))
      .filter((battery) => {
        const chancePct = withFactors(
          baseHitPct(rangeYd, tables),
          gunFactors(ship, battery),
          tables,
        );
        return worthFiring(battery, named ? PERCENT : chancePct, tables);
      })
      .map((battery) => ({
        battery,
        guns: gunsBearing(battery.guns, battery.wrecked, offBowDeg(ship, target)),
      }))
      .filter(({ guns }) => guns > 0);
    if (bearing.length === 0 || !canElevate(ship, target)) continue;
    if (isMasked(ship, target, afloat(battle, ship.side))) continue;
    const masked = coastOf(inshore, battle).masks(target, ship.position);
    if (masked && isFort(target)) continue;
    const indirect = masked || target.behindHill;
    for (const { battery, guns } of bearing) {
      const factors = isFort(target) ? factorsOf(ship, battery, target, play) : [];
      lays.push({ ship, battery, target, named, rangeYd, guns, indirect, factors });
    }
  }
  return lays;
}

/** What each ship's guns would fire at ashore, if no enemy ship called for them. */
export function layOnShore(inshore: Inshore, play: Play): ShoreLay[] {
  const { battle, tables } = play;
  const lays: ShoreLay[] = [];
  const sightYd = shoreSeenAtYd(battle, tables);
  for (const side of battle.sides.keys()) {
    const sites = sitesOf(battle, enemyOf(side));
    if (sites.length === 0 || isCaughtNapping(battle, side, tables)) continue;
    for (const ship of afloat(battle, side)) {
      const { target } = ship.orders;
      if ((target === 'division' ? divisionOf(battle, ship).fire : target) === 'hold') continue;
      const seen = sites.filter((site) => distance(ship.position, site.position) <= sightYd);
      if (seen.length === 0) continue;
      lays.push(...layShip(ship, choicesOf(ship, seen, lays, play), inshore, play));
    }
  }
  return lays;
}

function noteFall(site: Site, stood: boolean, { incidents }: Play): void {
  if (stood && !stands(site)) incidents.push({ kind: 'knocked-out', ship: site.place });
}

/** NSH-1: the effect of a shell that has landed on a battery's base. */
function landOn(fort: Fort, { ship, battery, rangeYd }: ShoreLay, key: string, play: Play): Hit {
  const cup = cupIn(play, key).claim(claimOn(play.battle, ship, ship.name, true));
  const before = fort.condition;
  const stood = stands(fort);
  fort.condition = shellFort(fort, battery.size, cup, play.tables.nearshore);
  noteFall(fort, stood, play);
  const [roll] = cup.take();
  if (!roll) throw new Error('A hit on a battery was not rolled for.');
  const { rule, sides, faces, modifiers, row } = roll;
  const hit: Hit = {
    roll: { rule, sides, face: faces[0] ?? 0, ...markOn(roll), ...ownershipOf(roll) },
    modifiers,
    part: 'works',
    row,
    penetration: penetrationAt(battery, rangeYd, play.tables),
    armour: 0,
    pierced: true,
    hullPct: round((fort.condition.damage - before.damage) * PERCENT),
    enginesPct: 0,
    casualties: 0,
  };
  const wrecked = fort.condition.gunsLost > before.gunsLost;
  return wrecked ? { ...hit, gun: { battery: 0, roll: null, wrecked } } : hit;
}

/** NSH-2. */
function shellBuilding(building: Building, lay: ShoreLay, { opinion }: Inshore, play: Play): void {
  const { battle, tables, incidents } = play;
  const { ship, battery, rangeYd, guns, indirect } = lay;
  const place = ship.batteries.indexOf(battery);
  const cup = cupFor(play, ship, `${place}/ashore`);
  cup.claim(claimOn(battle, ship, `${ship.name} fires at ${building.name}`, true));
  const bracket = Math.max(1, Math.ceil(rangeYd / tables.bracketYd));
  const poorLight = battle.light !== 'day';
  const stood = stands(building);
  const result = bombard(
    building,
    { guns, shellSize: battery.size, indirect, bracket, poorLight },
    cup,
    tables.nearshore,
  );
  building.condition.damage = result.damage;
  opinion[ship.side] = round((opinion[ship.side] ?? 0) + result.opinion, 3);
  const shoot = { target: building.place, battery: place, rangeYd, guns, indirect };
  incidents.push({ kind: 'bombarded', ship: ship.place, ...shoot, rolls: cup.take() });
  noteFall(building, stood, play);
}

/** NSH-1: a battery must be hit as a ship is. NSH-2: anything else need only be named. */
export function fireOnShore(lay: ShoreLay, inshore: Inshore, play: Play): Salvo[] {
  const { ship, battery, target, rangeYd, guns, factors } = lay;
  const shells = spendShell(ship, battery, guns, play);
  if (!isFort(target)) {
    shellBuilding(target, lay, inshore, play);
    return [];
  }
  const laid = {
    battery: ship.batteries.indexOf(battery),
    target: target.place,
    rangeYd,
    guns,
    shells,
    basePct: baseHitPct(rangeYd, play.tables),
    factors,
  };
  const landing: Landing = {
    name: target.name,
    calibreMm: battery.calibreMm,
    land: (key) => landOn(target, lay, key, play),
    throws: (key) => [fortThrow(target, battery.size, cupIn(play, key), play.tables.nearshore)],
  };
  return [rollSalvo(ship, laid, landing, play)];
}
