/** WND-6: what the master expects of a passage. He has the forecast, the season, and nothing else. */
import { DAY, HOUR, WATCH, type Minute } from '../../../clock.ts';
import {
  bearingDeg,
  between,
  compassDeg,
  distance,
  legsOf,
  round,
  sum,
  turnDeg,
  type Point,
} from '../../../plane.ts';
import type { Ship } from '../../../ships/ship.ts';
import { FORECAST_HOURS, forecastFor, type Outlook } from '../../forecast.ts';
import { weatherAt } from '../../scene.ts';
import type { WeatherSystem, Wind } from '../../state.ts';
import type { World } from '../../umpire.ts';
import { FORCE_SETTLING_WATCHES, prevailingOn, seasonOf } from '../../weather.ts';
import type { Plan, Spell, Timetable } from '../propulsion.ts';
import { plightInPort } from './plight.ts';
import { companyUnder, goingOf, madeGoodKn, offTheWindDeg, type Company } from './speed.ts';
import { sailTablesOf } from './tables.ts';
import { orderedCanvas } from './way.ts';

/** The wind is looked at again after so many hours: often while there is a forecast, and then less. */
const STEP_HOURS = { forecast: 2, season: 12 };
/** Five directions of equal weight stand for the wind's scatter, in standard deviations. */
const SCATTER = [-1.4, -0.56, 0, 0.56, 1.4];
/** A calm that is on the chart is taken to be over by then. */
const CALM_HOURS = 12;
/** No passage is reckoned slower, so that each has an end. */
const LEAST_KN = 0.05;
/** Oars are surer than sails, so the likely range is only this much as wide. */
const DOUBT_UNDER_OARS = 0.5;
const MOST_WAIT_MIN = 3 * DAY;
/** A calm is felt this far from the middle of its waters, and less towards the edge. */
const CALM_REACH_NM = 130;
/** The share of the time that is lost there, for each calm that forms in a watch. */
const CALM_TOLL = 2.2;

/** The general wind as it is expected, with how far it may have strayed and how much of its force is left. */
interface Expected {
  wind: Wind;
  scatterDeg: number;
  persists: number;
}

/** CLK-2's wandering, averaged. */
function expectedWind(world: World, { weather, now }: Outlook, at: Minute): Expected {
  const { mostVeerDeg, settlingWatches } = sailTablesOf(world).climate;
  const prevailing = prevailingOn(world);
  const watches = Math.max(0, at - now) / WATCH;
  const keeps = 1 - 1 / settlingWatches;
  const kept = keeps ** watches;
  const persists = (1 - 1 / FORCE_SETTLING_WATCHES) ** watches;
  const { fromDeg, force } = weather.wind;
  return {
    wind: {
      fromDeg: compassDeg(round(fromDeg + turnDeg(fromDeg, prevailing.fromDeg) * (1 - kept))),
      force: round(force * persists + prevailing.force * (1 - persists)),
    },
    scatterDeg: mostVeerDeg * Math.sqrt((1 - kept ** 2) / (1 - keeps ** 2) / 3),
    persists,
  };
}

/** The wind of a calm or a depression that the forecast puts there, and how far it is trusted. */
function localWind(
  world: World,
  outlook: Outlook,
  general: Wind,
  position: Point,
  at: Minute,
): { wind: Wind; trust: number } {
  const hours = (at - outlook.now) / HOUR;
  if (hours >= FORECAST_HOURS) return { wind: general, trust: 0 };
  const { systems } = forecastFor(outlook, at);
  const { wind } = weatherAt({ wind: general, systems }, position, world.chart.southern);
  const lasts = wind.force < general.force ? CALM_HOURS : FORECAST_HOURS;
  return { wind, trust: wind === general ? 0 : Math.max(0, 1 - hours / lasts) };
}

export function isStillForecast(
  { kind }: Pick<WeatherSystem, 'kind'>,
  hoursAhead: number,
): boolean {
  return kind !== 'calm' || hoursAhead < CALM_HOURS;
}

/** The likeliest wind at an hour: at a place, or with none the general wind. */
export function forecastWind(
  world: World,
  outlook: Outlook,
  at: Minute,
): (place: Point | null) => Wind {
  const { wind } = expectedWind(world, outlook, at);
  const systems = forecastFor(outlook, at).systems.filter((system) =>
    isStillForecast(system, (at - outlook.now) / HOUR),
  );
  return (place) => (place ? weatherAt({ wind, systems }, place, world.chart.southern).wind : wind);
}

