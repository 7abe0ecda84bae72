/** The story, the two sides, and who owns what. */
import { dateOf, HOUR, WATCH } from '../../../clock.ts';
import { beginningOf, outbreakOf } from '../../calendar.ts';
import { wordsOf } from '../../lexicon/lexicon.ts';
import { UMPIRE } from '../../role/books.ts';
import type { ScenarioSide } from '../../scenario.ts';
import { enemyOf } from '../../sides.ts';
import { countryOf } from '../countries.ts';
import { periodOf } from '../period.ts';
import { basesOf } from '../trade-lanes.ts';
import { called, isBlank, repeatsAmong, type Findings } from './findings.ts';

const SIDE_ID = /^[a-z][a-z0-9-]*$/;

export function sideName({ name }: ScenarioSide): string {
  return called(name, 'a side with no name').replace(/^The /, 'the ');
}

export function checkYear(findings: Findings, date: string, what: string): void {
  const year = new Date(date).getUTCFullYear();
  const { least, most } = periodOf(findings.world.scenario).years;
  if (year < least || year > most)
    findings.note(`${what} must be in a year from ${least} to ${most}.`);
}

export function checkStory(findings: Findings): void {
  const { chart, scenario } = findings.world;
  const { title, begins, lengthHours, underWaySince } = scenario;
  if (isBlank(title)) findings.note('The scenario needs a title.');
  const { from } = chart.defences;
  if (dateOf(beginningOf(scenario)).getFullYear() < from) {
    findings.note(
      `The ports of the ${chart.name} are charted from ${from}, so the first day cannot be earlier.`,
    );
  } else checkYear(findings, begins, 'The first day');
  if (
    dateOf(beginningOf(scenario)).getTime() !== Date.parse(begins) ||
    beginningOf(scenario) % WATCH !== 0
  ) {
    findings.note('The scenario must begin with a watch: at midnight, 04:00, 08:00 and so on.');
  }
  const fits = findings.within('lengthDays', lengthHours / 24, 'The length', ' days');
  if (fits && (lengthHours * HOUR) % WATCH !== 0) {
    findings.note('The length must be a whole number of four-hour watches.');
  }
  if (underWaySince === undefined) return;
  const soFar = findings.at({ page: 'so far' });
  checkYear(soFar, underWaySince, 'The outbreak of the war');
  if (outbreakOf(scenario) > beginningOf(scenario)) {
    soFar.note('The war cannot be taken up before the day on which it began.');
  }
}

export function checkSides(findings: Findings): void {
  const { sides } = findings.world.scenario;
  const [first, second] = sides;
  if (first.id === second.id || sides.some(({ id }) => id === UMPIRE || !SIDE_ID.test(id))) {
    findings.note(
      'The file does not tell its two sides apart. It has been altered outside Dogger.',
    );
  }
  if (repeatsAmong(sides, ({ name }) => name).length > 0) {
    findings.at({ side: 1 }).note(`Both sides are called ${second.name}. Give one another name.`);
  }
  for (const [place, side] of sides.entries()) {
    const own = findings.at({ side: place });
    if (isBlank(side.name)) own.note(`The ${place === 0 ? 'first' : 'second'} side needs a name.`);
    own
      .at({ page: 'objectives' })
      .within('handicap', side.handicap, `The handicap of ${sideName(side)}`, ' points');
    for (const points of Object.values(side.carried ?? {})) {
      own
        .at({ page: 'so far' })
        .within('carried', points, `Each part of the score of ${sideName(side)}`, ' points');
    }
  }
}

function checkCamp(findings: Findings, side: ScenarioSide): void {
  const { scenario } = findings.world;
  const enemy = enemyOf(scenario, side.id);
  const nameOf = (id: string): string => countryOf(scenario, id).country;
  if (side.countries.length === 0 || side.countries.some(isBlank)) {
    findings.note(`${sideName(side)} needs a country to fight for it.`);
  } else if (basesOf(findings.world, side.id).length === 0) {
    const { fuel, refuel } = wordsOf(findings.world);
    findings.note(
      `${sideName(side)} has no port to ${refuel} at. Give one of its countries a coast with a port that has ${fuel}.`,
    );
  }
  for (const id of side.countries.filter((each) => enemy.countries.includes(each))) {
    if (side === scenario.sides[0]) findings.note(`${nameOf(id)} cannot be at war on both sides.`);
  }
  for (const id of side.alliedFlags.filter((each) => enemy.countries.includes(each))) {
    findings.note(`${nameOf(id)} cannot be a friend of ${sideName(side)} while at war with it.`);
  }
}

function checkNorthernWaters(findings: Findings): void {
  const { chart, scenario } = findings.world;
  const { squares, flags, watchedBy } = scenario.northernWaters;
  for (const square of squares.filter((each) => chart.centreOf(each) === null)) {
    findings.note(`The remote waters include “${square}”, which is not a square of this chart.`);
  }
  if (squares.length > 0 && (flags.length === 0 || [...flags, watchedBy].some(isBlank))) {
    findings.note(
      'The remote waters need a flag for their civilians, and a navy that watches them.',
    );
  }
}

export function checkCountries(findings: Findings): void {
  const { chart, scenario } = findings.world;
  for (const { id, name } of chart.coasts) {
    if (isBlank(scenario.coasts[id] ?? ''))
      findings.note(`${isBlank(name) ? 'A coast' : `The coast called ${name}`} needs an owner.`);
  }
  for (const [place, side] of scenario.sides.entries())
    checkCamp(findings.at({ side: place }), side);
  checkNorthernWaters(findings);
}
