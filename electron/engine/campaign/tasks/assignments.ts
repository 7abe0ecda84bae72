import { HOUR } from '../../clock.ts';
import { distance, lengthOf, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Reason } from '../events.ts';
import { endErrand } from '../fleet/books.ts';
import type { ForceCommand } from '../force-commands.ts';
import { bestSpeedKn, namedOf, passageSpeedKn, shipsWith, titleOf, touchesOf } from '../force.ts';
import { voiced } from '../lexicon/lexicon.ts';
import { STOCK_ORDERS } from '../lexicon/stock-orders.ts';
import { beginOperation } from '../operations.ts';
import { beatOf, chaseOf, give, sailingHour, waypointsOf } from '../sailing-orders.ts';
import { enemyOf, holderOf, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { takeStance } from '../touch.ts';
import type { Umpire } from '../umpire.ts';
import { minesIn, sweepersIn } from './minefields.ts';
import { endsInPort, type Task } from './order.ts';
import { canBombard, guardOf, targetAt } from './targets.ts';
import { nextDawn, passageMin, whenToSail } from './timing.ts';

type Given<Kind extends ForceCommand['kind']> = ForceCommand & { kind: Kind };
type Words = Parameters<typeof beginOperation>[2];

interface Assignment {
  task: Task;
  waypoints: Point[];
  speedKn: number;
  sailAt?: number | undefined;
  goal?: string;
  words: Words;
}

const LEAST_SWEEP_NM = 5;
const HARBOUR_NM = 2;

function assign(umpire: Umpire, force: Force, job: Assignment, reason: Reason | null): void {
  const { task, waypoints } = job;
  const resume = beatOf(force);
  const sailing = sailingHour(umpire, job.sailAt);
  if (resume.length === 0 || endsInPort(task)) {
    beginOperation(umpire, force, job.words);
  }
  force.speedKn = job.speedKn;
  const order = { kind: 'sail', waypoints, port: null, resume, task, ...sailing } as const;
  give(umpire, force, order, job.goal ?? null, reason);
}

/** The route, and the place at its end. With no waypoints, that is where the force is. */
function routeTo(
  umpire: Umpire,
  force: Force,
  wanted: readonly Point[],
  what: string,
): { waypoints: Point[]; position: Point; where: string } {
  const waypoints = waypointsOf(umpire, force.side, { waypoints: wanted, port: null });
  if (waypoints.length === 0 && force.port !== null) {
    throw new Refusal(`${force.name} is in port. Give it a place at sea to ${what}.`);
  }
  const position = waypoints.at(-1) ?? force.position;
  return { waypoints, position, where: umpire.chart.whereabouts(position) };
}

export function sweep(
  umpire: Umpire,
  force: Force,
  command: Given<'sweep'>,
  reason: Reason | null,
): void {
  const { waypoints, position } = routeTo(umpire, force, command.waypoints, 'sweep to');
  if (lengthOf([force.position, ...waypoints]) < LEAST_SWEEP_NM) {
    throw new Refusal(`A sweep needs a route of ${LEAST_SWEEP_NM} miles or more.`);
  }
  const square = umpire.chart.squareAt(position);
  const words = command.purpose ?? voiced(umpire, STOCK_ORDERS).lineAbreast(square);
  assign(umpire, force, { ...command, waypoints, task: { kind: 'sweep' }, words }, reason);
  force.searchLine = true;
}

export function anchor(
  umpire: Umpire,
  force: Force,
  command: Given<'anchor'>,
  reason: Reason | null,
): void {
  const { waypoints, position, where } = routeTo(umpire, force, command.waypoints, 'anchor');
  const { hours } = command;
  const task: Task = { kind: 'anchor', position, hours, until: null, anchored: false };
  const words = command.purpose ?? voiced(umpire, STOCK_ORDERS).anchor(where);
  assign(umpire, force, { ...command, waypoints, task, words }, reason);
}

export function layMines(
  umpire: Umpire,
  force: Force,
  command: Given<'lay mines'>,
  reason: Reason | null,
): void {
  const { state, house, chart } = umpire;
  if (minesIn(umpire, force.ships) === 0) throw new Refusal(`${force.name} has no mines aboard.`);
  const { mostFields } = house.tasks.mines;
  if (state.tasks.fields.filter(({ side }) => side === force.side).length >= mostFields) {
    throw new Refusal(
      `You have ${mostFields} fields down, which is all that the depots can supply.`,
    );
  }
  const { waypoints, position, where } = routeTo(umpire, force, command.waypoints, 'lay its mines');
  if (chart.speedLimitKn(position, position) !== null) {
    throw new Refusal('Mines cannot be laid in the canal.');
  }
  const harbour = chart.ports.find(
    (port) =>
      distance(port.position, position) < HARBOUR_NM &&
      holderOf(umpire.scenario, port.coast) === enemyOf(umpire.scenario, force.side).id,
  );
  if (harbour && !reason) {
    throw new Refusal(
      `That is inside the harbour of ${harbour.name}. Choose the water outside it.`,
    );
  }
  const words = {
    name: `Minelaying ${where}`,
    orders: `Lay your mines ${where}, unseen if you can, and return. Avoid action.`,
    aim: `Mine the water ${where}.`,
  };
  const task: Task = { kind: 'lay mines', position, until: null };
  assign(umpire, force, { ...command, waypoints, task, words }, reason);
}

export function sweepMines(
  umpire: Umpire,
  force: Force,
  command: Given<'sweep mines'>,
  reason: Reason | null,
): void {
  if (sweepersIn(umpire, force.ships).length === 0) {
    throw new Refusal(`${force.name} has no small craft to sweep with.`);
  }
  const { waypoints, position, where } = routeTo(umpire, force, command.waypoints, 'sweep');
  const words = {
    name: `Minesweeping ${where}`,
    orders: `Sweep for mines ${where} until the water is clear, and return.`,
    aim: `Clear the water ${where}.`,
  };
  const task: Task = { kind: 'sweep mines', position, until: null };
  assign(umpire, force, { ...command, waypoints, task, words }, reason);
}

function steamingKn(umpire: Umpire, force: Force, speedKn: number): number {
  const bestKn = bestSpeedKn(umpire, shipsWith(umpire.state, force), 0);
  if (bestKn === 0) throw new Refusal(`${force.name} has no coal to steam with.`);
  return Math.min(speedKn, bestKn);
}

export function bombard(
  umpire: Umpire,
  force: Force,
  command: Given<'bombard'>,
  reason: Reason | null,
): void {
  const { state, chart, scenario } = umpire;
  const { town = false, atDawn = false } = command;
  const port = chart.ports.find(({ id }) => id === command.port);
  if (!port) throw new Refusal('There is no such port on the chart.');
  if (holderOf(scenario, port.coast) !== enemyOf(scenario, force.side).id) {
    throw new Refusal(`${port.name} is not an enemy port.`);
  }
  if (!canBombard(umpire, shipsWith(state, force))) {
    throw new Refusal(`${force.name} has nothing that could harm the works at ${port.name}.`);
  }
  const guard = guardOf(port.id, state.shore, umpire.chart);
  if (guard !== null) {
    const { name } = portOf(umpire, guard);
    throw new Refusal(
      `The way to ${port.name} lies under the guns of ${name}. Silence them first.`,
    );
  }
  const target = targetAt(umpire, state.shore, port.id, town);
  if (!target) throw new Refusal(`There is nothing left standing at ${port.name} to bombard.`);

  const position = target.station;
  const waypoints = [...waypointsOf(umpire, force.side, { ...command, port: null }), position];
  const speedKn = steamingKn(umpire, force, command.speedKn);
  const madeKn = passageSpeedKn(umpire, force.ships, speedKn);
  const run = { side: force.side, from: force.position, waypoints, speedKn: madeKn };
  const earliest = Math.max(state.now, command.sailAt ?? state.now);
  const notBefore = atDawn ? nextDawn(umpire, position, earliest + passageMin(umpire, run)) : null;
  const sailAt =
    notBefore === null ? command.sailAt : Math.max(earliest, whenToSail(umpire, run, notBefore));
  const aim = target.marks.every(({ military }) => military)
    ? 'Silence the works'
    : voiced(umpire, { steam: 'Shell the town', sail: 'Fire on the town' });
  const words = {
    name: `Bombardment of ${port.name}`,
    orders: `Close ${port.name}${atDawn ? ' at dawn' : ''}, open fire, and retire when the work is done.`,
    aim: `${aim} at ${port.name}.`,
  };
  const task: Task = { kind: 'bombard', port: port.id, position, town, notBefore, opened: false };
  assign(umpire, force, { ...command, waypoints, sailAt, task, words, goal: port.name }, reason);
}

/** Each steers for the place at its economical speed, or faster if it has the further to go. */
export function rendezvous(
  umpire: Umpire,
  [force, other]: [Force, Force],
  { position: wanted, merge }: Given<'rendezvous'>,
  reason: Reason | null,
): void {
  const { house } = umpire;
  if (force === other) throw new Refusal('A force cannot meet itself.');
  if (other.pool !== null) throw new Refusal(`${other.name} belongs to her base’s patrol.`);
  const { waypoints, position, where } = routeTo(umpire, force, [wanted], 'meet');
  const legs = (
    [
      [force, other],
      [other, force],
    ] as const
  ).map(([ours, theirs]) => {
    const speedKn = steamingKn(umpire, ours, Math.max(ours.speedKn, house.coal.economicalKn));
    const minutes = passageMin(umpire, {
      side: ours.side,
      from: ours.position,
      waypoints,
      speedKn: passageSpeedKn(umpire, ours.ships, speedKn),
    });
    if (minutes === 0 && distance(ours.position, position) > 0) {
      throw new Refusal(`${ours.name} has no way by sea to that place.`);
    }
    return { ours, theirs, speedKn, minutes };
  });
  const meets = umpire.state.now + Math.max(...legs.map(({ minutes }) => minutes));
  const until = meets + house.tasks.rendezvousWaitHours * HOUR;
  endErrand(umpire.state, other);
  for (const { ours, theirs, speedKn } of legs) {
    const title = titleOf(namedOf(theirs));
    const words = {
      name: `Rendezvous ${where}`,
      orders: `Meet ${title} ${where}, and wait for it if you are first.`,
      aim: `Join ${title}.`,
    };
    // Only the force that was given the order loses its name.
    const task: Task = {
      kind: 'rendezvous',
      withId: theirs.id,
      merge: merge && ours === force,
      position,
      until,
    };
    assign(
      umpire,
      ours,
      { waypoints: [position], speedKn, task, words, goal: theirs.name },
      reason,
    );
  }
}

export function shadow(
  umpire: Umpire,
  force: Force,
  reportId: string,
  reason: Reason | null,
): void {
  const { report, waypoints, speedKn } = chaseOf(umpire, force, reportId);
  const resume = beatOf(force);
  if (resume.length === 0) {
    beginOperation(umpire, force, {
      name: `Shadowing from ${report.square}`,
      orders: `Find the warships reported in ${report.square}, keep them in sight, and report. Do not engage.`,
      aim: 'Keep touch with the enemy.',
    });
  }
  force.chased = report.at;
  force.speedKn = speedKn;
  const task: Task = { kind: 'shadow', since: null, searches: 0 };
  give(umpire, force, { kind: 'intercept', waypoints, resume, task }, null, reason);
  const touches = touchesOf(umpire.state, force).filter(({ parted }) => !parted);
  if (touches.length > 0)
    takeStance(umpire, force, touches, 'shadow', reason ? 'captain' : 'player');
}