function usualCalmShare(world: World, position: Point, at: Minute): number {
  const { byMonth, waters } = sailTablesOf(world).calms;
  const nearness = waters.map((each) => Math.max(0, 1 - distance(each, position) / CALM_REACH_NM));
  const chance = byMonth[seasonOf(world.chart, at)] ?? 0;
  return Math.min(1, (chance * CALM_TOLL * sum(nearness)) / waters.length);
}

/** Over every direction and force that the general wind may have by then. */
function meanKn(company: Company, present: Wind, expected: Expected, courseDeg: number): number {
  const { usualForces } = company.tables.planning;
  const { wind, scatterDeg, persists } = expected;
  let totalKn = 0;
  for (const deviations of SCATTER) {
    const offDeg = offTheWindDeg({ fromDeg: wind.fromDeg + deviations * scatterDeg }, courseDeg);
    const usualKn = sum(
      usualForces.map((share, force) => share * madeGoodKn(company, force, offDeg)),
    );
    totalKn += persists * madeGoodKn(company, present.force, offDeg) + (1 - persists) * usualKn;
  }
  return totalKn / SCATTER.length;
}

function spellAt(
  world: World,
  outlook: Outlook,
  company: Company,
  [position, to]: [Point, Point],
  at: Minute,
): Pick<Spell, 'speedKn' | 'going'> {
  const courseDeg = bearingDeg(position, to);
  const hours = (at - outlook.now) / HOUR;
  const expected = expectedWind(world, outlook, at);
  const calmShare = usualCalmShare(world, position, at) * Math.min(1, hours / CALM_HOURS);
  const generalKn =
    meanKn(company, outlook.weather.wind, expected, courseDeg) * (1 - calmShare) +
    madeGoodKn(company, 0, 0) * calmShare;
  const { wind, trust } = localWind(world, outlook, expected.wind, position, at);
  const localKn = madeGoodKn(company, wind.force, offTheWindDeg(wind, courseDeg));
  return {
    speedKn: Math.max(LEAST_KN, trust * localKn + (1 - trust) * generalKn),
    going: goingOf(company, trust > 0 ? wind : expected.wind, courseDeg),
  };
}

/** The first hour at which the forecast lets the force out of port. */
function releasedAt(world: World, { outlook, track, sails }: Plan, company: Company): Minute {
  const [port, ...turns] = track;
  if (!port) return sails;
  let at = sails;
  for (; at < sails + MOST_WAIT_MIN; at = (Math.floor(at / HOUR) + 1) * HOUR) {
    const general = expectedWind(world, outlook, at).wind;
    const { wind, trust } = localWind(world, outlook, general, port, at);
    if (!plightInPort(company, trust > 1 / 2 ? wind : general, port, turns)) break;
  }
  return at;
}

export function passageUnderSail(world: World, plan: Plan): Timetable {
  const { outlook, force, track, speedKn } = plan;
  const { oars, planning } = sailTablesOf(world);
  const canvas = orderedCanvas(world, { order: force.order, ships: force.ships, speedKn });
  const ships = plan.company;
  const fresh = companyUnder(world, ships, canvas);
  const spent = ships.map((ship): Ship => ({ ...ship, oarHours: oars.freshHours }));
  const tired = fresh.rows ? companyUnder(world, spent, canvas) : fresh;
  const sails = force.port === null ? plan.sails : releasedAt(world, plan, fresh);
  const pulledHours = Math.max(...ships.map(({ oarHours = 0 }) => oarHours));
  const tiresAt = sails + (oars.freshHours - pulledHours) * HOUR;

  const spells: Spell[] = [];
  let at = sails;
  for (const [start, end] of legsOf(track)) {
    for (let from = start; distance(from, end) > 0;) {
      const isForecast = at - outlook.now < FORECAST_HOURS * HOUR;
      const company = at < tiresAt ? fresh : tired;
      const spell = spellAt(world, outlook, company, [from, end], at);
      const hours = isForecast || company !== tired ? STEP_HOURS.forecast : STEP_HOURS.season;
      const share = (spell.speedKn * hours) / distance(from, end);
      const to = share < 1 ? between(from, end, share) : end;
      spells.push({ from, to, speedKn: spell.speedKn, going: spell.going, seasonal: !isForecast });
      at += (distance(from, to) / spell.speedKn) * HOUR;
      from = to;
    }
  }
  const minutes = at - plan.sails;
  const doubt = fresh.rows ? DOUBT_UNDER_OARS : 1;
  const after = (share: number): Minute => round(at + minutes * (share - 1) * doubt);
  return { sails, spells, likely: [after(planning.soonestShare), after(planning.latestShare)] };
}
