import type { LonLat, Square } from '../chart/chart.ts';
import { isMoonUp, lightAt, moonFractionAt, type Light } from '../chart/sky.ts';
import type { Minute } from '../clock.ts';
import { bearingDeg, compassDeg, distance, round, type Point } from '../plane.ts';
import type { Scene, Weather } from './events.ts';
import type { WeatherSystem, Wind } from './state.ts';
import type { Umpire, World } from './umpire.ts';

/** Weather as it lies over the chart at one moment, true or forecast. */
export interface Skies {
  wind: Wind;
  systems: readonly Pick<WeatherSystem, 'kind' | 'centre' | 'radiusNm' | 'force'>[];
}

/** By Beaufort force. */
const SEA_STATES = [0, 1, 1, 2, 3, 4, 4, 5, 6, 6, 7];
const FOG_CLEARS_AT_FORCE = 6;
const CALM_FILLS_AT_FORCE = 5;
/** WND-2: a calm has a rim of light airs, this share of its radius deep. */
const LIGHT_AIRS_DEPTH = 0.2;
/** North of the equator the wind circles a depression anticlockwise. It leans in towards its centre. */
const WIND_FROM_BEARING_DEG = 70;
/** How far in from its edge, as a share of its radius, a system's rain begins and turns heavy. */
const RAIN_DEPTHS = { depression: { rain: 0.4, heavy: 0.7 }, rain: { rain: 0, heavy: 0.5 } };

export function weatherAt(skies: Skies, position: Point, southern = false): Weather {
  let { wind } = skies;
  let foggy = false;
  let calmDepth = 0;
  let rain: Weather['sky'] = 'clear';
  for (const { kind, centre, radiusNm, force } of skies.systems) {
    const depth = 1 - distance(centre, position) / radiusNm;
    if (!(depth > 0)) continue;
    if (kind === 'calm') calmDepth = Math.max(calmDepth, depth);
    else if (kind === 'fog') foggy = true;
    else if (depth > RAIN_DEPTHS[kind].heavy) rain = 'heavy rain';
    else if (depth > RAIN_DEPTHS[kind].rain && rain === 'clear') rain = 'rain';

    const raised = round(skies.wind.force + (force - skies.wind.force) * Math.sqrt(depth));
    if (kind === 'depression' && raised > wind.force) {
      const leanDeg = southern ? -WIND_FROM_BEARING_DEG : WIND_FROM_BEARING_DEG;
      const fromDeg = compassDeg(round(bearingDeg(centre, position) + leanDeg));
      wind = { fromDeg, force: raised };
    }
  }
  if (calmDepth > 0 && wind.force < CALM_FILLS_AT_FORCE) {
    const force = Math.min(wind.force, calmDepth > LIGHT_AIRS_DEPTH ? 0 : 1);
    wind = { fromDeg: wind.fromDeg, force };
  }
  const sky = foggy && wind.force < FOG_CLEARS_AT_FORCE ? 'fog' : rain;
  return { wind, seaState: SEA_STATES[wind.force] ?? 0, sky };
}

/** ENC-2: fog or heavy rain. */
export function isThick({ sky }: Pick<Weather, 'sky'>): boolean {
  return sky === 'fog' || sky === 'heavy rain';
}

export function isObscured(scene: Pick<Scene, 'sky' | 'light'>): boolean {
  return scene.light === 'dark' || scene.sky === 'fog';
}

type Seeing = Weather & Pick<Scene, 'light' | 'visibilityNm'>;

function moonlightAt(place: LonLat, at: Minute): number {
  return isMoonUp(place, at) ? moonFractionAt(place, at) : 0;
}

function visibilityIn({ house }: World, light: Light, moon: number, sky: Weather['sky']): number {
  const limits = house.weather.visibilityNm;
  const byLight =
    light === 'dark' ? limits.dark + (limits.fullMoon - limits.dark) * moon : limits[light];
  const byWeather = {
    clear: byLight,
    rain: limits.rain,
    'heavy rain': limits.heavyRain,
    fog: limits.fog,
  };
  return round(Math.min(byLight, byWeather[sky]), 1);
}

/** How far can be seen. The moon is costly to find, and counts only in the dark. */
export function seeingAt(world: World, skies: Skies, position: Point, at: Minute): Seeing {
  const place = world.chart.lonLatOf(position);
  const { wind, seaState, sky } = weatherAt(skies, position, world.chart.southern);
  const light = lightAt(place, at);
  const moon = light === 'dark' ? moonlightAt(place, at) : 0;
  return { wind, seaState, sky, light, visibilityNm: visibilityIn(world, light, moon, sky) };
}

export function sceneAt(
  world: World & Pick<Umpire, 'state'>,
  position: Point,
  square: Square = world.chart.squareAt(position),
): Scene {
  const { weather, now } = world.state;
  const whereabouts = world.chart.whereabouts(position);
  const place = world.chart.lonLatOf(position);
  const moon = moonlightAt(place, now);
  const { wind, seaState, sky } = weatherAt(weather, position, world.chart.southern);
  const light = lightAt(place, now);
  const visibilityNm = visibilityIn(world, light, moon, sky);
  return { wind, seaState, sky, light, visibilityNm, moon, position, square, whereabouts };
}
