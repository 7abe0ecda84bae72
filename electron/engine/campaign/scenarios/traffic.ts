/** ENC-10: the flags that are met on a scenario's chart, and where their vessels are bound. */
import type { Chart } from '../../chart/chart.ts';
import { distance } from '../../plane.ts';
import type { Flag, Scenario, Traffic } from '../scenario.ts';
import { PLAIN_SETUP, stockFor } from '../setup.ts';
import { found } from '../sides.ts';
import { COUNTRIES, countriesIn, countryOf, type Country } from './countries.ts';

/** How far beyond the chart a country with no port on it is taken to lie. */
const FAR_OFF_NM = 300;
/** There are always this many neutral navies that have no coast here, and so cannot join the war. */
const ONLOOKERS = 2;
/** A few neutrals with coasts may all be drawn in. */
const NEUTRAL_NAVIES_TO_SPARE = 3;
const GREAT_CARRIERS = ['britain', 'germany', 'norway', 'united states', 'france', 'netherlands'];

function onChart({ homePorts, ...flag }: Country, scenario: Scenario, chart: Chart): Flag {
  const own = chart.ports.filter(({ coast }) => scenario.coasts[coast] === flag.id);
  if (own.length > 0) {
    return { ...flag, havens: own.map(({ id, name }) => ({ name, via: id, beyondNm: 0 })) };
  }
  const fromGate = ({ position }: Chart['ports'][number]): number =>
    distance(position, scenario.gate.position);
  const [outermost] = chart.ports.toSorted((a, b) => fromGate(a) - fromGate(b));
  const via = found(outermost, 'port').id;
  return { ...flag, havens: homePorts.map((name) => ({ name, via, beyondNm: FAR_OFF_NM })) };
}

function coastsHeldBy({ coasts }: Scenario, country: string): string {
  return Object.keys(coasts)
    .filter((coast) => coasts[coast] === country)
    .sort()
    .join();
}

function onlookersFor({ sides }: Scenario, flags: readonly Flag[]): Country[] {
  const engaged = sides.flatMap(({ countries, alliedFlags }) => [...countries, ...alliedFlags]);
  const navies = flags.filter(({ id, warships }) => warships.length > 0 && !engaged.includes(id));
  if (navies.length >= NEUTRAL_NAVIES_TO_SPARE) return [];
  const absent = COUNTRIES.filter(({ id }) => !flags.some((flag) => flag.id === id));
  const carriers = absent.filter(({ id }) => GREAT_CARRIERS.includes(id));
  const armed = [...carriers, ...absent].filter(({ warships }) => warships.length > 0);
  return [
    ...new Set([...carriers.slice(0, ONLOOKERS), ...[...new Set(armed)].slice(0, ONLOOKERS)]),
  ];
}

/** A period keeps its own flags. Any other country sends its traders, and none of its steamers. */
function periodTraffic(scenario: Scenario, chart: Chart): Traffic {
  const { traffic } = stockFor(scenario);
  const others = countriesIn(scenario)
    .filter((id) => !traffic.flags.some((flag) => flag.id === id))
    .map((id) => ({ ...onChart(countryOf(scenario, id), scenario, chart), warships: [] }));
  return { ...traffic, flags: [...traffic.flags, ...others] };
}

/** In the North Sea, a country that keeps its own coast keeps its own traffic. */
export function trafficFor(scenario: Scenario, chart: Chart, isNorthSea: boolean): Traffic {
  if (scenario.period) return periodTraffic(scenario, chart);
  const usual = PLAIN_SETUP.traffic;
  const place = (id: string): Flag => onChart(countryOf(scenario, id), scenario, chart);
  const home = (isNorthSea ? usual.flags : []).map((flag) =>
    coastsHeldBy(scenario, flag.id) === coastsHeldBy(PLAIN_SETUP.scenario, flag.id)
      ? flag
      : place(flag.id),
  );
  const others = countriesIn(scenario).filter((id) => !home.some((flag) => flag.id === id));
  const flags = [...home, ...others.map(place)];
  return {
    ...usual,
    flags: [...flags, ...onlookersFor(scenario, flags).map(({ id }) => place(id))],
  };
}
