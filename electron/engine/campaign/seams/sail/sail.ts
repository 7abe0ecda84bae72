import { DAY, WATCH, dayOf } from '../../../clock.ts';
import { round } from '../../../plane.ts';
import { CANVAS_KN, canvasOf } from '../canvas.ts';
import type { Propulsion } from '../propulsion.ts';
import { escapes, flight } from './chase.ts';
import { passageUnderSail } from './forecast.ts';
import { holdsInPort, sailOnTheHour } from './rounds.ts';
import { companyUnder, isRowed, onCourseKn, usualKn } from './speed.ts';
import { sailTablesOf } from './tables.ts';
import { labour, stressOfWeather, underCanvas, wayOf } from './way.ts';
import { isSailing } from '../../../ships/ship-class.ts';

/** The least that is still an order for all plain sail. */
const LEAST_BEST_KN = CANVAS_KN.easy + 1;

/** A function, since the modules that it draws on may still be loading when this one is. */
export function sailing(): Propulsion {
  return {
    windRules: true,
    drives: isSailing,
    hoursRunNm: 6,
    refugeNm: 8,
    inTouch: { stepMin: 15, mostMin: 60, closingNmAMinute: 0.2 },
    climate(rulebook) {
      const { climate, calms } = sailTablesOf(rulebook);
      const chanceAt = (month: number, now: number): number =>
        (calms.byMonth[month] ?? 0) *
        (calms.byWatch[Math.floor((now - dayOf(now) * DAY) / WATCH)] ?? 0);
      return { ...climate, calms: { chanceAt, waters: calms.waters } };
    },
    loom: (rulebook) => sailTablesOf(rulebook).topsailsFactor,
    inshoreNm: (rulebook, ships) =>
      ships.some((ship) => isRowed(rulebook, ship)) ? sailTablesOf(rulebook).oars.inshoreNm : null,
    bestKn(rulebook, ships) {
      const { sailers } = companyUnder(rulebook, ships, 'plain');
      const slowestKn = Math.min(...sailers.map(({ sailKn, oarKn }) => Math.max(sailKn, oarKn)));
      return ships.length === 0 ? 0 : round(Math.max(LEAST_BEST_KN, slowestKn), 1);
    },
    passageKn: (rulebook, ships, orderedKn) => usualKn(rulebook, ships, canvasOf(orderedKn)),
    onCourseKn: (rulebook, ships, { wind }, courseDeg) =>
      round(onCourseKn(companyUnder(rulebook, ships, 'plain'), wind, courseDeg), 1),
    helpless: stressOfWeather,
    madeGood: underCanvas,
    labour,
    holdsInPort,
    flight,
    escapes,
    onTheHour: sailOnTheHour,
    passage: passageUnderSail,
    wayOf,
  };
}
