import type { Crew } from '../../engine/battles/contact.ts';
import type { Outfit } from '../../engine/battles/tabletop/footing.ts';
import { rankOf } from '../../engine/campaign/fleet/appointments.ts';
import { holdOfT } from '../../engine/campaign/fleet/colliers.ts';
import { crewOf, skillOf } from '../../engine/campaign/fleet/crews.ts';
import { dockWorkMin, isCrippled, isDamaged, wearOf } from '../../engine/campaign/fleet/damage.ts';
import { areYardsOpen } from '../../engine/campaign/fleet/dockyards.ts';
import type { Anachronism } from '../../engine/campaign/fleet/facts.ts';
import { fullOutfitOf } from '../../engine/campaign/fleet/magazines.ts';
import { shipsInService } from '../../engine/campaign/fleet/naming.ts';
import {
  anachronismOf,
  awaitedBy,
  listedShipsOf,
  shipsOf,
} from '../../engine/campaign/fleet/reinforcements.ts';
import { shipViewOf, type ShipView } from '../../engine/campaign/fleet/ship-view.ts';
import { effectsOf, traitsOf } from '../../engine/campaign/fleet/traits.ts';
import { yardsOf } from '../../engine/campaign/fleet/yards.ts';
import { classAsFlagged, classOf } from '../../engine/campaign/force.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { areInCompany } from '../../engine/campaign/organisation.ts';
import { sideOf } from '../../engine/campaign/sides.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import type { Seen } from '../../engine/campaign/view.ts';
import { shipsInWarBooks } from '../../engine/campaign/war/muster-roll.ts';
import { round } from '../../engine/plane.ts';
import { buildOf } from '../../engine/ships/catalogue.ts';
import type { ShipClass } from '../../engine/ships/ship-class.ts';
import type { Ship } from '../../engine/ships/ship.ts';
import type { Prisoners, RollEntry } from './service.ts';

export type ClassPlate = ShipClass & {
  /** Null where it is not known. */
  funnels: number | null;
  outfit: Outfit;
};

/** What the Fleet screen tells of a ship, beyond what every view has. */
export interface ShipSheet {
  ship: ShipView;
  rank: string;
  traits: { name: string; effects: string[] }[];
  /** Null while crew skill is switched off. */
  skill: number | null;
  crew: Crew;
  /** The share of her speed that wear has taken. */
  wearPct: number;
  patching: boolean;
  crippled: boolean;
  keptFromDock: boolean;
  /** Null if she is sound. */
  dockWorkMin: number | null;
  holdT: number;
  anachronism: Anachronism | null;
}

/** All of one side's ships: in service, to come, and gone. */
export interface NavyList {
  classes: Record<string, ClassPlate>;
  sheets: Record<string, ShipSheet>;
  /** By force, the others that it can exchange ships with. */
  company: Record<string, string[]>;
  /** Empty while no dock can be used. */
  yards: { port: string; name: string; docks: number }[];
  pools: { port: string; reachNm: number; shipIds: string[] }[];
  inTheAtlantic: string[];
  roll: (Omit<RollEntry, 'classId'> & { classId: string | null })[];
  prisoners: Prisoners;
  skills: { trainedFrom: number; crackFrom: number };
}

function sheetOf(world: Seen, ship: Ship): ShipSheet {
  const { now, options } = world.state;
  return {
    ship: shipViewOf(world, ship),
    rank: rankOf(classAsFlagged(world, ship)),
    traits: traitsOf(world, ship).map((trait) => ({
      name: trait.name,
      effects: effectsOf(trait, wordsOf(world).voice),
    })),
    skill: options.noCrewSkill ? null : skillOf(world, ship),
    crew: crewOf(world, ship),
    wearPct: round(100 * wearOf(world, ship)),
    patching: ship.patchable !== undefined,
    crippled: isCrippled(world, ship),
    keptFromDock: ship.keptFromDock === true,
    dockWorkMin: isDamaged(ship) ? dockWorkMin(world, ship) : null,
    holdT: holdOfT(world, ship),
    anachronism: anachronismOf(world, ship, now),
  };
}

function plateOf(world: Seen, classId: string): ClassPlate {
  const shipClass = classOf(world, { classId });
  const funnels = buildOf(classId)?.funnels ?? null;
  return { funnels, outfit: fullOutfitOf(shipClass, world), ...shipClass };
}

function companyOf(world: Seen, side: string): NavyList['company'] {
  const forces = world.state.forces.filter(
    (force) => force.side === side && force.pool === null && !force.calling,
  );
  return Object.fromEntries(
    forces.map((force) => {
      const near = forces.filter((other) => other !== force && areInCompany(world, force, other));
      return [force.id, near.map(({ id }) => id)];
    }),
  );
}

export function navyListOf(
  state: Campaign,
  side: string,
  entries: RollEntry[],
  prisoners: Prisoners = { held: 0, lost: 0 },
): NavyList {
  const world: Seen = { state, ...worldOf(state.setup) };
  const { scenario, house } = world;
  const awaited = awaitedBy(state, side).flatMap((batch) => shipsOf(world, batch));
  const ships = [...shipsInService(state, side), ...awaited];
  const listed = scenario.sides.flatMap(({ id, losses = [] }) => [
    ...listedShipsOf(scenario, id),
    ...losses,
  ]);
  const roll = entries.map((entry) => ({
    classId: listed.find(({ id }) => id === entry.id)?.classId ?? null,
    ...entry,
  }));
  const classIds = new Set([...ships, ...roll].flatMap(({ classId }) => classId ?? []));
  const yards = areYardsOpen(state) ? yardsOf(world, side) : [];
  const { trainedFrom, crackFrom } = house.fleet.crews;
  const atlantic = new Set(shipsInWarBooks(state).map(({ id }) => id));
  return {
    classes: Object.fromEntries([...classIds].map((id) => [id, plateOf(world, id)])),
    sheets: Object.fromEntries(ships.map((ship) => [ship.id, sheetOf(world, ship)])),
    company: companyOf(world, side),
    yards: yards.map(({ id, name, docks }) => ({ port: id, name, docks })),
    pools: sideOf(state, side).pools.map((pool) => ({
      port: pool.port,
      reachNm: pool.reachNm,
      shipIds: pool.ships.map(({ id }) => id),
    })),
    inTheAtlantic: ships.filter(({ id }) => atlantic.has(id)).map(({ id }) => id),
    roll,
    prisoners,
    skills: { trainedFrom, crackFrom },
  };
}
