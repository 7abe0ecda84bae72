/** What the heads of all replays under sail have in common. */
import type { Point } from '../../plane.ts';
import type { Contact } from '../contact.ts';
import type { Hazard } from '../ground.ts';
import type { ReplayGround, ReplayHead, Spot } from '../replay.ts';

interface Waters {
  land: Point[][];
  banks: Point[][];
  hazards: Hazard[];
}

/** Nothing, in the open sea. Mines and channels take no part, and are not drawn. */
export function groundShown(
  { land, banks, hazards }: Waters,
  spotOf: (point: Point) => Spot,
  hazardReachYd: number,
): { ground?: ReplayGround } {
  if (land.length + banks.length + hazards.length === 0) return {};
  const drawn = (ring: Point[]): Spot[] => ring.map(spotOf);
  return {
    ground: {
      land: land.map(drawn),
      sands: banks.map(drawn),
      hazards: hazards.map(({ kind, name, position }) => ({ kind, name, at: spotOf(position) })),
      reachesYd: [hazardReachYd, hazardReachYd],
      channels: [],
      minefields: [],
    },
  };
}

export function settingShown(
  contact: Contact,
  windFromDeg: number,
): Pick<ReplayHead, 'wind' | 'seaState' | 'sides'> {
  return {
    wind: { fromDeg: windFromDeg, force: contact.wind.force },
    seaState: contact.seaState,
    sides: contact.sides.map(({ side, name }) => ({
      side,
      name,
      surprised: contact.surprised === side,
    })),
  };
}
