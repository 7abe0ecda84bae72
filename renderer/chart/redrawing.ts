import type { Desk, ForceView, Point } from '../../electron/api/types.ts';
import type { Draft } from './draft.ts';
import { consortsOf, PURPOSES, purposesOf, quarriesOf, type Purpose } from './purposes.ts';

interface Table {
  desk: Desk;
  force: ForceView;
  ports: readonly { id: string; position: Point }[];
}

function awayNm(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** A click on a port, and its typed name, both give its anchorage exactly. */
function portAt(place: Point | undefined, { ports }: Table): string | null {
  return ports.find(({ position }) => place && awayNm(place, position) === 0)?.id ?? null;
}

/** A route that goes on past a foreign port keeps that port as a place to pass. */
function waypointsPassing({ waypoints, port }: Draft, { desk, ports }: Table): Point[] {
  const own = desk.view.ports.some(({ id, holder }) => id === port && holder === 'own');
  const passed = own ? undefined : ports.find(({ id }) => id === port);
  return passed ? [...waypoints, passed.position] : waypoints;
}

/** What a click on the chart, or a typed name, does to a draft. */
export function withPlace(draft: Draft, position: Point, table: Table): Partial<Draft> {
  const port = portAt(position, table);
  const { desk, force } = table;
  const { purpose } = draft;
  const { needs } = PURPOSES[purpose];
  if (purpose === 'rendezvous') return { waypoints: [position] };
  const isTarget =
    desk.view.tasks.targets.some((id) => id === port) &&
    purposesOf(desk, force).includes('bombard');
  if (purpose === 'bombard' && isTarget) return { port };
  const holder = desk.view.ports.find(({ id }) => id === port)?.holder;
  if (purpose === 'bombard' && holder !== 'own')
    return { waypoints: [...draft.waypoints, position] };

  const waypoints = purpose === 'bombard' ? draft.waypoints : waypointsPassing(draft, table);
  const plain = purpose === 'sail' || needs === 'a force' || needs === 'a report';
  if (plain && isTarget) return { purpose: 'bombard', waypoints, port };
  // A sweep comes home by itself, and must not lose its search line for being told to.
  if (holder === 'own' && purpose === 'sweep' && waypoints.length > 0) return {};
  if (holder === 'own' && needs !== 'a place') return { purpose: 'sail', waypoints, port };
  if (plain && holder === 'neutral') return { purpose: 'sail', waypoints, port };
  return { purpose: plain ? 'sail' : purpose, waypoints: [...waypoints, position], port: null };
}

/** What is drawn is kept where it can be, and the nearest force or the latest report is offered first. */
export function withPurpose(draft: Draft, purpose: Purpose, table: Table): Partial<Draft> {
  const { desk, force } = table;
  const { needs } = PURPOSES[purpose];
  const waypoints = waypointsPassing(draft, table);
  const cleared = { purpose, port: null, subjectId: null, sailAt: null };
  if (needs === 'a report')
    return { ...cleared, subjectId: quarriesOf(desk, force)[0]?.id ?? null };
  if (purpose === 'escort' || purpose === 'rendezvous') {
    const [nearest] = consortsOf(desk.view, force, purpose).sort(
      (a, b) => awayNm(force.position, a.position) - awayNm(force.position, b.position),
    );
    return { ...cleared, waypoints, subjectId: nearest?.id ?? null };
  }
  if (purpose !== 'bombard') return { ...cleared, waypoints, sailAt: draft.sailAt };
  const port = desk.view.tasks.targets.find((id) => id === portAt(waypoints.at(-1), table)) ?? null;
  return { ...cleared, waypoints: port ? waypoints.slice(0, -1) : waypoints, port };
}

/** The waypoints that the order will use. The rest are kept, in case the purpose is changed back. */
export function waypointsInUse({
  purpose,
  waypoints,
}: Draft): { position: Point; index: number }[] {
  const { needs } = PURPOSES[purpose];
  if (needs === 'a force' || needs === 'a report') return [];
  return waypoints
    .map((position, index) => ({ position, index }))
    .slice(purpose === 'rendezvous' ? -1 : 0);
}
