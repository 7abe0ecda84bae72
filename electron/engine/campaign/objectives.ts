import { DAY } from '../clock.ts';
import { distance, round, sum } from '../plane.ts';
import { outbreakOf } from './calendar.ts';
import { namedOf } from './force.ts';
import { endOperation } from './operations.ts';
import type { Objective, ScenarioSide } from './scenario.ts';
import { sceneAt } from './scene.ts';
import { briefOf, enemyOf, shipsBoundTo, sideOf } from './sides.ts';
import type { Campaign, Force, Verdict } from './state.ts';
import { tell, type Umpire } from './umpire.ts';
import { enterAtlantic, hasReachedExit } from './war/atlantic.ts';
import { booksOf } from './war/books.ts';
import { raidersOut } from './war/fulfilment.ts';
import { closeTheBooks } from './war/rounds.ts';
import { award, isWar, neutralPointsOf, scored } from './war/score.ts';
import { harmDoneTo } from './war/shore.ts';
import { totalOf, type Result } from './war/tally.ts';

export { award };

const WHOLE_PCT = 100;
const WEEK = 7 * DAY;

/** The ships of a force that the scenario sends out by the gate, once it is there. */
function raidersAtTheGate({ scenario }: Umpire, force: Force): Force['ships'] {
  const { gate } = scenario;
  if (distance(force.position, gate.position) > gate.radiusNm) return [];
  const raiders = shipsBoundTo(scenario, force.side, 'break out');
  return force.ships.filter(({ id }) => raiders.includes(id));
}

/** WAR-5: raiders that reach their way out leave the chart. Says whether the whole force has gone. */
export function breakOut(umpire: Umpire, force: Force): boolean {
  const { state, scenario } = umpire;
  const leaving = hasReachedExit(umpire, force) ? force.ships : raidersAtTheGate(umpire, force);
  if (leaving.length === 0) return false;

  const brief = briefOf(scenario, force.side);
  const before = objectivePoints(state, brief);
  if (!isWar(state)) sideOf(state, force.side).brokenOut.push(...leaving.map(({ id }) => id));
  const points = objectivePoints(state, brief) - before;
  award(state, force.side, 'objectives', points);
  tell(umpire, [force.side], {
    kind: 'broke-out',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    gate: scenario.gate.name,
    ships: leaving.map(({ name }) => name),
    points: scored(state, points),
  });
  raidersOut(umpire, force);
  const commander = force.operation?.commander;
  endOperation(umpire, force, 'broke out');
  enterAtlantic(umpire, force, leaving, commander);
  return force.ships.length === 0;
}

function whereIs({ forces }: Campaign, shipId: string): Force | undefined {
  return forces.find(({ ships }) => ships.some(({ id }) => id === shipId));
}

/**
 * How many of an objective's ships have done, or been kept from, what it names. For a port, how
 * much in a hundred of the harm has been done, or kept off.
 */
export function achievedOf(state: Campaign, side: string, objective: Objective): number {
  const { kind, ships, port = '' } = objective;
  if (kind === 'bombard' || kind === 'defend') {
    const harmPct = round(WHOLE_PCT * harmDoneTo(state, port));
    return kind === 'bombard' ? harmPct : WHOLE_PCT - harmPct;
  }
  const enemy = enemyOf(state.setup.scenario, side).id;
  const tests = {
    'break out': (id: string) => sideOf(state, side).brokenOut.includes(id),
    'keep in': (id: string) => !sideOf(state, enemy).brokenOut.includes(id),
    'get home': (id: string) => {
      const force = whereIs(state, id);
      return force !== undefined && force.port !== null;
    },
  };
  return ships.filter(tests[kind]).length;
}

function resultOf(state: Campaign, side: string, objective: Objective): Result {
  const { text, port, ships } = objective;
  const achieved = achievedOf(state, side, objective);
  return port === undefined
    ? { text, achieved, of: ships.length }
    : { text, achieved, of: WHOLE_PCT, percent: true };
}

