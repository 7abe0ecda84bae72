import type { Square } from '../../chart/chart.ts';
import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { AtSea, Named, Reason, Scene } from '../events.ts';
import type { ShipCount } from '../state.ts';
import type { Order, Task } from './order.ts';

export type Setback =
  | 'no mines'
  | 'no sweepers'
  | 'no guns'
  | 'nothing standing'
  | 'weather'
  | 'not met'
  | 'enemy lost'
  | 'long enough';

export type TasksFact =
  | {
      kind: 'ordered';
      force: Named;
      order: Order['kind'];
      /** The port, the gate, or the force to be escorted or met, by name. */
      goal: string | null;
      /** The square of each waypoint. */
      squares: Square[];
      /** Of the last waypoint. Older campaigns did not keep it. */
      whereabouts?: string;
      speedKn: number;
      /** Null when the player gave the order. */
      reason: Reason | null;
      routine: boolean;
      task?: Task;
      sailsAt?: Minute;
    }
  | ({ kind: 'sweep-ended' } & AtSea)
  | ({ kind: 'anchored'; until: Minute | null } & AtSea)
  | ({ kind: 'weighed' } & AtSea)
  | ({ kind: 'rendezvous-kept'; other: Named; merging: boolean } & AtSea)
  | ({ kind: 'task-given-up'; task: Task['kind']; why: Setback } & AtSea)
  | ({ kind: 'mines-laid'; mines: number; radiusNm: number } & AtSea)
  /** `found` is false where the sweepers came up with nothing. */
  | ({ kind: 'mines-swept'; found: boolean; mines: number; cleared: boolean } & AtSea)
  /** If the field is not `known`, only the umpire hears of it. */
  | ({ kind: 'mines-passed'; known: boolean } & AtSea)
  | ({ kind: 'mines-sighted'; ship: string; position: Point } & AtSea)
  | ({
      kind: 'mine-struck';
      ship: string;
      position: Point;
      known: boolean;
      harm: 'damaged' | 'crippled' | 'sunk';
      casualties: number;
    } & AtSea)
  | ({ kind: 'bombardment-opened'; port: string; rangeNm: number; seen: ShipCount[] } & AtSea)
  | { kind: 'port-attacked'; port: string; scene: Scene; defenders: Named[] }
  | { kind: 'works-mended'; port: string };
