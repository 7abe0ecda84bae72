import { DAY, HOUR } from '../../clock.ts';
import { lengthOf, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Table } from '../../tables/table.ts';
import { commission } from '../begin.ts';
import { forceOf, namedOf } from '../force.ts';
import { plotTrack, waypointAt } from '../navigation.ts';
import type { ScenarioForce } from '../scenario.ts';
import { enemyOf, holderOf, portOf } from '../sides.ts';
import type { Campaign, Force, Rulebook } from '../state.ts';
import { mineRoomOf } from '../tasks/minefields.ts';
import { canBombard } from '../tasks/targets.ts';
import { cupFor, tell, type Umpire, type World } from '../umpire.ts';
import { ENEMY_TASKS, MOST_ENVELOPES, type EnemyPlan, type EnemyTask } from './enemy-plan.ts';

const LEAST_BEAT_NM = 5;

/** By the ships that it began with. */
export function tasksOpenTo(rulebook: Rulebook, { ships }: ScenarioForce): EnemyTask[] {
  const sound = ships.map((listed) => commission(rulebook, listed));
  return ENEMY_TASKS.filter((task) => {
    if (task === 'lay mines') return sound.some((ship) => mineRoomOf(rulebook, ship) > 0);
    return task !== 'bombard' || canBombard(rulebook, sound);
  });
}

/**
 * The way from the force's base and back, by the order of battle. It refuses a plan that could
 * never be carried out, and looks at nothing that the author could not look up.
 */
export function trackOfPlan(
  world: World,
  author: string,
  plan: Pick<EnemyPlan, 'forceId' | 'task' | 'waypoints' | 'port'>,
): Point[] {
  const { chart, scenario } = world;
  const enemy = enemyOf(scenario, author);
  const listed = enemy.forces.find(({ id }) => id === plan.forceId);
  if (!listed) throw new Refusal('The enemy’s order of battle has no such force.');
  if (!tasksOpenTo(world, listed).includes(plan.task))
    throw new Refusal(`${listed.name} has no ships that can ${plan.task}.`);
  const waypoints = plan.waypoints.map((wanted) => waypointAt(chart, wanted));
  if (plan.task === 'bombard') {
    const target = chart.ports.find(({ id }) => id === plan.port);
    if (!target || holderOf(scenario, target.coast) !== author) {
      throw new Refusal('Choose which of your ports he is to bombard.');
    }
    waypoints.push(target.position);
  }
  if (waypoints.length === 0) throw new Refusal('A route needs at least one waypoint.');
  if (plan.task === 'patrol' && lengthOf(waypoints) < LEAST_BEAT_NM) {
    throw new Refusal('A patrol needs two or more waypoints, well apart.');
  }
  const base = portOf(world, listed.port).position;
  return [base, ...plotTrack(world, enemy.id, base, [...waypoints, base])];
}

function tableOf(plans: readonly EnemyPlan[], blank: boolean): Table<number | null> {
  const choices = [
    ...plans.map(({ name }, index) => ({ text: name, result: index })),
    ...(blank ? [{ text: 'None of these', result: null }] : []),
  ];
  return {
    name: 'envelope',
    rule: 'FOR-6',
    title: 'Which operation the enemy undertakes',
    count: 1,
    sides: choices.length,
    rows: choices.map((choice, index) => ({ from: index + 1, to: index + 1, ...choice })),
  };
}

/** FOR-6: the dice choose in secret, and the author is told nothing more. */
export function sealEnvelope(
  umpire: Umpire,
  author: string,
  plans: EnemyPlan[],
  blank: boolean,
): void {
  const { staff, now } = umpire.state;
  if (staff.envelopes.length >= MOST_ENVELOPES) {
    throw new Refusal(
      `At most ${MOST_ENVELOPES} sets of the enemy’s orders can be in force at once.`,
    );
  }
  for (const plan of plans) trackOfPlan(umpire, author, plan);

  const number = ++staff.envelopesWritten;
  const cup = cupFor(umpire, 'envelope', number);
  const table = tableOf(plans, blank);
  const index = table.sides > 1 ? cup.read(table, { secret: true }).result : 0;
  const plan = index === null ? undefined : plans[index];
  const { graceHours, lastDays } = umpire.house.staff.writtenOrders;
  const latestHours = Math.max(...plans.map(({ sailsInHours }) => sailsInHours));
  const until = now + (latestHours + graceHours) * HOUR + lastDays * DAY;
  const drawn = plan ? { plan, due: now + plan.sailsInHours * HOUR, operationId: null } : null;
  staff.envelopes.push({ number, author, until, drawn });

  const rolls = cup.take();
  const chosen = plan && forceOf(umpire.state, plan.forceId);
  const secret = { index, name: plan?.name ?? null, force: chosen ? namedOf(chosen) : null };
  tell(umpire, [author], { kind: 'envelope-sealed', number, plans, blank, until }, rolls);
  tell(umpire, [], { kind: 'envelope-drawn', number, ...secret }, rolls);
}

/** WAR-2: the admiralty leaves such a force to its orders, and does not send it out just before. */
export function isUnderWrittenOrders(
  { staff, now, setup }: Campaign,
  { id, operation }: Pick<Force, 'id' | 'operation'>,
): boolean {
  return staff.envelopes.some(({ drawn }) => {
    if (!drawn) return false;
    if (drawn.operationId !== null) return operation?.id === drawn.operationId;
    const heldFrom = drawn.due - setup.house.staff.writtenOrders.heldHours * HOUR;
    return drawn.plan.forceId === id && now >= heldFrom;
  });
}
