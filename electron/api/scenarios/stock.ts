/** What the scenario editor chooses from. */
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { LIMITS } from '../../engine/campaign/scenarios/bounds.ts';
import { COUNTRIES } from '../../engine/campaign/scenarios/countries.ts';
import { periodOf } from '../../engine/campaign/scenarios/period.ts';
import { stockFor } from '../../engine/campaign/setup.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import type { Chart, Port, Square } from '../../engine/chart/chart.ts';
import { patternsOn } from '../../engine/chart/defences.ts';
import type { ChartDrawing } from '../../engine/chart/drawing.ts';
import { distance, roundPoint, type Point } from '../../engine/plane.ts';
import { readyMade, readyMadeIds } from '../../engine/room/repertory.ts';
import { UNDER_FLAG } from '../../engine/ships/catalogue.ts';
import { recordOf, type Age } from '../../engine/ships/either-age.ts';
import { classFrom } from '../../engine/ships/estimates.ts';
import type { ShipClass } from '../../engine/ships/ship-class.ts';
import { fleetsOfAge, type SavedFleet } from '../fleets/own-fleets.ts';
import type { Shelf } from '../shelf.ts';

interface StockClass {
  shipClass: ShipClass;
  /** Those of her real ships. */
  names: string[];
  /** It is in every campaign, so a scenario need not carry it. */
  builtIn: boolean;
}

export interface ScenarioStock {
  age: Age;
  countries: { id: string; name: string }[];
  classes: StockClass[];
  fleets: SavedFleet<ShipClass>[];
  patterns: { id: string; words: string; guns: number; calibreMm: number }[];
  limits: typeof LIMITS;
}

/** A chart as it is before a scenario alters it. */
export interface ScenarioChart {
  drawing: ChartDrawing;
  canal: string | null;
  coasts: { id: string; name: string }[];
  ports: (Omit<Port, 'batteries'> & {
    /** The nearest to the open sea is first. */
    batteries: { id: string; name: string; guns: number; calibreMm: number }[];
    minefields: { at: Point; radiusNm: number }[];
  })[];
  /** A place at sea in each square that has one, for whoever types a square's name. */
  seaPlaces: { square: Square; position: Point }[];
}

/** The Russian, Japanese, American and Spanish ships of the historical battles. */
function historicalClasses(): StockClass[] {
  const classes = new Map<string, StockClass>();
  for (const battle of readyMadeIds().map(readyMade)) {
    const ships = battle.sides.flatMap(({ squadrons }) => squadrons.flatMap((each) => each.ships));
    for (const known of battle.classes) {
      if (known.sail) continue;
      const shipClass = classFrom(known);
      const nation = COUNTRIES.find(({ id }) => id.replace(' ', '-') === shipClass.nation)?.id;
      const names = ships.filter(({ classId }) => classId === known.id).map(({ name }) => name);
      classes.set(known.id, {
        shipClass: { ...shipClass, nation: nation ?? shipClass.nation },
        names: [...new Set([...(classes.get(known.id)?.names ?? []), ...names])],
        builtIn: false,
      });
    }
  }
  return [...classes.values()];
}

export function stockOf(shelf: Shelf, scenario: Pick<Scenario, 'period'> = {}): ScenarioStock {
  const { age } = periodOf(scenario);
  const { classes, traffic } = stockFor(scenario);
  const catalogued = Object.values(classes).filter(({ id }) => !id.includes(UNDER_FLAG));
  return {
    age,
    countries: (scenario.period ? traffic.flags : COUNTRIES).map(({ id, country }) => ({
      id,
      name: id === 'iceland' ? 'Iceland' : country,
    })),
    classes: [
      ...catalogued.map((shipClass) => ({
        shipClass,
        names: recordOf(shipClass.id)?.shipNames ?? [],
        builtIn: true,
      })),
      ...(age === 'steam' ? historicalClasses() : []),
    ],
    fleets: fleetsOfAge(shelf, age),
    patterns: Object.entries(patternsOn(chartOf({ scenario })))
      .sort(([, one], [, other]) => one.calibreMm - other.calibreMm)
      .map(([id, { guns, calibreMm }]) => ({
        id,
        guns,
        calibreMm,
        words: /^\d/.test(id) ? id : `${calibreMm / 10} cm, ${id.replace(/^\w+, /, '')}`,
      })),
    limits: LIMITS,
  };
}

function seaPlaceIn(chart: Chart, square: Square): Point[] {
  const centre = chart.centreOf(square);
  if (!centre || (!chart.isSea(centre) && chart.coastsOf(square).length === 0)) return [];
  const position = roundPoint(chart.nearestSea(centre));
  return chart.squareAt(position) === square && chart.isClear(position, position) ? [position] : [];
}

export function scenarioChartOf(chart: Chart): ScenarioChart {
  return {
    drawing: chart.drawing(),
    canal: chart.canal,
    coasts: chart.coasts.map(({ id, name }, place) => ({
      id,
      name: name.trim() || `Coast ${place + 1}`,
    })),
    ports: chart.ports.map((port) => {
      const {
        batteries = [],
        minefields = [],
        offing = port.position,
      } = chart.defences.ports[port.id] ?? {};
      const inward = batteries.toSorted((a, b) => distance(a.at, offing) - distance(b.at, offing));
      return { ...port, batteries: inward, minefields };
    }),
    seaPlaces: chart.squares.flatMap((square) =>
      seaPlaceIn(chart, square).map((position) => ({ square, position })),
    ),
  };
}
