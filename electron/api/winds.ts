import { FORECAST_HOURS, forecastFor } from '../engine/campaign/forecast.ts';
import { propulsionOf } from '../engine/campaign/seams/propulsion.ts';
import { forecastWind, isStillForecast } from '../engine/campaign/seams/sail/forecast.ts';
import type { Wind } from '../engine/campaign/state.ts';
import type { World } from '../engine/campaign/umpire.ts';
import type { SystemView, View } from '../engine/campaign/view.ts';
import { HOUR } from '../engine/clock.ts';
import { roundPoint } from '../engine/plane.ts';

const MESH_NM = 20;
const HOURS_AHEAD = [0, 6, 12, FORECAST_HOURS];

/** The wind over the chart at one hour, as the route planner takes it. */
export interface WindSheet {
  hoursAhead: number;
  /** Outside any calm or depression. */
  wind: Wind;
  systems: SystemView[];
  /** For each of the chart's marks, in order. */
  winds: [fromDeg: number, force: number][];
}

export interface WindChart {
  meshNm: number;
  /** The places at sea where the wind is given, each in the middle of its mesh. */
  marks: [column: number, row: number][];
  sheets: WindSheet[];
}

/** WND-6. There is none where ships can do without the wind. */
export function windChartOf(world: World, view: View): WindChart | undefined {
  if (!propulsionOf(world).windRules) return undefined;
  const { chart } = world;
  const placeOf = ([column, row]: [number, number]): { x: number; y: number } => ({
    x: (column + 0.5) * MESH_NM,
    y: (row + 0.5) * MESH_NM,
  });
  const marks: WindChart['marks'] = [];
  for (let row = 0; row < chart.heightNm / MESH_NM; row++) {
    for (let column = 0; column < chart.widthNm / MESH_NM; column++) {
      if (chart.isSea(placeOf([column, row]))) marks.push([column, row]);
    }
  }
  const sheets = HOURS_AHEAD.map((hoursAhead): WindSheet => {
    const at = view.now + hoursAhead * HOUR;
    const windAt = forecastWind(world, view, at);
    const moved = forecastFor(view, at).systems;
    const systems = view.weather.systems
      .map((system, place) => ({ ...system, centre: roundPoint((moved[place] ?? system).centre) }))
      .filter((system) => isStillForecast(system, hoursAhead));
    const winds = marks.map((mark): [number, number] => {
      const { fromDeg, force } = windAt(placeOf(mark));
      return [fromDeg, force];
    });
    return { hoursAhead, wind: windAt(null), systems, winds };
  });
  return { meshNm: MESH_NM, marks, sheets };
}
