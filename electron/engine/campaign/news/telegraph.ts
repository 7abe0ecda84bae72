/** WIR-6: signal stations that work by flags and shutters, and so only by day. */
import type { Square, Station } from '../../chart/chart.ts';
import { lightAt } from '../../chart/sky.ts';
import { DAY, HOUR, type Minute } from '../../clock.ts';
import { round } from '../../plane.ts';
import type { HouseTables } from '../../tables/house-tables.ts';
import type { Scene } from '../events.ts';
import { newsOfSquare } from '../reports.ts';
import { enemyOf, found } from '../sides.ts';
import type { Force, Rulebook } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { nearestOf, stationsOf } from './stations.ts';

export function byShipOf({ house }: Rulebook): NonNullable<HouseTables['news']['byShip']> {
  return found(house.news.byShip, 'tables for news by ship');
}

export function isFitForSignals({ light, sky }: Pick<Scene, 'light' | 'sky'>): boolean {
  return light === 'day' && sky === 'clear';
}

/** Word that the dark overtakes on a line waits for the morning. */
export function wordArrivesFrom(umpire: Umpire, { position, line }: Station): Minute {
  const due = umpire.state.now + round(byShipOf(umpire).sendingHours * HOUR) + (line?.minutes ?? 0);
  if (!line) return due;
  const place = umpire.chart.lonLatOf(position);
  let arrives = due;
  while (arrives - due < DAY && lightAt(place, arrives) === 'dark') arrives += HOUR;
  return arrives;
}

/** ENC-11: out of earshot of a station, nobody who hears it can tell of it. */
export function hearGunfireAshore(umpire: Umpire, force: Force, square: Square): void {
  const side = enemyOf(umpire.scenario, force.side).id;
  const station = nearestOf(stationsOf(umpire, side), force.position, byShipOf(umpire).gunfireNm);
  if (!station) return;
  umpire.state.stories.push({
    side,
    arrives: wordArrivesFrom(umpire, station),
    haven: station.name,
    report: newsOfSquare(umpire, 'gunfire', station.name, square, force),
  });
}
