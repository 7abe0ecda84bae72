import { daysInYear, millisecondsInMinute, secondsInMinute } from 'date-fns/constants';
import { getMoonIllumination, getMoonPosition, getPosition, getTimes } from 'suncalc';
import { DAY, HOUR, type Minute } from '../clock.ts';
import { RADIANS_PER_DEGREE, round } from '../plane.ts';
import type { LonLat } from './chart.ts';

export const LIGHTS = ['day', 'twilight', 'dark'] as const;
export type Light = (typeof LIGHTS)[number];

/** The altitude of the sun's centre when its upper limb is seen on the horizon. */
export const SUNSET_DEG = -0.833;
/** ENC-2: darkness is the sun more than 6° below the horizon. */
export const DARK_DEG = -6;

export interface Moon {
  up: boolean;
  /** The share of the disc that is lit: 0 when new, 1 when full. */
  fraction: number;
}

/** One day's sky. A time is null where the thing does not happen that day. */
export interface Almanac {
  dawn: Minute | null;
  sunrise: Minute | null;
  sunset: Minute | null;
  dusk: Minute | null;
  moonrise: Minute | null;
  moonset: Minute | null;
  /** At noon. */
  moonFraction: number;
  moonWaxing: boolean;
}

/** The apparent altitude of the moon's centre when its upper limb is on the horizon. */
const MOONSET_DEG = -0.35;
/** suncalc lifts every body at or below the horizon by this much. */
const HORIZON_REFRACTION_DEG = 0.484;
const EARTH_TURN_DEG_PER_DAY = 360.985_647;

/**
 * suncalc carries its fit of ΔT for 1900–1920 back without limit, so that by 1808 its sun and moon
 * are over five hours late in their orbits. The true ΔT of those centuries is a few seconds.
 */
function orbitLagMinutes(at: Minute): number {
  const years = Math.min(0, 1970 + at / DAY / daysInYear - 1900);
  const fitS = years * (1.494119 + years * (-0.0598939 + years * (0.0061966 - years * 0.000197)));
  return -fitS / secondsInMinute;
}

function atGreenwich({ zoneHours = 0 }: LonLat, at: Minute): Minute {
  return at - zoneHours * HOUR;
}

/** Asking later cancels the lag, and asking further west cancels the Earth's turn meanwhile. */
function sight(place: LonLat, local: Minute): [date: Date, lat: number, lon: number] {
  const { lon, lat } = place;
  const at = atGreenwich(place, local);
  const lag = orbitLagMinutes(at);
  return [
    new Date((at + lag) * millisecondsInMinute),
    lat,
    lon - (lag / DAY) * EARTH_TURN_DEG_PER_DAY,
  ];
}

/** Bennett's formula. */
function refractionDeg(apparentDeg: number): number {
  const altitudeDeg = Math.max(apparentDeg, HORIZON_REFRACTION_DEG);
  return 1 / 60 / Math.tan((altitudeDeg + 7.31 / (altitudeDeg + 4.4)) * RADIANS_PER_DEGREE);
}

/** The true altitude of the sun's centre, without refraction: twilight is defined by it. */
export function sunAltitudeDeg(place: LonLat, at: Minute): number {
  const apparentDeg = getPosition(...sight(place, at)).altitude;
  return apparentDeg - refractionDeg(apparentDeg);
}

/** The Earth turns a quarter of a degree in a minute, and the sun and moon seem to move no faster. */
const MOST_DEG_PER_MINUTE = 0.26;
/** More than refraction and parallax can add to that. */
const DOUBT_DEG = 1;
/** At the quarters, the lit share of the moon changes by an eighth in a day. */
const MOST_PHASE_PER_MINUTE = 1e-4;

interface Observation {
  lon: number;
  lat: number;
  at: number;
  altitudeDeg: number;
}

