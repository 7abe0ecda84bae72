import { HOUR, type Minute } from '../clock.ts';
import { ahead } from '../plane.ts';
import type { Skies } from './scene.ts';
import type { WeatherSystem, Wind } from './state.ts';

/** The forecasters will say nothing of the weather beyond this. */
export const FORECAST_HOURS = 24;

/** What both sides are told of the weather. A view is one. */
export interface Outlook {
  now: Minute;
  weather: {
    wind: Wind;
    systems: readonly Pick<WeatherSystem, 'kind' | 'centre' | 'radiusNm' | 'force' | 'forecast'>[];
  };
}

/** CLK-2: each system where the forecast puts it, which need not be where it goes. */
export function forecastFor({ weather, now }: Outlook, at: Minute): Skies {
  const hours = (at - now) / HOUR;
  if (hours > FORECAST_HOURS) return { wind: weather.wind, systems: [] };
  const systems = weather.systems.map(({ kind, centre, radiusNm, force, forecast }) => ({
    kind,
    radiusNm,
    force,
    centre: ahead(centre, forecast.courseDeg, forecast.speedKn * hours),
  }));
  return { wind: weather.wind, systems };
}
