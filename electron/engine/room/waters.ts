import type { Ground } from '../battles/ground.ts';
import { battlePlaces, type BattlePlace } from '../chart/battle-places.ts';
import type { Chart, LonLat, Square } from '../chart/chart.ts';
import { positionOf } from '../chart/projection.ts';
import { roundPoint, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { SHOAL_PLACES } from './frigate/shoals.ts';
import type { RoomBattle } from './room-battle.ts';
import { SIDE_IDS } from './sides.ts';
import { groundOf, INSHORE_MAPS } from './skirmish/waters.ts';

/** The middle of the North Sea, with a hundred miles of sea room all round. */
const OPEN_SEA = positionOf({ lon: 3, lat: 56 });

export const NO_GROUND: Ground = {
  land: [],
  hazards: [],
  channels: [],
  minefields: [],
  batteries: [],
  softTargets: [],
};

/** Where a battle is fought. */
export interface Waters {
  position: Point;
  /** For its sun and moon. */
  lonLat: LonLat;
  whereabouts: string;
  /** Empty unless the place is a real one on the chart. */
  square: Square;
  port: BattlePlace | null;
  /** Of a place that is not on the chart. */
  ground: Ground | null;
}

let ports: BattlePlace[] | undefined;

/** Finding their ways in is slow, so it is done once. */
export function defendedPlaces(): BattlePlace[] {
  return (ports ??= battlePlaces());
}

export function watersOf(chart: Chart, { place }: Pick<RoomBattle, 'place'>): Waters {
  const open = { position: OPEN_SEA, square: '', port: null, ground: null };
  switch (place.kind) {
    case 'open sea':
      return { ...open, lonLat: chart.lonLatOf(OPEN_SEA), whereabouts: 'in open water' };
    case 'far': {
      const land = place.land.map((ring) =>
        ring.map(([x, y]) => roundPoint({ x: OPEN_SEA.x + x, y: OPEN_SEA.y + y })),
      );
      return {
        ...open,
        // On the meridian of Greenwich, the clock's time is local time.
        lonLat: { lon: 0, lat: place.latitudeDeg },
        whereabouts: place.whereabouts,
        ground: land.length > 0 ? { ...NO_GROUND, land } : null,
      };
    }
    case 'shoal': {
      const { whereabouts, latitudeDeg } = SHOAL_PLACES[place.id];
      return { ...open, lonLat: { lon: 0, lat: latitudeDeg }, whereabouts };
    }
    case 'inshore': {
      const { whereabouts, latitudeDeg } = INSHORE_MAPS[place.id];
      const ground = groundOf(place, SIDE_IDS[1], OPEN_SEA);
      return { ...open, lonLat: { lon: 0, lat: latitudeDeg }, whereabouts, ground };
    }
    case 'coast': {
      const port = defendedPlaces().find(({ id }) => id === place.id);
      if (!port) throw new Refusal(`The chart has no port called “${place.id}”.`);
      const { anchorage: position, name } = port;
      const lonLat = chart.lonLatOf(position);
      return {
        position,
        lonLat,
        whereabouts: `off ${name}`,
        square: chart.squareAt(position),
        port,
        ground: null,
      };
    }
  }
}
