import type { Cup } from '../../../dice/cup.ts';
import type { Modifier } from '../../../dice/roll.ts';
import { distance, lengthOf, nearestOnLeg, type Point } from '../../../plane.ts';
import type { Table } from '../../../tables/table.ts';
import type { Hazard, HazardKind } from '../../ground.ts';
import { readCapped } from '../../../dice/capped-roll.ts';
import { HAZARD_EFFECTS, NEARSHORE, type HazardResult, type Nearshore } from './tables.ts';

export type Sea = 'moderate' | 'rough' | 'storm';
export type Band = 'near' | 'far';

/** A buoyed channel, in yards. */
export interface Fairway {
  track: Point[];
  widthYd: number;
  reachShare: number;
}

export interface Shoals {
  hazards: Hazard[];
  channels: Fairway[];
}

/** The hazard that a ship rolls for, and the point of her track that is nearest to it. */
export interface Approach {
  hazard: Hazard;
  band: Band;
  at: Point;
  awayYd: number;
}

export function isInChannel({ track, widthYd }: Fairway, at: Point): boolean {
  return track.some(
    (to, leg) => distance(at, nearestOnLeg(at, track[leg - 1] ?? to, to)) <= widthYd / 2,
  );
}

/** NSH-7: how much of a hazard's reach is left at a point. */
export function reachShareAt(channels: readonly Fairway[], at: Point): number {
  let share = 1;
  for (const channel of channels) {
    if (channel.reachShare < share && isInChannel(channel, at)) share = channel.reachShare;
  }
  return share;
}

/** NSH-6, NSH-7. */
export function bandOf(
  awayYd: number,
  reachShare: number,
  bracketYd: number,
  { hazards }: Nearshore = NEARSHORE,
): Band | null {
  if (reachShare === 0) return null;
  if (awayYd <= hazards.nearBrackets * bracketYd * reachShare) return 'near';
  return awayYd <= hazards.farBrackets * bracketYd * reachShare ? 'far' : null;
}

/** NSH-6: the nearest hazard that reaches a track. */
export function nearestHazard(
  { hazards: marks, channels }: Shoals,
  track: readonly Point[],
  bracketYd: number,
  nearshore: Nearshore = NEARSHORE,
): Approach | null {
  const { hazards } = nearshore;
  let nearest: Approach | null = null;
  const [start] = track;
  if (!start || marks.length === 0) return null;
  const beyondYd = lengthOf(track) + (hazards.farBrackets + 1) * bracketYd;
  for (const hazard of marks) {
    if (distance(start, hazard.position) > beyondYd) continue;
    for (const [leg, to] of track.entries()) {
      const at = nearestOnLeg(hazard.position, track[leg - 1] ?? to, to);
      const awayYd = distance(at, hazard.position);
      if (awayYd > hazards.farBrackets * bracketYd || (nearest && awayYd >= nearest.awayYd))
        continue;
      const band = bandOf(awayYd, reachShareAt(channels, at), bracketYd, nearshore);
      if (band) nearest = { hazard, band, at, awayYd };
    }
  }
  return nearest;
}

/** NSH-6's option. It moves only the near sandbar and shoal rows, since the rest are in order. */
export function mildestFirst(table: Table<HazardResult>): Table<HazardResult> {
  const severity = ({ effect, floods }: HazardResult): number =>
    HAZARD_EFFECTS.indexOf(effect) + floods;
  const sorted = table.rows.toSorted((a, b) => severity(a.result) - severity(b.result));
  const rows = table.rows.map((row, place) => ({
    ...(sorted[place] ?? row),
    from: row.from,
    to: row.to,
  }));
  return { ...table, rows };
}

/** NSH-6. */
export function rollForHazard(
  kind: HazardKind,
  band: Band,
  { sea, hazardsSorted }: { sea: Sea; hazardsSorted: boolean },
  cup: Cup,
  { hazards }: Nearshore = NEARSHORE,
): HazardResult & { tearsBottom: boolean } {
  const printed = hazards[band][kind];
  const modifiers = sea === 'moderate' ? [] : [hazards.seas[sea]];
  const { result } = readCapped(cup, hazardsSorted ? mildestFirst(printed) : printed, modifiers);
  return {
    ...result,
    tearsBottom: result.effect === 'aground' && hazards.tearsBottom.includes(kind),
  };
}

/** NSH-6: how each flood is rolled under STM-5. */
export function floodingOnGrounding(
  sea: Sea,
  { hazards = NEARSHORE.hazards }: Partial<Nearshore> = {},
): { attackValue: number; modifiers: Modifier[] } {
  const modifiers = sea === 'moderate' ? [] : [hazards.floodSeas[sea]];
  return { attackValue: hazards.floodAttackValue, modifiers };
}
