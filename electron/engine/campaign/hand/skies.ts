/** CLK-2: the umpire's weather. Both sides have the same weather on their charts, so both are told. */
import { HOUR } from '../../clock.ts';
import { distance, roundPoint } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import { weatherAt } from '../scene.ts';
import type { WeatherSystem } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { bothSides } from '../war/score.ts';
import type { RulingOf } from './commands.ts';
import { isOnChart } from './landing.ts';
import { watersAt } from './lodgings.ts';

const MOST_SYSTEMS = 40;
const USUAL_GALE_FORCE = 9;
const SAME_CENTRE_NM = 1;

export function setWind(umpire: Umpire, ruling: RulingOf<'wind'>, remark: string): void {
  const { state } = umpire;
  const { fromDeg, force, hours } = ruling;
  const wind = { fromDeg, force };
  state.weather.wind = wind;
  state.weather.windHoldsUntil = state.now + hours * HOUR;
  tell(umpire, bothSides(state), { kind: 'umpire-set-wind', wind, hours, remark });
}

export function makeWeather(umpire: Umpire, ruling: RulingOf<'weather'>, remark: string): void {
  const { state } = umpire;
  const { weather, radiusNm, hours, drift = { courseDeg: 0, speedKn: 0 } } = ruling;
  const centre = roundPoint(ruling.centre);
  if (!isOnChart(umpire, centre)) throw new Refusal('That place is off the chart.');
  if (state.weather.systems.length >= MOST_SYSTEMS) {
    throw new Refusal(`The sky holds at most ${MOST_SYSTEMS} systems. Clear some first.`);
  }
  const kind = weather === 'gale' ? 'depression' : weather;
  const force = weather === 'gale' ? (ruling.force ?? USUAL_GALE_FORCE) : 0;
  const system: WeatherSystem = {
    kind,
    centre,
    force,
    radiusNm,
    fullRadiusNm: radiusNm,
    drift: { ...drift },
    forecast: { ...drift },
    // A system is at its full size half-way through its life.
    from: state.now - hours * HOUR,
    until: state.now + hours * HOUR,
  };
  state.weather.systems.push(system);
  const { sky, wind } = weatherAt(state.weather, centre);
  if (kind === 'fog' && sky !== 'fog') {
    throw new Refusal(
      `It is blowing force ${wind.force} there, and no fog would lie. Drop the wind, or clear the depression, first.`,
    );
  }
  if (kind === 'calm' && wind.force > 0) {
    throw new Refusal(
      `It is blowing force ${wind.force} there, and no calm would hold. Drop the wind, or clear the depression, first.`,
    );
  }
  tell(umpire, bothSides(state), {
    kind: 'umpire-made-weather',
    system: { kind, radiusNm, force, drift },
    waters: watersAt(umpire, centre),
    hours,
    remark,
  });
}

export function clearWeather(
  umpire: Umpire,
  { centre }: RulingOf<'clear weather'>,
  remark: string,
): void {
  const { state } = umpire;
  const { systems } = state.weather;
  if (systems.length === 0) throw new Refusal('The sky is clear already.');
  const system =
    centre && systems.findLast((each) => distance(each.centre, centre) <= SAME_CENTRE_NM);
  if (system === undefined) throw new Refusal('There is no such weather on the chart.');
  state.weather.systems = system ? systems.filter((other) => other !== system) : [];
  const cleared = system && {
    kind: system.kind,
    force: system.force,
    waters: isOnChart(umpire, system.centre) ? watersAt(umpire, system.centre) : null,
  };
  tell(umpire, bothSides(state), { kind: 'umpire-cleared-weather', cleared, remark });
}
