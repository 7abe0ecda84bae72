/** How often the wind fails, and how near the route planner comes under sail. */
import { reckon } from '../../electron/engine/campaign/reckoning.ts';
import { weatherAt } from '../../electron/engine/campaign/scene.ts';
import { stepInPlace } from '../../electron/engine/campaign/step.ts';
import { umpireOf } from '../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../electron/engine/campaign/view.ts';
import { openingWeather, passHour } from '../../electron/engine/campaign/weather.ts';
import { DAY, HOUR, minuteOf } from '../../electron/engine/clock.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import {
  anchorage,
  BRIG,
  BRITAIN,
  DENMARK,
  GUNBOAT,
  put,
  seaUnder,
  WORLD,
} from '../engine/campaign/seams/under-sail.ts';

const APRIL = minuteOf(new Date('1808-04-01T00:00:00Z'));
const YEARS = 30;
const PLACES = {
  'Off Anholt': { x: 545, y: 330 },
  'Great Belt': { x: 535, y: 405 },
  'Dogger Bank': { x: 250, y: 450 },
};
const MONTHS = { July: 91, October: 183 };

const pct = (part: number, whole: number) => `${((100 * part) / whole).toFixed(0)}%`;

export function* benchCalms(): Iterable<string> {
  for (const [month, day] of Object.entries(MONTHS)) {
    const samples: { place: string; hour: number; force: number }[] = [];
    for (let year = 0; year < YEARS; year++) {
      const umpire = umpireOf(seaUnder({ fromDeg: 0, force: 3 }), keyedDice(`calms-${year}`));
      const begins = APRIL + day * DAY;
      const skies = openingWeather(umpire, begins);
      for (let hour = 1; hour <= 30 * 24; hour++) {
        passHour(umpire, skies, begins + hour * HOUR);
        for (const [place, position] of Object.entries(PLACES)) {
          samples.push({ place, hour: hour % 24, force: weatherAt(skies, position).wind.force });
        }
      }
    }
    for (const place of Object.keys(PLACES)) {
      const here = samples.filter((each) => each.place === place);
      const calm = (from: number, to: number) => {
        const hours = here.filter(({ hour }) => from <= hour && hour < to);
        return pct(hours.filter(({ force }) => force === 0).length, hours.length);
      };
      const over = (least: number) => pct(here.filter((s) => s.force >= least).length, here.length);
      yield `${month}, ${place}: calm ${calm(0, 24)} (02:00 to 10:00 ${calm(2, 10)}, 14:00 to 22:00 ${calm(14, 22)}); force 5 or more ${over(5)}; gale ${over(8)}`;
    }
  }
}

const PASSAGES = [
  ['Brig, Elsinore to Copenhagen', DENMARK, BRIG, 'elsinore', 'copenhagen'],
  [
    'Grain ship, Fladstrand to Frederiksværn',
    DENMARK,
    'danish-grain-ship',
    'fladstrand',
    'frederiksvaern',
  ],
  ['Gunboats, Copenhagen to Aarhus', DENMARK, GUNBOAT, 'copenhagen', 'aarhus'],
  ['Merchantman, Wingo Sound to Malmö', BRITAIN, 'merchant-brig', 'wingo-sound', 'malmo'],
  ['Frigate, Yarmouth to Wingo Sound', BRITAIN, 'leda-1800', 'yarmouth', 'wingo-sound'],
  ['Frigate, Wingo Sound to Yarmouth', BRITAIN, 'leda-1800', 'wingo-sound', 'yarmouth'],
] as const;
const RUNS = 100;

/** One passage, begun on a day from April to October, as reckoned and as sailed. */
function trial([, side, classId, from, port]: (typeof PASSAGES)[number], run: number) {
  const begins = APRIL + run * 2 * DAY + (run % 6) * 4 * HOUR;
  const state = seaUnder({ fromDeg: 0, force: 3 }, side, begins);
  state.seed = `planner-${from}-${run}`;
  const umpire = umpireOf(state, keyedDice(state.seed));
  state.weather = openingWeather(umpire, begins - 10 * DAY);
  for (let at = begins - 10 * DAY + HOUR; at <= begins; at += HOUR)
    passHour(umpire, state.weather, at);
  const order = { kind: 'sail' as const, waypoints: [anchorage(port)], port, resume: [] };
  const force = put(state, side, { classes: [classId], port: from, order, routine: true });
  const view = viewOf(state, side);
  const { arrives, sailing, nm } = reckon(WORLD, view, view.forces[0]!)!;
  while (state.forces.includes(force) && force.order.kind === 'sail') {
    if (stepInPlace(state, { kind: 'advance' }).kind !== 'done') return [];
  }
  if (force.port !== port) return [];
  const inRange = sailing!.soonest <= force.since && force.since <= sailing!.latest;
  return [
    { nm, reckoned: (arrives - begins) / HOUR, took: (force.since - begins) / HOUR, inRange },
  ];
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!;
}

export function* benchPlanner(): Iterable<string> {
  for (const passage of PASSAGES) {
    const runs = Array.from({ length: RUNS }, (_, run) => trial(passage, run)).flat();
    const ratios = runs.map(({ took, reckoned }) => took / reckoned);
    const [low, middle, high] = [0.1, 0.5, 0.9].map((share) => quantile(ratios, share).toFixed(2));
    const error = quantile(
      ratios.map((ratio) => Math.abs(ratio - 1)),
      0.5,
    );
    const hours = quantile(
      runs.map(({ took }) => took),
      0.5,
    );
    const within = pct(runs.filter(({ inRange }) => inRange).length, runs.length);
    yield `${passage[0]}: ${runs.length} made, ${runs[0]!.nm} nm in ${hours.toFixed(0)} h; taken over reckoned ${low}, ${middle}, ${high}; median error ${pct(error, 1)}; in the likely range ${within}`;
  }
}
