import type { Ground, Minefield, ShoreCondition } from '../battles/ground.ts';
import { copyOf } from '../json.ts';
import { distance, type Point } from '../plane.ts';
import type { Chart } from './chart.ts';
import type { PortDefences } from './defences.ts';
import { northSea } from './north-sea.ts';

/** Four hours at twenty knots. */
const CHASE_NM = 80;
const DEFENCES_NM = 20;
/** The coast is exact a little way past the furthest site, so that each stands ashore. */
const MARGIN_NM = 2;

export interface Holdings {
  /** The side in the battle that holds a stretch of coast. Null if neither does. */
  holderOf(coast: string): string | null;
  year: number;
  /** By ID, the batteries and soft targets that have been harmed. */
  shore?: Record<string, ShoreCondition>;
  /** Those that have been laid, besides the ports' own. */
  minefields?: Minefield[];
  /** False leaves out the ports' own minefields. */
  portMines?: boolean;
  /** How far off a battery, building, hazard or minefield may lie and still be part of the battle. */
  defencesNm?: number;
}

type Works = Pick<Ground, 'batteries' | 'softTargets' | 'minefields'>;

const NO_WORKS: Works = { batteries: [], softTargets: [], minefields: [] };

function worksOf(
  portId: string,
  port: PortDefences,
  side: string,
  holdings: Holdings,
  isNear: (point: Point) => boolean,
): Works {
  const { shore = {}, portMines = true, year } = holdings;
  const siteOf = <Site extends { id: string; at: Point }>({
    at,
    ...site
  }: Site): Omit<Site, 'at'> & { side: string; position: Point; condition: ShoreCondition } => {
    const id = `${portId}/${site.id}`;
    return { ...site, id, side, position: at, condition: shore[id] ?? { damage: 0, gunsLost: 0 } };
  };
  return {
    batteries: port.batteries.filter(({ at }) => isNear(at)).map(siteOf),
    softTargets: port.softTargets.filter(({ at }) => isNear(at)).map(siteOf),
    minefields: portMines
      ? port.minefields.map(({ at, ...field }) => ({ ...field, side, centre: at, year }))
      : [],
  };
}

/** WAR-6: the coast, shoals, batteries and mines of a place. Null in open water. */
export function groundAt(
  place: Point,
  holdings: Holdings,
  chart: Chart = northSea(),
): Ground | null {
  const { defences } = chart;
  const { defencesNm = DEFENCES_NM } = holdings;
  const isNear = (point: Point): boolean => distance(point, place) <= defencesNm;
  const reaches = ({ centre, radiusNm }: Minefield): boolean =>
    distance(centre, place) <= defencesNm + radiusNm;
  const laid = (holdings.minefields ?? []).filter(reaches);
  const coast = chart.coastAbout(place, CHASE_NM, defencesNm + MARGIN_NM);
  const shoals = (defences.hazards ?? []).filter(({ marks }) => marks.some(isNear));
  if (!coast && laid.length === 0 && shoals.length === 0) return null;

  const asBuilt = { ...holdings, year: Math.min(holdings.year, defences.year) };
  const ports = chart.ports.flatMap(({ id, coast: stretch }) => {
    const port = defences.ports[id];
    if (!port) return [];
    const side = holdings.year < defences.from ? null : holdings.holderOf(stretch);
    return [{ ...port, ...(side === null ? NO_WORKS : worksOf(id, port, side, asBuilt, isNear)) }];
  });
  return copyOf({
    land: coast?.land ?? [],
    sands: coast?.sands ?? [],
    hazards: ports
      .flatMap(({ hazards }) => hazards)
      .concat(shoals)
      .flatMap(({ kind, name, marks }) =>
        marks.filter(isNear).map((position) => ({ kind, name, position })),
      ),
    channels: ports
      .flatMap(({ channels }) => channels)
      .filter(({ line }) => line.some(isNear))
      .map(({ line, ...channel }) => ({ ...channel, track: line })),
    minefields: [...ports.flatMap(({ minefields }) => minefields).filter(reaches), ...laid],
    batteries: ports.flatMap(({ batteries }) => batteries),
    softTargets: ports.flatMap(({ softTargets }) => softTargets),
  });
}
