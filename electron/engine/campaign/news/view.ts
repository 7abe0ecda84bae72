import type { Station } from '../../chart/chart.ts';
import { newsOf } from '../seams/news.ts';
import type { World } from '../umpire.ts';
import { stationSeesNm, stationsOf } from './stations.ts';

/** WIR-6: the side's own signal stations, where there is no wireless. */
export interface StationsView {
  seesNm: number;
  stations: Station[];
}

export function stationsViewOf(world: World, side: string): { signals?: StationsView } {
  if (newsOf(world).carriesOverSea) return {};
  const stations = stationsOf(world, side).filter((station) => !('docks' in station));
  return { signals: { seesNm: stationSeesNm(world), stations } };
}
