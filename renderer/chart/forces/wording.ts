import type {
  Desk,
  ForceView,
  MinefieldView,
  ShipView,
  Task,
  View,
} from '../../../electron/api/types.ts';
import { capital, clock, counted, particulars, shortDay, when } from '../../words.ts';
import { portName } from '../places.ts';
import { callingOf, sailIn } from '../../war/commerce/wording.ts';
import { PLIGHTS, roughly } from '../wind/wording.ts';

const IN_TOUCH: Record<ForceView['touches'][number]['stance'], string> = {
  fight: 'Closing the enemy',
  challenge: 'Closing to challenge a stranger',
  shadow: 'Shadowing the enemy',
  run: 'Running from the enemy',
  'hold on': 'Holding on, with the enemy near',
};

export function shipsInWords(force: ForceView): string {
  const { ships, calling } = force;
  if (calling && sailIn(force) > ships.length) return `${sailIn(force)} sail`;
  const [type, ...others] = new Set(ships.map((ship) => ship.type));
  return counted(ships.length, type && others.length === 0 ? type : 'ship');
}

/** "1 scout cruiser, 5 destroyers". */
export function musterOf({ ships }: ForceView): string {
  const types = [...new Set(ships.map(({ type }) => type))];
  return types
    .map((type) => counted(ships.filter((ship) => ship.type === type).length, type))
    .join(', ');
}

/** Every ship that steams wears her engines, and that is not worth a warning until she needs a dock. */
export function isDamaged({ condition, needsDock }: ShipView): boolean {
  return condition.hullDamage > 0 || needsDock || gunsLost(condition) > 0;
}

export function gunsLost({ gunsLost }: ShipView['condition']): number {
  return gunsLost.reduce((total, lost) => total + lost, 0);
}

/** "F4 · 12 kn · wireless silence". */
export function situationOf({ view, reckonings }: Desk, force: ForceView): string {
  const manoeuvring = force.inAction || force.touches.some(({ stance }) => stance !== 'hold on');
  const speedKn = manoeuvring ? undefined : reckonings[force.id]?.speedKn;
  return particulars(
    force.port === null ? force.square : portName(view, force.port),
    speedKn !== undefined && view.has.engines && `${speedKn} kn`,
    shipsInWords(force),
    force.silent && view.has.wireless && 'wireless silence',
  );
}

export function fieldInWords({ own, standing, mines, lapses }: MinefieldView): string {
  if (standing) return own ? 'Our port’s minefield' : 'An enemy port’s minefield';
  const gone = lapses === null ? '' : `, gone by ${shortDay(lapses)}`;
  return own
    ? `Our minefield: about ${counted(mines ?? 0, 'mine')}${gone}`
    : `An enemy minefield${gone}`;
}

function consortName({ forces }: View, forceId: string): string {
  return forces.find(({ id }) => id === forceId)?.name ?? 'another force';
}

/** It goes before the name of a square, or of a port. */
function errandInWords(view: View, task: Task): string {
  switch (task.kind) {
    case 'sweep':
      return { steam: 'Sweeping to', sail: 'Looking out towards' }[view.words.voice];
    case 'bombard':
      return 'To bombard';
    case 'shadow':
      return 'Seeking an enemy to shadow in';
    case 'rendezvous':
      return `To meet ${consortName(view, task.withId)} in`;
    case 'sweep mines':
      return 'To sweep for mines in';
    default:
      return `To ${task.kind} in`;
  }
}

/** A force that has come to the place of its task. */
function workInWords(view: View, task: Task): string {
  const until =
    'until' in task && task.until !== null && task.until > view.now
      ? ` until ${when(task.until, view.now)}`
      : '';
  switch (task.kind) {
    case 'anchor':
      return `At anchor${until}`;
    case 'rendezvous':
      return `Waiting for ${consortName(view, task.withId)}${until}`;
    case 'bombard':
      return `Off ${portName(view, task.port)}, waiting to open fire`;
    case 'lay mines':
    case 'sweep mines': {
      const work = task.kind === 'lay mines' ? 'Laying mines' : 'Sweeping for mines';
      return task.until !== null && until === '' ? 'Waiting for the sea to go down' : work;
    }
    default:
      return 'Searching for the enemy';
  }
}

/** What the force is doing, or will do when the clock runs. */
export function dutyOf({ view, reckonings }: Desk, force: ForceView): string {
  const { order, port, touches, ships } = force;
  const { words } = view;
  if (force.inAction) return 'In action with the enemy';
  const calling = callingOf(view, force);
  if (calling !== null) return calling;
  const [touch] = touches.filter(({ parted }) => !parted);
  if (touch) return IN_TOUCH[touch.stance];
  if (force.bestSpeedKn === 0 && port === null)
    return `Adrift, with no ${view.has.engines ? words.fuel : 'mast standing'}`;
  if (order.kind === 'escort') {
    const charge = view.forces.find(({ id }) => id === order.forceId)?.name ?? 'another force';
    return `${force.inCompany ? 'Escorting' : 'Steering to join'} ${charge}`;
  }
  const reckoning = reckonings[force.id];
  const route = view.war.routes.find(({ escortId }) => escortId === force.id);
  if (route && port !== null && !reckoning) return `Waiting for a convoy of the ${route.name}`;
  if (route?.convoy && reckoning) {
    return `With a convoy of the ${route.name}, in by ${when(reckoning.arrives, view.now)}`;
  }
  const task = 'task' in order ? order.task : undefined;
  if (!reckoning) {
    if (task) return workInWords(view, task);
    if (port === null) return `${view.has.engines ? 'Stopped' : 'Hove to'}, and waiting for orders`;
    return ships.every(({ coalPct }) => coalPct === 100)
      ? `${capital(words.refuelled)}, and ready for sea`
      : capital(words.refuelling);
  }
  const waits = 'sailsAt' in order && order.sailsAt === force.delayedUntil;
  const wait = waits
    ? `Sails ${when(force.delayedUntil, view.now)}. `
    : `Held up until ${clock(force.delayedUntil)}. `;
  const plight = force.way?.plight ? `${PLIGHTS[force.way.plight]}. ` : '';
  const held = force.delayedUntil > view.now ? wait : plight;
  if (order.kind === 'patrol')
    return `${held}${force.operation ? 'On patrol' : 'On routine patrol'}`;
  const { goal, arrives, coalPct } = reckoning;
  const passage = order.kind === 'intercept' ? 'Searching towards' : 'Bound for';
  const bound = task ? errandInWords(view, task) : passage;
  if (reckoning.sailing) {
    return `${held}${bound} ${goal}, due about ${when(roughly(arrives, view.now), view.now)}`;
  }
  return `${held}${bound} ${goal}, arriving ${when(arrives, view.now)} with ${coalPct}% ${words.fuel}`;
}
