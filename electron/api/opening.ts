import { calibreInWords } from '../engine/battles/tabletop/rows.ts';
import { brickTablesUnder } from '../engine/battles/brick/tables.ts';
import type { Contact } from '../engine/battles/contact.ts';
import type { ReplayGround, Spot } from '../engine/battles/replay.ts';
import { onTable, originOf, stationsOf } from '../engine/battles/deployment.ts';
import type { HazardKind } from '../engine/battles/ground.ts';
import { YARDS_PER_NM } from '../engine/battles/yards.ts';
import type { Scene } from '../engine/campaign/events.ts';
import type { Minute } from '../engine/clock.ts';
import { distance, round, type Point } from '../engine/plane.ts';
import { INTERVAL_YD } from '../engine/room/approaches.ts';
import type { Staged } from '../engine/room/staging.ts';
import type { ShipType } from '../engine/ships/ship-class.ts';
import { underSail, type Shoals } from './sailing-opening.ts';

export interface OpeningShip {
  name: string;
  className: string;
  type: ShipType;
  displacementT: number;
  /** Of a sailing ship. */
  ratedGuns?: number;
  /** Under rules whose models are so large that they are drawn to scale. */
  lengthYd?: number;
  squadron: string;
  at: Spot;
  courseDeg: number;
}

export interface OpeningSide {
  name: string;
  courseDeg: number;
  ships: OpeningShip[];
  sites: { name: string; guns: string | null; at: Spot }[];
}

/** A battle as it will begin. Positions are yards east and south of the middle of the contact. */
export interface Opening {
  at: Minute;
  scene: Scene;
  darkInMin: number | null;
  rangeYd: number;
  /** Under rules that measure in table inches. */
  yardsPerIn?: number;
  /** Under rules that measure in table centimetres. The range is then between the nearest ships. */
  yardsPerCm?: number;
  shoals?: Shoals;
  sides: OpeningSide[];
  land: Spot[][];
  hazards: { kind: HazardKind; at: Spot }[];
  minefields: ReplayGround['minefields'];
}

/** `viewer` is the side that may not see the other's secret mines. Null sees all. */
export function openingOf({ contact, scene }: Staged, viewer: string | null): Opening {
  const origin = originOf(contact);
  const spotOf = (position: Point): Spot => {
    const { x, y } = onTable(position, origin);
    return [x, y];
  };
  const {
    land = [],
    hazards = [],
    minefields = [],
    batteries = [],
    softTargets = [],
  } = contact.ground ?? {};
  const sideOf = (side: Contact['sides'][number]): OpeningSide => {
    const stations = stationsOf(side, INTERVAL_YD);
    return {
      name: side.name,
      courseDeg: side.courseDeg,
      ships: side.ships.map(({ name, shipClass, squadron = side.name }, place) => {
        const { position, courseDeg } = stations[place] ?? side;
        const { name: className, type, displacementT, sail } = shipClass;
        const rated = sail && { ratedGuns: sail.ratedGuns };
        return {
          name,
          className,
          type,
          displacementT,
          ...rated,
          squadron,
          at: spotOf(position),
          courseDeg,
        };
      }),
      sites: [...batteries, ...softTargets]
        .filter((site) => site.side === side.side)
        .map((site) => ({
          name: site.name,
          guns:
            'guns' in site
              ? `${site.guns} × ${calibreInWords(site.calibreMm)}, ${site.height}`
              : null,
          at: spotOf(site.position),
        })),
    };
  };
  const [first, second] = contact.sides;
  const opening: Opening = {
    at: contact.at,
    scene,
    darkInMin: contact.nightfall?.inMin ?? null,
    rangeYd: round(distance(first.position, second.position) * YARDS_PER_NM, -2),
    ...(contact.under?.brick && { yardsPerIn: brickTablesUnder(contact.edits).scale.yardsPerIn }),
    sides: contact.sides.map(sideOf),
    land: land.map((ring) => ring.map(spotOf)),
    hazards: hazards.map(({ kind, position }) => ({ kind, at: spotOf(position) })),
    minefields: minefields
      .filter(({ side, known }) => known || viewer === null || side === viewer)
      .map(({ side, centre, radiusNm, known }) => ({
        side: side === first.side ? 0 : 1,
        at: spotOf(centre),
        radiusYd: round(radiusNm * YARDS_PER_NM),
        known,
      })),
  };
  return (contact.under?.frigate ?? contact.under?.skirmish)
    ? underSail(contact, opening)
    : opening;
}