function objectivePoints(state: Campaign, { id, objectives }: ScenarioSide): number {
  const each = objectives.map((objective) => {
    const { achieved, percent } = resultOf(state, id, objective);
    return (objective.pointsEach * achieved) / (percent ? WHOLE_PCT : 1);
  });
  return sum(each);
}

/** A bombardment is over once it has done harm, and the last of its side's operations has ended. */
function isSettled(state: Campaign, side: string, objective: Objective): boolean {
  const { kind, ships, port = '' } = objective;
  if (kind === 'defend') return true;
  if (kind === 'bombard') {
    const out = state.forces.some((force) => force.side === side && force.operation !== null);
    return !out && harmDoneTo(state, port) > 0;
  }
  return ships.every((id) => {
    const force = whereIs(state, id);
    return force === undefined || (kind === 'get home' && force.port !== null);
  });
}

/** A scenario ends at its date, and a sortie as soon as all its objectives are settled. */
export function isVerdictDue({ state, scenario }: Umpire): boolean {
  const fighting = state.engagements.length > 0 || state.openBattles.length > 0;
  if (state.ends === null || state.verdict !== null || fighting) return false;
  if (state.now >= state.ends) return true;
  if (scenario.sides.every(({ objectives }) => objectives.length === 0)) return false;
  return scenario.sides.every(({ id, objectives }) =>
    objectives.every((objective) => isSettled(state, id, objective)),
  );
}

function standingOf({ state }: Umpire, brief: ScenarioSide): Verdict['sides'][number] {
  const { id, name } = brief;
  const { points } = sideOf(state, id);
  const { met, missed } = booksOf(state, id);
  const sortie = (): number => objectivePoints(state, brief) + (brief.carried?.objectives ?? 0);
  const tally = {
    warships: scored(state, points.warships),
    shipping: scored(state, points.shipping),
    objectives: scored(state, isWar(state) ? points.objectives : sortie()),
    ...(points.bombardments ? { bombardments: scored(state, points.bombardments) } : {}),
  };
  const neutrals = neutralPointsOf(state, id);
  const handicap = scored(state, brief.handicap);
  const total = round(totalOf(tally) + neutrals + handicap, 1);
  const results = brief.objectives.map((objective) => resultOf(state, id, objective));
  const directives = met + missed > 0 ? { directives: { met, missed } } : {};
  return { id, name, ...tally, neutrals, handicap, total, results, ...directives };
}

/** WAR-3: the leads that win a scenario, and win it decisively. They grow with its length. */
export function marginsAt(
  { scenario, house }: Campaign['setup'],
  ends: number,
): { marginal: number; decisive: number } {
  const { marginalPerWeek, decisivePerWeek } = house.war.verdict;
  const weeks = (ends - outbreakOf(scenario)) / WEEK;
  return {
    marginal: Math.max(house.score.marginal, round(marginalPerWeek * weeks)),
    decisive: Math.max(house.score.decisive, round(decisivePerWeek * weeks)),
  };
}

/** WAR-3: the score, against the scenario's handicap, gives the verdict. */
export function giveVerdict(umpire: Umpire): void {
  const { state, scenario } = umpire;
  closeTheBooks(umpire);
  const first = standingOf(umpire, scenario.sides[0]);
  const second = standingOf(umpire, scenario.sides[1]);
  const margin = Math.abs(first.total - second.total);
  const leader = first.total > second.total ? first : second;
  const { marginal, decisive } = marginsAt(state.setup, state.ends ?? state.now);
  const verdict: Verdict = {
    at: state.now,
    winner: margin < marginal ? null : leader.id,
    decisive: margin >= decisive,
    sides: [first, second],
  };
  if (state.options.noScore) verdict.unscored = true;
  state.verdict = verdict;
  tell(umpire, [first.id, second.id], { kind: 'verdict', verdict });
}
