import type { Port } from '../../chart/chart.ts';
import { commission } from '../begin.ts';
import { appointCaptains } from '../fleet/appointments.ts';
import { newForce } from '../force.ts';
import { havenFor } from '../navigation.ts';
import type { Flag, ScenarioSide } from '../scenario.ts';
import { enemyOf, sideOf } from '../sides.ts';
import type { Umpire, World } from '../umpire.ts';
import { booksOf } from './books.ts';
import type { ShipNamed } from './facts.ts';

export function portsOf({ chart, scenario }: World, country: string): Port[] {
  return chart.ports.filter(({ coast }) => scenario.coasts[coast] === country);
}

function redrawSides(umpire: Umpire, { country }: Flag, ally: string): void {
  const { state, scenario, traffic } = umpire;
  const flags = traffic.flags.filter((flag) => flag.country === country).map(({ id }) => id);
  const redraw = (side: ScenarioSide): ScenarioSide => ({
    ...side,
    countries: side.id === ally ? [...side.countries, ...flags] : side.countries,
    alliedFlags: side.alliedFlags.filter((flag) => !flags.includes(flag)),
  });
  umpire.scenario = { ...scenario, sides: [redraw(scenario.sides[0]), redraw(scenario.sides[1])] };
  state.setup = { ...state.setup, scenario: umpire.scenario };
}

function musterNavy(umpire: Umpire, flag: Flag, side: string): ShipNamed[] {
  const { state, house } = umpire;
  const [base] = portsOf(umpire, flag.id).toSorted((a, b) => b.coalingTph - a.coalingTph);
  if (!base || flag.warships.length === 0) return [];
  const ships = flag.warships.map(({ name, classId }, index) =>
    commission(umpire, { id: `${flag.id}-warship-${index + 1}`, name, classId }),
  );
  appointCaptains(state, umpire.dice, ships);
  const force = newForce(umpire, {
    id: `${side}-${++sideOf(state, side).serial}`,
    side,
    name: `${flag.adjective} Squadron`,
    ships,
    position: base.position,
    home: base.id,
    speedKn: house.coal.economicalKn,
  });
  force.port = base.id;
  state.forces.push(force);
  return ships.map(({ id, name }) => ({ id, name }));
}

/** Her new enemy's ships that lie in her ports, or are bound for them, make for their own. */
function turnOut(umpire: Umpire, { id }: Flag, enemy: string): void {
  const ports = portsOf(umpire, id).map((port) => port.id);
  for (const force of umpire.state.forces) {
    const bound = force.order.kind === 'sail' ? force.order.port : force.port;
    if (force.side !== enemy || !ports.includes(bound ?? '')) continue;
    const { port } = havenFor(umpire, force, force.position);
    force.order = { kind: 'sail', waypoints: [port.position], port: port.id, resume: [] };
    force.track = [];
  }
}

/** WAR-4: a neutral joins the other side, with her coast, her ports and her warships, which it gives. */
export function joinTheWar(umpire: Umpire, flag: Flag, against: string): ShipNamed[] {
  const { state } = umpire;
  const ally = enemyOf(umpire.scenario, against).id;
  redrawSides(umpire, flag, ally);
  booksOf(state, ally).neutrals[flag.id] = { stage: 'calm', ultimatum: null };
  const { opinion } = sideOf(state, ally);
  if (flag.country in opinion) opinion[flag.country] = 0;
  turnOut(umpire, flag, against);
  return musterNavy(umpire, flag, ally);
}
