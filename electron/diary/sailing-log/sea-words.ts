/** Distances, courses and bearings, as the log of a sailing ship gives them. */
import { offWindDeg, pointOfSail } from '../../engine/battles/sailing/wind.ts';
import type { Wind } from '../../engine/campaign/state.ts';
import { compassDeg, round } from '../../engine/plane.ts';
import { counted, distanceInWords } from '../numbers.ts';
import { compassPoint } from '../phrases.ts';
import type { Wordings } from '../telling.ts';

const POINTS = `north north-north-east north-east east-north-east east east-south-east south-east
  south-south-east south south-south-west south-west west-south-west west west-north-west north-west
  north-north-west`.split(/\s+/);
const NM_PER_LEAGUE = 3;
const LEAST_LEAGUES = 2;

/** One of sixteen: "west-south-west". */
export function finePoint(deg: number): string {
  return POINTS[Math.round((compassDeg(deg) / 360) * POINTS.length)] ?? 'north';
}

/** "four miles", and beyond that "three leagues". */
export function leaguesInWords(rangeNm: number): string {
  const leagues = round(rangeNm) / NM_PER_LEAGUE;
  return leagues < LEAST_LEAGUES ? distanceInWords(rangeNm) : counted(round(leagues), 'league');
}

/** "to the north-eastward". */
export function towards(courseDeg: number): string {
  return `to the ${compassPoint(courseDeg)}ward`;
}

/** How a ship or a squadron is seen to stand on that course, in that wind. */
export function standingOf(courseDeg: number, wind: Wind): Wordings<string> {
  if (wind.force === 0)
    return ['lying becalmed', 'with sails hanging slack', 'without steerage way'];
  const way = towards(courseDeg);
  const tack = `on the ${offWindDeg(courseDeg, wind.fromDeg) > 0 ? 'larboard' : 'starboard'} tack`;
  switch (pointOfSail(courseDeg, wind.fromDeg)) {
    case 'head to wind':
      return [`working ${way}`, `beating ${way}`, `turning to windward`];
    case 'close-hauled':
      return [`standing ${way}, close-hauled`, `by the wind ${tack}`, `standing ${way}`];
    case 'reaching':
      return [`standing ${way} ${tack}`, `stretching ${way}`, `standing ${way}`];
    case 'quartering':
      return [`going large ${way}`, `steering ${finePoint(courseDeg)} with a free wind`];
    case 'running':
      return [`running ${way} before the wind`, `running ${way}`];
  }
}

/** The same of gunboats, which need no wind. */
export function pullingOf(courseDeg: number, wind: Wind): Wordings<string> {
  const way = towards(courseDeg);
  return wind.force <= 1 ? [`pulling ${way}`, `making ${way} under oars`] : [`making ${way}`];
}
