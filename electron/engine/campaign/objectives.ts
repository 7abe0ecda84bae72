import { distance, round, sum } from '../plane.ts';
import { namedOf, removeForce } from './force.ts';
import { endOperation } from './operations.ts';
import type { Objective, ScenarioSide } from './scenario.ts';
import { sceneAt } from './scene.ts';
import { briefOf, enemyOf, shipsBoundTo, sideOf } from './sides.ts';
import type { Campaign, Force, Tally, Verdict } from './state.ts';
import { tell, type Umpire } from './umpire.ts';

export function award(state: Campaign, side: string, kind: keyof Tally, points: number): void {
  const tally = sideOf(state, side).points;
  tally[kind] = round(tally[kind] + points, 1);
}

/** Raiders that reach the gate leave the chart. Says whether the whole force has gone. */
export function breakOut(umpire: Umpire, force: Force): boolean {
  const { state, scenario } = umpire;
  const { gate } = scenario;
  if (distance(force.position, gate.position) > gate.radiusNm) return false;
  const raiders = shipsBoundTo(scenario, force.side, 'break out');
  const leaving = force.ships.filter(({ id }) => raiders.includes(id));
  if (leaving.length === 0) return false;

  const side = sideOf(state, force.side);
  const before = objectivePoints(state, briefOf(scenario, force.side), 'break out');
  side.brokenOut.push(...leaving.map(({ id }) => id));
  const points = objectivePoints(state, briefOf(scenario, force.side), 'break out') - before;
  award(state, force.side, 'objectives', points);
  tell(umpire, [force.side], {
    kind: 'broke-out',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    gate: gate.name,
    ships: leaving.map(({ name }) => name),
    points,
  });
  endOperation(umpire, force, 'broke out');
  force.ships = force.ships.filter((ship) => !leaving.includes(ship));
  if (force.ships.length === 0) removeForce(state, force);
  return force.ships.length === 0;
}

function whereIs({ forces }: Campaign, shipId: string): Force | undefined {
  return forces.find(({ ships }) => ships.some(({ id }) => id === shipId));
}

/** How many of an objective's ships have done, or been kept from, what it names. */
export function achievedOf(state: Campaign, side: string, { kind, ships }: Objective): number {
  const enemy = enemyOf(state.setup.scenario, side).id;
  const tests = {
    bombard: () => false,
    defend: () => false,
    'break out': (id: string) => sideOf(state, side).brokenOut.includes(id),
    'keep in': (id: string) => !sideOf(state, enemy).brokenOut.includes(id),
    'get home': (id: string) => {
      const force = whereIs(state, id);
      return force !== undefined && force.port !== null;
    },
  };
  return ships.filter(tests[kind]).length;
}

function objectivePoints(
  state: Campaign,
  { id, objectives }: ScenarioSide,
  only?: Objective['kind'],
): number {
  const counted = objectives.filter(({ kind }) => only === undefined || kind === only);
  return sum(counted.map((objective) => objective.pointsEach * achievedOf(state, id, objective)));
}

/** The scenario ends at its date, or when every raider is out or sunk and every escort is accounted for. */
export function isVerdictDue({ state, scenario }: Umpire): boolean {
  const fighting = state.engagements.length > 0 || state.openBattles.length > 0;
  if (state.ends === null || state.verdict !== null || fighting) return false;
  if (state.now >= state.ends) return true;
  const named = scenario.sides.flatMap(({ objectives }) => objectives);
  if (named.length === 0 || named.some(({ port }) => port !== undefined)) return false;
  return named.every(({ kind, ships }) =>
    ships.every((id) => {
      const force = whereIs(state, id);
      return force === undefined || (kind === 'get home' && force.port !== null);
    }),
  );
}

function standingOf({ state, house }: Umpire, brief: ScenarioSide): Verdict['sides'][number] {
  const { id, name, handicap } = brief;
  const { points, opinion } = sideOf(state, id);
  const { warships, shipping } = points;
  const objectives = objectivePoints(state, brief);
  const neutrals = round(sum(Object.values(opinion)) / house.score.opinionPerPoint, 1);
  const total = round(warships + shipping + objectives + neutrals + handicap, 1);
  const results = brief.objectives.map((objective) => ({
    text: objective.text,
    achieved: achievedOf(state, id, objective),
    of: objective.ships.length,
  }));
  return { id, name, warships, shipping, objectives, neutrals, handicap, total, results };
}

/** WAR-3: the score, against the scenario's handicap, gives the verdict. */
export function giveVerdict(umpire: Umpire): void {
  const { state, scenario, house } = umpire;
  const first = standingOf(umpire, scenario.sides[0]);
  const second = standingOf(umpire, scenario.sides[1]);
  const margin = Math.abs(first.total - second.total);
  const leader = first.total > second.total ? first : second;
  const verdict = {
    at: state.now,
    winner: margin < house.score.marginal ? null : leader.id,
    decisive: margin >= house.score.decisive,
    sides: [first, second],
  };
  state.verdict = verdict;
  tell(umpire, [first.id, second.id], { kind: 'verdict', verdict });
}
