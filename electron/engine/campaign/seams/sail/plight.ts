/** WND-2 to WND-4: when the weather, and not her orders, decides what a force does. */
import { alongTrack, bearingDeg, distance, type Point } from '../../../plane.ts';
import type { Wind } from '../../state.ts';
import {
  closestDegOf,
  GALE_FORCE,
  isOverpowered,
  madeGoodKn,
  offTheWindDeg,
  type Company,
} from './speed.ts';

export type Plight = 'becalmed' | 'wind-bound' | 'hove to' | 'sheltering';

/** A harbour's way out is judged by so much of the track. */
const OFFING_NM = 5;

function isBecalmed(company: Company, { force }: Wind): boolean {
  return force === 0 && madeGoodKn(company, force, 0) === 0;
}

export function plightAtSea(company: Company, wind: Wind): Plight | null {
  if (isOverpowered(company, wind.force)) return company.rows ? 'sheltering' : 'hove to';
  return isBecalmed(company, wind) ? 'becalmed' : null;
}

/** What keeps a force from leaving port by this track. In a lighter wind she can warp or work out. */
export function plightInPort(
  company: Company,
  wind: Wind,
  port: Point,
  track: readonly Point[],
): Plight | null {
  if (company.rows) return plightAtSea(company, wind);
  if (wind.force >= GALE_FORCE) return 'wind-bound';
  if (isBecalmed(company, wind)) return 'becalmed';
  if (wind.force < company.tables.harbour.foulFromForce) return null;
  const offing = alongTrack([port, ...track], OFFING_NM);
  if (distance(port, offing) === 0) return null;
  const isFoul = offTheWindDeg(wind, bearingDeg(port, offing)) < closestDegOf(company);
  return isFoul ? 'wind-bound' : null;
}
