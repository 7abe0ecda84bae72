import { HOUR, type Minute } from '../../clock.ts';
import { lightAt, type Light } from '../../chart/sky.ts';
import { lengthOf, round, type Point } from '../../plane.ts';
import { supplyPctOf, enduranceNm } from '../supply.ts';
import { havenFor, trackFor } from '../navigation.ts';
import { retiringKn } from '../sailing-orders.ts';
import { portOf } from '../sides.ts';
import type { World } from '../umpire.ts';
import type { ForceView, View } from '../view.ts';
import { Voyage } from '../voyage.ts';
import { radiusForNm } from './minefields.ts';
import { endsInPort, taskOf, type Task } from './order.ts';
import { targetAt, type Work } from './targets.ts';

/** What the navigator expects of the task at the end of a route. */
export interface TaskReckoning {
  /** When the work can begin: at dawn, or when the other force is due. */
  begins: Minute;
  light: Light;
  /** The field that will be laid, or the water that will be swept. */
  radiusNm: number | null;
  marks: Work[];
  /** With no action on the way. Null if the force will not go home of itself. */
  home: { port: string; track: Point[]; arrives: Minute; coalPct: number } | null;
}

function beginningOf({ house }: World, task: Task, arrives: Minute): Minute {
  if (task.kind === 'bombard') return Math.max(arrives, task.notBefore ?? arrives);
  if (task.kind !== 'rendezvous' || task.until === null) return arrives;
  return Math.max(arrives, task.until - house.tasks.rendezvousWaitHours * HOUR);
}

/** Null where there is no telling. */
function lengthMin({ house }: World, task: Task): number | null {
  if (task.kind === 'sweep') return 0;
  if (task.kind === 'lay mines') return house.tasks.mines.layingMin;
  if (task.kind === 'sweep mines') return house.tasks.sweeping.spellMin;
  if (task.kind === 'bombard') return house.tasks.bombardment.reckonedMin;
  return task.kind === 'anchor' && task.hours !== null ? task.hours * HOUR : null;
}

function wayHome(
  world: World,
  view: View,
  force: ForceView,
  out: Voyage,
  leaves: Minute,
): TaskReckoning['home'] {
  const { position } = out.fixAfter(out.nm);
  const ships = out.shipsAfter(out.nm);
  const trackTo = (port: { position: Point }): Point[] => [
    position,
    ...trackFor(world, force, position, [port.position]),
  ];
  const base = portOf(world, force.home);
  const toBase = trackTo(base);
  const reachesBase = toBase.length > 1 && lengthOf(toBase) < enduranceNm(world, ships);
  const port = reachesBase ? base : havenFor(world, force, position).port;
  const track = reachesBase ? toBase : trackTo(port);
  const orderedKn = Math.min(force.speedKn, force.bestSpeedKn);
  const speedKn = retiringKn(world, ships, orderedKn, lengthOf(track));
  const back = new Voyage(
    world,
    view,
    { ...force, position, ships, port: null },
    track,
    speedKn,
    leaves,
  );
  const coalPct = supplyPctOf(world, back.shipsAfter(back.nm));
  return { port: port.name, track, arrives: round(back.timeAfter(back.nm)), coalPct };
}

export function reckonTask(
  world: World,
  view: View,
  force: ForceView,
  out: Voyage,
): TaskReckoning | null {
  const task = taskOf(force);
  if (!task) return null;
  const { position, at } = out.fixAfter(out.nm);
  const begins = beginningOf(world, task, at);
  const minutes = lengthMin(world, task);
  const hasBeat = 'resume' in force.order && force.order.resume.length > 0;
  const goesHome = minutes !== null && (!hasBeat || endsInPort(task));
  const radii: Partial<Record<Task['kind'], number>> = {
    'lay mines': radiusForNm(world, view.tasks.outfits[force.id]?.mines ?? 0),
    'sweep mines': world.house.tasks.sweeping.reachNm,
  };
  const target =
    task.kind === 'bombard' ? targetAt(world, view.tasks.shore, task.port, task.town) : null;
  return {
    begins,
    light: lightAt(world.chart.lonLatOf(position), begins),
    radiusNm: radii[task.kind] ?? null,
    marks: target?.marks ?? [],
    home: goesHome ? wayHome(world, view, force, out, begins + minutes) : null,
  };
}
