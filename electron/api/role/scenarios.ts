import type { Scenario } from '../../engine/campaign/scenario.ts';
import { periodOf } from '../../engine/campaign/scenarios/period.ts';
import type { Chart } from '../../engine/chart/chart.ts';
import { northSea } from '../../engine/chart/north-sea.ts';
import type { Point } from '../../engine/plane.ts';
import type { Age } from '../../engine/ships/either-age.ts';

/** A scenario as the start screen offers it. */
export interface Offer extends Pick<Scenario, 'id' | 'title' | 'premise' | 'lengthHours'> {
  /** Of its ships. */
  age: Age;
  sides: { id: string; name: string; briefing: string; countries: string[]; bases: Point[] }[];
  /** What its premise tells of: whose stroke it is, and from where to where. */
  thrust: { side: string; from: Point; to: Point } | null;
}

function anchorageOf(chart: Chart, portId: string | undefined): Point | undefined {
  return chart.portsById.get(portId ?? '')?.position;
}

function thrustOf({ sides, gate }: Scenario, chart: Chart): Offer['thrust'] {
  for (const { id, objectives, forces } of sides) {
    const aim = objectives.find(({ kind }) => kind === 'break out' || kind === 'bombard');
    const from = anchorageOf(chart, forces[0]?.port);
    const target = aim?.kind === 'bombard' ? anchorageOf(chart, aim.port) : gate.position;
    if (aim && from && target) return { side: id, from, to: target };
  }
  return null;
}

export function offerOf(scenario: Scenario): Offer {
  return offerOn(northSea(scenario.period), scenario);
}

export function offerOn(chart: Chart, scenario: Scenario): Offer {
  const { id, title, premise, lengthHours, sides } = scenario;
  return {
    id,
    title,
    premise,
    lengthHours,
    age: periodOf(scenario).age,
    sides: sides.map(({ id, name, briefing, countries, forces }) => ({
      id,
      name,
      briefing,
      countries,
      bases: [...new Set(forces.map(({ port }) => port))].flatMap(
        (port) => anchorageOf(chart, port) ?? [],
      ),
    })),
    thrust: thrustOf(scenario, chart),
  };
}
