import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';

/** Work that is done in one place. `until` is null before the force has got there. */
interface OnStation {
  position: Point;
  until: Minute | null;
}

/** FOR-1: what a force is sailing to do. It keeps its order, with no waypoints left, while it does it. */
export type Task =
  | { kind: 'sweep' }
  | ({ kind: 'lay mines' } & OnStation)
  | ({ kind: 'sweep mines' } & OnStation)
  | ({ kind: 'anchor'; hours: number | null; anchored: boolean } & OnStation)
  | ({ kind: 'rendezvous'; withId: string; merge: boolean } & OnStation)
  | {
      kind: 'bombard';
      port: string;
      position: Point;
      /** The town is to be shelled, as well as the works. */
      town: boolean;
      /** A force that is early for dawn waits in the offing. */
      notBefore: Minute | null;
      opened: boolean;
    }
  /** `since` is the first sighting, and `searches` counts the casts made for a lost enemy. */
  | { kind: 'shadow'; since: Minute | null; searches: number };

interface Passage {
  waypoints: Point[];
  /** The force lies where it is until then. */
  sailsAt?: Minute;
  task?: Task;
}

/** `resume` is the patrol to go back to afterwards, if any. */
export type Order =
  | (Passage & {
      kind: 'sail';
      port: string | null;
      resume: Point[];
      /** It is going home from a task, so its operation ends there, patrol or no patrol. */
      dutyDone?: true;
    })
  | (Passage & { kind: 'intercept'; resume: Point[] })
  | (Passage & { kind: 'patrol' })
  | { kind: 'escort'; forceId: string }
  | { kind: 'stop'; resume: Point[] };

export type TaskOf<Kind extends Task['kind']> = Task & { kind: Kind };

export function taskOf({ order }: { order: Order }): Task | undefined {
  return 'task' in order ? order.task : undefined;
}

export function isAtAnchor(force: { order: Order }): boolean {
  const task = taskOf(force);
  return task?.kind === 'anchor' && task.anchored;
}

/** A patrol does any other task as part of its routine, and goes straight back to its beat. */
export function endsInPort({ kind }: Task): boolean {
  return kind === 'bombard' || kind === 'lay mines';
}
