/** The documents that a player starts from. */
import { chartOf } from '../../chart/chart-of.ts';
import type { Chart } from '../../chart/chart.ts';
import type { SeaDocument } from '../../chart/painted/sea.ts';
import { copyOf } from '../../json.ts';
import { distance, roundPoint, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Scenario, ScenarioSide } from '../scenario.ts';
import { PLAIN_SETUP } from '../setup.ts';
import { COUNTRIES, countryOf } from './countries.ts';
import type { ScenarioDocument } from './document.ts';

const OWN_ID = 'own';
const FIRST_LENGTH_HOURS = 96;
const GATE = { name: 'the open sea', radiusNm: 15 };

/** A sea names its coasts' owners as its maker typed them. */
function countryIdOf(typed: string): string {
  const name = typed.trim().toLowerCase();
  const known = COUNTRIES.find(({ id, country }) => [id, country.toLowerCase()].includes(name));
  return known?.id ?? (name in {} ? '' : name);
}

function coastsOf({ coasts }: Chart): Scenario['coasts'] {
  return Object.fromEntries(
    coasts.map(({ id, name, country }) => [id, countryIdOf(country || name)]),
  );
}

/** With none marked, it is the water at the chart's edge that lies furthest from any port. */
function gateOf(chart: Chart): Scenario['gate'] {
  if (chart.marked.gate) return chart.marked.gate;
  const { squares, squareNm, widthNm, heightNm, ports } = chart;
  const atSea = squares
    .flatMap((square) => chart.centreOf(square) ?? [])
    .filter((centre) => chart.isSea(centre));
  const atEdge = atSea.filter(({ x, y }) => Math.min(x, y, widthNm - x, heightNm - y) < squareNm);
  const offShoreNm = (point: Point): number =>
    Math.min(...ports.map(({ position }) => distance(position, point)));
  const [furthest] = (atEdge.length > 0 ? atEdge : atSea).toSorted(
    (a, b) => offShoreNm(b) - offShoreNm(a),
  );
  return {
    ...GATE,
    position: roundPoint(furthest ?? chart.nearestSea({ x: widthNm / 2, y: heightNm / 2 })),
  };
}

type Geography = Pick<Scenario, 'coasts' | 'canal' | 'northernWaters' | 'gate'>;

function geographyOf(sea: SeaDocument | undefined): Geography {
  const { coasts: usual, canal, northernWaters, gate } = PLAIN_SETUP.scenario;
  if (!sea) return copyOf({ coasts: usual, canal, northernWaters, gate });
  const chart = chartOf(sea);
  const coasts = coastsOf(chart);
  const [owner = ''] = Object.values(coasts);
  const squares = chart.marked.northern;
  const remote = { squares, flags: [owner].filter((id) => id !== ''), watchedBy: owner };
  return { coasts, canal: '', northernWaters: remote, gate: gateOf(chart) };
}

function blankSide(id: string, country: string | undefined, name: string): ScenarioSide {
  const title = country === undefined ? name : countryOf({}, country).country;
  return {
    id,
    name: title.charAt(0).toUpperCase() + title.slice(1),
    briefing: '',
    countries: country === undefined ? [] : [country],
    alliedFlags: [],
    handicap: 0,
    objectives: [],
    enemyBoundFor: null,
    doctrine: { ...PLAIN_SETUP.scenario.sides[1].doctrine },
    commanders: [],
    forces: [],
    reinforcements: [],
    pools: [],
  };
}

/** The two countries with the most docks are set against each other. */
export function blankScenario(title: string, sea?: SeaDocument): ScenarioDocument {
  const geography = geographyOf(sea);
  const docks = new Map<string, number>();
  for (const port of chartOf(sea ?? {}).ports.filter(({ coalingTph }) => coalingTph > 0)) {
    const country = geography.coasts[port.coast];
    if (country) docks.set(country, (docks.get(country) ?? 0) + port.docks);
  }
  const [first, second] = [...docks]
    .sort(([, one], [, other]) => other - one)
    .map(([country]) => country);
  const scenario: Scenario = {
    id: OWN_ID,
    title,
    premise: '',
    begins: PLAIN_SETUP.scenario.begins,
    scope: 'sortie',
    lengthHours: FIRST_LENGTH_HOURS,
    ...geography,
    sides: [blankSide('first', first, 'Blue'), blankSide('second', second, 'Red')],
  };
  return { scenario, classes: [], ...(sea && { sea }) };
}

export function documentOf(scenario: Scenario): ScenarioDocument {
  return { scenario: copyOf(scenario), classes: [] };
}

/** The same scenario on another sea, or on a later state of its own. What no longer fits is left for the check to show. */
export function onSea(
  scenario: Scenario,
  sea: SeaDocument | undefined,
  isSameSea: boolean,
): Scenario {
  if (scenario.period) {
    if (sea)
      throw new Refusal('A scenario of the age of sail can be played only on the North Sea.');
    return scenario;
  }
  const geography = geographyOf(sea);
  if (!isSameSea) return { ...scenario, ...geography, ports: undefined };
  const { marked } = chartOf(sea ?? {});
  return {
    ...scenario,
    coasts: { ...geography.coasts, ...scenario.coasts },
    gate: marked.gate ?? scenario.gate,
    northernWaters: { ...scenario.northernWaters, squares: geography.northernWaters.squares },
  };
}
