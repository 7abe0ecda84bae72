import { minutesInDay, minutesInHour } from 'date-fns/constants';
import type { ForceView, Going, Minute, Sailing, Scene, Way } from '../../../electron/api/types.ts';
import { compassPoint, counted, particulars } from '../../words.ts';

const SURE_HOURS = 4;
const QUARTER_MIN = 15;

export const GOINGS: Record<Going, string> = {
  fair: 'Fair wind',
  'close-hauled': 'Close-hauled',
  beating: 'Beating',
  becalmed: 'Becalmed',
  rowing: 'Under oars',
  stormbound: 'Stormbound',
};

export const PLIGHTS: Record<NonNullable<Way['plight']>, string> = {
  becalmed: 'Becalmed',
  'wind-bound': 'Wind-bound',
  'hove to': 'Hove to in a gale',
  sheltering: 'Sheltering',
};

/** "SW 4". */
export function windInBrief({ fromDeg, force }: Scene['wind']): string {
  return force === 0 ? 'Calm' : `${compassPoint(fromDeg)} ${force}`;
}

export function daysInWords(days: number): string {
  return days < 1 ? (days === 0 ? 'None' : 'Under a day') : counted(Math.floor(days), 'day');
}

/** "Wind SW 4 · beating at 2.1 kn · stores for 38 days". */
export function wayInWords({ ships }: ForceView, way: Way): string {
  const { wind, plight, going, madeKn, tired } = way;
  const days = Math.min(...ships.map(({ storesDays = Infinity }) => storesDays));
  const isFed = days < Infinity && !ships.some(({ burnsNoCoal }) => burnsNoCoal);
  return particulars(
    wind.force === 0 ? 'Flat calm' : `Wind ${windInBrief(wind)}`,
    plight === null && going !== null && `${GOINGS[going].toLowerCase()}, ${madeKn} kn`,
    tired && 'crews spent',
    isFed && (days === 0 ? 'short allowance' : `stores for ${daysInWords(days).toLowerCase()}`),
  );
}

/** A passage under sail is not reckoned to the minute. */
export function roughly(at: Minute, now: Minute): Minute {
  const step = at - now < minutesInHour * SURE_HOURS ? QUARTER_MIN : minutesInHour;
  return Math.ceil(at / step) * step;
}

/** "9 to 20 hours", or "3 to 7 days". */
export function likelyInWords({ soonest, latest }: Sailing, now: Minute): string {
  const inDays = soonest - now >= 2 * minutesInDay;
  const unit = inDays ? minutesInDay : minutesInHour;
  const [least, most] = [Math.round((soonest - now) / unit), Math.ceil((latest - now) / unit)];
  const upTo = counted(Math.max(1, most), inDays ? 'day' : 'hour');
  return least > 0 && least < most ? `${least} to ${upTo}` : `up to ${upTo}`;
}

/** Each way of going on a route, in the order that it is first met, with all its miles and hours. */
export function totalsOf({ stretches }: Sailing): { going: Going; nm: number; hours: number }[] {
  return [...new Set(stretches.map(({ going }) => going))].map((going) => {
    const like = stretches.filter((stretch) => stretch.going === going);
    const total = (key: 'nm' | 'hours'): number =>
      Math.max(1, Math.round(like.reduce((sum, stretch) => sum + stretch[key], 0)));
    return { going, nm: total('nm'), hours: total('hours') };
  });
}
