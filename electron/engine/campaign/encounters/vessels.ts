import type { Cup } from '../../dice/cup.ts';
import { bearingDeg, compassDeg, distance, lengthOf, round } from '../../plane.ts';
import type { Allegiance, CivilianKind } from '../../tables/encounter-tables.ts';
import type { Civilian, Lookout, Scene } from '../events.ts';
import { nationOf } from '../force.ts';
import type { Flag } from '../scenario.ts';
import { allegianceOf, flagOf, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { nameVessel } from '../war/names.ts';
import type { Waters } from './square.ts';
import { isNorthern } from './waters.ts';

/** A force has met something, and these are the dice of that meeting. */
export interface Encounter {
  force: Force;
  scene: Scene;
  waters: Waters;
  cup: Cup;
}

export interface Voyage {
  destination: string;
  courseDeg: number;
  nm: number;
}

/** A flag or a port this far away is half as likely as one close by. */
const HOME_WATERS_NM = 90;
const LOOKOUT_ARC_DEG = 100;

function nearness(nm: number): number {
  return 1 / (1 + (nm / HOME_WATERS_NM) ** 2);
}

function havenNm(
  umpire: Umpire,
  { position }: Scene,
  { via, beyondNm }: Flag['havens'][number],
): number {
  return distance(position, portOf(umpire, via).position) + beyondNm;
}

export function allegianceFor(umpire: Umpire, force: Force, flag: Flag): Allegiance {
  return allegianceOf(umpire.scenario, force.side, nationOf(umpire, force), flag);
}

export function flagsOf(umpire: Umpire, force: Force, allegiance: Allegiance): Flag[] {
  const { scenario, traffic } = umpire;
  const nation = nationOf(umpire, force);
  return traffic.flags.filter(
    (flag) => allegianceOf(scenario, force.side, nation, flag) === allegiance,
  );
}

/** ENC-10: a flag that suits the waters. */
export function drawFlag(umpire: Umpire, { cup, scene }: Encounter, flags: readonly Flag[]): Flag {
  return cup.drawWeighted('flag', flags, ({ share, havens }) => {
    const nearestNm = Math.min(...havens.map((haven) => havenNm(umpire, scene, haven)));
    return share * nearness(nearestNm);
  });
}

/** ENC-5, ENC-6: with no allied flag an allied row is neutral, and northern waters have their own flags. */
export function civilianFlag(umpire: Umpire, encounter: Encounter, allegiance: Allegiance): Flag {
  const { force, scene, cup } = encounter;
  if (isNorthern(umpire, scene.square)) {
    return flagOf(umpire, cup.draw('flag', umpire.scenario.northernWaters.flags));
  }
  const flags = flagsOf(umpire, force, allegiance);
  return drawFlag(umpire, encounter, flags.length > 0 ? flags : flagsOf(umpire, force, 'neutral'));
}

/** Small vessels work near home; a steamer may be bound for any of her country's ports. */
export function drawVoyage(
  umpire: Umpire,
  { cup, scene }: Encounter,
  flag: Flag,
  local: boolean,
): Voyage {
  const haven = cup.drawWeighted('haven', flag.havens, (each) =>
    local ? nearness(havenNm(umpire, scene, each)) ** 2 : 1,
  );
  const { position } = portOf(umpire, haven.via);
  const route = umpire.chart.route(scene.position, position, { canal: true }) ?? [
    scene.position,
    position,
  ];
  return {
    destination: haven.name,
    courseDeg: compassDeg(round(bearingDeg(scene.position, route[1] ?? position))),
    nm: lengthOf(route) + haven.beyondNm,
  };
}

/** ENC-10: the vessel, and the hours that she needs to reach port. */
export function drawCivilian(
  umpire: Umpire,
  encounter: Encounter,
  kind: CivilianKind,
  flag: Flag,
): { vessel: Civilian; passageHours: number } {
  const { cup, force } = encounter;
  const { rig, tons, speedKn, cargoes } = cup.draw('rig', umpire.traffic.kinds[kind]);
  const local = kind === 'small craft' || kind === 'fishing boat';
  const { destination, courseDeg, nm } = drawVoyage(umpire, encounter, flag, local);
  const vessel = {
    kind,
    rig: flag.rigs?.[rig] ?? rig,
    name: nameVessel(umpire, force.side, flag, local),
    flag: flag.id,
    adjective: flag.adjective,
    allegiance: allegianceFor(umpire, force, flag),
    tons: round(cup.drawBetween('tons', ...tons)),
    cargo: cup.draw('cargo', cargoes.length > 0 ? cargoes : flag.cargoes),
    courseDeg,
    destination,
  };
  return { vessel, passageHours: nm / speedKn };
}

export function drawLookout({ cup, force, scene }: Encounter): Lookout {
  return {
    ship: cup.draw('lookout', force.ships).name,
    rangeNm: round(scene.visibilityNm * cup.drawBetween('range', 0.4, 0.9), 1),
    offBowDeg: round(cup.drawBetween('bearing', -LOOKOUT_ARC_DEG, LOOKOUT_ARC_DEG)),
  };
}
