/** SKM-10: the wind holds, but a calm may end, and the light may change. */
import { round } from '../../plane.ts';
import { lightAfter } from '../changing-light.ts';
import type { Contact } from '../contact.ts';
import { nearestPointDeg } from '../sailing/wind.ts';
import { YARDS_PER_NM } from '../yards.ts';
import type { Seeing, Wind } from './battle.ts';
import { cupFor, tell, type Play } from './play.ts';
import type { SkirmishTables } from './tables.ts';
import { YARDS_PER_CM } from './terms.ts';

export function windOf({ fromDeg, force }: Contact['wind']): Wind {
  return { fromDeg: nearestPointDeg(fromDeg), calm: force === 0 };
}

export function seeingOf(
  { light, visibilityNm }: Pick<Contact, 'light' | 'visibilityNm'>,
  { scale }: SkirmishTables,
): Seeing {
  const clearCm = round((visibilityNm * YARDS_PER_NM) / YARDS_PER_CM);
  const mostCm = light === 'dark' ? scale.darkSightCm : Infinity;
  return { light, sightCm: Math.max(scale.leastSightCm, Math.min(clearCm, mostCm)) };
}

export function rollWeather(play: Play): void {
  const { battle, tables, incidents } = play;
  const change = lightAfter(battle, battle.turn * tables.scale.turnMin);
  if (change) {
    const isDark = change.light === 'dark';
    if (isDark && battle.light !== 'dark') incidents.push({ kind: 'nightfall' });
    const sights = [battle.opening.sightCm, seeingOf(change, tables).sightCm];
    battle.light = change.light;
    battle.sightCm = isDark ? Math.min(...sights) : Math.max(...sights);
  }
  if (!battle.wind.calm || battle.terms.settledCalm) return;
  const cup = cupFor(play, null, 'wind', `The wind for turn ${battle.turn + 1}`);
  battle.wind.calm = !cup.passes(tables.breeze);
  tell(play, { kind: 'wind', change: battle.wind.calm ? 'still calm' : 'returns' }, cup.take());
}
