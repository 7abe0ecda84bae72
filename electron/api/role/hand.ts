/** All that the umpire may lay his hand on, for both sides at once. */
import { systemInWords, stationInWords } from '../../diary/tellers/hand/wording.ts';
import { placeOf } from '../../diary/setting.ts';
import { capital } from '../../diary/prose.ts';
import { fullOutfitOf } from '../../engine/campaign/fleet/magazines.ts';
import { classOf } from '../../engine/campaign/force.ts';
import type { Figures } from '../../engine/campaign/hand/commands.ts';
import { figuresOf } from '../../engine/campaign/hand/figures.ts';
import { isOnChart } from '../../engine/campaign/hand/landing.ts';
import {
  lodgingsOf,
  stationOf,
  stationOfForce,
  watersAt,
  whyInAction,
  whyOutOfReach,
  type Lodging,
} from '../../engine/campaign/hand/lodgings.ts';
import { isOfItsAge } from '../../engine/campaign/hand/mustering.ts';
import { ONLY_THE_UMPIRE } from '../../engine/campaign/hand/rule.ts';
import { enemyOf, holderOf } from '../../engine/campaign/sides.ts';
import type { Campaign, Wind } from '../../engine/campaign/state.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import type { Seen } from '../../engine/campaign/view.ts';
import { pointsForHarm, scored } from '../../engine/campaign/war/score.ts';
import type { Point } from '../../engine/plane.ts';
import { Refusal } from '../../engine/refusal.ts';
import { classRecords, shipClasses } from '../../engine/ships/catalogue.ts';
import { NATIONS } from '../../engine/ships/nations.ts';
import { sailingRecords } from '../../engine/ships/sailing/catalogue.ts';
import type { Guns, SteamClass } from '../../engine/ships/ship-class.ts';
import type { SavedFleet } from '../fleets/own-fleets.ts';

interface Subject {
  id: string;
  side: string;
  name: string;
  /** "at Kiel". */
  where: string;
  /** Null off the chart, and for a ship in no force. */
  position: Point | null;
  /** Why no ruling can touch it now. */
  barred: string | null;
}

export interface ForceInReach extends Subject {
  /** It is a base's patrol, which no ship can join. */
  patrol: boolean;
}

export interface ShipInReach extends Subject {
  forceId: string | null;
  figures: Figures;
  batteries: Guns[];
  /** What a sailing ship's batteries are called: "32-pdr carronades". */
  pounders?: string[];
  torpedoesCarried: number;
  complement: number;
  /** What the enemy would score for sinking her. */
  points: number;
  /** The words of the objectives that name her. */
  objectives: string[];
}

/** A class that can be added, or a ship from one of the player's fleets. */
export interface Design {
  /** The heading that it is listed under. */
  group: string;
  label: string;
  /** Names that she might bear. */
  names: string[];
  /** As a ruling gives it. */
  shipClass: string | SteamClass;
}

export interface Reach {
  sides: { id: string; name: string; ports: { id: string; name: string; neutral: boolean }[] }[];
  forces: ForceInReach[];
  ships: ShipInReach[];
  designs: Design[];
  wind: Wind;
  systems: { centre: Point; label: string }[];
  counts: { coal: boolean; skill: boolean };
}

function shipInReach(world: Seen, lodging: Lodging): ShipInReach {
  const { state, scenario } = world;
  const { ship, side } = lodging;
  const shipClass = classOf(world, ship);
  const force = lodging.kind === 'force' ? lodging.force : null;
  return {
    id: ship.id,
    side,
    name: ship.name,
    where: stationInWords(stationOf(world, lodging)),
    position: force?.position ?? null,
    barred: whyOutOfReach(state, lodging),
    forceId: force?.id ?? null,
    figures: figuresOf(world, ship),
    batteries: shipClass.batteries,
    ...(shipClass.sail && {
      pounders: shipClass.sail.guns.map(
        ({ pounds, kind }) => `${pounds}-pdr ${kind === 'long' ? 'gun' : kind}s`,
      ),
    }),
    torpedoesCarried: fullOutfitOf(shipClass).torpedoes,
    complement: shipClass.complement,
    points: scored(state, pointsForHarm(world, ship, 1)),
    objectives: scenario.sides
      .flatMap(({ objectives }) => objectives)
      .flatMap(({ ships, text }) => (ships.includes(ship.id) ? text : [])),
  };
}

function designsOf(world: Seen, fleets: readonly SavedFleet[]): Design[] {
  const records = [...classRecords(), ...sailingRecords()];
  const known = new Map(
    [...shipClasses(), ...Object.values(world.classes)]
      .filter((each) => isOfItsAge(world, each))
      .map((each) => [each.id, each]),
  );
  const listed = [...known.values()].map(({ id, name, type, nation }) => ({
    group: Object.entries(NATIONS).find(([key]) => key === nation)?.[1].name ?? 'Other classes',
    label: `${name} class ${type}`,
    names: records.find((record) => record.id === id)?.shipNames ?? [],
    shipClass: id,
  }));
  const own = fleets.flatMap(({ title, ships }) =>
    ships
      .filter(({ shipClass }) => isOfItsAge(world, shipClass))
      .map(({ name, shipClass }) => ({
        group: `Your fleet: ${title}`,
        label: `${name} (${shipClass.name} class ${shipClass.type})`,
        names: [name],
        shipClass,
      })),
  );
  return [...own, ...listed];
}

export function reachOf(state: Campaign, fleets: readonly SavedFleet[]): Reach {
  if (!state.role.umpire) throw new Refusal(ONLY_THE_UMPIRE);
  const world: Seen = { state, ...worldOf(state.setup) };
  const { scenario, chart } = world;
  const { wind, systems } = state.weather;
  return {
    sides: scenario.sides.map((side) => ({
      id: side.id,
      name: side.name,
      ports: chart.ports.flatMap(({ id, name, coast }) => {
        const holder = holderOf(scenario, coast);
        return holder === enemyOf(scenario, side.id).id
          ? []
          : { id, name, neutral: holder === null };
      }),
    })),
    forces: state.forces.map((force) => ({
      id: force.id,
      side: force.side,
      name: force.name,
      where: stationInWords(stationOfForce(world, force)),
      position: force.position,
      barred: whyInAction(state, force),
      patrol: force.pool !== null,
    })),
    ships: lodgingsOf(state).map((lodging) => shipInReach(world, lodging)),
    designs: designsOf(world, fleets),
    wind,
    systems: systems.map((system) => {
      const { centre } = system;
      const where = isOnChart(world, centre) ? placeOf(watersAt(world, centre)) : 'off the chart';
      return { centre, label: `${capital(systemInWords(system))} ${where}` };
    }),
    counts: { coal: !state.options.noCoal, skill: !state.options.noCrewSkill },
  };
}