/** They are costly to find, and are asked about many times in the same hour and the same sea. */
let lastSun: Observation = { lon: 0, lat: 0, at: Infinity, altitudeDeg: 0 };
let lastMoon = lastSun;
let lastPhase = { at: Infinity, fraction: 0 };

/** Whether a body could have crossed this altitude, between one place and time and another. */
function mayHaveCrossed(last: Observation, place: LonLat, at: Minute, markDeg: number): boolean {
  const mostMovedDeg =
    Math.abs(place.lon - last.lon) +
    Math.abs(place.lat - last.lat) +
    Math.abs(at - last.at) * MOST_DEG_PER_MINUTE;
  return !(Math.abs(last.altitudeDeg - markDeg) > mostMovedDeg + DOUBT_DEG);
}

export function lightAt(place: LonLat, local: Minute): Light {
  const at = atGreenwich(place, local);
  const nearerMarkDeg = lastSun.altitudeDeg < (DARK_DEG + SUNSET_DEG) / 2 ? DARK_DEG : SUNSET_DEG;
  if (mayHaveCrossed(lastSun, place, at, nearerMarkDeg)) {
    lastSun = { lon: place.lon, lat: place.lat, at, altitudeDeg: sunAltitudeDeg(place, local) };
  }
  if (lastSun.altitudeDeg < DARK_DEG) return 'dark';
  return lastSun.altitudeDeg < SUNSET_DEG ? 'twilight' : 'day';
}

export function isMoonUp(place: LonLat, local: Minute): boolean {
  const at = atGreenwich(place, local);
  if (mayHaveCrossed(lastMoon, place, at, MOONSET_DEG)) {
    const altitudeDeg = getMoonPosition(...sight(place, local)).altitude;
    lastMoon = { lon: place.lon, lat: place.lat, at, altitudeDeg };
  }
  return lastMoon.altitudeDeg > MOONSET_DEG;
}

export function moonFractionAt(place: LonLat, local: Minute): number {
  const at = atGreenwich(place, local);
  const doubt = Math.abs(at - lastPhase.at) * MOST_PHASE_PER_MINUTE;
  if (round(lastPhase.fraction - doubt, 2) !== round(lastPhase.fraction + doubt, 2)) {
    const [date] = sight(place, local);
    lastPhase = { at, fraction: getMoonIllumination(date).fraction };
  }
  return round(lastPhase.fraction, 2);
}

export function moonAt(place: LonLat, at: Minute): Moon {
  return { up: isMoonUp(place, at), fraction: moonFractionAt(place, at) };
}

function moonTimes(place: LonLat, day: number): Pick<Almanac, 'moonrise' | 'moonset'> {
  let moonrise: Minute | null = null;
  let moonset: Minute | null = null;
  let wasUp = isMoonUp(place, day * DAY - 1);
  for (let at = day * DAY; at < (day + 1) * DAY; at++) {
    const up = isMoonUp(place, at);
    if (up && !wasUp) moonrise ??= at;
    if (wasUp && !up) moonset ??= at;
    wasUp = up;
  }
  return { moonrise, moonset };
}

/** CLK-1: the real sun and moon. `day` is as `dayOf` numbers it, by the clocks of the place. */
export function almanac(place: LonLat, day: number): Almanac {
  const noon = day * DAY + DAY / 2;
  const [date, lat, lon] = sight(place, noon);
  const sun = getTimes(date, lat, lon);
  const moon = getMoonIllumination(date);
  const aheadMin = noon - atGreenwich(place, noon);
  const timeOf = (event: Date | null): Minute | null =>
    event && round(event.getTime() / millisecondsInMinute - orbitLagMinutes(noon) + aheadMin);
  return {
    dawn: timeOf(sun.dawn),
    sunrise: timeOf(sun.sunrise),
    sunset: timeOf(sun.sunset),
    dusk: timeOf(sun.dusk),
    ...moonTimes(place, day),
    moonFraction: round(moon.fraction, 2),
    moonWaxing: moon.waxing,
  };
}
